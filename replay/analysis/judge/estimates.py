"""Averages over layouts, and how far a sample of them can be trusted."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

# The intervals that are reported hold the true value 95 times in 100.
_REPORTED = NormalDist().inv_cdf(0.975)
# A sample misses, 5 times in 100, something that it was expected to show three times.
_MISSED = 3


class Estimate(NamedTuple):
    """An average, with its standard error. The error is 0 if every layout was tried."""

    value: float
    error: float

    @property
    def margin_of_error(self) -> float:
        return _REPORTED * self.error

    def interval(self, *, is_share: bool = False) -> tuple[float, float]:
        low, high = self.value - self.margin_of_error, self.value + self.margin_of_error
        return (max(low, 0.0), min(high, 1.0)) if is_share else (low, high)


def average(figures: Iterable[tuple[float, int]], *, exact: bool, span: float) -> Estimate:
    """``figures`` pairs each figure with its number of layouts. ``span`` is the furthest that two can lie apart.

    A sample in which all the figures agree may just have missed a rare layout. So the error is worked out as if a few
    more layouts had been drawn, each as far from the average as any could be.
    """
    figures = list(figures)
    size = sum(times for _, times in figures)
    mean = sum(figure * times for figure, times in figures) / size
    if exact:
        return Estimate(mean, 0.0)
    squares = sum((figure - mean) ** 2 * times for figure, times in figures) + _MISSED * span**2
    return Estimate(mean, sqrt(squares) / size)


def is_within(shortfalls: Iterable[Estimate], tolerance: float, doubt: float) -> bool | None:
    """Whether none of the true shortfalls is above the tolerance, or None if the sample can't tell.

    ``doubt`` is the chance of a wrong answer that is accepted. Any one shortfall may give a wrong "no", so for that
    answer the doubt is shared among them.
    """
    shortfalls, limit = list(shortfalls), tolerance + 1e-9  # an exact average may land on it
    reach = NormalDist().inv_cdf(1 - doubt)
    if all(value + reach * error <= limit for value, error in shortfalls):
        return True
    reach = NormalDist().inv_cdf(1 - doubt / len(shortfalls))
    return False if any(value - reach * error > limit for value, error in shortfalls) else None
