"""Finds the judge of a position. The last few are kept, since a lesson, its facts and its translations ask alike."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from replay.analysis.calling.likely import LikelyLayouts
from replay.analysis.habits.player import player_for
from replay.analysis.judge.calls import CallTrials, ContractTrials
from replay.analysis.judge.cards import CardTrials
from replay.analysis.judge.contracts import Moves, calls_open_to, contracts_open_to
from replay.analysis.judge.efforts import Effort
from replay.analysis.judge.judges import Judge
from replay.analysis.judge.verdicts import MoveFigures
from replay.analysis.solver import DEFAULT_BUDGET
from replay.core.cards import Strain
from replay.core.deal import Deal, Phase
from replay.core.family import new_deal
from replay.core.holdings import Assumption
from replay.core.moves import Bid, Move
from replay.core.problems import Fault, fault
from replay.core.ruleset import Ruleset, Setup
from replay.core.view import View, view_of


class Position(NamedTuple):
    """A moment of a deal as a value, with what is ``assumed`` and the match's ``totals``, if it has any.

    Unless it ``listens``, nothing is read into the calls.
    """

    rules: Ruleset
    setup: Setup
    log: Moves
    assumed: tuple[Assumption, ...] = ()
    totals: tuple[int, ...] = ()
    listens: bool = True

    @classmethod
    def of(
        cls, deal: Deal, assumed: Sequence[Assumption] = (), totals: Sequence[int] = (), *, listens: bool = True
    ) -> Self:
        counted = () if deal.play or not (any(totals) or deal.setup.number) else tuple(totals)
        return cls(deal.rules, deal.setup, tuple(deal.log), tuple(assumed), counted, listens)

    def deal(self) -> Deal:
        deal = new_deal(self.rules, self.setup)
        for seat, move in self.log:
            deal.make(seat, move)
        return deal

    def view(self, strain: Strain | None = None) -> View:
        """That of the player in turn. It is all that the judge is given."""
        deal = self.deal()
        return view_of(deal, deal.turn, self.assumed, strain)


class Chances(NamedTuple):
    """The figures of each contract if everyone else then passes, in the order that the game lists its calls."""

    layouts: int
    exact: bool
    choices: dict[Bid, MoveFigures]


def obstacle_to_call(deal: Deal) -> Fault | None:
    """Why a call can't be judged here."""
    if deal.phase not in (Phase.BIDDING, Phase.NAMING):
        return fault("misplaced.no-call-due")
    player, seen_at_call = deal.table.names[deal.turn], deal.rules.seen_at_call
    if not deal.is_seen(deal.turn):
        return fault("incomplete.other-seat" if deal.setup.only else "incomplete.hands", player=player)
    if seen_at_call and seen_at_call < deal.setup.size and not deal.face_down_for(deal.turn):
        return fault("incomplete.plus", player=player, n=seen_at_call)
    return None


def can_judge(deal: Deal) -> bool:
    """Whether the judge can value what is due. It can't imagine the hand of a partner who sits out."""
    return not (deal.phase is Phase.EXCHANGE and deal.sitting_out)


def judge_at(
    position: Position, budget: int | None = None, *, also: Move | None = None, only: Sequence[Move] = ()
) -> Judge:
    """It compares every card or call, or the likeliest discards. It may be given one more, or the ``only`` ones."""
    judge = _judge(position, budget or DEFAULT_BUDGET, tuple(only))
    if also is None or also in judge.moves:
        return judge
    return _judge(position, budget or DEFAULT_BUDGET, (*judge.moves, also))


def contract_judge(position: Position, strain: Strain | None, budget: int | None = None) -> Judge:
    """The judge of the contracts in one strain, of which there must be some. An assumption may speak of trumps."""
    return _contract_judge(position._replace(totals=()), strain, budget or DEFAULT_BUDGET)


def chances_at(position: Position, effort: Effort, budget: int | None = None) -> Chances | Fault:
    """There must be no ``obstacle_to_call``. It raises ``UnsolvedError``."""
    view = position.view()
    if not (bids := [prospect.bid for prospect in contracts_open_to(view)]):
        return view.deal.solving_refusal() or fault("unsettled.no-contract")
    judges = {strain: contract_judge(position, strain, budget) for strain in dict.fromkeys(it.strain for it in bids)}
    found = {strain: judge.appraise(effort) for strain, judge in judges.items()}
    samples = [it.sample for it in found.values()]
    choices = {bid: found[bid.strain].choices[bid]._replace(sound=None) for bid in bids}
    return Chances(max(it.layouts for it in samples), all(it.exact for it in samples), choices)


@lru_cache(maxsize=48)
def _judge(position: Position, budget: int, moves: tuple[Move, ...]) -> Judge:
    view = position.view()
    layouts = LikelyLayouts(view, listens=position.listens)
    if view.deal.play:
        return Judge(CardTrials(view), layouts, budget, wants_proof=not position.listens)
    if view.deal.phase is Phase.EXCHANGE:
        moves = moves or tuple(player_for(position.rules).exchanges(view.deal))
    return Judge(CallTrials(view, moves or calls_open_to(view.deal), position.totals), layouts, budget)


@lru_cache(maxsize=16)
def _contract_judge(position: Position, strain: Strain | None, budget: int) -> Judge:
    prospects = [it for it in contracts_open_to(position.view()) if it.bid.strain == strain]
    view = position.view(prospects[0].deal.strain)
    trials = ContractTrials(view, prospects, declares=position.listens)
    return Judge(trials, LikelyLayouts(view, listens=position.listens), budget)
