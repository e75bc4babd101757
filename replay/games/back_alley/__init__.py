"""Back Alley: hands that shrink and grow, trumps turned from the pack, and a bid from every player."""

from collections.abc import Mapping
from typing import Any

from replay.cards import SUIT_STRAINS
from replay.games.back_alley.rules import AlleyRules
from replay.games.options import SCHEDULE, Family, choice, flag, number


def _lacks(rule: str, settings: Mapping[str, Any]) -> str | None:
    match rule:
        case "teams" if settings["players"] <= 5:
            return "fixed-teams"
        case "boards" if settings["board-kind"] != "rising":
            return "no-rising-boards"
        case "boards" | "boston" if settings["scoring"] == "by-player":
            return "scores-alone"
        case "rainbow" if settings["rainbow-bonus"]:
            return "own-rainbow"
        case "partner-blooper" if not settings["jokers"]:
            return "no-bloopers"
        case "partner-blooper" if not settings["teams"]:
            return "no-partners"
        case "second-deuce" if settings["high-deuce"] == "none" or settings["turned-deuce"] != "its-suit":
            return "no-second-deuce"
    return None


FAMILY = Family(
    {
        "teams": number(2, 3),
        "schedule": SCHEDULE,
        "trump": choice("turned", *(strain.value for strain in SUIT_STRAINS)),
        "boards": choice("multiplied", "independent"),
        "boston": flag(),
        "rainbow": choice("no", "four", "four-eight-twelve", "free"),
        "redeal": flag(),
        "partner-blooper": choice("highest", "any", "lowest"),
        "second-deuce": flag(),
    },
    AlleyRules,
    _lacks,
)
