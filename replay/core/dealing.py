"""Shuffling, dealing, and turning a card for trumps."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from replay.core.cards import Card, gather, is_joker, remove, spread
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat

T = TypeVar("T")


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
    totals: Sequence[int] | None = None,
) -> Setup:
    """A fair deal. Its size is the one given, else that of the numbered deal, else any that the schedule has.

    If it is ``parted``, it says which cards are picked up after the call even where no rule depends on that.
    With a ``stack`` it is no longer fair: one of the players gets those cards. ``totals`` are the match's so far.
    """
    due = rules.size_of(number) if number is not None and number > 0 else None
    if number is not None and (due is None or size not in (None, due)):
        raise ValueError(f"{rules.game} has no deal {number}" + (f" of {size} cards" if due else ""))
    if size is None:
        size = due or pick(rng, rules.schedule)
    if size not in rules.schedule:
        raise ValueError(f"{rules.game} has no deal of {size} cards")
    seats = rules.table.seats
    dealer = pick(rng, seats) if dealer is None else dealer
    pack = shuffled(rng, spread(remove(rules.pack, stack)))
    if stack:
        start = pick(rng, seats) * size
        pack[start:start] = stack
    hands = tuple(gather(pack[seat * size : (seat + 1) * size]) for seat in seats)
    undealt = pack[len(seats) * size :]
    setup = Setup(dealer, size, hands, gather(undealt) if "kitty" in rules.statements else 0, number=number)
    setup = rules.at_totals(setup, totals)
    if rules.parts_hands or (parted and rules.seen_at_call):
        picked_up = (gather(pack[seat * size : (seat + 1) * size][rules.seen_at_call :]) for seat in seats)
        setup = setup._replace(picked_up=tuple(picked_up))
    if "turned" not in rules.statements:
        return setup
    if not undealt:
        return setup._replace(turned=(pick(rng, [card for card in pack if not is_joker(card)]),))
    # After a joker, cards are drawn until the rules are content.
    turnings = (setup._replace(turned=tuple(undealt[:count])) for count in range(1, len(undealt) + 1))
    dealt = next((turning for turning in turnings if not rules.turned_refusal(turning)), None)
    return dealt or shuffled_setup(
        rules, rng, size, number=number, dealer=dealer, parted=parted, stack=stack, totals=totals
    )
