"""The chance of each contract that the player in turn could call, if everyone else then passed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from replay.analysis.habits.player import player_for
from replay.analysis.judge.choices import DEFAULT_LAYOUTS, Figures, choice_from
from replay.analysis.judge.results import Finish, Results, finishes
from replay.analysis.judge.sample import Sample, Sampler
from replay.analysis.layouts import Layout, Layouts
from replay.analysis.solver import DEFAULT_BUDGET, worth_of_position
from replay.analysis.solver.allowance import worths_within
from replay.core.deal import Deal, Phase
from replay.core.holdings import Assumption
from replay.core.moves import PASS, Bid, Move, Name
from replay.core.problems import Fault, fault
from replay.core.table import Seat
from replay.core.view import View, view_of


class Chances(NamedTuple):
    """``choices`` has each contract as a bid with its trumps, in the order that the game lists its calls."""

    layouts: int
    exact: bool
    choices: dict[Bid, Figures]


class Prospect(NamedTuple):
    """``calls`` end the bidding in this contract. ``deal`` is how it then stands at the first lead, in one layout."""

    bid: Bid
    calls: list[tuple[Seat, Move]]
    deal: Deal


def obstacle_to_call(deal: Deal) -> Fault | None:
    """Why the chances of a call can't be given here."""
    if deal.phase not in (Phase.BIDDING, Phase.NAMING):
        return fault("misplaced.no-call-due")
    player, seen_at_call = deal.table.names[deal.turn], deal.rules.seen_at_call
    if not deal.is_seen(deal.turn):
        return fault("incomplete.other-seat" if deal.setup.only else "incomplete.hands", player=player)
    if seen_at_call and not deal.face_down_for(deal.turn):
        return fault("incomplete.plus", player=player, n=seen_at_call)
    if not any(contracts_open_to(view_of(deal, deal.turn))):
        return deal.solving_refusal() or fault("unsettled.no-contract")
    return None


class CallAdviser:
    """There must be no ``obstacle_to_call``. The computer player makes any exchange of cards, layout by layout."""

    def __init__(self, deal: Deal, assumed: Sequence[Assumption], budget: int | None = None) -> None:
        self._seat, self._budget = deal.turn, budget or DEFAULT_BUDGET
        self._contracts: dict[Bid, tuple[Results, Sampler[Finish]]] = {}
        self._played_as: dict[Sampler[Finish], tuple[View, Prospect]] = {}
        # Contracts that differ only in their stake are played alike, and share their solving.
        samplers: dict[object, Sampler[Finish]] = {}
        for contract in contracts_open_to(view_of(deal, deal.turn)):
            after, play = contract.deal, contract.deal.cardplay
            alike = after.strain, after.sitting_out, contract.bid.exchange, play.turn, play.openers
            if alike not in samplers:
                view = view_of(deal, deal.turn, assumed, after.strain)
                samplers[alike] = Sampler(view, partial(self._solve, view, contract), self._budget)
                self._played_as[samplers[alike]] = view, contract
            self._contracts[contract.bid] = Results(after, after.sides.side_of[self._seat]), samplers[alike]

    @property
    def contracts(self) -> list[Bid]:
        return list(self._contracts)

    def chances(self, layouts: int = DEFAULT_LAYOUTS, bids: Sequence[Bid] | None = None) -> Chances:
        """Of these contracts, or of all. Raises ``UnsolvedError``."""
        bids = self.contracts if bids is None else bids
        return self._chances({bid: self._contracts[bid][1].sample(layouts) for bid in bids})

    def promptly(self, layouts: int, bids: Sequence[Bid]) -> Chances:
        """From as many of these layouts as the budget allows when they all share it. Raises ``UnsolvedError``."""
        samplers = dict.fromkeys(self._contracts[bid][1] for bid in bids)
        solve = partial(self._solve_first, self._budget // len(samplers))
        samples = {it: it.prompt_sample(layouts, partial(solve, *self._played_as[it])) for it in samplers}
        return self._chances({bid: samples[self._contracts[bid][1]] for bid in bids})

    def _chances(self, samples: Mapping[Bid, Sample[Finish]]) -> Chances:
        choices = {}
        for bid, sample in samples.items():
            results = self._contracts[bid][0]
            found = [(results[finish], times) for finish, times in sample.rows.items()]
            choices[bid] = choice_from(found, results, exact=sample.exact)
        size = max((sample.size for sample in samples.values()), default=0)
        return Chances(size, all(sample.exact for sample in samples.values()), choices)

    def _solve_first(self, nodes: int, view: View, contract: Prospect, layouts: Sequence[Layout]) -> list[Finish]:
        side = contract.deal.sides.side_of[self._seat]
        deals = [started(view.imagine(layout), contract.calls) for layout in layouts]
        solved = worths_within(nodes, contract.deal.cardplay, [deal.hands for deal in deals], every_card=False)
        return [finishes(deal, side, [max(worths.values())])[0] for deal, worths in zip(deals, solved, strict=False)]

    def _solve(self, view: View, contract: Prospect, layouts: Sequence[Layout]) -> list[Finish | None]:
        side = contract.deal.sides.side_of[self._seat]
        deals = [started(view.imagine(layout), contract.calls) for layout in layouts]
        solved = worth_of_position(contract.deal.cardplay, [deal.hands for deal in deals], self._budget, keep=True)
        return [finishes(deal, side, [worth])[0] if worth else None for deal, worth in zip(deals, solved, strict=True)]


def started(deal: Deal, calls: Sequence[tuple[Seat, Move]]) -> Deal:
    for seat, call in calls:
        deal.make(seat, call)
    while deal.phase is Phase.EXCHANGE:
        deal.make(deal.turn, player_for(deal.rules).move(deal))
    return deal


def contracts_open_to(view: View) -> Iterator[Prospect]:
    any_layout = Layouts(view).numbered(0)
    for bid, calls in _ways_to_call(view.deal):
        deal = started(view.imagine(any_layout), calls)
        is_its_bid = any(view.seat in goal.seats and goal.for_the_side for goal in deal.goals())
        if deal.phase is Phase.PLAY and not deal.solving_refusal() and is_its_bid:
            yield Prospect(bid, calls, deal)


def _ways_to_call(deal: Deal) -> Iterator[tuple[Bid, list[tuple[Seat, Move]]]]:
    """Each call but a pass, with the passes that follow it and, where trumps are named afterwards, each naming."""
    for move in deal.moves():
        if move == PASS or type(move) not in (Bid, Name):
            continue
        after = deal.copy()
        after.make(deal.turn, move)
        if after.phase is Phase.BIDDING and after.turn == deal.turn:
            continue  # it only declares something, and the call is still to come
        while after.phase is Phase.BIDDING and not after.make(after.turn, PASS):
            pass
        bid = next(
            call for seat, call in reversed(after.log) if seat == deal.turn and type(call) is Bid and call != PASS
        )
        calls = after.log[len(deal.log) :]
        if after.phase is Phase.NAMING:
            namings = (naming for naming in after.moves() if type(naming) is Name)
            yield from ((bid._replace(strain=it.strain), [*calls, (deal.turn, it)]) for it in namings)
        else:
            yield bid._replace(strain=move.strain) if type(move) is Name else bid, calls
