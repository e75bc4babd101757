"""This family's words on the Play page."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "play.rule.schedule": "Cards dealt, deal by deal",
    "play.rule.trump": "Trumps",
    "play.rule.trump.turned": "A turned card",
    "play.rule.turned-joker": "When a joker is turned",
    "play.rule.turned-joker.turn-again": "Turn another",
    "play.rule.turned-joker.no-trump": "No trumps",
    "play.rule.boards": "Several boards",
    "play.rule.boards.multiplied": "Raise the stake",
    "play.rule.boards.independent": "Count apart",
    "play.rule.boston": "Boston may be bid",
    "play.rule.rainbow": "Rainbow",
    "play.rule.rainbow.four": "With 4 cards",
    "play.rule.rainbow.four-eight-twelve": "With 4, 8 or 12",
    "play.rule.rainbow.free": "A free bonus",
    "play.rule.redeal": "A poor hand may ask for a redeal",
    "play.rule.partner-blooper": "To partner's big blooper you play",
    "play.rule.partner-blooper.highest": "The highest trump",
    "play.rule.partner-blooper.any": "Any trump",
    "play.rule.partner-blooper.lowest": "The lowest trump",
    "play.rule.second-deuce": "The two of trumps ranks second",
    "you.alley.swaps": "You give up the {card:card}.",
    "you.alley.swapped": "With no trumps a blooper has no suit, so you draw the {card:card} in its place.",
    "you.alley.redeal": "You ask for a redeal.",
    "you.alley.declares-rainbow": "You declare a rainbow.",
}
