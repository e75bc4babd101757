"""What a row of a score pad can be in Bela, when it lacks the card points or the declarations."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import merge
from itertools import product
from typing import NamedTuple

from replay.core.completion import Completion, KnownRow
from replay.core.moves import Taken
from replay.core.table import Side

from .deal import BelaDeal
from .declarations import possible_sums
from .pad import points_in_play
from .rules import BelaRules
from .scoring import over_half


class _Fate(NamedTuple):
    """How a deal ended: whether the callers fell, who had a štiglja, and who took no trick."""

    callers: Side
    fell: bool
    sweeper: Side | None
    trickless: tuple[Side, ...]

    def void(self, rules: BelaRules) -> Side | None:
        """The column whose points go to nobody, as those of a caller who falls to two others do."""
        return self.callers if self.fell and len(rules.table.columns) > 2 else None


def completions(deal: BelaDeal, row: KnownRow) -> Iterator[Completion]:
    """Works the score back for each way in which a deal can end."""
    assert row.contract is not None
    columns, callers, belot = deal.columns, deal.columns.side_of[row.contract[0]], deal.rules.settings.belot_points
    defenders = [it for it in columns if it != callers and len(columns) > 2]
    idle = tuple(it for it in defenders if not (row.score[it] or row.points[it]))
    fates, belots = [_Fate(callers, fell, None, idle) for fell in (False, True)], []
    for column in columns:
        fates.append(_Fate(callers, column != callers, column, tuple(it for it in columns if it != column)))
        won = tuple(belot if it == column else 0 for it in columns)
        if not any(row.points) and all(it in (None, due) for it, due in zip(row.declared, won, strict=True)):
            belots.append([Completion(row.miss(won), [row.contract], Taken((), (0,) * len(columns), won))])
    return merge(*(_worked_back(deal, row, fate) for fate in fates), *belots, key=lambda it: it.miss)


def _worked_back(deal: BelaDeal, row: KnownRow, fate: _Fate) -> Iterator[Completion]:
    """Goes through the sums that declarations can make, first those that leave a possible number of card points."""
    assert row.contract is not None
    rules, before, void = deal.rules, deal.setup.before, fate.void(deal.rules)
    lost = sum(abs(row.score[it]) for it in {*fate.trickless, *[fate.callers] * fate.fell})
    earned = sum(row.score) - lost - (0 if fate.sweeper is None else rules.sweep_bonus)
    least, most = points_in_play(rules)
    least = 0 if rules.at_target(before, row.score) and not fate.fell else least
    scored = [points for it, points in enumerate(row.points) if it != void]
    low, high = (least if void is None else 0, most) if None in scored else (sum(filter(None, scored)),) * 2
    by_sum = _declarations(rules, fate, row.declared)
    for gap, total in sorted((max(low - earned + total, earned - total - high, 0), total) for total in by_sum):
        for declared in by_sum[total]:
            for points in _points(rules, row, fate, declared, min(max(earned - total, least), most)):
                # A pad doesn't show who went out first, so it is taken to be whoever ends highest.
                first_out = max(range(len(before)), key=lambda it: before[it] + points[it] + declared[it], default=None)
                taken = Taken(_tricks(deal, row, points, fate.sweeper), tuple(points), declared, first_out)
                yield Completion(lost + gap, [row.contract], taken)


def _points(rules: BelaRules, row: KnownRow, fate: _Fate, declared: Sequence[int], whole: int) -> Iterator[list[int]]:
    """Each column has its score less its declarations, but for one, which makes the points up to the ``whole``."""
    callers, void = fate.callers, fate.void(rules)
    free = [it for it, points in enumerate(row.points) if points is None and (it == void or it not in fate.trickless)]
    points = [max(row.score[it] - declared[it], 0) if it in free else row.points[it] or 0 for it in rules.table.columns]
    if fate.sweeper in free and void is not None:
        points[fate.sweeper] = min(max(points[fate.sweeper] - rules.sweep_bonus, 0), whole)
    enough, tried = over_half(whole + sum(declared)) - declared[callers], [points[callers]]
    if callers in free and void is None:
        # No score shows what fallen callers had. Callers who are short are also tried with just enough.
        tried = [*range(1, enough)] if fate.fell else sorted({points[callers], max(points[callers], enough)})
    yield from [] if free else [points]
    for own, last in product(tried, [callers] if void in free else free):
        points[callers] = own
        if (rest := whole - sum(points) + points[last]) >= 0:
            yield [*points[:last], rest, *points[last + 1 :]]


@lru_cache(maxsize=256)
def _declarations(rules: BelaRules, fate: _Fate, written: tuple[int | None, ...]) -> dict[int, list[tuple[int, ...]]]:
    """What each column may be credited with, by the sum that is scored. Only one side declares more than the bela.

    A pad may have declarations under a side that made them, and then lost them for want of a trick.
    """
    columns, settings, ways = rules.table.columns, rules.settings, set[tuple[int, ...]]()
    sums = possible_sums(settings, len(columns.members[0]))
    for callers_win, holder in product((True, False), (None, *columns)):
        held = [
            {n + settings.bela * (it == holder) for n in (sums if (it == fate.callers) == callers_win else [0])}
            for it in columns
        ]
        for made in product(*(own if n is None else own & {n} for own, n in zip(held, written, strict=True))):
            captured = sum(made[it] for it in fate.trickless) if settings.trickless == "opponents" else 0
            ways.add(tuple(0 if it in fate.trickless else made[it] + captured for it in columns))
    by_sum: dict[int, list[tuple[int, ...]]] = {}
    # If the written ones can't be, they are left for the rules to refuse.
    for way in sorted(ways or [tuple(n or 0 for n in written)], key=sum):
        by_sum.setdefault(sum(n for it, n in enumerate(way) if it != fate.void(rules)), []).append(way)
    return by_sum


def _tricks(deal: BelaDeal, row: KnownRow, points: Sequence[int], sweeper: Side | None) -> tuple[int, ...]:
    """Each seat's tricks, if the row has them, or if the points alone would mislead as to a štiglja."""
    size, members, takers = deal.setup.size, deal.columns.members, [it for it, figure in enumerate(points) if figure]
    ranges = [row.tricks_for(seats, size) for seats in members]
    tricks = [each.start for each in ranges]
    if row.tricks:
        tricks[max(deal.columns, key=lambda it: (len(ranges[it]), points[it]))] += max(size - sum(tricks), 0)
    elif sweeper is not None and takers != [sweeper]:
        tricks[sweeper] = size
    elif row.says_no_sweep and len(takers) == 1:
        tricks[takers[0]], tricks[takers[0] - 1] = size - 1, 1
    by_seat = {seats[0]: taken for seats, taken in zip(members, tricks, strict=True)}
    return tuple(by_seat.get(seat, 0) for seat in deal.table.seats) if any(tricks) else ()
