"""Bela's score: what each column has to its name, and whether the callers have enough."""

from collections.abc import Iterator, Sequence

from replay.core.deal import Deal
from replay.core.score import Item, Outcome, add_up

from .settings import BelaSettings

# The items that move the callers' points when they fall.
FALLING = ("fell", "taken-over")
# The items that are won in the play. The others are declared.
_TAKEN = ("points", "card-points", "discards", "last-trick", "stiglja")


def over_half(total: int) -> int:
    """What the callers need of so many points."""
    return total // 2 + 1


def score(deal: Deal, settings: BelaSettings, announced: Sequence[Item], *, is_whole: bool) -> Outcome:
    """``announced`` has the declarations that count, and bela. A deal ``is_whole`` unless someone went out in it."""
    assert deal.bidder is not None
    columns = deal.columns
    callers, points = columns.side_of[deal.bidder], deal.points_by(columns)
    if belot := tuple(item for item in announced if item.key == "belot"):
        won = add_up(belot, columns)
        return Outcome("made" if won[callers] else "failed", belot, won, {"points": points, "declared": won})

    items = own_items(deal, settings, announced, is_whole=is_whole)
    own = add_up(items, columns)
    needs = over_half(sum(own))
    tallies = {"points": points, "declared": add_up((item for item in items if item.key not in _TAKEN), columns)}
    if is_whole and own[callers] >= needs:
        return Outcome("made", tuple(items), own, tallies, needs)
    if deal.gone_out is not None:
        return Outcome("played", tuple(items), own, tallies)
    if own[callers]:
        items.append(Item(callers, "fell", -own[callers], {"needs": needs}))
        if len(columns) == 2:
            items.append(Item(1 - callers, "taken-over", own[callers]))
    return Outcome("failed", tuple(items), add_up(items, columns), tallies, needs)


def own_items(deal: Deal, settings: BelaSettings, announced: Sequence[Item], *, is_whole: bool) -> list[Item]:
    """What each column has to its name before any fall. Until the last trick, one without a trick has nothing."""
    columns = deal.columns
    has_trick = deal.tricks_by(columns) if deal.knows_tricks else deal.points_by(columns)
    takers = [column for column in columns if has_trick[column]]
    items = list(_card_points(deal, settings, is_whole=is_whole))
    if not is_whole:
        return [item for item in (*items, *announced) if item.column in takers]
    if len(takers) == 1:
        items.append(Item(takers[0], "stiglja", settings.stiglja))
    items += announced
    for column, lost in enumerate(add_up(announced, columns)):
        if lost and column not in takers:
            items.append(Item(column, "trickless", -lost))
            if settings.trickless == "opponents":
                items.append(Item(takers[0], "captured", lost))
    return items


def _card_points(deal: Deal, settings: BelaSettings, *, is_whole: bool) -> Iterator[Item]:
    columns, points = deal.columns, deal.points_by(deal.columns)
    if deal.play is None:
        yield from (Item(column, "points", points[column]) for column in columns)
        return
    extras = [Item(columns.side_of[seat], "discards", worth) for seat, worth in deal.play.put_aside.items() if worth]
    if is_whole:
        extras.append(Item(columns.side_of[deal.tricks[-1].winner], "last-trick", settings.last_trick))
    for column, extra in enumerate(add_up(extras, columns)):
        yield Item(column, "card-points", points[column] - extra)
    yield from extras
