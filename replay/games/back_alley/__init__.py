"""Back Alley: hands that shrink and grow, trumps turned from the pack, and a bid from every player."""

from replay.core.family import Family

from .deal import AlleyDeal
from .rules import AlleyRules
from .settings import AlleySettings

FAMILY = Family(
    settings=AlleySettings,
    rules=AlleyRules,
    deal=AlleyDeal,
    club="club:AlleyClub",
    player="player:AlleyPlayer",
    commentator="commentary:AlleyCommentator",
    rulebook="rulebook:AlleyRulebook",
    completions="completions:completions",
    order=3,
    neighbours=(("Spades", "back-alley"), ("Oh Hell", "back-alley-solo", "Oh Pshaw")),
)
