"""What can be said about a deal beyond its legality, and deals made to order."""

from replay.analysis.dealing import shuffled_setup
from replay.analysis.generator import (
    DEFAULT_TRIES,
    NoSuchRuleError,
    NotFoundError,
    Showing,
    generate,
    play_sensibly,
    showable,
    showing,
)
from replay.analysis.turning import Review, TurningPoint, best_card, review

__all__ = [
    "DEFAULT_TRIES",
    "NoSuchRuleError",
    "NotFoundError",
    "Review",
    "Showing",
    "TurningPoint",
    "best_card",
    "generate",
    "play_sensibly",
    "review",
    "showable",
    "showing",
    "shuffled_setup",
]
