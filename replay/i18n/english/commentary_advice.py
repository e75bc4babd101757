"""What a walkthrough says from one player's seat."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "advised.ask.sound": "You see only what {player:seat} sees. Which card would you play?",
    "advised.ask.call": "You see only what {player:seat} sees. What would you call?",
    "advised.ask.known": "Of the cards that {player:seat} hasn't seen, which can {other:seat} still hold?",
    "advised.ask.trumps": "How many trumps are still out, not counting {player:seat}'s own?",
    "advised.hint.sound": (
        "Look for a card that does well however the unseen cards lie. Who is still to play, and what can they hold?"
    ),
    "advised.hint.call": "No answer is wrong. Count the tricks that this hand is likely to take.",
    "advised.hint.known": (
        "Go over each card that {other:seat} has played. With which other cards in hand would it have been illegal?"
    ),
    "advised.hint.trumps": (
        "Start from all the trumps in the pack. Take away those that are gone, and those that {player:seat} holds."
    ),
    "advised.sound": "The {card:card} is sound.",
    "advised.unsound": "The {card:card} is allowed, but unsound.",
    "advised.close": "The {card:card} is too close to call.",
    "advised.claim.sound": "By what {player:seat} can see, this card is sound.",
    "advised.claim.unsound": "By what {player:seat} can see, this card is unsound, and the {best:card} is better.",
    "advised.mean.points": "On average the side ends with about {mean} card points.",
    "advised.mean.tricks": "On average the side ends with about {mean} tricks.",
    "advised.makes": "The bid is made {makes:percent} of the time.",
    "advised.cost.margin": "Against the best card, the difference between the two sides' scores is worse by {gap}.",
    "advised.cost.points": "The best card brings {gap} more.",
    "advised.method.exact": (
        "Every way that the unseen cards may lie was played out with open hands: {n:count.layouts} in all."
    ),
    "advised.method.sample": (
        "The unseen cards were dealt at random in {n:count.layouts}, each played out with open hands."
    ),
    "advised.call.method": "The chances suppose that everyone else then passes, and that nothing is declared.",
    "advised.call.pass": "A pass can't be given a value, since it leaves the choice to the others.",
    "advised.call.chances": "The chance of making each: {chances:all}.",
    "advised.call.chance": "{bid:bid} ({makes:percent})",
    "advised.call.rest": "The others were made in no layout.",
    "advised.call.none": "None of these was made in any layout.",
    "advised.knew.unlucky": "{player:seat} couldn't have known: from that seat, the {card:card} was sound.",
    "advised.knew.mistake": "{player:seat} could have known: from that seat, the {best:card} was better on average.",
    "advised.knew.close": "Whether {player:seat} could have known is too close to call.",
    "advised.knew.unsolved": "Whether {player:seat} could have known was too much to work out for this page.",
    "advised.tag.unlucky": "bad luck",
    "advised.tag.mistake": "mistake",
    "advised.tag.close": "too close to call",
    "advised.tag.unsolved": "not judged",
    "advised.cost.tricks": "The best card brings {gap} more.",
    "why.will-trump": "{player:seat} has shown no {suit:strain}, and will trump it.",
    "why.may-trump": "{player:seat} has shown no {suit:strain}, and may trump it.",
    "why.wins": "With it the side can be sure of this trick.",
    "why.nearly-wins": "With it the side can nearly always take this trick.",
    "why.may-win": "With it the side can take this trick about {chance:percent} of the time.",
    "why.nearly-loses": "The opponents can nearly always take this trick.",
    "why.loses": "It leaves this trick to the opponents.",
    "why.overtakes": "{player:seat} was already winning it.",
    "why.gives": "That hands them {n:count.points}.",
    "why.risks": "The card puts {n:count.points} at risk.",
    "why.adds": "The card adds {n:count.points} to it.",
    "why.free": "The card itself is worth no points.",
    "why.draws": "It draws trumps, with {n} still out.",
    "why.no-trumps": "The opponents have no trumps left to draw.",
    "why.higher": "Its suit still has {n:count.cards} out that can beat it.",
    "why.later": "The loss comes in the later tricks.",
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
    "advised.makes-theirs": "The opponents make their bid {makes:percent} of the time.",
}
