import subprocess
import sys
from random import Random

import pytest

import replay
from replay.core.cards import CARD_NAMES, spread
from replay.core.versions import resolve
from replay.core.view import view_of
from replay.notation.layout import write_script
from replay.notation.statements import GameId
from replay.verify.transcript import transcribe
from tests.support.random_play import ALL_GAMES, random_deal
from tests.support.scripts import verdict_of, verified

SOUTH = "game: bela\ndealer: W\nS: 9H JH AH JS 7C 8C + QC KD\n"
OTHERS = "E: 7H 9S 10S AD 10D 9C + KS QS\nN: 8H 8S 7D 8D 9D JC + KC AC\nW: 10H KH QH AS 7S JD + QD 10C\n"
OPEN, SEEN = SOUTH + OTHERS + "bids: S hearts\n", SOUTH + "seen by: S\nbids: S hearts\n"
TWO_TRICKS = "trick 1: S JH; E 7H; N 8H; W QH\ntrick 2: S 9H; E 9C; N 7D; W KH\ntrick 3:\n"
ENDING = "game: bela\ncontract: S hearts\nlead: S\nS: JH AS\nE: 7H 8C\nN: 8D 7C\nW: 9D 10D\ntrick 1:\n"


def keys(script):
    return [problem.fault.key for problem in verdict_of(script + "\nstop").problems]


@pytest.mark.parametrize("start", [OPEN, SEEN], ids=["open", "seen-by"])
@pytest.mark.parametrize(
    ("claim", "found"),
    [
        ("known: E lacks hearts", []),
        ("known: W has 10H", []),
        ("known: W has 1 heart", []),
        ("known: N has no trumps", []),
        ("known: S has AH", []),
        ("poznato: Istok nema srca", []),
        ("معلوم: شرق دل ندارد", []),
        ("known: W has AS", ["wrong-claim.not-known"]),
        ("known: E has hearts", ["wrong-claim.known-false"]),
        ("known: W has 2+ trumps", ["wrong-claim.known-false"]),
        ("assume W has AS; known: W has AS; known: E lacks AS", []),
        ("assume W has 3 hearts; assume W has 0-2 spades", []),
        ("assume W has AS; assume E has AS", ["wrong-claim.contradiction"]),
        ("assume W has 9+ hearts", ["wrong-claim.impossible"]),
        ("assume W has 2S", ["not-in-pack"]),
        ("assume W lacks 3 hearts", ["syntax.lacks-number"]),
        ("assume W has 3-1 hearts", ["syntax.backward-range"]),
        ("what if: assume W has AS; known: W has AS; end; known: W has AS", ["wrong-claim.not-known"]),
        ("ask: known S", ["misplaced.own-hand"]),
        ("ask: call", ["misplaced.no-call-due"]),
    ],
)
def test_what_a_seat_knows(start, claim, found):
    assert keys(start + TWO_TRICKS + claim) == found


def test_an_assumption_is_about_the_hand_when_play_began():
    assert keys(OPEN + TWO_TRICKS + "assume W has QH") == []
    assert keys(OPEN + TWO_TRICKS + "assume W has 1 heart") == ["wrong-claim.assumed"]
    assert keys(SOUTH + OTHERS + "assume E has AS\nbids: S hearts") == ["wrong-claim.assumed-none"]
    assert keys(SEEN + TWO_TRICKS + "assume E has 2 hearts") == ["wrong-claim.seen-otherwise"]


@pytest.mark.parametrize(
    ("play", "found"),
    [
        ("S AH; E 10H", "not-in-hand.proved"),
        ("S AH; E KD", "not-in-hand.seen"),
        ("S AH; E 7D", "not-in-hand.seen"),
        ("S AH; E 2C", "not-in-hand"),
        ("S AH; E 9S; N 8S; W 7S", "follow-suit.every-layout"),
        ("S AH; legal: 9S", "incomplete.other-seat"),
        ("S AH; E 9S sound", "incomplete.other-seat"),
        ("S AH!", "incomplete.open-hands"),
        ("S JH", "not-in-hand.gone"),
    ],
)
def test_one_hand_refuses_a_card_that_no_layout_allows(play, found):
    assert keys(SEEN + TWO_TRICKS + play) == [found]


def test_one_hand_allows_no_other_and_checks_declarations():
    assert keys(SEEN.replace("bids:", OTHERS + "bids:")) == ["misplaced.other-hand"]
    assert keys(SEEN.replace("seen by: S", "seen by: E")) == ["incomplete.hand-seen"]
    assert keys(SEEN + "W declares 10S JS QS") == ["not-in-hand.seen"]
    assert keys(SEEN + "N declares 7D 8D 9D\nknown: E lacks 8D") == []


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_real_deal_verifies_as_any_one_player_remembers_it(game):
    rng = Random(game)
    deal = random_deal(resolve(game), rng)
    while not deal.tricks:
        deal = random_deal(resolve(game), rng)
    seat = rng.choice(deal.table.seats)
    known = view_of(deal, seat).deal
    (record,) = verified(write_script([GameId(game), *transcribe(known)])).records
    assert (record.deal.seen, record.deal.log) == (False, known.log)


def test_drawing_the_last_trump_first_is_sound_and_the_ace_first_is_not():
    """Whoever has the seven of trumps has no spade, and would trump the ace."""
    assert keys(ENDING + "S JH sound") == keys(ENDING + "S AS unsound") == []
    assert keys(ENDING + "S JH unsound") == ["wrong-claim.is-sound"]
    (problem,) = replay.check(ENDING + "S AS sound\nstop").problems
    assert problem.code == "wrong-claim"
    # The jack first wins all 20 + 11 + 10 points, and 10 for the last trick.
    assert "J♥ 51" in " ".join(problem.help)


def test_questions_are_answered_from_the_seat():
    asides = verified(OPEN + TWO_TRICKS + "ask: trumps; ask: known; ask: known W\nstop").records[0].asides
    trumps, north_or_east, west = (aside.answer for aside in asides)
    assert [CARD_NAMES[card] for card in spread(trumps)] == ["10H"]
    assert (west.certain, north_or_east.possible & trumps) == (trumps, 0)
    assert [(reason.why, reason.trick) for reason in north_or_east.reasons] == [("follow-suit", 2)]


def test_a_call_needs_its_plus_and_a_card_needs_two_sides():
    assert keys((SOUTH + OTHERS).replace(" +", "") + "ask: call") == ["incomplete.plus"]
    three = "game: bid-euchre-cutthroat\ncontract: P1 3 hearts\nlead: P1\nP1: JH AS\nP2: 9H 9C\nP3: 9D 10D\n"
    assert keys(three + "trick 1: P1 JH sound") == ["unsettled.sides"]


def test_players_may_have_the_new_words_as_names():
    assert keys("game: bela\nplayers: Sound, Known, Assume, Lacks\ndealer: Lacks\nbids: Sound pass; Known hearts") == []


def test_what_a_seat_knows_needs_no_solver():
    script = SEEN + TWO_TRICKS + "known: W has 10H; assume W has AS; ask: known; ask: trumps\nstop"
    program = (
        f"import sys, replay; assert replay.check({script!r}).ok; assert 'replay.analysis.solver' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
