"""Tells whether some cards can be shared among hands as required, without trying out the ways.

It is a problem of flow. Each card runs through the holdings that count it, from the narrowest outwards, into a hand.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations

from replay.core.cards import Card, Cards
from replay.core.holdings import Holding
from replay.core.ration import spend

_NODES_FOR_A_CARD = 200


def can_share(
    cards: Sequence[Card], sizes: Sequence[int], allowed: Sequence[Cards], holdings: Iterable[Holding]
) -> bool:
    """Whether each seat can get exactly its size, of the cards allowed to it, so that the holdings are true."""
    spend(_NODES_FOR_A_CARD * len(cards))
    narrowed = {it._replace(cards=it.cards & allowed[it.seat]) for it in holdings}
    nested = sorted(narrowed, key=lambda it: it.cards.bit_count())
    for inner, outer in combinations(nested, 2):
        if inner.seat == outer.seat and (shared := inner.cards & outer.cards) and (rest := inner.cards ^ shared):
            # A flow can't count overlapping sets, so each number of their shared cards is tried in turn.
            splits = (
                {
                    Holding(inner.seat, shared, n, n, ""),
                    Holding(inner.seat, rest, max(inner.least - n, 0), inner.most - n, ""),
                }
                for n in range(min(shared.bit_count(), inner.most) + 1)
            )
            return any(can_share(cards, sizes, allowed, narrowed - {inner} | split) for split in splits)
    return _flows(cards, sizes, allowed, nested)


def _flows(cards: Sequence[Card], sizes: Sequence[int], allowed: Sequence[Cards], nested: Sequence[Holding]) -> bool:
    def around(seat: int, some: Cards, start: int = 0) -> Hashable:
        return next((it for it in nested[start:] if it.seat == seat and not some & ~it.cards), seat)

    # The cards that each node has too many of, and how many more may pass from one node to another.
    surplus = Counter[Hashable]({seat: -size for seat, size in enumerate(sizes)})
    room = defaultdict[Hashable, Counter[Hashable]](Counter)
    for index, holding in enumerate(nested):
        outer = around(holding.seat, holding.cards, index + 1)
        room[holding][outer] = holding.most - holding.least
        surplus[holding] -= holding.least
        surplus[outer] += holding.least
    # Cards that have the same ways in are one node.
    ways_in = (
        frozenset(around(seat, 1 << card) for seat, it in enumerate(allowed) if it >> card & 1) for card in cards
    )
    for ways, count in Counter(ways_in).items():
        surplus[ways], room[ways] = count, Counter(dict.fromkeys(ways, count))

    def pass_on(node: Hashable, visited: set[Hashable]) -> bool:
        if surplus[node] < 0:
            surplus[node] += 1
            return True
        visited.add(node)
        for onward, left in room[node].items():
            if left and onward not in visited and pass_on(onward, visited):
                room[node][onward] -= 1
                room[onward][node] += 1
                return True
        return False

    return all(pass_on(node, set()) for node in list(surplus.elements()))
