"""A deal as a score pad has it: each column's card points and declarations, and whether any play could give them."""

from functools import lru_cache
from operator import add
from typing import NamedTuple

from replay.core.deal import Deal
from replay.core.moves import Taken
from replay.core.problems import Fault, fault
from replay.core.table import Side

from .declarations import possible_sums
from .rules import BelaRules


class PadRow(NamedTuple):
    """Each column's figures. ``tricks`` is empty if they aren't given. ``belot`` is the column that has one.

    A row ``is_cut_short`` if someone went out before the last trick.
    """

    points: tuple[int, ...]
    declared: tuple[int, ...]
    tricks: tuple[int, ...] = ()
    belot: Side | None = None
    is_cut_short: bool = False


def read_row(deal: Deal, rules: BelaRules, taken: Taken) -> PadRow | Fault:
    """The row with any figure that was left out, or why no deal could have gone like this."""
    columns = deal.columns
    points, declared = taken.points or (None,) * len(columns), taken.declared or (0,) * len(columns)
    belot = rules.settings.belot_points
    if belot and belot in declared and sum(map(abs, declared)) == belot and not any(points) and not taken.tricks:
        return PadRow((0,) * len(columns), declared, belot=declared.index(belot))
    left = None if rules.fixed_total is None else rules.fixed_total - sum(filter(None, points))
    if None in points and (left is None or (points.count(None) > 1 and left > 0)):
        return fault("incomplete.points", claim="points", side=columns.names[points.index(None)])
    whole = tuple(max(left or 0, 0) if figure is None else figure for figure in points)
    tricks = tuple(sum(taken.tricks[seat] for seat in seats) for seats in columns.members) if taken.tricks else ()
    is_out = rules.at_target(deal.setup.before, list(map(add, whole, declared)))
    most = rules.fixed_total or sum(rules.card_points)
    row = PadRow(whole, declared, tricks, is_cut_short=bool(is_out) and not tricks and sum(whole) < most)
    return _points_refusal(deal, rules, row) or _declared_refusal(deal, rules, row) or row


@lru_cache(maxsize=16)
def _sums_by_count(card_points: tuple[int, ...]) -> list[set[int]]:
    """For each number of cards, the points that so many can add up to."""
    sums = [{0}, *(set[int]() for _ in card_points)]
    for worth in card_points:
        for count in reversed(range(len(card_points))):
            sums[count + 1] |= {before + worth for before in sums[count]}
    return sums


@lru_cache(maxsize=16)
def points_in_play(rules: BelaRules) -> tuple[int, int]:
    """The least and the most that the card points of a deal add up to, with the last trick."""
    if rules.fixed_total is not None:
        return rules.fixed_total, rules.fixed_total
    sums = _sums_by_count(rules.card_points)[rules.settings.hand * rules.settings.players]
    return min(sums) + rules.last_trick, max(sums) + rules.last_trick


def _points_refusal(deal: Deal, rules: BelaRules, row: PadRow) -> Fault | None:
    assert deal.bidder is not None
    sums, size, players = _sums_by_count(rules.card_points), deal.setup.size, len(deal.table.seats)
    total = sum(row.points)
    if rules.fixed_total not in (None, total) and not row.is_cut_short:
        return fault("wrong-claim.points-sum", claim="points", found=total, n=rules.fixed_total)
    least, most = points_in_play(rules)
    may_be_less = row.is_cut_short and total <= most
    if rules.fixed_total is None and total - rules.last_trick not in sums[size * players] and not may_be_less:
        return fault("wrong-claim.points-range", claim="points", found=total, least=least, most=most)
    for column, points in enumerate(row.points):
        put_aside = rules.kitty_size(size) if column == deal.columns.side_of[deal.bidder] else 0
        for tricks in [row.tricks[column]] if row.tricks else range(size + 1):
            bonuses = [0] if not tricks else [rules.last_trick] if tricks == size else [0, rules.last_trick]
            if any(points - bonus in sums[tricks * players + put_aside] for bonus in bonuses):
                break
        else:
            key = "wrong-claim.points-in-tricks" if row.tricks else "wrong-claim.no-such-points"
            return fault(key, claim="points", side=deal.columns.names[column], found=points, n=tricks)
    return None


def _declared_refusal(deal: Deal, rules: BelaRules, row: PadRow) -> Fault | None:
    if not any(row.declared):
        return None
    columns, bela = deal.columns, rules.settings.bela
    sums = possible_sums(rules.settings, len(columns.members[0]))
    for column, declared in enumerate(row.declared):
        facts = {"claim": "declared", "side": columns.names[column], "found": declared}
        if declared not in sums and declared - bela not in sums:
            return fault("wrong-claim.no-such-declarations", **facts)
        if declared and not (row.tricks or row.points)[column]:
            return fault("wrong-claim.declared-trickless", **facts)
    # There is one bela at most, and without it only one side has anything.
    for holder in (None, *columns):
        rest = [declared - (bela if column == holder else 0) for column, declared in enumerate(row.declared)]
        sides = {deal.sides.side_of[columns.members[column][0]] for column in columns if rest[column]}
        if len(sides) <= 1 and sums.issuperset(rest):
            return None
    return fault("wrong-claim.both-declared" if bela else "wrong-claim.both-declared-no-bela", claim="declared", n=bela)
