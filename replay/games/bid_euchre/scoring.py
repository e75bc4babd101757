"""Bid Euchre's score."""

from typing import TYPE_CHECKING

from replay.engine.score import Item, Outcome, add_up

if TYPE_CHECKING:
    from replay.games.bid_euchre.deal import EuchreDeal


def score(deal: "EuchreDeal") -> Outcome:
    assert deal.bidder is not None
    assert deal.rung is not None
    rung, bidders, tricks = deal.rung, deal.table.side_of[deal.bidder], deal.tricks_by_side()
    made = tricks[bidders] >= rung.tricks
    facts = {"bid": rung.tricks, "taken": tricks[bidders]}
    kind = "lone" if rung.alone else "moon" if rung.value else "bid"
    stake = rung.value or rung.tricks
    items = [Item(bidders, f"{kind}-made", stake, facts) if made else Item(bidders, f"{kind}-failed", -stake, facts)]
    extra = tricks[bidders] - rung.tricks
    if extra > 0 and not rung.value and deal.rules.settings["overtricks"]:
        items.append(Item(bidders, "overtricks", extra, {"n": extra}))
    items += [Item(side, "tricks", taken, {"n": taken}) for side, taken in enumerate(tricks) if side != bidders]
    return Outcome("made" if made else "failed", tuple(items), add_up(items, deal.table))
