"""What each legal card is worth from the seat of the player in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.analysis.judge.choices import DEFAULT_LAYOUTS, LOOKS, Figures, choice_from
from replay.analysis.judge.estimates import average, is_within
from replay.analysis.judge.results import Finish, Results, finishes
from replay.analysis.judge.sample import Sample, Sampler
from replay.analysis.layouts import Layout
from replay.analysis.solver import DEFAULT_BUDGET, Worth, worth_of_cards
from replay.analysis.solver.allowance import worths_within
from replay.core.cards import Card
from replay.core.deal import Deal
from replay.core.view import View

# The chance of a wrong verdict that is accepted. Each look at a growing sample takes its share.
_DOUBT = 0.01
# How far below the best a sound card's mean may be, where there is no margin to go by.
_MEAN_TOLERANCE = {"points": 2.5, "tricks": 0.1}


class CardAdvice(NamedTuple):
    """``choices`` has every legal card, the best first. A sound one is within ``tolerance`` of the best."""

    layouts: int
    exact: bool
    tolerance: float
    choices: dict[Card, Figures]

    @property
    def best(self) -> Card:
        return next(iter(self.choices))


class CardAdviser:
    """The view must be that of the player in turn, with a card due. Each method may raise ``UnsolvedError``.

    Unless ``keep`` is off, what is solved goes into the cache.
    """

    def __init__(self, view: View, budget: int | None = None, *, keep: bool = True) -> None:
        self._keep = keep
        self._view, self._budget, self._play = view, budget or DEFAULT_BUDGET, view.deal.cardplay
        self._cards = self._play.ranking.sort(self._play.legal())
        self._side = view.deal.sides.side_of[view.seat]
        self._results = Results(view.deal, self._side)
        self._sampler = Sampler(view, self._solve, self._budget)
        rules = view.deal.rules
        self._tolerance = rules.tolerance if self._results.has_margin else _MEAN_TOLERANCE[rules.unit]

    def advice(self, layouts: int = DEFAULT_LAYOUTS) -> CardAdvice:
        """From a sample of a size that was fixed beforehand."""
        return self._advice(self._sampler.sample(layouts), _DOUBT)

    def promptly(self, layouts: int) -> CardAdvice:
        """From as many of these layouts as the budget allows when they all share it."""
        return self._advice(self._sampler.prompt_sample(layouts, self._solve_first), _DOUBT)

    def settled(self, cards: Sequence[Card], looks: Sequence[int] = LOOKS) -> CardAdvice:
        """From the first of these samples that settles whether each of the cards is sound, or else from the last."""
        for layouts in looks:
            advice = self._advice(self._sampler.sample(layouts), _DOUBT / len(LOOKS))
            if all(advice.choices[card].sound is not None for card in cards):
                break
        return advice

    def for_a_question(self) -> CardAdvice:
        """A reader may pick any card, and one that stays too close to call can be told as just that."""
        return self.settled(self._cards, LOOKS[1:5])

    def _solve(self, layouts: Sequence[Layout]) -> list[tuple[Finish, ...] | None]:
        deals = list(map(self._view.imagine, layouts))
        solved = worth_of_cards(self._play, [deal.hands for deal in deals], self._budget, keep=self._keep)
        return [self._finishes(deal, worths) if worths else None for deal, worths in zip(deals, solved, strict=True)]

    def _solve_first(self, layouts: Sequence[Layout]) -> list[tuple[Finish, ...]]:
        deals = list(map(self._view.imagine, layouts))
        solved = worths_within(self._budget, self._play, [deal.hands for deal in deals], every_card=True)
        return list(map(self._finishes, deals, solved))

    def _finishes(self, deal: Deal, worths: dict[Card, Worth]) -> tuple[Finish, ...]:
        return finishes(deal, self._side, [worths[card] for card in self._cards])

    def _advice(self, sample: Sample[tuple[Finish, ...]], doubt: float) -> CardAdvice:
        results = self._results
        rows = [([results[finish] for finish in row], times) for row, times in sample.rows.items()]
        merits = [([result.merit for result in row], times) for row, times in rows]
        least, most = (result.merit for result in results.extremes())
        choices, places = {}, range(len(self._cards))
        for place, card in enumerate(self._cards):
            # Comparing two cards on the same layouts takes the luck of the draw out of their difference.
            gaps = (((row[other] - row[place], times) for row, times in merits) for other in places if other != place)
            shortfalls = [average(gap, exact=sample.exact, span=most - least) for gap in gaps]
            choice = choice_from([(row[place], times) for row, times in rows], results, exact=sample.exact)
            choices[card] = choice._replace(sound=is_within(shortfalls, self._tolerance, doubt))
        ranked = sorted(choices.items(), key=lambda it: (-it[1].merit.value, -it[1].mean.value))
        return CardAdvice(sample.size, sample.exact, self._tolerance, dict(ranked))
