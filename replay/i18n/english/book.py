"""What the rulebook says of every family: headings, the table, the trick, and the games' names."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "book.title.aim": "The aim",
    "book.title.players": "Players and cards",
    "book.title.ranking": "How the cards rank",
    "book.title.bidding": "Bidding",
    "book.title.play": "The play",
    "book.title.scoring": "Scoring",
    "book.title.match": "Winning the match",
    "book.title.versions": "All the versions",
    "book.title.tables": "How many can play",
    "book.head.suit": "suit",
    "book.head.order": "from high to low",
    "book.head.bid": "bid",
    "book.head.taken": "tricks taken",
    "book.head.score": "score",
    "book.head.game": "game",
    "book.head.players": "players",
    "book.head.pack": "pack",
    "book.head.hand": "cards each",
    "book.head.target": "target",
    "book.deals": (
        "The match also ends after {deals:count.deals}. Then the highest total wins, and equal totals play on."
    ),
    "book.trait.deals": "at most {deals:count.deals}",
    "book.head.traits": "what sets it apart",
    "book.head.sides": "sides",
    "book.trumps": "trumps",
    "book.seating.pairs": "Four play, in two partnerships, and partners sit opposite each other.",
    "book.seating.teams": "There are {players:count.players} in {sides} teams, and the teams sit alternately.",
    "book.seating.alone": "There are {players:count.players}, and each plays alone, as a side of one.",
    "book.seating.more-pairs": (
        "There are {players:count.players} in {sides} pairs, and partners sit opposite each other."
    ),
    "book.clockwise": "Turns go clockwise, and so does the deal.",
    "book.counterclockwise": "Turns go counter-clockwise, and so does the deal.",
    "book.pack": "The pack has {pack:count.cards}: {ranks} in each suit.",
    "book.follow": "Everyone must follow the suit led if they can. A player who can't may play any card, trump or not.",
    "book.trick": (
        "The highest trump wins the trick; without one, the highest card of the suit led does. The winner leads next."
    ),
    "book.versions": (
        "Count your players and your pack, and then look at the last column. If no row fits exactly, take the nearest "
        "and add house rules."
    ),
    "book.standard": "the standard game",
    "book.no-traits": "otherwise the standard game",
    "book.and": "; ",
    "book.summary": "for {players} players, with a pack of {pack}",
    "book.summary.whole": "{parts}.",
    "book.games": "`replay rules GAME` prints the rules of one game.",
    "book.credit": "These rules are as pagat.com records them, in our own words.",
    "book.credit.own": "These are this table's own rules, based on {name}.",
    "book.rule.title.house-rules": "House rules, for authors",
    "book.rule.head.rule": "rule",
    "book.rule.head.values": "values",
    "book.rule.head.value": "here",
    "book.rule.head.effect": "effect",
    "book.rule.how": (
        "If your table plays differently, put a line `rule NAME: VALUE` in the script for each difference."
    ),
    "book.rule.any-number": "a number from {low} up",
    "book.rule.range": "{low} to {high}",
    "book.rule.the-like": "the like",
    "book.rule.entry": "{effect} Values: {values}.",
    "book.rule.target": "The total that the match is played to.",
    "book.rule.deals": "After how many deals the match also ends, even if nobody has reached the target.",
    "book.rule.below-zero": "a number below zero",
    "book.rule.game-id": "A script of this game begins `game: {game}`.",
    "book.ruling.title.rulings": "Our rulings",
    "book.ruling.title.table-rulings": "This table's rulings",
    "book.ruling.title.further-rulings": "Further rulings, for authors",
    "book.ruling.ours": (
        "Where the sources are silent or disagree, we had to decide. These rulings, marked †, are ours."
    ),
    "book.ruling.theirs": "The table that plays this version has also agreed on these.",
    "book.ruling.further": "These matter only in a script, or with another house rule or number of players.",
    "book.ruling.deals": (
        "In a match of so many deals, equal totals play on, and a deal that is thrown in doesn't count."
    ),
    "book.tables": (
        "This game is for {counts:numbers} players. The rules below are written for {players}, and `--players` gives "
        "those for another number."
    ),
    "book.tables.teams": "{teams} teams of {size}",
    "book.tables.alone": "each alone",
    "book.with-house-rules": "{name}, with our house rules",
    "book.new.name": "{name} at our table",
    "book.new.how": (
        "Save this file in a folder called `versions`. As `versions/our-game.toml`, it is `game: our-game` in a script."
    ),
    "book.new.rulings": (
        "What your table has agreed, in its own words. These sentences are printed with the rules, but not checked."
    ),
    "book.new.others": (
        "The other settings follow, with the values that they inherit. To change one, remove the sign before it."
    ),
    "book.ask.players": "How many of you play?",
    "book.ask.pack": "How many cards are in your pack?",
    "book.ask.hand": "How many cards is each player dealt?",
    "book.ask.target": "How many points does the match go to?",
}
