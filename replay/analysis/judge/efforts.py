"""How much work the judge may do. Work is counted and not timed, so that it is the same on every machine."""

from typing import NamedTuple


class Effort(NamedTuple):
    """So many ``layouts`` are solved, unless there are few enough to solve them all.

    With a limit on the solver's ``nodes``, it solves as many as those allow. If that is too few to go by, it has
    beginners play the layouts out instead, for about so many ``cards`` in all.
    """

    layouts: int
    nodes: int | None = None
    cards: int = 400_000


# For the computer's move, for a reader who is waiting, and for a figure on a page.
QUICK = Effort(48, 1_000_000, 8_000)
PROMPT = Effort(160, 3_000_000, 24_000)
FULL = Effort(1000)
# A claim is tested on each of these in turn, until one settles it.
LOOKS = tuple(map(Effort, (250, 500, 1000, 2000, 4000, 8000, 16000)))
