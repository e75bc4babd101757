"""Tries moves that come before the play. In each layout the others finish the auction as club players would."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TypeAlias

from replay.analysis.calling.club import Turn, promises_of
from replay.analysis.calling.valuation import valuation_for
from replay.analysis.habits.natural_play import play_out
from replay.analysis.habits.player import player_for
from replay.analysis.judge.contracts import Moves, Prospect, started
from replay.analysis.judge.results import Finish, Results, SideResult, finish_of, finishes, result_of
from replay.analysis.judge.trials import Row, Solving, Trials
from replay.analysis.layouts import Layout, Layouts
from replay.analysis.solver import solvable
from replay.core.cards import Strain, spread
from replay.core.deal import Deal, Phase
from replay.core.dealing import shuffled
from replay.core.moves import PASS, Exchange, Move
from replay.core.view import View

# A call may give away this many times as much as a card, since more of the deal is still unknown.
_LEEWAY = 2

_Promises: TypeAlias = Mapping[Strain, float]


class _Stage:
    """A point that the auction may reach. All layouts share it, since the calls that lead to it are public."""

    def __init__(self, before: Deal, earlier: Moves, moves: Moves) -> None:
        """``before`` is the deal in any one layout, once the ``earlier`` moves are made."""
        self.moves, self.deal = (*earlier, *moves), started(before.copy(), moves)
        self._since = len(before.log) - len(earlier)
        self.turn = Turn(self.deal) if self.deal.phase in (Phase.BIDDING, Phase.NAMING) else None
        self._next: dict[Move, _Stage] = {}
        self.results: dict[tuple[int, ...], Results] = {}

    def after(self, move: Move) -> "_Stage":
        if move not in self._next:
            self._next[move] = _Stage(self.deal, self.moves, ((self.deal.turn, move),))
        return self._next[move]

    @cached_property
    def kind(self) -> Hashable:
        """Contracts of one kind differ only in their stakes, and are played alike."""
        deal, log = self.deal, self.deal.log[self._since :]
        exchanges = tuple(it for it in log if type(it[1]) is Exchange)
        play = deal.play and (deal.play.turn, deal.play.openers)
        return deal.strain, deal.bidder, deal.sitting_out, exchanges, play


class CallTrials(Trials):
    """``totals`` are the match's, if a move is to be judged with an eye on them."""

    fewest = 0.25
    declares = True

    def __init__(self, view: View, moves: Sequence[Move], totals: tuple[int, ...] = ()) -> None:
        deal, self.view, self.moves, self._totals = view.deal, view, moves, totals
        self.tolerance = _LEEWAY * deal.rules.tolerance
        self._any_layout = Layouts(view).numbered(0)
        self._start = view.imagine(self._any_layout)
        self._firsts = self._stages()
        self._standing = list(map(self._if_all_pass, self._firsts))
        ends = [stage for stage in self._ends(self._any_layout) if stage.deal.play]
        self.playouts = len({stage.kind for stage in ends}) or 1
        self.is_solvable = all(self._can_solve(stage.deal) for stage in ends) and len(deal.columns) == 2

    def _stages(self) -> list[_Stage]:
        return [_Stage(self._start, (), ((self.view.seat, move),)) for move in self.moves]

    def _if_all_pass(self, stage: _Stage) -> _Stage | None:
        """Where the auction ends if the seat's own contract stands, in a game in which one player has the contract."""
        while stage.turn and (stage.deal.phase is Phase.NAMING or stage.turn.may_pass):
            is_own = stage.deal.phase is Phase.NAMING and stage.deal.turn == self.view.seat
            if stage.deal.phase is Phase.NAMING and not is_own:
                return None
            stage = stage.after(stage.turn.call(self._promises(self.view.seat, self._any_layout)) if is_own else PASS)
        return stage if not stage.turn and stage.deal.bidder == self.view.seat else None

    def _can_solve(self, deal: Deal) -> bool:
        return solvable(deal) and deal.score_follows_count()

    def solved(self, layouts: Sequence[Layout], solving: Solving) -> list[Row]:
        ends = list(map(self._ends, layouts))
        deals = [self._dealt(layout, stages) for layout, stages in zip(layouts, ends, strict=True)]
        # Whoever is the bidder, the same cards with the same trumps and leader need solving only once.
        alike: dict[Hashable, dict[Layout, Deal]] = {}
        for deal in (deal for own in deals for deal in own.values() if deal.phase is Phase.PLAY):
            alike.setdefault(_set_out(deal), {})[tuple(deal.hands)] = deal
        found: dict[tuple[Hashable, Layout], Finish] = {}
        for key, own in alike.items():
            worths = solving.positions(next(iter(own.values())).cardplay, list(own))
            for (hands, deal), worth in zip(own.items(), worths, strict=True):
                found[key, hands] = finishes(deal, deal.sides.side_of[self.view.seat], [worth])[0]

        def result(stage: _Stage, deal: Deal) -> SideResult:
            if deal.phase is Phase.OVER:
                return result_of(deal, self.view.seat, self._totals)
            return self._scored(stage, deal, found[_set_out(deal), tuple(deal.hands)])

        return [self._row([result(it, own[it.kind]) for it in stages]) for stages, own in zip(ends, deals, strict=True)]

    def played_out(self, layout: Layout) -> Row:
        stages, seat, row = self._ends(layout), self.view.seat, []
        deals = self._dealt(layout, stages)
        ends = {kind: deal.copy() for kind, deal in deals.items()}
        for ended in (ended for ended in ends.values() if ended.play):
            play_out(ended)
        for stage in stages:
            deal, ended = deals[stage.kind], ends[stage.kind]
            if deal.phase is Phase.PLAY and self._can_solve(stage.deal):
                row.append(self._scored(stage, deal, finish_of(ended, ended.sides.side_of[seat])))
            else:
                is_its_own = deal.phase is Phase.OVER or any(deal.declared_by(deal.sides)) or deal.may_end_early
                row.append(result_of(ended if is_its_own else stage.deal.played_as(ended), seat, self._totals))
        return self._row(row)

    def _row(self, results: Sequence[SideResult]) -> Row:
        """A contract's chance is always the one that it has if it stands, so that a page has only one such figure."""
        stands = iter(results[len(self.moves) :])
        pairs = zip(results, self._standing, strict=False)
        return tuple(result._replace(made=next(stands).made) if standing else result for result, standing in pairs)

    def _ends(self, layout: Layout) -> list[_Stage]:
        """Where the auction ends after each move, and then where it ends for each contract that stands."""
        promises, ends = dict[int, _Promises](), []
        for stage in self._firsts:
            while stage.turn:
                if (seat := stage.deal.turn) not in promises:
                    promises[seat] = self._promises(seat, layout)
                stage = stage.after(stage.turn.call(promises[seat]))
            ends.append(stage)
        return [*ends, *filter(None, self._standing)]

    def _promises(self, seat: int, layout: Layout) -> _Promises:
        view = self.view
        valuation = valuation_for(view.deal.rules, view.deal.setup.size)
        cards = spread(view.hand if seat == view.seat else layout[seat] if view.hand else 0)
        if seat != view.seat and len(cards) > valuation.seen:
            cards = shuffled(Random(sum(layout[: seat + 1])), cards)[: valuation.seen]
        return promises_of(cards, valuation)

    def _dealt(self, layout: Layout, stages: Sequence[_Stage]) -> dict[Hashable, Deal]:
        """A deal of each kind at its first lead, with all that the players have to declare."""
        deals = {
            kind: started(self.view.imagine(layout), it.moves) for kind, it in {it.kind: it for it in stages}.items()
        }
        for deal in (deal for deal in deals.values() if deal.play and self.declares):
            player_for(deal.rules).declare_all(deal)
        return deals

    def _scored(self, stage: _Stage, deal: Deal, finish: Finish) -> SideResult:
        declared = deal.declared_by(deal.sides)
        if declared not in stage.results:
            scorer = deal if any(declared) else stage.deal
            stage.results[declared] = Results(scorer, scorer.sides.side_of[self.view.seat], self._totals)
        result = stage.results[declared][finish]
        return result if stage.results[declared].is_ours else result._replace(made=None)


class ContractTrials(CallTrials):
    """Tries contracts as if everyone else then passed. It counts declarations only if it ``declares``."""

    def __init__(self, view: View, prospects: Sequence[Prospect], *, declares: bool) -> None:
        self._prospects, self.declares = prospects, declares
        super().__init__(view, [it.bid for it in prospects])
        self.is_solvable = True

    def _stages(self) -> list[_Stage]:
        return [_Stage(self._start, (), it.calls) for it in self._prospects]

    def extremes(self, place: int) -> Sequence[SideResult]:
        deal = self._prospects[place].deal
        return Results(deal, deal.sides.side_of[self.view.seat]).extremes()


def _set_out(deal: Deal) -> Hashable:
    """All that the solver needs to know but the hands."""
    play = deal.cardplay
    return deal.strain, deal.sitting_out, deal.sides.side_of, play.turn, play.openers
