"""Bid Euchre: an auction for the right to name trumps, with bowers, kitties and lone bids."""

from collections.abc import Mapping
from typing import Any

from replay import limits
from replay.games.bid_euchre.rules import EuchreRules, sides_at
from replay.games.options import RANKS, Family, choice, flag, number, points


def _lacks(rule: str, settings: Mapping[str, Any]) -> str | None:
    about_lone_bids = rule in ("lone-kitty", "lone-exchange", "exchange-order")
    if (about_lone_bids or rule == "lone") and sides_at(settings["players"]) == settings["players"]:
        return "no-partners"
    return "no-lone-bid" if about_lone_bids and not settings["lone"] else None


FAMILY = Family(
    {
        "ranks": RANKS,
        "copies": number(1, limits.COPIES, is_limit=True),
        "hand": number(1, limits.HAND, is_limit=True),
        "target": points(1),
        "win": choice("on-result", "on-bid", "first"),
        "auction": choice("once", "until-top", "until-passed"),
        "must-bid": choice("nobody", "dealer", "first"),
        "min-bid": number(1, limits.HAND),
        "min-no-trump": number(1, limits.HAND),
        "no-trump-low": flag(),
        "name-trumps": choice("in-bid", "after"),
        "dealer-equals": choice("no", "lone", "any"),
        "leader": choice("bidder", "after-dealer"),
        "overtricks": flag(),
        "moon": points(1, zero="no"),
        "lone": points(1, zero="no"),
        "lone-kitty": flag(),
        "lone-exchange": number(0, limits.HAND),
        "exchange-order": choice("blind", "partner-first"),
    },
    EuchreRules,
    _lacks,
)
