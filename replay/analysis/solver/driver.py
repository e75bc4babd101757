"""Puts positions to the kernel, and reads its answers. ``kernel/kernel.c`` explains the fields."""

import atexit
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import islice
from struct import Struct
from typing import NamedTuple, TypeAlias

from replay.analysis.solver import runtime
from replay.analysis.solver.kernel_tables import tables_for
from replay.core.cards import Card, Cards
from replay.core.play import Cardplay
from replay.core.ration import spend

# Each seat's hand.
Layout: TypeAlias = Sequence[Cards]


class Worth(NamedTuple):
    """What best play gives the side in turn. Of two worths the greater is the better.

    ``value`` is in points or tricks. ``sweep`` is 1 if that side takes every trick of the deal, and -1 if the other
    side does. It is always 0 in a game that has no bonus for it.
    """

    value: int
    sweep: int


class Asked(IntEnum):
    EVERY_CARD = 0
    POSITION = 1
    BEST_CARD = 2


_MOST_POSITIONS = 256
_MOST_IN_HAND = 32
_MOST_NODES = 1 << 62
_MISDEALT = -2
_NODES_TO_SET_UP = 2000  # what a position costs in Python
_BATCH = Struct("<q6i")
_POSITION = Struct("<2i5B7s")
_NODES = Struct("<q")
_ANSWER = Struct(f"<i{_MOST_IN_HAND}s{_MOST_IN_HAND * 8}s")
_WORTH = Struct("<2i")

_worth = cache(Worth._make)
# Starting a kernel costs more than solving a small deal, so those that are not in use wait here.
_idle: list["_Kernel"] = []
atexit.register(_idle.clear)


class _Kernel:
    def __init__(self) -> None:
        self.instance = runtime.start()
        self.game, self.batch, self.results = map(self.instance.call, ("game", "batch", "results"))


class Search:
    """Has a kernel to itself for as long as it lives, and serves positions with the same rules, trumps and seats.

    If they are ``apart``, each has the whole budget, and its answer depends on nothing else. Otherwise they share the
    budget, and all that the kernel has learnt.
    """

    def __init__(self, play: Cardplay, budget: int, *, apart: bool) -> None:
        if len(play.sides) != 2:
            raise ValueError("only a game with two sides can be solved")
        self.nodes = 0
        self._budget, self._apart, self._is_new = min(budget, _MOST_NODES), apart, True
        self._playing = play.playing
        self._hand_bytes = (play.rules.pack.bit_length() + 7) // 8
        if not runtime.has_solver():
            return
        try:
            self._kernel = _idle.pop()
        except IndexError:
            self._kernel = _Kernel()
        self._kernel.instance.write(self._kernel.game, tables_for(play))

    def __del__(self, idle: list[_Kernel] = _idle) -> None:
        if hasattr(self, "_kernel"):
            idle.append(self._kernel)

    def answers(self, asked: Asked, positions: Iterable[tuple[bytes, Layout]]) -> Iterator[dict[Card, Worth] | None]:
        """Each position is what ``situation`` gives, and the hands. None is for one that is too hard or too large."""
        if not runtime.has_solver():
            yield from (None for _ in positions)
            return
        playing, size, positions = self._playing, self._hand_bytes, iter(positions)
        while batch := list(islice(positions, _MOST_POSITIONS)):
            written = [
                situation + b"".join([hands[seat].to_bytes(size, "little") for seat in playing])
                for situation, hands in batch
            ]
            yield from self._work(asked, written)

    def _work(self, asked: Asked, positions: list[bytes]) -> Iterator[dict[Card, Worth] | None]:
        kernel, instance, before, done = self._kernel, self._kernel.instance, self.nodes, 0
        budget = self._budget if self._apart else self._budget - before
        head = _BATCH.pack(budget, len(positions), asked, self._apart, self._is_new, self._hand_bytes, -1)
        instance.write(kernel.batch, head + b"".join(positions))
        self._is_new = False
        while done < len(positions):
            answered = instance.call("work")
            results = instance.read(kernel.results, _NODES.size + answered * _ANSWER.size)
            so_far, self.nodes = self.nodes, before + _NODES.unpack_from(results)[0]
            spend(self.nodes - so_far + (answered - done) * _NODES_TO_SET_UP)
            for size, faces, worths in _ANSWER.iter_unpack(results[_NODES.size + done * _ANSWER.size :]):
                if size == _MISDEALT:
                    raise ValueError("the hands don't have the cards for a whole number of tricks")
                found = map(_worth, _WORTH.iter_unpack(worths))
                yield dict(zip(faces[:size], found, strict=False)) if size > 0 else None
            done = answered


def situation(play: Cardplay, taken: Sequence[int] = (0, 0)) -> bytes:
    """All of a position but the hands. The values will include what each side has ``taken``."""
    playing, openers, sweepers = play.playing, 0, [0, 0]
    column_of = play.table.columns.side_of
    winners = {column_of[trick.winner] for trick in play.tricks}
    for place, seat in enumerate(playing):
        if play.duties.lead_bar is None or play.openers >> seat & 1:
            openers |= 1 << place
        if play.rules.sweep_bonus and winners <= {column_of[seat]}:
            sweepers[play.sides.side_of[seat]] |= 1 << place
    return _POSITION.pack(*taken, playing.index(play.leader), openers, *sweepers, len(play.trick), bytes(play.trick))
