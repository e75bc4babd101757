"""The ways that the cards which a seat can't see may lie.

A layout places every unseen card so that all that the seat knows is true. The layouts are counted exactly and
numbered. So a number drawn at random gives a layout drawn uniformly, with none to reject however few there are.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from hashlib import shake_256
from math import factorial, prod
from typing import TypeAlias

from replay.analysis.card_flow import can_share
from replay.core import limits
from replay.core.cards import Card, Cards, spread, with_card
from replay.core.holdings import Holding
from replay.core.problems import Fault, fault
from replay.core.ration import spend
from replay.core.view import View, among

# The unseen cards that each seat holds.
Layout: TypeAlias = tuple[Cards, ...]
# Part of the way through the cards: the room left in each place, and the count so far for each holding.
_State: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]

_MOST_STATES = 400_000
# With many lengths to count, the states are either few or hopelessly many.
_FEW_STATES = 10_000
_NODES_FOR_A_STEP = 50
# In place of the count of a holding that can no longer fail. Forgetting the count lets more states be shared.
_SATISFIED = -1


class UnsolvedError(Exception):
    """Counting the layouts would take too long, or the solver's budget ran out on one of them."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.key)
        self.fault = fault


class Layouts:
    """The layouts of a view in which some ``further`` holdings are true too. Two copies of a card count as different.

    The cards are placed one by one, and the number of ways to finish is kept for each state on the way. Seats of
    which the same is known share one place, whose cards are divided among them at the end.
    """

    def __init__(self, view: View, further: Iterable[Holding] = ()) -> None:
        # The last size is that of all the cards that no player can play.
        self._sizes = [*view.sizes, view.unseen.bit_count() - sum(view.sizes)]
        self._allowed = [view.unseen] * len(self._sizes)
        self._counted: list[Holding] = []
        self._may_exist = all(self._take_in(holding, view.unseen) for holding in (*view.holdings, *further))
        self._counted = sorted(set(self._counted))
        self._cards = sorted(spread(view.unseen), key=lambda card: [not it.cards >> card & 1 for it in self._counted])
        places: dict[object, list[int]] = {}
        for seat, size in enumerate(self._sizes):
            is_counted = any(holding.seat == seat for holding in self._counted)
            if size:
                places.setdefault((self._allowed[seat], seat if is_counted else None), []).append(seat)
        self._places = list(places.values())
        self._start = (
            tuple(sum(self._sizes[seat] for seat in place) for place in self._places),
            (0,) * len(self._counted),
        )
        self._divisions = [_ways_to_divide([self._sizes[seat] for seat in place]) for place in self._places]
        self._steps: dict[_State, list[tuple[int, _State, int]]] = {}

    @cached_property
    def count(self) -> int:
        return self._ways(0, self._start) * prod(self._divisions) if self._may_exist else 0

    def exist(self) -> bool:
        """Whether there is any, which is much quicker to tell than how many."""
        return self._may_exist and can_share(self._cards, self._sizes, self._allowed, self._counted)

    @cached_property
    def _to_come(self) -> list[list[int]]:
        """For each holding, how many of its cards come after each card."""
        return [
            [sum(it.cards >> later & 1 for later in self._cards[placed + 1 :]) for it in self._counted]
            for placed in range(len(self._cards))
        ]

    def _take_in(self, holding: Holding, unseen: Cards) -> bool:
        """Notes a holding in the cheapest form that says as much. False if it can't be true."""
        seat, cards = holding.seat, among(unseen, holding.cards)
        most = min(cards.bit_count(), self._sizes[seat])
        least, limit = max(holding.least, 0), min(holding.most, most)
        if least > limit:
            return False
        if limit == 0:
            self._allowed[seat] &= ~cards
        elif least == cards.bit_count():
            self._allowed = [
                allowed if other == seat else allowed & ~cards for other, allowed in enumerate(self._allowed)
            ]
        elif (least, limit) != (0, most):
            self._counted.append(Holding(seat, cards, least, limit, ""))
        return True

    def _ways(self, placed: int, state: _State) -> int:
        """The ways to place the rest of the cards. The room that is left tells how many have been placed."""
        if placed == len(self._cards):
            return 1
        if state not in self._steps:
            if len(self._steps) > (_MOST_STATES if len(self._counted) <= limits.COUNTED_LENGTHS else _FEW_STATES):
                raise UnsolvedError(fault("limit.layouts"))
            steps = ((place, after, self._ways(placed + 1, after)) for place, after in self._next(placed, state))
            self._steps[state] = [step for step in steps if step[2]]
        return sum(ways for _, _, ways in self._steps[state])

    def _next(self, placed: int, state: _State) -> Iterator[tuple[int, _State]]:
        """Each place that the next card may go to, with the state after that."""
        spend(_NODES_FOR_A_STEP * (1 + len(self._counted)))
        card, (room, counts) = self._cards[placed], state
        for place, (seat, *_) in enumerate(self._places):
            if room[place] and self._allowed[seat] >> card & 1:
                after = self._count(counts, placed, seat) if counts else counts
                if after is not None:
                    yield place, ((*room[:place], room[place] - 1, *room[place + 1 :]), after)

    def _count(self, counts: tuple[int, ...], placed: int, seat: int) -> tuple[int, ...] | None:
        """The counts once the next card has gone to this seat, or None if that makes a holding false."""
        card, after = self._cards[placed], []
        for count, holding, to_come in zip(counts, self._counted, self._to_come[placed], strict=True):
            if count != _SATISFIED and holding.cards >> card & 1:
                count += holding.seat == seat
                if count > holding.most or count + to_come < holding.least:
                    return None
                if count >= holding.least and count + to_come <= holding.most:
                    count = _SATISFIED
            after.append(count)
        return tuple(after)

    def numbered(self, number: int) -> Layout:
        """The layout with this number. Past the ``count``, the numbers begin again."""
        number, division = divmod(number % self.count, prod(self._divisions))
        state, piles = self._start, [list[Card]() for _ in self._places]
        for card in self._cards:
            for place, after, ways in self._steps[state]:
                if number < ways:
                    piles[place].append(card)
                    state = after
                    break
                number -= ways
        hands = [0] * len(self._sizes)
        for seats, pile, ways in zip(self._places, piles, self._divisions, strict=True):
            division, own = divmod(division, ways)
            for card, taker in zip(pile, _division([self._sizes[seat] for seat in seats], ways, own), strict=True):
                hands[seats[taker]] = with_card(hands[seats[taker]], card)
        return tuple(hands[:-1])

    def every(self) -> Counter[Layout]:
        """All the layouts. Those that differ only in which copy of a card is where are counted together."""
        return Counter(map(self.numbered, range(self.count)))

    def draw(self, seed: bytes, draws: range) -> list[Layout]:
        """Layouts drawn at random. The same seed gives the same ones on every machine and in every release."""
        # With 16 bytes to spare, the remainder favours no layout by more than one part in 2 ** 128.
        length = self.count.bit_length() // 8 + 17
        digests = (shake_256(seed + str(draw).encode()).digest(length) for draw in draws)
        return [self.numbered(int.from_bytes(digest)) for digest in digests]


def _ways_to_divide(sizes: Sequence[int]) -> int:
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


def _division(sizes: list[int], ways: int, number: int) -> Iterator[int]:
    """For each card of a pile in turn, the hand that gets it, in the division with this number."""
    for left in range(sum(sizes), 0, -1):
        for hand, size in enumerate(sizes):
            if number < (share := ways * size // left):
                yield hand
                sizes[hand], ways = size - 1, share
                break
            number -= share
