"""Best play found by trying every card through the engine, and small endings of every two-sided game to try it on."""

from replay.analysis.solver import Worth
from replay.core.cards import gather, spread
from replay.core.dealing import pick
from replay.core.duties import EVERYONE, NOBODY
from replay.core.play import Cardplay
from replay.core.table import Sides
from replay.core.versions import game_ids, resolve, version_of

# Each house rule that changes the pack, the seats or the play.
_HOUSE_RULES = [
    ("back-alley", (("partner-blooper", "lowest"),), 4),
    ("back-alley", (("partner-blooper", "any"),), 4),
    ("back-alley", (("trump", "spades"),), 4),
    ("back-alley-solo", (("second-deuce", "yes"),), 2),
    ("bela", (("stiglja", "0"),), 4),
    ("bela", (("direction", "clockwise"),), 4),
    ("bid-euchre", (("copies", "4"), ("ranks", "A K J")), 4),
    ("bid-euchre", (("copies", "1"), ("hand", "6"), ("joker", "yes")), 4),
]


def two_sided_tables():
    """Rulesets by name."""
    tables, standard = {}, [(game, (), players) for game in game_ids() for players in version_of(game).seats]
    for game, rules, players in standard + _HOUSE_RULES:
        name = "-".join([game, str(players), *(value for _, value in rules)])
        if game.startswith("bid-euchre") and players != version_of(game).players:
            rules += (("hand", "3"), ("min-no-trump", "1"), ("min-bid", "1"))
        ruleset = resolve(game, rules, players)
        if len(ruleset.table.columns) == 2 or game == "bela-three":
            tables[name] = ruleset
    return tables


def ending(rules, rng, extra=0):
    """A few cards each, drawn mostly from the tops of few suits so that they meet: ties, bloopers and all."""
    table, ranking = rules.table, rules.ranking(pick(rng, rules.strains))
    sides, leader = table.columns, pick(rng, table.seats)
    if len(sides) > 2:
        caller = pick(rng, table.seats)
        sides = Sides(table.names, [int(seat != caller) for seat in table.seats])
    lone = rules.family == "bid-euchre" and rng.random() < 0.4
    sitting_out = sides.partners_of(pick(rng, table.seats)) if lone else []
    leader = table.after(leader) if leader in sitting_out else leader
    pack = [card for card in spread(rules.pack) if ranking.same_suit[card]]
    size = {2: 5, 3: 4, 4: 3, 5: 3}.get(len(table.seats) - len(sitting_out), 2) + extra
    size = min(size, len(pack) // len(table.seats))
    place = {card: depth + 3 * row for row, suit in enumerate(ranking.suits) for depth, card in enumerate(suit)}
    # Counting from the bottom gives tricks without points, which a štiglja must win too.
    way, scatter = pick(rng, [1, 1, -1]), pick(rng, [4, 12, 40])
    cards = sorted(pack, key=lambda card: way * place[card] + scatter * rng.random())[: size * len(table.seats)]
    rng.shuffle(cards)
    hands = [gather(cards[seat :: len(table.seats)]) for seat in table.seats]
    openers = pick(rng, [NOBODY, NOBODY, EVERYONE, 1 << leader])
    return Cardplay(rules, sides, ranking, hands, size, leader, openers, sitting_out)


def after(play, card):
    twin = play.copy()
    twin.play(card)
    return twin


def result(play, side):
    """What a side has at the end of the play."""
    side_of, column_of = play.sides.side_of, play.table.columns.side_of
    won = [trick for trick in play.tricks if side_of[trick.winner] == side]
    swept = play.rules.sweep_bonus and len({column_of[trick.winner] for trick in play.tricks}) == 1
    value = sum(trick.points for trick in won) if play.rules.unit == "points" else len(won)
    return Worth(value, 0 if not swept else 1 if won else -1)


def worths(play):
    """The worth of each legal card."""
    side = play.sides.side_of[play.turn]
    return {card: _best(after(play, card), side) for card in spread(play.legal())}


def _best(play, side):
    if play.over:
        return result(play, side)
    best = max if play.sides.side_of[play.turn] == side else min
    return best(_best(after(play, card), side) for card in spread(play.legal()))
