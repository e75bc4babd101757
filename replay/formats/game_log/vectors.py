"""A deal as a test of another engine: with what was legal at every turn, and each item of the score."""

from collections.abc import Iterator, Mapping, Sequence

from replay.core.cards import spread
from replay.core.deal import Deal
from replay.core.match import Match
from replay.core.moves import Move, Play
from replay.core.table import Seat
from replay.notation.statements import Figures, Legal, ScoreItem, Statement
from replay.verify.claims import itemised
from replay.verify.legal_moves import legal_moves
from replay.verify.transcript import transcribe

# Past so many ways to lay cards aside, the list would not fit on a line of a script.
_MOST_MOVES = 300


def as_vector(deal: Deal, match: Match | None, extras: Mapping[int, Sequence[Statement]]) -> Iterator[Statement]:
    """The arguments are as for ``transcribe``."""
    turns = enumerate(zip(deal.positions(), deal.log, strict=False))
    extras = {at: [*_legal(before, seat, move), *extras.get(at, ())] for at, (before, (seat, move)) in turns}
    for statement in transcribe(deal, match, extras):
        if type(statement) is Figures and statement.name == "score" and deal.outcome:
            for key, points in itemised(deal, deal.outcome).items():
                yield ScoreItem(key, tuple(zip(deal.columns.names, points, strict=True)))
        yield statement


def _legal(deal: Deal, seat: Seat, move: Move) -> Iterator[Statement]:
    if type(move) is Play:
        announced = tuple(it for it in deal.moves() if type(it) is Play and it.announces)
        yield Legal(tuple(spread(deal.cardplay.legal())), announced)
    elif seat == deal.turn and len((moves := legal_moves(deal)).moves) <= _MOST_MOVES:
        yield moves
