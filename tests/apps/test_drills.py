"""Each drill's answers, against the deal that its script gives."""

from collections import Counter

import pytest

from replay.apps.drills.skills import SKILLS, skills_of
from replay.core.cards import CARD_BY_NAME, CARD_NAMES, spread
from replay.core.moves import Play
from replay.core.versions import resolve
from replay.site.builder import Builder
from tests.support.lessons import page, write_files
from tests.support.playing import ask, words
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
