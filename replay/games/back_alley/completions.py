"""What a row of a score sheet can be in Back Alley, when it lacks the tricks or some players' bids."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from replay.core.completion import Completion, KnownRow, Seats, Share, nearest_first
from replay.core.moves import PASS, Bid, Taken
from replay.core.problems import Fault
from replay.core.table import Seat

from .auction import Call, Rainbow, read_call, undertaking
from .deal import FREE_RAINBOW, AlleyDeal
from .scoring import score

# What a player said, and the call that it amounts to.
_Turn: TypeAlias = tuple[tuple[Bid, ...], Call]
# Each of some players' turns, with the tricks that the player took.
_Part: TypeAlias = tuple[tuple[_Turn, int], ...]


class _Way(NamedTuple):
    """How some players may have fared. Two ways that are equal differ in nothing that the rules ask about.

    ``words`` are their boards and rainbows. ``bid`` is the sum of their numbers.
    """

    tricks: int = 0
    points: int = 0
    words: frozenset[Call] = frozenset()
    bid: int = 0


def completions(deal: AlleyDeal, row: KnownRow) -> Iterator[Completion]:
    """A column's score depends only on its own bids and tricks, once each board is given its multiple."""
    order, size = deal.table.round_from(deal.turn), deal.setup.size
    for miss, parts in nearest_first([_shares(deal, row, seats) for seats in deal.columns.members], size):
        seated = {call.seat: (said, tricks) for part in parts for (said, call), tricks in part}
        calls = [(seat, bid) for seat in order for bid in seated[seat][0]]
        yield Completion(miss, calls, Taken(tuple(seated[seat][1] for seat in deal.table.seats)))


def _shares(deal: AlleyDeal, row: KnownRow, seats: Seats) -> list[Share[_Part]]:
    """The ways for one column to fare. Where partners score apart, their own ways are added together."""
    allowed, written = row.tricks_for(seats, deal.setup.size), row.score[deal.columns.side_of[seats[0]]]
    ways, *others = (_ways(deal, row, group) for group in deal.rules.scorers if group[0] in seats)
    for more in others:
        ways = {
            _Way(one.tricks + two.tricks, one.points + two.points, one.words | two.words, one.bid + two.bid): own + its
            for (one, own), (two, its) in product(ways.items(), more.items())
            if one.tricks + two.tricks < allowed.stop
        }
    if others and seats in row.bids:
        ways = {way: part for way, part in ways.items() if _is_written(deal, row, seats, [it[0][1] for it in part])}
    return [(abs(written - way.points), way.tricks, part) for way, part in ways.items() if way.tricks in allowed]


def _ways(deal: AlleyDeal, row: KnownRow, seats: Seats) -> dict[_Way, _Part]:
    """The ways for players who score together to bid and take tricks."""
    # Those who call first get the numbers, since a board may need a number before it.
    players = sorted(seats, key=deal.table.round_from(deal.turn).index, reverse=True)
    ways, seen, scored = dict[_Way, _Part](), set(), deal.copy()
    for turns in product(*(_turns(deal, row, seat) for seat in players)):
        calls = [call for _, call in turns]
        rainbows = [Rainbow(call.seat, genuine=True) for said, call in turns if FREE_RAINBOW in said]
        words = frozenset(Call(it.seat, it.kind, 0, it.multiple) for it in calls if it.kind in ("board", "rainbow"))
        boards, bid = [call.multiple for call in calls if call.multiple], sum(call.tricks for call in calls)
        bid = min(bid, 1) if boards else bid
        is_rising = boards == sorted(set(boards), reverse=True) or deal.rules.settings.board_kind != "rising"
        if (words, bid, len(rainbows)) in seen or not (is_rising and _is_written(deal, row, seats, calls)):
            continue
        seen.add((words, bid, len(rainbows)))
        splits = [row.tricks_for((seat,), deal.setup.size) for seat in players]
        if all(call.kind != "rainbow" for call in words):  # Then it doesn't matter which partner took a trick.
            taker = max(range(len(players)), key=lambda at: len(splits[at]))
            splits = [split if at == taker else split[:1] for at, split in enumerate(splits)]
        for tricks in (each for each in product(*splits) if sum(each) in row.tricks_for(seats, deal.setup.size)):
            scored.taken = tuple(tricks[players.index(seat)] if seat in seats else 0 for seat in deal.table.seats)
            points = sum(score(scored, deal.rules, calls, rainbows).score)
            ways.setdefault(_Way(sum(tricks), points, words, bid), tuple(zip(turns, tricks, strict=True)))
    return ways


def _is_written(deal: AlleyDeal, row: KnownRow, seats: Seats, calls: list[Call]) -> bool:
    """Whether partners' calls come to their team's bid, if the row has one."""
    return len(seats) == 1 or _fits(deal, row.bids.get(seats), undertaking(calls, seats))


def _turns(deal: AlleyDeal, row: KnownRow, seat: Seat) -> list[_Turn]:
    """All that a player may have said, as far as the row has it."""
    rules, size, written = deal.rules, deal.setup.size, row.bids.get((seat,))
    numbers = range(1, rules.highest_number(size) + 1)
    bids = [PASS, *(Bid("bid", number) for number in numbers), *(Bid("rainbow", more) for more in (None, *numbers))]
    calls = [(bid, call) for bid in bids if not isinstance(call := read_call(rules, size, [], seat, bid), Fault)]
    # Each player who calls earlier may have raised the board once.
    earlier = deal.table.round_from(deal.turn).index(seat) if rules.settings.board_kind == "rising" else 0
    for multiple in range(1, earlier + 2) if rules.has_board(size) else ():
        calls.append((Bid(rules.settings.board_word, multiple), Call(seat, "board", multiple=multiple)))
    declared: list[tuple[Bid, ...]] = [(), (FREE_RAINBOW,)] if size in rules.rainbow_bonus else [()]
    return [
        ((*first, bid._replace(number=None) if call.multiple == 1 else bid), call)
        for first, (bid, call) in product(declared, calls)
        if (written is None or first == written[:-1]) and _fits(deal, written, call)
    ]


def _fits(deal: AlleyDeal, written: tuple[Bid, ...] | None, call: Call) -> bool:
    """Whether a cell could stand for this call, or for this undertaking of a whole side."""
    if not written:
        return written is None or call.kind == "pass"
    word, number, size, settings = written[-1].word, written[-1].number, deal.setup.size, deal.rules.settings
    if call.kind == "board":
        is_by_number = written[-1] == Bid("bid", size) and settings.number_for_all == "board"
        return is_by_number or (word in (settings.board_word, "bort") and number in (None, call.multiple))
    if call.kind == "rainbow":
        return read_call(deal.rules, size, [], call.seat, written[-1]) == call
    return word in ("bid", "pass") and (number or 0) == call.tricks and not written[-1].strain
