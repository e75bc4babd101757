"""Back Alley's score: each side's undertaking, then its rainbows."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from replay.cards import SUITS
from replay.engine.score import Item, Outcome, add_up
from replay.engine.table import Seat
from replay.games.back_alley.auction import Call

if TYPE_CHECKING:
    from replay.games.back_alley.deal import AlleyDeal


def undertaking(deal: "AlleyDeal", seats: Sequence[Seat]) -> Call:
    """What these players have bid between them: their highest board, else a Boston, else their numbers added up."""
    calls = [call for call in deal.calls if call.seat in seats]
    if boards := [call for call in calls if call.kind == "board"]:
        return max(boards, key=lambda call: call.multiple)
    tricks = sum(call.tricks for call in calls)
    numbers = Call(seats[0], "number" if tricks else "pass", tricks)
    return next((call for call in calls if call.kind == "boston"), numbers)


def scorers(deal: "AlleyDeal") -> Sequence[Sequence[Seat]]:
    """The players whose bids and tricks count together."""
    by_player = deal.rules.settings["scoring"] == "by-player"
    return [(seat,) for seat in deal.table.seats] if by_player else deal.table.members


def score(deal: "AlleyDeal") -> Outcome:
    items = [item for seats in scorers(deal) for item in _undertaking_items(deal, seats)]
    items += _rainbow_items(deal)
    return Outcome("played", tuple(items), add_up(items, deal.table))


def _undertaking_items(deal: "AlleyDeal", seats: Sequence[Seat]) -> Iterator[Item]:
    assert deal.taken is not None
    settings, size, side = deal.rules.settings, deal.setup.size, deal.table.side_of[seats[0]]
    call, taken = undertaking(deal, seats), sum(deal.taken[seat] for seat in seats)
    # An item names its player only where partners score apart.
    whose: dict[str, Any] = {"player": deal.table.names[seats[0]]} if settings["scoring"] == "by-player" else {}
    facts = {"bid": call.tricks, "taken": taken, **whose}
    extra = 0
    if call.kind == "board":
        value = deal.rules.board_value(size, call.multiple)
        facts.update(bid=size, multiple=call.multiple)
        yield _stake(side, settings["board-word"], value, facts, won=taken == size)
    elif call.kind == "boston":
        first = settings["boston-tricks"]
        won = all(trick.winner in seats for trick in deal.tricks[:first])
        yield _stake(side, "boston", settings["boston-value"], facts | {"bid": first}, won=won)
        extra = taken - first if won else 0
    elif call.kind == "pass":
        if size > 1 or settings["one-card-pass"] or not taken:
            yield Item(side, "tricks", taken, {"n": taken, **whose})
        else:
            yield Item(side, "one-card-pass", 0, whose)
    elif taken >= call.tricks:
        each = settings["made-per-trick"]
        yield Item(side, "bid-made", each * call.tricks, facts | {"each": each})
        extra = taken - call.tricks
    else:
        each, by_shortfall = settings["failed-per-trick"], settings["failed-counts"] == "short"
        lost = call.tricks - taken if by_shortfall else call.tricks
        yield Item(side, "bid-short" if by_shortfall else "bid-failed", -each * lost, facts | {"each": each, "n": lost})
    if extra:
        yield Item(side, "overtricks", extra, {"n": extra, **whose})


def _rainbow_items(deal: "AlleyDeal") -> Iterator[Item]:
    assert deal.taken is not None
    table, size = deal.table, deal.setup.size
    for call in deal.calls:
        if call.kind == "rainbow":
            needed, taken = size // len(SUITS), deal.taken[call.seat]
            facts = {"player": table.names[call.seat], "bid": needed, "taken": taken}
            value = deal.rules.settings["rainbow-value"] * needed
            yield _stake(table.side_of[call.seat], "rainbow", value, facts, won=taken >= needed)
    for seat, genuine in deal.rainbows:
        bonus = deal.rules.rainbow_bonus[size]
        key, points = ("free-rainbow", bonus) if genuine else ("false-rainbow", -bonus)
        yield Item(table.side_of[seat], key, points, {"player": table.names[seat]})


def _stake(side: int, kind: str, value: int, facts: dict[str, Any], *, won: bool) -> Item:
    return Item(side, f"{kind}-made", value, facts) if won else Item(side, f"{kind}-failed", -value, facts)
