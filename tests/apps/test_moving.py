import json
import re
from random import Random

import pytest

from replay.analysis.judge import Position
from replay.analysis.players.strong import suggest
from replay.core.cards import CARD_NAMES, spread
from replay.core.versions import game_ids
from replay.core.view import view_of
from tests.support.playing import ask, moves_offered, on, played_out, words
from tests.support.scripts import verified

# West leads a heart. South must follow suit and beat it, and holds a run and the king and queen of trumps.
BELA = """game: bela
dealer: N
W: 9H 7H AD 10D KD QD JD 9D
S: AH 8H KS QS 7C 8C 9C 7D
E: 10H KH QH JH 8D AC KC QC
N: AS 10S JS 9S 8S 7S 10C JC
bids: W spades
trick 1: W 9H
stop
"""
WORDED = ("headline", "words")
TWO = """game: bela-two
dealer: P1
P1: 7H AS KS QS JS 10S + 9S 8S 7S AC
P2: AH KH QH JH 10H AD + KD QD JD 10D
turned: 9H
bids: P2 hearts
stop
"""


def last_record(reply):
    return verified(reply["script"]).records[-1]


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_ids())
def test_every_version_is_played_to_a_score_and_shows_no_hidden_card_on_the_way(game):
    *during, end = played_out(ask("start", game=game, seed=7, size=5), Random(7))
    for reply in during:
        seen = {CARD_NAMES[card] for card in spread(view_of(last_record(reply).deal, reply["seat"]).seen)}
        for frame in (reply["frame"], *(step["frame"] for step in reply["steps"])):
            piles = (*frame["hands"], *frame["played"], frame.get("centre", {}).get("cards", ""))
            assert set(" ".join(piles).split()) - {"back"} <= seen
    outcome = last_record(end).deal.outcome
    assert end["result"]["score"] == [sum(points for _, points in own) for own in end["result"]["items"]]
    assert end["result"]["score"] == list(outcome.score)
    assert "back" not in " ".join(end["frame"]["hands"])


def test_the_words_and_frames_are_the_same_however_the_hidden_cards_lie():
    other = BELA.replace("W: 9H 7H", "W: 9H 7S").replace("8S 7S 10C", "8S 7H 10C")
    replies = [ask("move", script=script, seat=2, move="AH") for script in (BELA, other)]
    for reply in replies:
        del reply["script"], reply["this_deal"]
    assert replies[0] == replies[1]


def test_a_refused_card_says_why_both_beforehand_and_if_it_is_sent():
    reply = ask("take-up", script=BELA)
    assert reply["frame"]["barred"] == {"8H": "must-beat"} | dict.fromkeys(
        ["KS", "QS", "7C", "8C", "9C", "7D"], "follow-suit"
    )
    assert "AH" in words(reply, reply["frame"]["taps"]["8H"])
    assert on(reply, "move", move="8H")["error"]["code"] == "must-beat"
    assert on(reply, "move", move="AD")["error"]["code"] == "not-in-hand"


def test_a_declaration_and_bela_are_offered_and_scored():
    reply = ask("take-up", script=BELA)
    assert moves_offered(reply) == ["declares 7C 8C 9C", "AH"]
    reply = ask("take-up", script=BELA.replace("dealer: N", "dealer: W").replace("W spades\ntrick 1: W 9H", "S spades"))
    assert [way["move"] for way in reply["offer"]["ways"]["KS"]] == ["KS bela", "KS"]
    assert on(reply, "move", move="KS bela")["frame"]["declared"] == [20, 0]


def test_a_move_out_of_turn_is_offered_and_may_be_let_go():
    reply = ask("take-up", script=TWO, seat=0)
    assert (moves_offered(reply), reply["offer"]["may_wait"]) == (["swaps"], True)
    assert "9H" in on(reply, "move", move="swaps")["frame"]["hands"][0]
    assert "swaps" not in on(reply, "computer-move", level="beginner")["script"]


def test_the_computer_gets_its_move_out_of_turn_before_the_reader_leads():
    reply = ask("take-up", script=TWO, seat=1)
    assert reply["offer"] is None
    assert "P1 swaps" in on(reply, "computer-move", level="strong")["script"]


def test_many_calls_share_buttons_and_none_is_lost():
    reply = next(it for it in played_out(ask("start", game="bid-euchre", seed=1), Random(1)) if it["offer"])
    assert len(moves_offered(reply)) == len(list(last_record(reply).deal.moves())) > len(reply["offer"]["choices"])


def test_taking_back_returns_to_the_readers_last_turn():
    turns = [it for it in played_out(ask("start", game="bela", seed=2), Random(2)) if it["offer"]]
    assert not turns[0]["can_take_back"]
    assert [on(later, "take-back")["script"] for later in turns[1:]] == [turn["script"] for turn in turns[:-1]]


def test_a_match_under_house_rules_runs_to_its_winner():
    reply, deals = ask("start", game="bela", match=True, rules={"target": "301"}, seed=3), 0
    while True:
        *_, reply = played_out(reply, Random(deals))
        deals += 1
        assert verified(reply["this_deal"]).records[0].totals == last_record(reply).totals
        if reply["result"]["match"] is not None:
            break
        reply = on(reply, "next-deal", seed=deals)
    assert len(verified(reply["script"]).records) == deals > 1
    standing = reply["standing"]
    assert max(standing["totals"]) >= standing["target"] == 301
    assert [sum(column) for column in zip(*standing["sheet"], strict=True)] == standing["totals"]
    assert ("You have won" in words(reply, reply["result"]["match"])) == (standing["totals"][0] > standing["totals"][1])
    assert on(reply, "next-deal", seed=1)["error"]["code"] == "play.no-next-deal"


@pytest.mark.parametrize("game", ["bela-two", "bid-euchre-pepper", "back-alley"])
def test_each_house_rule_is_listed_with_a_value_that_it_accepts(game):
    listed = ask("house-rules", game=game)
    assert len(listed) > 3
    assert [rule["name"] for rule in listed if rule["label"] == rule["name"]] == []
    assert [value for rule in listed for value, label in (rule["choices"] or {}).items() if "-" in value == label] == []
    verified(ask("start", game=game, seed=1, rules={rule["name"]: rule["usual"] for rule in listed})["script"])


@pytest.mark.parametrize("language", ["en", "hr", "fa"])
@pytest.mark.parametrize(("game", "players"), [("bela-three", 3), ("bid-euchre-racehorse", 6), ("bela-two", 2)])
def test_no_seat_goes_by_its_number(game, players, language):
    first = ask("start", game=game, players=players, seed=2, size=3, language=language)
    for reply in played_out(first, Random(2), language=language):
        assert not re.search(r"P\d", json.dumps(reply["table"]))
    assert len(set(first["table"]["seats"])) == players


def test_the_table_speaks_to_the_reader():
    reply = ask("move", script=BELA, move="AH")
    assert (reply["table"]["seats"], reply["table"]["sides"]) == (["Partner", "West", "You", "East"], ["Us", "Them"])
    assert words(reply, reply["steps"][0]["headline"]) == "You play the AH."
    told = [words(it, step[part]) for it in played_out(reply, Random(1)) for step in it["steps"] for part in WORDED]
    assert any(said.startswith("Your partner") for said in told)
    assert [said for said in told if "South" in said or "North" in said] == []


def test_a_lone_bidder_is_told_what_partner_gave():
    deal = ask("start", game="bid-euchre", seed=1, rules={"lone": "24", "lone-exchange": "2"})["script"]
    script = re.sub("dealer: .", "dealer: E", deal).replace("stop", "bids: S alone spades exchange 2\nstop")
    turns = (it for it in played_out(ask("take-up", script=script, seat=2), Random(1)) if it["offer"])
    reply = next(it for it in turns if "taps" in it["frame"])
    (gift,) = re.findall("N gives (.*)", reply["script"])
    assert words(reply, reply["offer"]["prompt"]).startswith(f"Your partner gave you {gift}.")


def test_the_strong_player_plays_the_same_cards_in_the_readers_seat():
    *_, own = played_out(ask("start", game="back-alley", seed=3, size=3), Random(3))
    reply = ask("stand-in", script=own["this_deal"], seat=own["seat"], position=0, level="beginner")
    while reply["score"] is None:
        reply = ask("stand-in", script=reply["script"], seat=own["seat"], level="beginner")
    deal = last_record(reply).deal
    assert (deal.setup, list(deal.score)) == (last_record(own).deal.setup, reply["score"])
    for before, (seat, move) in zip(deal.positions(), deal.log, strict=False):
        assert move == suggest(Position.of(before), "strong" if seat == own["seat"] else "beginner")


def test_a_scripts_advice_is_never_worked_out(monkeypatch):
    monkeypatch.setattr("replay.analysis.solver.driver.Search.answers", None)
    script = BELA.replace("W 9H", "W 9H?\nask: sound\nwhat if:\nS AH\nbest play\nend")
    assert ask("take-up", script=script)["script"] == ask("take-up", script=BELA)["script"]


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("start", {"game": "whist", "seed": 1}, "unknown-game"),
        ("start", {"game": "bela", "seed": 1, "rules": {"target": "much"}}, "bad-rule.range"),
        ("start", {"game": "bela", "seed": -1}, "engine.malformed"),
        ("take-up", {"script": ""}, "missing-header.empty"),
        ("take-up", {"script": f"{BELA}---\n{BELA}"}, "play.one-script"),
        ("take-up", {"script": "game: bela\ndealer: N\nbids: W pass\nstop"}, "play.no-hands"),
        ("take-up", {"script": BELA, "seat": 4}, "engine.malformed"),
        ("take-up", {"script": BELA, "position": 3}, "engine.malformed"),
        ("move", {"script": BELA, "seat": 0, "move": "AS"}, "out-of-turn.play"),
        ("move", {"script": BELA, "move": "hearts"}, "engine.malformed"),
        ("computer-move", {"script": BELA, "level": "strong"}, "engine.malformed"),
        ("next-deal", {"script": BELA, "seed": 1}, "play.no-next-deal"),
        ("review", {"script": BELA, "seat": 1, "at": 0}, "engine.malformed"),
    ],
)
def test_what_cant_be_done_is_refused_in_words(action, fields, code):
    error = ask(action, language="hr", **fields)["error"]
    assert (error["code"], error["message"][-1]) == (code, ".")


@pytest.mark.parametrize("level", ["beginner", "strong"])
@pytest.mark.parametrize(
    ("hand", "may_swap"), [("10S 9S 9H AC 10C 9C + KS 7S QD QC", False), ("10S 9S 9H AC 10C 7S + KS 9C QD QC", True)]
)
def test_the_computer_swaps_the_seven_only_if_it_had_it_before_the_call(level, hand, may_swap):
    other = "10H KH 8H KD JD 8C + QS AD 10D 7C"
    script = f"game: bela-two\ndealer: P1\nP2: {hand}\nP1: {other}\nturned: JS\nbids: P2 spades\nstop\n"
    assert ("swaps" in ask("computer-move", script=script, seat=0, level=level)["script"]) == may_swap
    assert (ask("hint", script=script, seat=1, level=level)["move"] == "swaps") == may_swap
