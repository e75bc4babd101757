"""Each drill's answers, against the deal that its script gives."""

from collections import Counter
from itertools import product

import pytest

from replay.apps.drills.next_question import question_at
from replay.apps.drills.skills import SKILLS, skills_of
from replay.apps.request import Request
from replay.core.cards import CARD_BY_NAME, CARD_NAMES, is_joker, remove, spread
from replay.core.family import new_deal
from replay.core.moves import Declare, Play
from replay.core.versions import resolve
from replay.site.builder import Builder
from tests.support.lessons import page, write_files
from tests.support.playing import ask, on, words
from tests.support.random_play import ALL_GAMES
from tests.support.scripts import verified

FAMILIES = ["bela", "bid-euchre", "back-alley"]
PLAIN = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}
TRUMPS = PLAIN | {"J": 20, "9": 14}


def drill(game, skill, seed=1, language="en"):
    reply = ask("drill", game=game, skill=skill, seed=seed, language=language)
    return reply, verified(reply["script"]).records[0].deal


def right_answer(reply):
    (label,) = (choice["label"] for choice in reply["frame"]["ask"]["choices"] if choice["right"])
    return words(reply, label)


@pytest.mark.parametrize(
    ("game", "skill"),
    [
        (game, skill)
        for game in ALL_GAMES
        for skill in skills_of(resolve(game))
        if game in FAMILIES or skill not in ("sound", "call")
    ],
)
def test_there_is_a_wrong_answer_with_a_reason_and_no_hidden_card_shows(game, skill):
    reply, _ = drill(game, skill, language="fa")
    frame = reply["frame"]
    answers = frame["ask"].get("choices") or frame["ask"].get("cards", {}).values()
    verdicts = [(it["right"], it["reply"]["words"]) for it in answers]
    verdicts = verdicts or [(card not in frame["barred"], said) for card, said in frame["taps"].items()]
    assert {True, False} <= {right for right, _ in verdicts}
    assert all(reply["table"]["phrases"][said] for _, said in verdicts)
    others = [hand for seat, hand in enumerate(frame["hands"]) if seat != reply["seat"]]
    assert set(" ".join(others).split()) <= {"back"}


@pytest.mark.parametrize("seed", range(5))
def test_a_tricks_points_are_those_of_its_cards(seed):
    reply, deal = drill("bela", "points", seed)
    cards = [(name[:-1], name[-1] == deal.strain[0].upper()) for name in reply["frame"]["played"]]
    points = sum((TRUMPS if is_trump else PLAIN).get(rank, 0) for rank, is_trump in cards)
    assert right_answer(reply) == str(points + 10 * (len(deal.tricks) == 8))


@pytest.mark.parametrize("seed", range(5))
def test_the_trumps_still_out_are_those_in_the_other_hands(seed):
    reply, deal = drill("bela", "trumps", seed)
    others = [CARD_NAMES[card] for seat, hand in enumerate(deal.hands) if seat != deal.turn for card in spread(hand)]
    assert right_answer(reply) == str(Counter(name[-1] for name in others)[deal.strain[0].upper()])
    assert len(reply["tricks"]) == len(deal.tricks)


@pytest.mark.parametrize("game", FAMILIES)
def test_the_barred_cards_are_those_that_the_engine_refuses(game):
    reply, deal = drill(game, "legal")
    refused = {name for name in reply["frame"]["taps"] if deal.refusal(deal.turn, Play(CARD_BY_NAME[name]))}
    assert reply["frame"]["barred"].keys() == refused


def variations(deal):
    """The deal with its declarations unmade, another card turned, or its first trick's cards changed for others."""
    setup, log = deal.setup, deal.log
    yield setup, [(seat, move) for seat, move in log if type(move) is not Declare]
    dealt = [*setup.turned, *(card for hand in setup.hands for card in spread(hand))]
    spare = [card for card in spread(remove(deal.rules.pack, dealt)) if not is_joker(card)]
    for card in spare if len(setup.turned) == 1 else ():
        yield setup._replace(turned=(card,)), log
    for old, new in product(deal.tricks[0].cards if deal.tricks and not setup.picked_up else (), spare[::3]):
        hands = tuple(hand ^ 1 << old ^ 1 << new if hand >> old & 1 else hand for hand in setup.hands)
        yield setup._replace(hands=hands), [(seat, Play(new) if move == Play(old) else move) for seat, move in log]


def screen_and_answer(reply):
    frame, ask = reply["frame"], reply["frame"]["ask"]
    shown = [frame[name] for name in ("hands", "played", "taken", "trumps")]
    told = [words(reply, phrase) for phrase in (reply["headline"], *reply["facts"], *filter(None, frame["bids"]))]
    return repr((shown, told, reply["tricks"])), right_answer(reply) if "choices" in ask else repr(frame["barred"])


@pytest.mark.parametrize(("game", "skill"), [("bela", "known"), ("back-alley", "trumps"), ("back-alley", "legal")])
def test_two_deals_with_the_same_screen_have_the_same_answer(game, skill):
    answers, differing = {}, 0
    for seed in range(3 if skill == "trumps" else 12):
        _, deal = drill(game, skill, seed)
        screen, answer = screen_and_answer(question_at(deal, skill, Request()))
        answers[screen] = answer
        for setup, log in variations(deal):
            other = new_deal(deal.rules, setup)
            if not any(other.make(*move) for move in log) and (reply := question_at(other, skill, Request())):
                its_screen, its_answer = screen_and_answer(reply)
                assert answers.setdefault(its_screen, its_answer) == its_answer
                differing += its_answer != answer
    assert differing, "some of what was changed must matter"


@pytest.mark.parametrize("game", ["back-alley", "bela-two"])
def test_the_count_of_trumps_names_the_turned_card(game):
    drills = (drill(game, "trumps", seed) for seed in range(20))
    reply, deal = next((reply, deal) for reply, deal in drills if deal.cardplay.ranking.is_trump(deal.turned[0]))
    (right,) = (choice for choice in reply["frame"]["ask"]["choices"] if choice["right"])
    turned = CARD_NAMES[deal.turned[0]]
    assert turned in words(reply, reply["facts"][0])
    assert f"out of play: {turned}" in words(reply, right["reply"]["words"])


def test_a_past_mistake_is_put_again_and_each_try_is_judged():
    """South can add the ace to a trick that North has won, or keep it for East's last trump to take."""
    script = "game: bela\ncontract: N hearts\nlead: E\nW: 7C 7D\nS: AD 8D\nE: 8C 7H\nN: AC 9D\n"
    reply = ask("past-mistake", script=f"{script}trick 1: E 8C; N AC; W 7C; S 8D\nstop", seat=2, position=4)
    assert reply["frame"]["hands"] == ["back", "back", "AD 8D", "back"]
    assert [on(reply, "attempt", move=card)["verdict"] for card in ("8D", "AD")] == ["mistake", "sound"]


def test_each_seed_is_another_deal():
    assert len({drill("bela", "winner", seed)[0]["script"] for seed in range(10)}) == 10


def test_a_skill_that_the_game_lacks_is_refused():
    assert set(SKILLS) - set(skills_of(resolve("back-alley-solo"))) == {"points", "sound", "call"}
    assert "call" not in skills_of(resolve("back-alley-spade-deuce"))
    assert ask("drill", game="back-alley", skill="points", seed=1)["error"]["code"] == "engine.malformed"


@pytest.mark.parametrize(("anchor", "is_alive"), [("bela.points", True), ("back-alley.points", False), ("bela", False)])
def test_a_lessons_link_to_a_drill_is_checked(tmp_path, anchor, is_alive):
    files = {"replay.toml": 'apps = ["drills"]', "index.md": page("Home", f"[Drill](drills.md#{anchor})")}
    assert Builder(write_files(tmp_path, files), analysis=False).build().complaints.ok == is_alive
