"""Runs and fours (zvanja), and the contest between them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from replay.core.cards import SUITS, Cards, card_of, gather
from replay.core.table import Seat

from .settings import BelaSettings


class Declaration(NamedTuple):
    """``kind`` is ``run``, ``four`` or ``belot``. ``strength`` orders declarations for the contest."""

    kind: str
    cards: Cards
    points: int
    strength: tuple[int, ...]


class Declared(NamedTuple):
    seat: Seat
    declaration: Declaration


def all_declarations(settings: BelaSettings) -> dict[Cards, Declaration]:
    """Every set of cards that is a declaration."""
    ranks = sorted(settings.plain)
    found = []
    for place, (rank, points) in enumerate(settings.fours.items()):
        cards = gather(card_of(rank, suit) for suit in SUITS)
        found.append(Declaration("four", cards, points, (points, 1, len(SUITS), -place)))
    for start, end in combinations(range(len(ranks) + 1), 2):
        length = end - start
        kind = "belot" if length == len(ranks) else "run"
        if points := settings.belot_points if kind == "belot" else settings.runs.get(length, 0):
            runs = (gather(card_of(rank, suit) for rank in ranks[start:end]) for suit in SUITS)
            found += [Declaration(kind, cards, points, (points, 0, length, end)) for cards in runs]
    return {each.cards: each for each in found if settings.declarations or each.kind == "belot"}


def clash(new: Declaration, earlier: Declaration, *, shared_cards: bool) -> str | None:
    """Why one player can't make both declarations."""
    if not new.cards & earlier.cards:
        return None
    if new == earlier:
        return "twice"
    if "four" not in (new.kind, earlier.kind):
        return "two-runs"
    return None if shared_cards else "shared"


@lru_cache(maxsize=64)
def possible_sums(settings: BelaSettings, hands: int) -> frozenset[int]:
    """What so many hands could declare, without bela. It asks only whether each hand has room for the cards."""
    if not settings.declarations:
        return frozenset({0})
    runs = [length for length in settings.runs if length < len(settings.plain)]
    most_runs = settings.hand // min(runs, default=settings.hand)
    sets_of_runs = [each for count in range(most_runs + 1) for each in combinations_with_replacement(runs, count)]
    sets_of_fours = [
        each
        for count in range(settings.hand // len(SUITS) + 1)
        for each in combinations(settings.fours.values(), count)
    ]
    one_hand = set()
    for lengths, fours in product((each for each in sets_of_runs if sum(each) <= settings.hand), set(sets_of_fours)):
        shared = len(fours) if settings.shared_cards else 0
        if len(SUITS) * len(fours) + sum(max(length - shared, 0) for length in lengths) <= settings.hand:
            one_hand.add(sum(fours) + sum(settings.runs[length] for length in lengths))
    sums = {0}
    for _ in range(hands):
        sums = {before + more for before in sums for more in one_hand}
    return frozenset(sums)


def best_of(declared: Sequence[Declared], order: Sequence[Seat]) -> Declared | None:
    """The declaration that wins the contest. ``order`` is the order of play from the first leader."""
    return max(declared, key=lambda made: (made.declaration.strength, -order.index(made.seat)), default=None)
