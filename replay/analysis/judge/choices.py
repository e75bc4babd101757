"""The figures of one card or one contract, averaged over layouts."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.analysis.judge.estimates import Estimate, average
from replay.analysis.judge.results import Results, SideResult

DEFAULT_LAYOUTS = 1000
# A claim is tested on each of these samples in turn, until one settles it.
LOOKS = (250, 500, 1000, 2000, 4000, 8000, 16000)


class Figures(NamedTuple):
    """``mean`` is the side's points or tricks, and ``makes`` is the share of layouts in which the bid is made.

    ``margin`` is the side's score less the other's. ``sound`` is None for a contract, and for a card that the sample
    leaves unsettled.
    """

    mean: Estimate
    makes: Estimate | None
    margin: Estimate | None
    sound: bool | None = None

    @property
    def merit(self) -> Estimate:
        """The figure by which choices are compared."""
        return self.margin or self.mean

    def figures(self) -> dict[str, float | None]:
        return {name: estimate and estimate.value for name, estimate in self._estimates().items()}

    def intervals(self) -> dict[str, tuple[float, float] | None]:
        """Where each true figure lies, 95 times in 100."""
        return {name: it and it.interval(is_share=name == "makes") for name, it in self._estimates().items()}

    def _estimates(self) -> dict[str, Estimate | None]:
        return {"mean": self.mean, "makes": self.makes, "margin": self.margin}


def choice_from(found: Sequence[tuple[SideResult, int]], results: Results, *, exact: bool) -> Figures:
    """``found`` pairs each result with its number of layouts."""

    def averaged(field: int, span: int) -> Estimate | None:
        figures = [(figure, times) for result, times in found if (figure := result[field]) is not None]
        return average(figures, exact=exact, span=span) if figures else None

    least, most = results.extremes()
    mean = average(((result.taken, times) for result, times in found), exact=exact, span=most.taken - least.taken)
    return Figures(mean, averaged(1, 1), averaged(2, (most.margin or 0) - (least.margin or 0)))
