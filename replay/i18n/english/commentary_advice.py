"""What a walkthrough says from one player's seat."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "advised.ask.sound": "You see only what {player:seat} sees. Which card would you play?",
    "advised.ask.call": "You see only what {player:seat} sees. What would you call?",
    "advised.ask.known": "Of the cards that {player:seat} hasn't seen, which can {other:seat} still hold?",
    "advised.ask.trumps": "How many trumps are still out, not counting {player:seat}'s own?",
    "advised.hint.known": (
        "Go over each card that {other:seat} has played. With which other cards in hand would it have been illegal?"
    ),
    "advised.hint.trumps": (
        "Start from all the trumps in the pack. Take away those that are gone, and those that {player:seat} holds."
    ),
    "advised.claim.sound": "By what {player:seat} can see and hear, this is sound.",
    "advised.claim.unsound": "By what {player:seat} can see and hear, this is unsound.",
    "advised.imagined": "Show me the {card:card} in an imagined layout",
    "assumed.label": "Assumption",
    "assumed.effect": "From here on, the advice takes this as known.",
    "assumed.has": "We assume that {player:seat} began the play with the {cards:cards}.",
    "assumed.lacks": "We assume that {player:seat} began the play without the {cards:any-card}.",
    "assumed.none": "We assume that {player:seat} began the play with no {suit:strain}.",
    "assumed.exactly": "We assume that {player:seat} began the play with exactly {least:count.cards} in {suit:strain}.",
    "assumed.at-least": (
        "We assume that {player:seat} began the play with at least {least:count.cards} in {suit:strain}."
    ),
    "assumed.at-most": "We assume that {player:seat} began the play with at most {most:count.cards} in {suit:strain}.",
    "assumed.between": (
        "We assume that {player:seat} began the play with {least} to {most:count.cards} in {suit:strain}."
    ),
    "known.ending": "The other players hold these between them: {cards:row}.",
    "known.all": "Any of them",
    "known.all-but": "Any but {parts:all}",
    "known.nothing": "Nothing that {player:seat} has played rules out any of them.",
    "known.possible": "Nothing shows that {player:seat} is out of {suit:strain}.",
    "known.certain": "From all that is known, {player:seat} must hold the {cards:cards}.",
    "known.follow-suit": "In trick {trick} {player:seat} didn't follow suit, and so has no {suit:strain}.",
    "known.must-trump": "In trick {trick} {player:seat} had to trump if possible and didn't, and so has no trumps.",
    "known.must-beat": (
        "In trick {trick} {player:seat} had to play higher if possible, and played the {card:card}. That rules out "
        "the {cards:cards}."
    ),
    "known.duty": (
        "In trick {trick} {player:seat} played the {card:card}, which would have been illegal with the "
        "{cards:any-card} in hand."
    ),
    "known.assumed": "By what we assume, {player:seat} can't hold the {cards:any-card}.",
    "known.elsewhere": "What is known of all the hands leaves {player:seat} no room for the {cards:any-card}.",
    "known.shown": "{player:seat} is known to have held the {cards:cards}.",
    "counted.count": "The pack has {total} trumps. Take away {gone} gone, and {own} that {player:seat} holds.",
    "counted.left": "That leaves {n}: {cards:row}.",
    "counted.none": "That leaves none.",
    "counted.undealt": "Not every unseen card is in play, so the other players may hold fewer.",
    "counted.own": "That counts the trumps that {player:seat} holds as well.",
    "counted.fewer": "There are fewer. Count the trumps played again, in this trick too.",
    "counted.more": "There are more. Count the trumps played again.",
    "counted.aside": "The trumps that are gone include those out of play: {cards:row}.",
}
