"""Shuffling, dealing, and turning a card for trumps."""

from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random
from typing import TypeVar

from replay.core.cards import CARD_NAMES, Card, first_missing, gather, is_joker, remove, spread
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat

T = TypeVar("T")

_SHUFFLES = 1000


def pick(rng: Random, choices: Sequence[T]) -> T:
    """Python promises the same sequence in every version only of ``random()``, so nothing else is used."""
    return choices[int(rng.random() * len(choices))]


def shuffled(rng: Random, things: Sequence[T]) -> list[T]:
    return sorted(things, key=lambda _: rng.random())


def shuffled_setup(
    rules: Ruleset,
    rng: Random,
    size: int | None = None,
    *,
    number: int | None = None,
    dealer: Seat | None = None,
    parted: bool = False,
    stack: Sequence[Card] = (),
    held: Mapping[Seat, Sequence[Card]] = {},
    totals: Sequence[int] | None = None,
) -> Setup:
    """A fair deal. Its size is the one given, else that of the numbered deal, else any that the schedule has.

    If it is ``parted``, it says which cards are picked up after the call even where no rule depends on that.
    Cards may be fixed in one of two ways, and the rest are then dealt around them: each seat gets its ``held`` cards
    first, or else one of the players gets the ``stack``. ``totals`` are the match's so far. Raises ``ValueError`` if
    there is no such deal.
    """
    due = rules.size_of(number) if number is not None and number > 0 else None
    if number is not None and (due is None or size not in (None, due)):
        raise ValueError(f"{rules.game} has no deal {number}" + (f" of {size} cards" if due else ""))
    if size is None:
        size = due or pick(rng, rules.schedule)
    if size not in rules.schedule:
        raise ValueError(f"{rules.game} has no deal of {size} cards")
    _refuse_impossible(rules, size, held)
    seats = rules.table.seats
    dealer = pick(rng, seats) if dealer is None else dealer
    for _ in range(_SHUFFLES):
        pack = shuffled(rng, spread(remove(rules.pack, [*stack, *chain(*held.values())])))
        for seat, cards in sorted(({pick(rng, seats): stack} if stack else held).items()):
            pack[seat * size : seat * size] = cards
        if setup := _dealt(rules, rng, pack, Setup(dealer, size, None, number=number), parted=parted):
            return rules.at_totals(setup, totals)
    raise ValueError("the cards that are left can't be turned for trumps")


def _refuse_impossible(rules: Ruleset, size: int, held: Mapping[Seat, Sequence[Card]]) -> None:
    for seat, hand in held.items():
        if len(hand) > size:
            raise ValueError(f"{rules.table.names[seat]} is given {len(hand)} cards, and a hand has {size}")
    cards = list(chain(*held.values()))
    if (missing := first_missing(rules.pack, cards)) is not None:
        how_many = "no more" if rules.pack >> cards[missing] & 1 else "no"
        raise ValueError(f"the pack of {rules.game} has {how_many} {CARD_NAMES[cards[missing]]}")


def _dealt(rules: Ruleset, rng: Random, pack: Sequence[Card], setup: Setup, *, parted: bool) -> Setup | None:
    """The set-up with a pack dealt out from the top. It is None if the rules refuse what is turned for trumps."""
    size, seats = setup.size, rules.table.seats
    hands, undealt = [pack[seat * size : (seat + 1) * size] for seat in seats], pack[len(seats) * size :]
    setup = setup._replace(hands=tuple(map(gather, hands)), kitty=gather(undealt) if "kitty" in rules.statements else 0)
    if rules.parts_hands or (parted and rules.seen_at_call):
        setup = setup._replace(picked_up=tuple(gather(hand[rules.seen_at_call :]) for hand in hands))
    if "turned" not in rules.statements:
        return setup
    if not undealt:
        return setup._replace(turned=(pick(rng, [card for card in pack if not is_joker(card)]),))
    # After a joker, cards are drawn until the rules are content.
    turnings = (setup._replace(turned=tuple(undealt[:count])) for count in range(1, len(undealt) + 1))
    return next((turning for turning in turnings if not rules.turned_refusal(turning)), None)
