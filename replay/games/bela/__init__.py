"""Bela: a call for trumps, declarations, and tricks won for their card points."""

from replay.games.bela.rules import BelaRules
from replay.games.options import Family, choice, flag, points

FAMILY = Family(
    {
        "target": points(1),
        "direction": choice("counterclockwise", "clockwise"),
        "stiglja": points(0),
        "shared-cards": flag(),
        "trickless": choice("opponents", "nobody"),
    },
    BelaRules,
)
