"""Bid Euchre: an auction for the right to name trumps, with bowers, kitties and lone bids."""

from replay.core.family import Family

from .deal import EuchreDeal
from .rules import EuchreRules
from .settings import EuchreSettings

FAMILY = Family(
    settings=EuchreSettings,
    rules=EuchreRules,
    deal=EuchreDeal,
    club="club:EuchreClub",
    player="player:EuchrePlayer",
    commentator="commentary:EuchreCommentator",
    rulebook="rulebook:EuchreRulebook",
    completions="completions:completions",
    order=2,
    neighbours=(("Euchre", "bid-euchre"), ("Five Hundred", "bid-euchre", "500")),
)
