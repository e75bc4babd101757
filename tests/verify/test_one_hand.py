"""A deal gets the same verdict from one seat as with all the hands, or says what that seat couldn't know."""

from random import Random

import pytest

import replay
from replay.core.moves import Exchange, Play
from replay.core.versions import resolve
from replay.notation.layout import write_script
from replay.notation.statements import Act, Claim, GameId, Hand, Kitty, Rule, SeenBy, Turned, WonBy
from replay.verify.transcript import transcribe
from tests.support.random_play import ALL_GAMES, random_deal, tables_of
from tests.support.scripts import verdict_of

# The caller puts away 10S and 10D, which are worth 20. The tricks bring the caller 31 more.
DISCARDS = """\
game: bela-three
dealer: P3
seen by: P3
P3: AS AH KH 9H QD 7C + 8S QH AD 9C
bids: P1 clubs
trick 1: 7S 9S AS; trick 2: AH 7H 10H; trick 3: 7C JC AC; trick 4: 9D JD QD; trick 5: KH 8H JH
trick 6: AD KD 8D; trick 7: QH KC 10C; trick 8: QC 9C 7D; trick 9: 8S JS KS; trick 10: 8C 9H QS
"""
RAINBOW = "game: back-alley-solo-26\ndealer: S\nseen by: W\nW: AC 6C 5C 2C\nturned: 9H\nbids: W pass\n"
BELA = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C + QC KD\nbids: S hearts\n"


def seen_from(seat, deal, statements):
    """The statements as this player would write them down."""
    name, known = deal.table.names[seat], deal.as_seen_by(seat).setup
    for statement in statements:
        match statement:
            case Hand(holder):
                yield from [SeenBy(name), statement] if holder == name else []
            case Kitty() if not known.kitty:
                pass
            case Turned(cards):
                yield Turned(cards[: len(known.turned)])
            case Act(mover, Exchange(_, cards)) if cards and mover != name and seat != deal.bidder:
                pass
            case _:
                yield statement


def without_claims(statements):
    return [it for it in statements if not isinstance(it, Claim | WonBy)]


def two_cards_in_another_order(statements, rng):
    """One player plays two cards the other way round, which often breaks a duty."""
    plays = [index for index, it in enumerate(statements) if type(it) is Act and type(it.move) is Play]
    first = rng.choice(plays)
    second = rng.choice([index for index in plays if statements[index].seat == statements[first].seat])
    changed = list(statements)
    changed[first], changed[second] = changed[second], changed[first]
    return changed


def judged(statements):
    verdict = verdict_of(write_script(statements))
    if any(problem.fault.key == "unsettled.unseen-discards" for problem in verdict.problems):
        return "unknowable"
    return "refused" if verdict.problems else verdict.records[0].deal.outcome


def assert_each_seat_agrees(headers, deal, rng):
    true = [*headers, *transcribe(deal)]
    assert judged(true) == deal.outcome
    scripts = [true, *([two_cards_in_another_order(without_claims(true), rng)] if deal.tricks else [])]
    for script in scripts:
        expected = [judged(script), *["unknowable"] * bool(deal.setup.before)]
        for seat in deal.table.seats:
            assert judged(seen := list(seen_from(seat, deal, script))) in expected, write_script(seen)


@pytest.mark.parametrize("game", ALL_GAMES)
def test_every_game_with_some_house_rules(game):
    rng = Random(game)
    for headers, rules in rng.sample(list(tables_of(game, rng)), 2):
        small = [size for size in rules.schedule if size <= 6]
        assert_each_seat_agrees(headers, random_deal(rules, rng, size=rng.choice(small or rules.schedule)), rng)


@pytest.mark.parametrize(
    ("game", "house_rules", "size"),
    [
        ("bela-three", (), 10),
        ("back-alley-solo-26", (), 4),
        ("back-alley", (("rainbow", "four"),), 4),
        ("bid-euchre-barrie", (), 8),
    ],
)
def test_games_in_which_much_is_taken_on_trust(game, house_rules, size):
    rng, headers = Random(game), [GameId(game), *(Rule(*rule) for rule in house_rules)]
    for _ in range(4):
        assert_each_seat_agrees(headers, random_deal(resolve(game, house_rules), rng, size=size), rng)


def problems_of(script):
    return [(problem.code, problem.source) for problem in replay.check(script).problems]


@pytest.mark.parametrize(("points", "is_true"), [(51, True), (31, False)])
def test_the_callers_discards_count_once_the_play_has_shown_them(points, is_true):
    assert replay.check(f"{DISCARDS}points: P1 {points}").ok == is_true
    assert replay.check(f'{DISCARDS}> [{points}]{{fact="trick 9 points P1"}}').ok == is_true


def test_until_then_the_callers_points_are_unknown():
    start = DISCARDS.partition("trick 6")[0]
    assert replay.check(start + '> [0]{fact="trick 5 points P2"}\nstop').ok
    assert [code for code, _ in problems_of(start + '> [31]{fact="trick 5 points P1"}\nstop')] == ["incomplete"]


def test_so_is_whether_the_caller_has_gone_out():
    near = DISCARDS.replace("dealer", "rule going-out: at-once\nbefore: P1 {}\ndealer")
    assert [code for code, _ in problems_of(near.format(660))] == ["unsettled"]
    assert problems_of(near.format(600)) == []


@pytest.mark.parametrize(("card", "score"), [("KS", 41), ("KD", -40)])
def test_a_rainbow_is_scored_by_the_cards_that_were_played(card, score):
    bids = "N declares rainbow; N pass; E 1; S pass\n"
    play = f"trick 1: E QS; S 6S; W AC; N {card}\n"
    rest = {
        "KS": "trick 2: N 8C; E KC; S 3C; W 5C\ntrick 3: E 3H; S JD; W 6C; N 2H\ntrick 4: E 4H; S 10D; W 2C; N 9D",
        "KD": "trick 2: E KC; S 3C; W 5C; N 8C\ntrick 3: E 3H; S JD; W 6C; N 2H\ntrick 4: E 4H; S 10D; W 2C; N 9D",
    }[card]
    (result,) = replay.check(RAINBOW + bids + play + rest).results
    assert result.deals[0].score["N"] == score


@pytest.mark.parametrize(
    ("script", "codes"),
    [
        (BELA + "not E declares 9H 10H JH", []),
        (BELA + "not E declares 7D 8D 9D", ["incomplete"]),
        (BELA + "not E declares 7D 8D 10D because false-declaration", []),
        (BELA.replace("S hearts", "S pass") + "not E hearts", ["wrong-claim"]),
        (RAINBOW.replace("solo-26", "solo-18") + "legal moves: pass, 1", ["incomplete"]),
    ],
)
def test_a_claim_about_a_hidden_players_moves(script, codes):
    assert [code for code, _ in problems_of(script + "\nstop")] == codes


def test_a_kitty_that_the_player_never_saw_is_not_passed_in_silence():
    assert problems_of(DISCARDS.replace("bids", "kitty: 9S 10H\nbids")) == [("unchecked", "kitty: 9S 10H")]
