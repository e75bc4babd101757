"""A game in progress. It is read from its script at every request, and written back as one."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Self

from replay.apps.request import RefusedError, Request
from replay.core.deal import Deal, Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.match import Match
from replay.core.moves import Contract
from replay.core.problems import fault
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.notation.layout import write_script
from replay.notation.source import split_texts
from replay.notation.statements import (
    Act,
    Ask,
    Assume,
    Comment,
    End,
    Known,
    Statement,
    WhatIf,
)
from replay.verify import Record, parse_with, verify
from replay.verify.transcript import headers_of, transcribe
from replay.verify.verdict import depth_of


class PlayedGame:
    """The reader has the ``seat``, and the last of the ``deals`` is on the table. Those of a match have numbers.

    ``before`` are the totals before the first of them, if there are any.
    """

    def __init__(self, rules: Ruleset, deals: list[Deal], seat: Seat, before: Sequence[int] | None = None) -> None:
        self.rules, self.deals, self.seat, self.before = rules, deals, seat, before

    @classmethod
    def read(cls, request: Request) -> Self:
        """From the fields ``script`` and ``seat``. Without a seat, the reader takes that of the player in turn."""
        texts = list(split_texts(request.script))
        if len(texts) != 1:
            raise RefusedError(fault("play.one-script"))
        script = parse_with(texts[0], request.own)
        verdict = verify(script._replace(statements=list(without_advice(script.statements))))
        if error := next((problem for problem in verdict.problems if problem.severity == "error"), None):
            raise RefusedError(error.fault)
        deals = [record.deal for record in verdict.records]
        if not deals[-1].seen or deals[-1].setup.score_only:
            raise RefusedError(fault("play.no-hands"))
        game = cls(deals[-1].rules, deals, 0, verdict.before)
        if not game.deal.outcome:
            game.deal.agreed = None  # A deal that its table gave up is played on by the rules.
        if request.position is not None:
            game.rewind(request.one_of("position", range(len(game.deal.log) + 1)))
        game.seat = request.one_of("seat", game.deal.table.seats, game.deal.turn)
        return game

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def is_match(self) -> bool:
        return self.deal.setup.number is not None or len(self.deals) > 1

    @property
    def own_positions(self) -> list[int]:
        """The positions from which the reader has moved in this deal."""
        log = self.deal.log
        return [position for position in range(first_position(self.deal), len(log)) if log[position][0] == self.seat]

    def match_after(self, deals: Iterable[Deal]) -> Match:
        match = Match(self.rules, self.before)
        for deal in deals:
            if deal.score:
                match.record(deal)
        return match

    def record(self) -> Record:
        """The deal on the table, as the commentary takes it."""
        deal, match = self.deal, self.match_after(self.deals)
        record = Record(deal, range(0), match.totals, dealer_known=True)
        if deal.score:
            record.checked, record.winners = depth_of(deal), match.winners
        return record

    def rewind(self, position: int) -> None:
        self.deals[-1] = self.deal.positions()[max(position, first_position(self.deal))]

    def deal_again(self, rng: Random) -> None:
        """A match goes on to its next deal. A single deal gives way to another of the same size."""
        match, last = self.match_after(self.deals), self.deal.setup
        if self.deal.phase is not Phase.OVER or (self.is_match and match.winners):
            raise RefusedError(fault("play.no-next-deal"))
        if self.is_match and self.deal.outcome:
            number = match.number or 1 + sum(not deal.thrown_in for deal in self.deals)
            self.deals.append(shuffled_deal(self.rules, rng, number=number, dealer=match.dealer, totals=match.totals))
        else:
            self.deals, self.before = [shuffled_deal(self.rules, rng, size=last.size, dealer=match.dealer)], None

    def script(self) -> str:
        match, statements = Match(self.rules, self.before), list(headers_of(self.rules, self.before))
        for deal in self.deals:
            if deal.score:
                match.record(deal)
            statements += transcribe(deal, match if self.is_match or self.before else None)
        return write_script(statements)

    def last_deal(self) -> Self:
        """The deal on the table by itself, with the totals that it began from."""
        totals = self.match_after(self.deals[:-1]).totals
        return type(self)(self.rules, [self.deal], self.seat, totals if any(totals) else None)


def first_position(deal: Deal) -> int:
    """A written contract stands for bidding that nobody recorded, so play never goes back before it."""
    return sum(type(move) is Contract for _, move in deal.log[:1])


def shuffled_deal(
    rules: Ruleset,
    rng: Random,
    *,
    size: int | None = None,
    number: int | None = None,
    dealer: Seat | None = None,
    totals: Sequence[int] | None = None,
) -> Deal:
    """Without a number, it has the size in the game's schedule that is nearest to the one asked for."""
    if size is not None:
        size = min(rules.schedule, key=lambda cards: abs(cards - (size or 0)))
    return new_deal(rules, shuffled_setup(rules, rng, size, number=number, dealer=dealer, parted=True, totals=totals))


def without_advice(statements: Iterable[Statement]) -> Iterator[Statement]:
    """A script may be a stranger's, so whatever would set the solver to work is blanked. The rest keep their places."""
    depth = 0
    for statement in statements:
        depth += type(statement) is WhatIf
        if depth or type(statement) in (Ask, Assume, Known):
            yield Comment("")
        else:
            yield Act(statement.seat, statement.move) if type(statement) is Act else statement
        depth -= depth > 0 and type(statement) is End
