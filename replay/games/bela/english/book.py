"""The rules of Bela, its versions' names, its house rules and our rulings."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "book.name.bela": "Bela",
    "book.blurb": (
        "Croatia's partnership game: call trumps, declare runs and fours, and take more than half of the points."
    ),
    "book.credit": "These rules follow Bela Balkan's guide, and common Croatian practice where it is silent.",
    "book.title.bidding": "Calling trumps",
    "book.title.declarations": "Declarations (zvanja)",
    "book.title.bela": "Bela and belot",
    "book.head.points": "points",
    "book.head.plain": "other suits",
    "book.head.declaration": "declaration",
    "book.aim": (
        "What counts in Bela is not how many tricks you take, but the cards in them. One player calls trumps, and so "
        "promises that their side will take more than half of the deal's points. If it doesn't, the other side gets "
        "them all. The match goes to {target:count.points}."
    ),
    "book.suits": (
        "It is usually the Hungarian pack, with hearts (srce ♥), bells (tikva ♦), acorns (žir ♣) and leaves (zelena ♠)."
    ),
    "book.hand": "Each player is dealt {hand:count.cards}, and sees only {seen} of them until trumps are called.",
    "book.ranking": (
        "The ten ranks just below the ace. In trumps the jack and the nine jump to the top, and are worth far more."
    ),
    "book.ranking-example": "Here are the cards from high to low, with hearts as trumps.",
    "book.calling": (
        "Starting after the dealer, each player in turn passes or names a suit. The first suit named is trumps, and "
        "nobody can overcall it."
    ),
    "book.must-call": "If the others pass, the dealer must call.",
    "book.declaring": (
        "Some combinations in a hand are worth extra points. They count only if their holder declares them, after "
        "trumps are called and before playing a first card."
    ),
    "book.no-declarations": "Runs and fours are not declared, and score nothing.",
    "book.runs": (
        "A run is three or more cards of one suit in the order 7, 8, 9, 10, jack, queen, king, ace. You may declare "
        "part of a run, but no card counts in two runs."
    ),
    "book.shared-cards": "A card may count both in a run and in a four.",
    "book.unshared-cards": "Nor may a card count both in a run and in a four.",
    "book.contest": "Only the side with the best single declaration scores, and it scores all of its declarations.",
    "book.tie-break": (
        "The best is the one worth most. Among equals a four beats a run, then the longer run wins, then the higher "
        "top card (among fours: aces, tens, kings, queens), and last the player who comes earlier in the first trick."
    ),
    "book.bela": (
        "Bela is the king and queen of trumps in one hand. It is worth {bela:count.points} whoever has the best "
        "declaration, but only if you announce it as you play the first of the two."
    ),
    "book.no-bela": "Bela isn't played: the king and queen of trumps bring only their card points.",
    "book.belot": (
        "Belot is all eight cards of a suit. Declaring it ends the deal at once, scores {belot:count.points} and wins"
        " the match."
    ),
    "book.run": "a run of {lengths:numbers} cards",
    "book.four": "four {which}",
    "book.four.J": "jacks",
    "book.four.9": "nines",
    "book.four.A": "aces",
    "book.four.10": "tens",
    "book.four.K": "kings",
    "book.four.Q": "queens",
    "book.four.number": "{rank}s",
    "book.lead": "The player after the dealer leads to the first trick, whoever called.",
    "book.following": (
        "If you hold the suit led, you must follow it, and you must beat the winning card if you can. This is called "
        "iber, and it holds when trumps are led too. Once a plain suit has been trumped, any card of that suit will "
        "do."
    ),
    "book.trumping": (
        "If you have none of the suit led, you must play a trump, and a higher one than any in the trick if you can. "
        "If you can't overtrump, you must still play a trump. Only with neither the suit nor a trump may you play "
        "anything."
    ),
    "book.partner-winning": "All of this holds even when your partner is winning the trick.",
    "book.counting": (
        "Each side counts the card points in its tricks, and the last trick brings {last_trick} more, which makes "
        "{total} in all."
    ),
    "book.adding.declarations-bela": "Declarations and bela are added to these points.",
    "book.adding.declarations": "Declarations are added to these points.",
    "book.adding.bela": "Bela is added to these points.",
    "book.needs": (
        "The callers need more than half of all these points. With nothing declared that is {needs}, and {half} is "
        "not enough."
    ),
    "book.falling": (
        "If they have it, each side scores its own points. If not, they fall: they score nothing, and the other side "
        "scores everything."
    ),
    "book.stiglja": "Taking every trick is štiglja, and adds {stiglja:count.points}.",
    "book.trickless.opponents": (
        "A side without a trick loses its declarations and bela to the other side. Declarations that were beaten stay"
        " void."
    ),
    "book.trickless.nobody": "A side without a trick loses its declarations and bela, and nobody gets them.",
    "book.match": (
        "The match ends after a deal that leaves a side with {target:count.points} or more. The higher total wins. If"
        " the totals are equal, another deal is played."
    ),
    "book.going-out": (
        "You go out at once (na dosta): as soon as your running total is {target:count.points} or more and ahead of "
        "every other, you have won the match."
    ),
    "book.running-total": (
        "A running total is the total before the deal, the points of the tricks gathered so far and, from one's first "
        "trick on, whatever else one has to one's name. The bonuses for the last trick and for štiglja come with the "
        "last trick."
    ),
    "book.gone-out": (
        "The deal ends there, nobody falls, and each side scores what it has so far. If nobody goes out, the deal is "
        "scored as usual, and a fall may still take a side to the target and win it the match."
    ),
    "book.trait.target": "played to {target}",
    "book.trait.going-out": "won at once on reaching the target",
    "book.trait.no-declarations": "no declarations",
    "book.trait.no-bela": "no bela",
    "book.trait.clockwise": "played clockwise",
    "book.trait.counterclockwise": "played counter-clockwise",
    "book.trait.stiglja": "štiglja adds {stiglja}",
    "book.trait.unshared-cards": "no card in both a run and a four",
    "book.trait.trickless": "declarations without a trick are void",
    "book.rule.direction": "Which way the turns and the deal go round.",
    "book.rule.going-out": (
        "Whether the match is won only after a deal (na prolaz), or as soon as a side reaches the target (na dosta)."
    ),
    "book.rule.declarations": "Whether runs and fours may be declared. Belot stands either way.",
    "book.rule.stiglja": "The bonus for taking every trick.",
    "book.rule.shared-cards": "Whether a card may count both in a run and in a four.",
    "book.rule.trickless": "Who gets the declarations and bela of a side that takes no trick.",
    "book.ruling.declarations": (
        "Declarations count only when declared, after the call and before that player's first card. The guide leaves "
        "them out, so their values, the order that settles which is best, belot and bela follow common practice."
    ),
    "book.ruling.stiglja": "Štiglja adds {stiglja:count.points}.",
    "book.ruling.trickless": (
        "A side that takes every trick also gets the other side's bela, and its declarations unless they were beaten."
    ),
    "book.ruling.equal-totals": "If the highest totals at the target are equal, play goes on.",
    "book.name.bela-three": "Bela for three",
    "book.name.bela-two": "Bela for two",
    "book.credit.few": (
        "These rules follow Croatian Wikipedia's article on Belot, and Marko Petran's account of the game."
    ),
    "book.title.kitty": "The kitty (talon)",
    "book.title.swap": "Swapping the seven",
    "book.aim.three": (
        "What counts in Bela is not how many tricks you take, but the cards in them. One player calls trumps, and so "
        "promises to take more than half of the deal's points. The others play together to stop that, but each keeps "
        "a score of their own. The match goes to {target:count.points}."
    ),
    "book.seating.three": (
        "There are {players:count.players}, each with a score of their own. In each deal the caller is one side, and "
        "the others together are the other."
    ),
    "book.undealt.aside": "The rest of the pack, {left:count.cards}, is out of play.",
    "book.undealt.kitty": "The rest of the pack, {left:count.cards}, lies face down as the kitty.",
    "book.undealt.turned": (
        "The rest of the pack, {left:count.cards}, is out of play, and its top card is turned face up."
    ),
    "book.calling.first": "The player after the dealer must name a suit, and it is trumps. Nobody passes or overcalls.",
    "book.calling.turned": (
        "Starting after the dealer, each player in turn passes or calls the suit of the turned card. If nobody calls "
        "it, there is a second round, in which each may call any other suit. The first suit called is trumps."
    ),
    "book.must-call.turned": "In the second round the dealer may not pass.",
    "book.kitty": (
        "The caller picks up the kitty, and then discards any {left:count.cards} face down. Their points are the "
        "caller's. Declarations come after this."
    ),
    "book.swap": (
        "If the turned suit is trumps, whoever has its seven among their first {seen:count.cards} may swap it for the"
        " turned card. This comes after the call, and before any declaration or card."
    ),
    "book.contest-of-three": "The caller's opponents count as one side here, but each keeps their own declarations.",
    "book.partner-winning.three": "All of this holds even when the caller's other opponent is winning the trick.",
    "book.counting.three": (
        "Each player counts the card points in their tricks, and the last trick brings {last_trick} more."
    ),
    "book.counting.varying": (
        "Each side counts the card points in its tricks, and the last trick brings {last_trick} more."
    ),
    "book.needs.three": (
        "The caller needs more than half of all the points that count. With nothing declared that is {needs} of "
        "{total}, and {half} is not enough."
    ),
    "book.needs.varying": (
        "Some cards are out of play, so the total differs from deal to deal. The side that called needs more than "
        "half of it."
    ),
    "book.falling.three": (
        "With that many, each player scores their own points. Otherwise the caller falls and scores nothing, and the "
        "others still score only their own."
    ),
    "book.falling.two": (
        "With that many, each player scores their own points. Otherwise the caller falls and scores nothing, and the "
        "opponent scores everything."
    ),
    "book.stiglja.three": "One player who takes every trick has štiglja, which adds {stiglja:count.points}.",
    "book.trickless.nobody.three": (
        "A player without a trick loses their declarations and bela, and nobody gets them. They still decide whose "
        "declarations count."
    ),
    "book.match.three": (
        "The match ends after a deal that leaves a player with {target:count.points} or more. The highest total wins."
        " If the highest totals are equal, another deal is played."
    ),
    "book.trait.three": "the caller plays alone against the others",
    "book.trait.first": "the player after the dealer must call",
    "book.trait.kitty": "the caller takes a kitty of {left}",
    "book.trait.turned": "a card is turned for trumps, and the seven may be swapped for it",
    "book.rule.calling": (
        "Whether the player after the dealer must call (`first`), or the call passes round to the dealer (`round`)."
    ),
    "book.rule.hand": "The cards dealt to each player.",
    "book.rule.seen": "How many of them a player sees before trumps are called.",
    "book.rule.undealt": (
        "What becomes of the cards left over: they stay aside, the caller takes them, or one is turned."
    ),
    "book.rule.last-trick": "The bonus for the last trick.",
    "book.rule.bela": (
        "Whether the king and queen of trumps may be announced for 20. A number gives them another value."
    ),
    "book.rule.belot": "What a whole suit scores.",
    "book.rule.trumps": "The trumps from high to low, with their card points.",
    "book.rule.plain": "Likewise the cards of the other suits.",
    "book.rule.runs": "What a run is worth, by its length.",
    "book.rule.fours": "What four of a kind are worth, by their rank, the best first.",
    "book.ruling.no-points": (
        "In a record of the score alone, whoever has no card points took no trick, unless `taken:` says otherwise."
    ),
    "book.ruling.going-out": (
        "Bela counts towards going out from the moment that it is announced, even in the middle of a trick, provided "
        "that its side has a trick."
    ),
    "book.ruling.first-out": (
        "A record of the score alone doesn't show who went out first. If one side's own points reach the target, it "
        "wins. If several do, `winner:` must name one of them."
    ),
    "book.ruling.any-discards": "The caller may discard any cards, trumps included.",
    "book.ruling.lone-stiglja": (
        "Štiglja is for one player who takes every trick. The caller's opponents can't make it together."
    ),
    "book.ruling.calling": (
        "The guide doesn't describe the calling. That it goes once round, that the first call stands, and that the "
        "dealer must call if the others pass, follow common practice."
    ),
}
