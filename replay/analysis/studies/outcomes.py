"""What the moves of one case come to, when the rest of the deal is played best with open hands."""

from typing import NamedTuple, TypeVar

from replay.analysis.judge.results import result_of
from replay.analysis.layouts import UnsolvedError
from replay.analysis.solver import best_line, unsolved, worth_of_cards, worth_of_position
from replay.analysis.studies.cases import Case, totals_at
from replay.analysis.studies.plain_player import as_played, free_move, plain_move
from replay.analysis.studies.recipe import Shuffles
from replay.analysis.studies.sight import Onlooker
from replay.core.cards import Card
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Move, Name, Play
from replay.core.play import Cardplay
from replay.core.ration import is_rationed
from replay.core.table import Seat

T = TypeVar("T")

# With no more tricks than this to go, solving is quicker than asking the cache.
_QUICK_TRICKS = 6


class CaseFigures(NamedTuple):
    """What one case adds to each figure of its study. A share gets 1 or 0, and a figure that it lacks gets None."""

    gain: float | None = None
    makes: float | None = None
    score: float | None = None
    wins: float | None = None


def figures_of(case: Case, shuffles: Shuffles, budget: int) -> CaseFigures:
    """Raises ``UnsolvedError``."""
    deal, (advised, *others) = case.onlooker.deal, case.moves
    if type(advised) is Play:
        wins = _wins(case, advised)
        if not others:
            return CaseFigures(wins=wins)
        (worths,) = worth_of_cards(solvable_play(deal), [deal.hands], budget, keep=_is_slow(deal.cardplay))
        first, second = (solved(worths, budget)[move.card].value for move in case.moves if type(move) is Play)
        return CaseFigures(first - second, wins=wins)
    if deal.phase is Phase.EXCHANGE:
        first, second = (_taken(begun(case, move).deal, deal.turn, budget) for move in case.moves)
        return CaseFigures(first - second)
    start, seat, column = begun(case, advised).deal, deal.turn, deal.columns.side_of[deal.turn]
    is_ours = advised != PASS and start.bidder in (seat, None) and not start.thrown_in
    if not is_ours and not others:
        return CaseFigures()
    ends = [played_best(it, shuffles, budget) for it in (start, *(begun(case, move).deal for move in others))]
    gain = gain_of(case, *ends) if others else None
    assert ends[0].outcome is not None
    return CaseFigures(gain, _is_made(ends[0], seat), ends[0].outcome.score[column]) if is_ours else CaseFigures(gain)


def begun(case: Case, move: Move) -> Onlooker:
    """The deal after one of a case's moves, and after all else that comes before the first card.

    The others call as usual. The caller calls only once, and names the suit that the call was meant in.
    """
    onlooker, seat = case.onlooker.copy(), case.onlooker.deal.turn
    onlooker.make(seat, move)
    while (deal := onlooker.deal).play is None and deal.phase is not Phase.OVER:
        own: list[Move] = [PASS, Name(case.strain)] if deal.turn == seat and case.strain and move != PASS else []
        onlooker.make(*next(((seat, it) for it in own if not deal.refusal(seat, it)), None) or plain_move(onlooker))
    return onlooker


def played_best(deal: Deal, shuffles: Shuffles, budget: int) -> Deal:
    """Plays a deal to its end, with every declaration."""
    cards: list[Card] = []
    while deal.phase is not Phase.OVER:
        if free := free_move(deal):
            deal.make(*free)
            continue
        cards = cards or _best_cards(solvable_play(deal), shuffles, budget)
        deal.make(deal.turn, as_played(deal, cards.pop(0)))
    return deal


def gain_of(case: Case, advised: Deal, other: Deal) -> float:
    """What a call gains, from the two deals that are over. One that ends the match counts as it does for the judge."""
    seat, totals = case.onlooker.deal.turn, totals_at(case.totals, case.onlooker.deal)
    first, second = (result_of(it, seat, totals).match or _margin_of(it, seat) for it in (advised, other))
    return first - second


def _margin_of(deal: Deal, seat: Seat) -> int:
    """A player's score in a deal that is over, less the best score of an opponent."""
    assert deal.outcome is not None
    scores = [deal.outcome.score[column] for column in deal.columns.side_of]
    return scores[seat] - max(scores[other] for other in deal.table.seats if other not in deal.sides.team_of(seat))


def _best_cards(play: Cardplay, shuffles: Shuffles, budget: int) -> list[Card]:
    position = (
        play.ranking.strain,
        play.hands,
        play.leader,
        play.trick,
        play.openers,
        play.playing,
        play.sides.side_of,
    )
    return list(shuffles.kept(position, lambda: solved(best_line(play, budget), budget)))


def _taken(deal: Deal, seat: Seat, budget: int) -> int:
    side = deal.sides.side_of[deal.turn]
    (worth,) = worth_of_position(solvable_play(deal), [deal.hands], budget, keep=_is_slow(deal.cardplay))
    theirs = deal.cardplay.taken_by(side) + solved(worth, budget).value
    return theirs if side == deal.sides.side_of[seat] else deal.total - theirs


def _is_made(deal: Deal, seat: Seat) -> bool | None:
    if deal.outcome and deal.outcome.result != "played":
        return deal.outcome.result == "made"
    goals = [goal for goal in deal.goals() if seat in goal.seats]
    return all(goal.tricks_taken(deal.tricks) >= goal.needs for goal in goals)


def _wins(case: Case, move: Play) -> bool | None:
    """Whether a card takes its trick when the plain player plays on. Before the play, it is whenever its turn comes."""
    onlooker = case.onlooker.copy()
    deal, seat, before = onlooker.deal, onlooker.deal.turn, len(onlooker.deal.tricks)
    if is_due := deal.play is not None:
        onlooker.make(seat, move)
    while deal.phase is not Phase.OVER and not (is_due and len(deal.tricks) > before):
        onlooker.make(*plain_move(onlooker))
    if not deal.tricks or (case.strain and deal.strain != case.strain):
        return None
    return any((trick.winner, trick.winning) == (seat, move.card) for trick in deal.tricks[before:])


def _is_slow(play: Cardplay) -> bool:
    return play.size - len(play.tricks) > _QUICK_TRICKS and not is_rationed()


def solvable_play(deal: Deal) -> Cardplay:
    """The play, if the solver can take it. Raises ``UnsolvedError``."""
    if refusal := deal.solving_refusal():
        raise UnsolvedError(refusal)
    return deal.cardplay


def solved(answer: T | None, budget: int) -> T:
    """The solver's answer, or else ``UnsolvedError``. Leaving out a deal would bias the figure."""
    if answer is None:
        raise UnsolvedError(unsolved(budget))
    return answer
