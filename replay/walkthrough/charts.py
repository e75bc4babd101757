"""Line charts as coordinates, for the templates to draw."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

WIDTH, HEIGHT = 320, 112
LEFT, RIGHT, TOP, BOTTOM = 36, 310, 8, 92


class Chart(NamedTuple):
    """Maps steps from 0 to ``length`` across, and values from ``low`` to ``high`` upwards."""

    length: int
    low: int
    high: int

    def x(self, step: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * step / max(self.length, 1), 1)

    def y(self, value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - self.low) / max(self.high - self.low, 1), 1)

    def points(self, values: Iterable[int | None]) -> str:
        """For a ``polyline``. A value that isn't known is not drawn."""
        return " ".join(f"{self.x(step):g},{self.y(value):g}" for step, value in enumerate(values) if value is not None)

    @property
    def levels(self) -> range:
        """Round values, for the lines across."""
        interval = round_interval(self.high - self.low)
        return range(ceil(self.low / interval) * interval, self.high + 1, interval)


def round_interval(span: int, most: int = 4) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that divides a span into no more than so many parts."""
    steps = (int(digit + "0" * zeros) for zeros in count() for digit in "125")
    return next(step for step in steps if step * most >= span)


def chart_of(series: Sequence[Sequence[int]]) -> Chart:
    """One that has room for all the series, and for zero."""
    values = [0, *(value for values in series for value in values)]
    interval = round_interval(max(values) - min(values))
    low, high = floor(min(values) / interval) * interval, ceil(max(values) / interval) * interval
    return Chart(len(series[0]) - 1, low, high)


def middles(length: int, width: int) -> list[tuple[float, int]]:
    """Numbers the stretches of this width from 1, each at its middle."""
    return [(start + width / 2, number) for number, start in enumerate(range(0, length - width // 2, width), 1)]


def spaced(numbers: Sequence[int | None], most: int = 13) -> list[tuple[float, int]]:
    """Round numbers for the steps from 1 on. A deal that is dealt again has its number at the last try."""
    interval = round_interval(len(numbers), most)
    places = {number or step: step for step, number in enumerate(numbers, 1)}
    return [(step, number) for number, step in places.items() if number % interval == 0]
