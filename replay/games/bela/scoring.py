"""Bela's score: what each side has to its name, and whether the callers have enough."""

from typing import TYPE_CHECKING

from replay.engine.score import Item, Outcome, add_up

if TYPE_CHECKING:
    from replay.games.bela.deal import BelaDeal


def announced(deal: "BelaDeal") -> list[Item]:
    """The declarations that won the contest, and bela, as they stand so far."""
    table, items = deal.table, []
    if deal.declared and (best := deal.best_declaration()):
        for seat, declaration in deal.declared:
            if (side := table.side_of[seat]) == table.side_of[best.seat]:
                facts = {"player": table.names[seat], "cards": declaration.cards}
                items.append(Item(side, declaration.kind, declaration.points, facts))
    if deal.bela is not None:
        facts = {"player": table.names[deal.bela]}
        items.append(Item(table.side_of[deal.bela], "bela", deal.rules.settings["bela"], facts))
    return items


def score(deal: "BelaDeal") -> Outcome:
    assert deal.bidder is not None
    table, settings = deal.table, deal.rules.settings
    callers = table.side_of[deal.bidder]
    points = deal.points_by_side()
    declared = announced(deal)
    if deal.belot is not None:
        belot = tuple(item for item in declared if item.key == "belot")
        won = add_up(belot, table)
        return Outcome("made" if won[callers] else "failed", belot, won, {"points": points, "declared": won})

    last, bonus = table.side_of[deal.tricks[-1].winner], settings["last-trick"]
    items = [Item(side, "card-points", points[side] - (bonus if side == last else 0)) for side in table.sides]
    items.append(Item(last, "last-trick", bonus))
    if 0 in deal.tricks_by_side():
        items.append(Item(last, "stiglja", settings["stiglja"]))
        if lost := add_up(declared, table)[1 - last]:
            declared.append(Item(1 - last, "trickless", -lost))
            if settings["trickless"] == "opponents":
                declared.append(Item(last, "captured", lost))
    items += declared

    own = add_up(items, table)
    needs = sum(own) // 2 + 1
    tallies = {"points": points, "declared": add_up(declared, table)}
    if own[callers] >= needs:
        return Outcome("made", tuple(items), own, tallies, needs)
    if own[callers]:
        items += Item(callers, "fell", -own[callers], {"needs": needs}), Item(1 - callers, "taken-over", own[callers])
    return Outcome("failed", tuple(items), add_up(items, table), tallies, needs)
