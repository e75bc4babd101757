"""Computer players, who bid and play from what they can see, and the deals that they make to order."""

from replay.analysis.habits.player import Player, player_for
from replay.analysis.players.generator import (
    NoSuchRuleError,
    NotFoundError,
    generate,
    play_sensibly,
    showable,
    showing,
    with_rarity,
)

__all__ = [
    "NoSuchRuleError",
    "NotFoundError",
    "Player",
    "generate",
    "play_sensibly",
    "player_for",
    "showable",
    "showing",
    "with_rarity",
]
