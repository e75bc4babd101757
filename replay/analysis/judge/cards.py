"""Tries each legal card of the player in turn."""

from collections.abc import Sequence

from replay.analysis.habits.natural_play import play_out
from replay.analysis.judge.results import Results, SideResult, finish_of, finishes, result_of
from replay.analysis.judge.trials import Row, Solving, Trials
from replay.analysis.layouts import Layout
from replay.analysis.solver import solvable
from replay.core.cards import Card
from replay.core.moves import Play
from replay.core.view import View

# How far below the best a sound card's mean may be, where there is no margin to go by.
_MEAN_TOLERANCE = {"points": 2.5, "tricks": 0.1}


class CardTrials(Trials):
    fewest = 0.12

    def __init__(self, view: View) -> None:
        deal, self.view = view.deal, view
        self._cards = deal.cardplay.ranking.sort(deal.cardplay.legal())
        self.moves, self.playouts = list(map(Play, self._cards)), len(self._cards)
        self.is_solvable, self._side = solvable(deal), deal.sides.side_of[view.seat]
        self._results = Results(deal, self._side) if self.is_solvable else None
        has_margin = deal.score_follows_count() if self.is_solvable else deal.setup.leader is None
        self.tolerance = deal.rules.tolerance if has_margin else _MEAN_TOLERANCE[deal.rules.unit]

    def solved(self, layouts: Sequence[Layout], solving: Solving) -> list[Row]:
        assert self._results is not None
        deals, results = list(map(self.view.imagine, layouts)), self._results
        answers = solving.cards(self.view.deal.cardplay, [tuple(deal.hands) for deal in deals])
        return [
            tuple(results[finish] for finish in finishes(deal, self._side, [worths[card] for card in self._cards]))
            for deal, worths in zip(deals, answers, strict=True)
        ]

    def played_out(self, layout: Layout) -> Row:
        return tuple(self._after(card, layout) for card in self._cards)

    def extremes(self, place: int) -> Sequence[SideResult]:
        return () if self._results is None else self._results.extremes()

    def _after(self, card: Card, layout: Layout) -> SideResult:
        play_out(deal := self.view.imagine(layout), card)
        return result_of(deal, self.view.seat) if self._results is None else self._results[finish_of(deal, self._side)]
