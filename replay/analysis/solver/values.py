"""What each card is worth: what the mover's side ends the deal with, if everyone plays best from then on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from replay.analysis.solver.driver import Asked, Search, Worth, situation
from replay.core.cards import Card, gather
from replay.core.deal import Deal
from replay.core.play import Cardplay
from replay.core.ranking import Ranking

SweepSlip: TypeAlias = Literal["misses-sweep", "allows-sweep"]

# Nodes for one deal. Counting nodes and not seconds gives the same verdict on every machine.
DEFAULT_BUDGET = 500_000_000
PAGE_BUDGET = 20_000_000


class Values(dict[Card, int]):
    """Each legal card's value. Of two cards with the same value, one that makes or stops a sweep is the better."""

    def __init__(self, worths: Mapping[Card, Worth]) -> None:
        super().__init__({card: worth.value for card, worth in worths.items()})
        self._worths = worths

    def worth(self, card: Card) -> Worth:
        return self._worths[card]

    @property
    def best(self) -> list[Card]:
        most = max(self._worths.values())
        return [card for card, worth in self._worths.items() if worth == most]

    def sweep_slip(self, card: Card) -> SweepSlip | None:
        """Whether a card throws away a sweep that the best card makes, or allows one that the best card stops."""
        own, best = self._worths[card].sweep, max(self._worths.values()).sweep
        return None if own == best else "misses-sweep" if best > 0 else "allows-sweep"

    def as_told_of(self, deal: Deal) -> "Values":
        """The same, but with no sweeps in a short ending, since nobody knows who took the tricks before it."""
        if deal.setup.size in deal.rules.schedule:
            return self
        return Values({card: Worth(value, 0) for card, value in self.items()})

    def best_first(self, ranking: Ranking) -> "Values":
        """The same, in order of worth. Equal cards come as they would in a sorted hand."""
        cards = sorted(ranking.sort(gather(self)), key=self.worth, reverse=True)
        return Values({card: self._worths[card] for card in cards})


def solvable(deal: Deal) -> bool:
    return not deal.solving_refusal()


class Solver:
    """One for each deal: its calls share the budget, and all that the search has learnt."""

    def __init__(self, budget: int = DEFAULT_BUDGET) -> None:
        self.budget = budget
        self._search: Search | None = None

    @property
    def nodes(self) -> int:
        """How much of the budget is spent."""
        return self._search.nodes if self._search else 0

    def values(self, play: Cardplay) -> Values | None:
        """Each legal card's value for the player in turn, or None if the position is too hard or too large."""
        return next(self.values_of_each([play]))

    def values_of_each(self, plays: Sequence[Cardplay]) -> Iterator[Values | None]:
        """The same for several positions, in one call of the kernel. Put the latest first: it shortens the others."""
        return (Values(worths) if worths else None for worths in self._answers(Asked.EVERY_CARD, plays))

    def best_line(self, play: Cardplay) -> list[Card] | None:
        """Best play from here to the end, or None if it can't be found. Of equal cards it takes the cheapest."""
        play, line = play.copy(), list[Card]()
        while not play.over:
            if (best := next(self._answers(Asked.BEST_CARD, [play]))) is None:
                return None
            line += best
            play.play(line[-1])
        return line

    def _answers(self, asked: Asked, plays: Sequence[Cardplay]) -> Iterator[dict[Card, Worth] | None]:
        if not plays:
            return iter(())
        self._search = self._search or Search(plays[0], self.budget, apart=False)
        positions = ((situation(play, (play.taken_by(0), play.taken_by(1))), play.hands) for play in plays)
        return self._search.answers(asked, positions)


def best_line(play: Cardplay, budget: int = DEFAULT_BUDGET) -> list[Card] | None:
    return Solver(budget).best_line(play)
