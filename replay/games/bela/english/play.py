"""What the Play page says of Bela alone."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "play.move.bela": "Play the {card:card} and announce bela",
    "play.rule.going-out": "The match is won",
    "play.rule.going-out.after-deal": "After a deal",
    "play.rule.going-out.at-once": "At once",
    "play.rule.direction": "Direction of play",
    "play.rule.direction.counterclockwise": "To the right",
    "play.rule.direction.clockwise": "To the left",
    "play.rule.stiglja": "Bonus for taking every trick (štiglja)",
    "play.rule.declarations": "Runs and fours may be declared",
    "play.rule.bela": "Bela may be announced",
    "play.rule.shared-cards": "A card may count in both a run and a four",
    "play.rule.trickless": "A side with no trick loses its declarations to",
    "play.rule.trickless.opponents": "The opponents",
    "play.rule.calling": "Trumps are called by",
    "play.rule.calling.round": "Anyone, in turn",
    "play.rule.calling.first": "The first player",
    "play.value.nobody": "Nobody",
    "you.bela.calls": "You call {suit:strain}.",
    "you.bela.declares": "You declare {declaration}.",
    "you.bela.contest-won": "That beats your declaration: {why}.",
    "you.bela.announces": "You play the {card:card} and announce bela.",
    "you.bela.takes-kitty": "You pick up the kitty.",
    "you.bela.discards": "You discard {n:count.cards}.",
    "you.bela.swaps": "You swap the {seven:card} for the {card:card}.",
    "you.won.points": "You take the trick: {n:count.points}.",
}
