"""The layouts of a view, each as often as the calls make it likely."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from math import prod
from random import Random

from replay.analysis.calling.hearing import Evidence, evidence_in
from replay.analysis.layouts import Layout, Layouts
from replay.core.cards import CARD_NAMES, Card, gather, remove, spread
from replay.core.ration import spend
from replay.core.view import View

# Between two layouts that are kept, a swap is tried so many times for each card in the hidden hands.
_SWAPS = 4
_WARM_UP = 6
_NODES_FOR_A_SWAP = 30
_FINEST_WEIGHT = 1 << 40


def seed_of(view: View) -> bytes:
    """Made only of what the seat knows, so that moving the hidden cards can't change which layouts are drawn."""
    cards = (" ".join(CARD_NAMES[card] for card in spread(some)) for some in (view.hand, view.unseen))
    return f"{'/'.join(cards)}/{' '.join(map(str, view.sizes))}/".encode()


class LikelyLayouts:
    """Unless it ``listens`` to the calls, every layout is as likely as any other."""

    def __init__(self, view: View, *, listens: bool) -> None:
        self._view, self._layouts, self._seed = view, Layouts(view), seed_of(view)
        self._evidence = evidence_in(view) if listens else {}
        self._drawn: list[Layout] = []
        self._walk: _Walk | None = None

    @property
    def count(self) -> int:
        return self._layouts.count

    @property
    def has_heard(self) -> bool:
        """Whether any call bears on the layouts."""
        return bool(self._evidence)

    def every(self) -> Counter[Layout]:
        """All the layouts, each with a whole number in proportion to its chance."""
        every = self._layouts.every()
        if not self._evidence:
            return every
        weights = {layout: _weight(self._evidence, _piles(self._view, layout)) for layout in every}
        finest = _FINEST_WEIGHT / max(weights.values())
        return Counter({layout: times * max(round(weights[layout] * finest), 1) for layout, times in every.items()})

    def first(self, size: int) -> list[Layout]:
        """Layouts drawn at random. A larger draw begins with a smaller one, and is the same on every machine."""
        spend(_NODES_FOR_A_SWAP * _SWAPS * sum(self._view.sizes) * max(size - len(self._drawn), 0) * self.has_heard)
        if not self._evidence:
            self._drawn += self._layouts.draw(self._seed, range(len(self._drawn), size))
        while len(self._drawn) < size:
            self._walk = self._walk or _Walk(self._view, self._evidence, self._layouts, self._seed)
            self._drawn.append(self._walk.next_layout())
        return self._drawn[:size]


class _Walk:
    """Wanders among the layouts by Metropolis's rule, which visits each in proportion to its weight.

    It tries a change, and takes it if the calls fit better, or otherwise by the ratio of the two weights. Keeping only
    those uniform draws that fit would be simpler, but three bids can leave one draw in a thousand.
    """

    def __init__(self, view: View, evidence: Mapping[int, Evidence], layouts: Layouts, seed: bytes) -> None:
        self._view, self._evidence, self._random = view, evidence, Random(seed).random
        self._fresh = (_piles(view, layouts.draw(seed, range(draw, draw + 1))[0]) for draw in count())
        self._piles = next(self._fresh)
        self._slots = [(place, slot) for place, pile in enumerate(self._piles) for slot in range(len(pile))]
        places = range(len(self._piles))
        self._holdings = [[it for it in view.holdings if it.seat == place and it.most > 0] for place in places]
        self._counted = [gather({card for it in own for card in spread(it.cards)}) for own in self._holdings]
        lacking = ([it for it in view.holdings if it.seat == place and it.most <= 0] for place in places)
        self._barred = [gather({card for it in own for card in spread(it.cards)}) for own in lacking]
        for _ in range(_WARM_UP):
            self.next_layout()

    def next_layout(self) -> Layout:
        # Swaps alone can't reach every layout once three players have shown out of different suits.
        fresh = next(self._fresh)
        if self._random() * _weight(self._evidence, self._piles) < _weight(self._evidence, fresh):
            self._piles = fresh
        self._swap_about()
        return tuple(map(gather, self._piles[:-1]))

    def _swap_about(self) -> None:
        piles, slots, random, barred, counted = self._piles, self._slots, self._random, self._barred, self._counted
        evidence = [self._evidence.get(place, _SILENCE) for place in range(len(piles))]
        totals = [sum(map(it.marks.__getitem__, pile)) for it, pile in zip(evidence, piles, strict=True)]
        held, all_slots = sum(self._view.sizes), len(slots)
        for _ in range(_SWAPS * held):
            (one, i), (other, j) = slots[int(random() * held)], slots[int(random() * all_slots)]
            given, taken = piles[one][i], piles[other][j]
            if one == other or barred[one] >> taken & 1 or barred[other] >> given & 1:
                continue
            ours, theirs = evidence[one], evidence[other]
            our_total = totals[one] + ours.marks[taken] - ours.marks[given]
            their_total = totals[other] + theirs.marks[given] - theirs.marks[taken]
            if random() * ours[totals[one]] * theirs[totals[other]] >= ours[our_total] * theirs[their_total]:
                continue
            piles[one][i], piles[other][j] = taken, given
            if (counted[one] | counted[other]) & (1 << given | 1 << taken) and not self._may_be(one, other):
                piles[one][i], piles[other][j] = given, taken
            else:
                totals[one], totals[other] = our_total, their_total

    def _may_be(self, *places: int) -> bool:
        return all(
            it.least <= sum([it.cards >> card & 1 for card in self._piles[place]]) <= it.most
            for place in places
            for it in self._holdings[place]
        )


class _Silence(dict[int, float]):
    """The evidence about a place of which nothing was heard."""

    marks: Sequence[int] = (0,) * len(CARD_NAMES)


_SILENCE: Evidence = _Silence({0: 1.0})


def _piles(view: View, layout: Layout) -> list[list[Card]]:
    """The unseen cards of each seat, and then the rest."""
    hands = list(map(spread, layout))
    return [*hands, spread(remove(view.unseen, [card for hand in hands for card in hand]))]


def _weight(evidence: Mapping[int, Evidence], piles: list[list[Card]]) -> float:
    return prod(it[sum(map(it.marks.__getitem__, piles[place]))] for place, it in evidence.items())
