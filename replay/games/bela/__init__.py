"""Bela: a call for trumps, declarations, and tricks won for their card points."""

from replay.core.family import Family

from .deal import BelaDeal
from .rules import BelaRules
from .settings import BelaSettings

FAMILY = Family(
    settings=BelaSettings,
    rules=BelaRules,
    deal=BelaDeal,
    club="club:BelaClub",
    player="player:BelaPlayer",
    commentator="commentary:BelaCommentator",
    rulebook="rulebook:BelaRulebook",
    completions="completions:completions",
    order=1,
    neighbours=(("Belote", "bela"), ("Klaverjas", "bela", "Klaverjassen", "Klaverjass")),
)
