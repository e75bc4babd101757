"""Words that a learner must not meet, in any example or game."""

import re
from itertools import pairwise

import pytest

from replay.commentary import DOMAINS, narrate
from replay.core.versions import game_ids, resolve
from replay.i18n import speaker_for
from replay.i18n.catalogue import all_domains, english
from replay.notation.source import split_texts
from replay.runner.script_verdicts import verdicts
from replay.walkthrough import embed
from tests.support.commentary import said, steps_of
from tests.support.scripts import EXAMPLES, verified
from tests.support.walkthroughs import data_of, embedded, example, frames_of, generated, steps_in

NAMES = sorted(path.stem for path in EXAMPLES.glob("*/*.deal"))
TEAMWORK = {"en": r"\b(team|partner)", "hr": r"\b(tim[au]?\b|partner|suigrač)", "fa": r"\b(تیم|یار)"}


def words_in(html):
    data = data_of(html)
    phrases = ("".join(piece for piece in phrase if isinstance(piece, str)) for phrase in data["phrases"])
    return " ".join([*(text for _, text in steps_in(html)), *phrases, *data["sides"]])


@pytest.mark.parametrize("name", NAMES)
def test_no_example_speaks_in_a_scripts_own_terms(name):
    html = embed(next(iter(verdicts(split_texts(example(name))))), id="d", language="en", analysis=False)
    stiff = rf"\b({'|'.join(game for game in game_ids() if '-' in game)})\b|\w\+[A-Z]|'s alone|bid rainbow bonus"
    assert re.findall(stiff, words_in(html)) == []


def test_no_refusal_of_a_move_names_the_game_by_its_id():
    moves = ("bid-", "must-", "false-declaration", "wrong-exchange", "out-of-turn", "not-in-hand", "not-in-game.move")
    messages = {key: message for domain in all_domains() for key, message in english(domain).items()}
    assert [key for key in messages if key.startswith(moves) and "{game" in "".join(messages[key].templates)] == []


@pytest.mark.parametrize("language", TEAMWORK)
def test_a_game_without_teams_never_speaks_of_them(language):
    # In Bela for three, two players do join against the caller.
    games = [game for game in game_ids() if not resolve(game).table.columns.has_partners and "bela" not in game]
    words = " ".join(words_in(embedded(generated(game), language)) for game in games)
    for_two = embedded(generated("back-alley-solo", players=2, size=4), language, analysis=True)
    words += words_in(for_two) + for_two.partition('class="rp-analysis"')[2].partition("<details")[0]
    assert re.findall(rf".{{0,40}}(?:{TEAMWORK[language]}).{{0,30}}", words, re.IGNORECASE) == []


def test_a_side_is_named_by_its_players():
    eight, named = embedded(example("bid-euchre-racehorse")), embedded(example("named-players"))
    assert "P2, P4, P6 and P8 need 4 of the 6 tricks" in words_in(eight)
    assert data_of(eight)["sides"] == ["P1's team", "P2's team"]
    assert data_of(named)["sides"] == ["Ana and Cvita", "Boris and Dara"]


@pytest.mark.parametrize(("name", "number", "needs"), [("a-stiglja", 0, 82), ("a-match-to-501", 2, 92)])
def test_after_a_stiglja_the_words_and_the_meter_agree_on_what_was_needed(name, number, needs):
    last = frames_of(embedded(example(name)), number)[-1]
    on_meter = [wanted + declared for wanted, declared in zip(last["needs"], last["declared"], strict=True) if wanted]
    assert on_meter == [needs]
    assert f"needed {needs} of" in said(steps_of(example(name), "end")[number])


@pytest.mark.parametrize("seed", range(12))
def test_being_out_of_trumps_dates_from_the_first_trick_that_showed_it(seed):
    # In Bela any card that is neither of the suit led nor a trump shows it.
    verdict = verified(generated("bela", seed))
    (steps,) = narrate(verdict, speaker_for("en", *DOMAINS))
    shown = {}
    for before, step in pairwise(steps):
        if step.kind == "card" and (play := before.deal.play).trick:
            card = step.deal.log[-1][1].card
            if found := re.search(r"Trick (\d) already showed that \w+ has no trumps", said(step)):
                assert int(found[1]) == shown[step.seat]
            if not play.ranking.is_trump(card) and play.ranking.counts_as(card) != play.ranking.counts_as(
                play.trick[0]
            ):
                shown.setdefault(step.seat, len(play.tricks) + 1)
    assert shown
