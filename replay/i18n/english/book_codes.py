"""The rule behind each code, and what ``replay explain`` says around it."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "explain.example.deal": "For example:",
    "explain.example.lesson": "For example, in a lesson:",
    "explain.example.page": "For example, in a page of a site:",
    "explain.example.translation": "For example, in the Croatian of a page that says 82:",
    "explain.example.settings": "For example, in a site's settings:",
    "explain.example.shell": "For example, in a shell:",
    "explain.example.windows-1250": "For example, saved as Windows-1250:",
    "explain.gives": "This gives:",
    "explain.more": "`replay explain CODE` gives a rule in full, with an example.",
    "explain.group.text": "Text",
    "explain.group.headers": "Headers",
    "explain.group.set-up": "Setting out a deal",
    "explain.group.any-move": "Any move",
    "explain.group.before-play": "Before the play",
    "explain.group.play": "The play",
    "explain.group.claims": "Claims",
    "explain.group.files": "Files",
    "explain.group.lessons": "Lessons and sites",
    "explain.group.warnings": "Warnings",
    "code.syntax.title": "Every word must be readable",
    "code.syntax": (
        "Every character of a script belongs to a statement, a note or a comment, and nothing is skipped. Spelling is "
        "forgiven, but a word that means nothing, or could mean two things, is an error."
    ),
    "code.encoding.title": "A file must be Unicode",
    "code.encoding": (
        "Scripts, lessons and logs are read as UTF-8, or as UTF-16. An older encoding is not guessed at, because a "
        "wrong guess would change the words. Save the file as UTF-8."
    ),
    "code.limit.title": "A script has limits",
    "code.limit": (
        "Lines, scripts, numbers, names, tables, packs and schedules each have a greatest size, far beyond that of "
        "any real game. The message says which limit was passed."
    ),
    "code.unknown-game.title": "The game must exist",
    "code.unknown-game": (
        "`game:` takes one of the ids that `replay rules` lists: ours, and those of the files in the project's "
        "`versions` folder. An unknown game never falls back to a standard one."
    ),
    "code.unknown-rule.title": "A house rule must belong to the game",
    "code.unknown-rule": "Each game takes only the house rules that make sense in it. `replay rules GAME` lists them.",
    "code.missing-header.title": "A script must name its game",
    "code.missing-header": "Nothing can be checked without the rules, so every script has a `game:` line.",
    "code.repeated.title": "Say each thing once",
    "code.repeated": (
        "A script has each header once, and a deal has one dealer and one hand for each player. Start the next deal "
        "with `deal N:`, or the next script with `---`."
    ),
    "code.misplaced.title": "Statements have their order",
    "code.misplaced": (
        "Headers come first. Bids go under `bids:`, and cards under `trick N:`. Claims about the result follow the "
        "last trick, and nothing but notes follows `stop`."
    ),
    "code.bad-name.title": "A name must be unmistakable",
    "code.bad-name": (
        "A player's name is one word. It must not read as a card or a keyword, or be another player's name. A "
        "version's file must not have the name of another game."
    ),
    "code.bad-rule.title": "House rules must make a game",
    "code.bad-rule": (
        "A house rule takes only certain values, the rules must not contradict each other, and the pack must be large "
        "enough to deal."
    ),
    "code.player-count.title": "The game must seat the players",
    "code.player-count": (
        "Each game is for certain numbers of players. Other tables may have a version of their own: see `replay rules`."
    ),
    "code.unknown-seat.title": "A seat must be at the table",
    "code.unknown-seat": (
        "Four players are `N E S W`, and any other number are `P1 P2 P3` and so on, unless `players:` gives them "
        "names. Teams sit alternately."
    ),
    "code.not-in-pack.title": "A card must be in the pack",
    "code.not-in-pack": (
        "Many games leave out the low cards or the jokers. Only the cards of this game's pack can be dealt, turned or "
        "played."
    ),
    "code.duplicate-card.title": "A card is dealt only once",
    "code.duplicate-card": (
        "The hands, the kitty and the turned cards together can't have more copies of a card than the pack does."
    ),
    "code.hand-size.title": "Hands must be the right size",
    "code.hand-size": (
        "Everyone is dealt as many cards as the game and its schedule say, and the tricks taken add up to that "
        "number. In an ending the hands are smaller, but still equal."
    ),
    "code.wrong-dealer.title": "The deal passes in turn",
    "code.wrong-dealer": (
        "Each deal of a match is dealt by the player after the last dealer. Some games let the same player deal again "
        "after a deal is thrown in."
    ),
    "code.bad-turned.title": "Turned cards follow the rules",
    "code.bad-turned": (
        "In Back Alley and in Bela for two, one card is turned for trumps. Only after a joker is another drawn, to be"
        " swapped or turned in its place. `turned:` lists exactly the cards that were drawn."
    ),
    "code.not-in-game.title": "A statement must fit the game",
    "code.not-in-game": (
        "Some statements belong to some games only. Not every game has a kitty or a turned card, and only Bela has "
        "card points."
    ),
    "code.out-of-turn.title": "Wait for your turn",
    "code.out-of-turn": (
        "Calling starts with the player after the dealer, and goes round the table. The bidding and any exchange come "
        "before the play, and the winner of each trick leads to the next."
    ),
    "code.not-in-hand.title": "Play only what you hold",
    "code.not-in-hand": "A player can play, discard or give only a card that is in their hand at that moment.",
    "code.deal-over.title": "Nothing follows the end of a deal",
    "code.deal-over": (
        "A deal is over after its last trick, after a belot, or when it is thrown in. No move can follow."
    ),
    "code.match-over.title": "Nothing follows the end of a match",
    "code.match-over": "Once the match is won, no further deal is played.",
    "code.incomplete.title": "A record must be whole",
    "code.incomplete": (
        "A deal must reach its end and give all that is needed to check it, so that a file that was cut off can't "
        "pass. To end early on purpose, write `stop`."
    ),
    "code.trick-number.title": "Tricks are numbered in order",
    "code.trick-number": "Tricks count from 1, in an ending too, and each has one card from everyone who is playing.",
    "code.deal-number.title": "Deals are numbered in order",
    "code.deal-number": (
        "The first deal of a script may have any number, and the others count on from it. A deal that is thrown in "
        "keeps its number for the next try."
    ),
    "code.bid-too-low.title": "A bid must be high enough",
    "code.bid-too-low": (
        "In Bid Euchre a bid must reach the game's minimum, and be higher than the bid before. No suit outranks "
        "another, so the same number in another suit is too low."
    ),
    "code.bid-not-allowed.title": "A bid must exist in the game",
    "code.bid-not-allowed": (
        "Each game has its own bids, and some exist only with a house rule or in deals of a certain size. Nobody can "
        "bid more tricks than there are."
    ),
    "code.must-bid.title": "Sometimes you may not pass",
    "code.must-bid": (
        "In Bela the dealer must call when the others have passed, and in Bela for three the first player must. Some "
        "versions of Bid Euchre force a bid from the dealer too, or from the first player."
    ),
    "code.wrong-exchange.title": "Exchange the right number of cards",
    "code.wrong-exchange": (
        "A bidder who takes the kitty discards as many cards. In a lone bid's exchange the bidder discards, and "
        "partner gives, just the number that was bid. In Bela for two, only the seven of the turned suit may be "
        "swapped. All this comes before the first lead."
    ),
    "code.false-declaration.title": "Declare only what you hold",
    "code.false-declaration": (
        "A run, a four, bela, a rainbow or a hand for a redeal must really be in the hand, and must be declared at "
        "the right moment."
    ),
    "code.follow-suit.title": "Follow suit",
    "code.follow-suit": (
        "If you hold a card of the suit led, you must play one. A left bower, a blooper or a high deuce belongs to "
        "the trump suit, whatever is printed on it."
    ),
    "code.must-beat.title": "Beat the winning card (iber)",
    "code.must-beat": (
        "In Bela, when you follow suit you must beat the winning card if you can, even if it is your partner's. Once "
        "a plain suit has been trumped, any card of that suit will do."
    ),
    "code.must-trump.title": "Trump when you can't follow",
    "code.must-trump": (
        "In Bela, a player with none of the suit led must play a trump if they hold one, even if partner is winning. "
        "Solo Back Alley asks the same, until the trick has been trumped."
    ),
    "code.must-overtrump.title": "Overtrump if you can",
    "code.must-overtrump": (
        "If you can't follow suit and the trick has been trumped, you must play a higher trump if you hold one. If "
        "you don't, in Bela you must still play a trump, and in Solo Back Alley you may play anything."
    ),
    "code.trump-lead.title": "Don't lead trumps too early",
    "code.trump-lead": (
        "In most versions of Back Alley you may lead a trump only if one has been played to an earlier trick, if you "
        "bid board yourself, or if you hold nothing else. In the spade-deuce game only the lead of the 2♠ opens "
        "trumps, and only for its leader."
    ),
    "code.highest-trump.title": "The big blooper draws the highest trump",
    "code.highest-trump": (
        "When the big blooper is led, everyone else must play their highest trump, partner too unless a house rule "
        "says otherwise. In the spade-deuce game the 2♠ does the same."
    ),
    "code.lowest-trump.title": "The little blooper draws the lowest trump",
    "code.lowest-trump": (
        "When the little blooper is led, everyone else must play their lowest trump. With `partner-blooper: lowest`, "
        "so must the partner of a player who leads the big blooper."
    ),
    "code.wrong-claim.title": "Every claim must be true",
    "code.wrong-claim": (
        "Claims are optional, but each one written is checked: winners, points, scores, legal cards, "
        "counter-examples, the marks `!` and `?`, and a lesson's facts. The message gives the true value."
    ),
    "code.unsettled.title": "A judgement must be provable",
    "code.unsettled": (
        "`!`, `?` and `ask: best` are checked by an exact search with open hands, and `sound` and `unsound` by "
        "solving many layouts of the unseen cards. If the search runs out of its budget, a card stays too close to "
        "call, or the game has three or more sides, the claim is an error and never a pass."
    ),
    "code.unreadable.title": "A file must be readable",
    "code.unreadable": (
        "A file that can't be opened is reported, and never passed over. It may lack permission, or be a link that "
        "leads nowhere."
    ),
    "code.nothing-to-check.title": "There must be something to check",
    "code.nothing-to-check": (
        "A path that doesn't exist, or that has no deals, is an error, so that a check of nothing can't pass."
    ),
    "code.bad-fence.title": "A deal fence must be well formed",
    "code.bad-fence": (
        "A lesson's `deal` fence holds a script, or names a `.deal` file or a score sheet inside the project. Its "
        "options are `file=`, `tricks=` and `expect=`. A script under a misspelt fence would go unchecked, so that is "
        "an error too."
    ),
    "code.missing-file.title": "A fence's file must exist",
    "code.missing-file": "`file=` is a path from the lesson's own folder, and must lead to a file that can be read.",
    "code.wrong-expect.title": "An expected error must happen",
    "code.wrong-expect": "A fence with `expect=` shows a mistake. Its script must fail, and with exactly that code.",
    "code.bad-fact.title": "A fact must be checkable",
    "code.bad-fact": (
        "A fact in a lesson needs a deal above it, a name that this deal can answer, and straight quotes with no "
        "space before the brace."
    ),
    "code.front-matter.title": "Front matter must be valid",
    "code.front-matter": (
        "A lesson's front matter is YAML between two `---` lines, with known keys only. Every page of a site needs a "
        "title."
    ),
    "code.dead-link.title": "Links must lead somewhere",
    "code.dead-link": (
        "A link within a site must be relative, and lead to a page, a heading or a file that the site has."
    ),
    "code.bad-site.title": "A site must be well formed",
    "code.bad-site": (
        "A site's settings must be valid TOML with known keys. Its files must lie inside the project, and no two may "
        "be built into the same page."
    ),
    "code.no-wrong-answer.title": "A question has no wrong answer",
    "code.no-wrong-answer": (
        "This is a warning. With best play every legal card comes to the same here, so `ask: best` would praise "
        "whichever the reader chose. Ask where the choice matters, or use `ask: legal`."
    ),
    "code.no-cases.title": "A study doesn't apply",
    "code.no-cases": (
        "The position that it describes never came up, or too seldom to measure. The error points at the words that "
        "ruled out the most positions. Loosen those, or look for two conditions that contradict each other."
    ),
    "code.no-gain.title": "A rule of thumb doesn't clearly gain",
    "code.no-gain": (
        "This is a warning. The study's advice does no better than the other move, or not by enough to be sure. Narrow "
        "its conditions, or drop the rule. If the lesson is about a rule that fails, add `expect: no gain`."
    ),
    "code.size-assumed.title": "The size of the deal was assumed",
    "code.size-assumed": (
        "This is a warning. Where hand sizes vary, a record with only tricks can't show whether it is a whole small "
        "deal or a larger one cut short. Add `cards:`, the hands or a `score:`."
    ),
    "code.unchecked.title": "Something was not checked",
    "code.unchecked": (
        "This is a warning. Something looks like a deal, a fact or a card, but it is written or placed so that it "
        "can't be checked. To show a script or a fact unchecked, put it in a fence named `text`."
    ),
    "code.lost-text.title": "Some text won't reach the reader",
    "code.lost-text": (
        "This is a warning. An answer with no closing `:::` hides the rest of the lesson, a `#` cuts a title "
        "short, or a lesson is left out of a site because its name doesn't end in `.md`."
    ),
    "code.translation-differs.title": "A translation differs from its original",
    "code.translation-differs": (
        "This is a warning. A translation should have the same deals, facts, numbers and cards as its original. If "
        "it differs on purpose, put `translation: adapted` in its front matter."
    ),
    "code.calls-ignored.title": "Advice holds only if the calls are ignored",
    "code.calls-ignored": (
        "This is a warning. A claim or a fact is true if every layout of the unseen cards is equally likely, and not "
        "once the calls are heard. Mend the example, or add the header `inference: none`."
    ),
}
