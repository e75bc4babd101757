"""``replay study`` and ``replay find``, and the small tools that go with them."""

import json
import time

import pytest

from replay.analysis.studies.measuring import is_measured
from replay.site.background_studies import BackgroundStudies
from tests.support.commands import replay, replay_process, write
from tests.support.scripts import GUIDE, score_of, verified
from tests.support.studies import LAST_TRUMP, ONE_TRUMP, small_sample, study_of  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_sample")


def test_json_has_the_figures_at_its_top_level():
    report = json.loads(replay("study", "-", "--format", "json", stdin=LAST_TRUMP).stdout)
    assert 0 < report["interval"][0] < report["gain"] < report["interval"][1]
    assert (report["makes"], report["unit"], report["cases"] >= 40) == (None, "points", True)


def test_a_wrong_word_is_shown_with_those_that_fit():
    done = replay("study", "-", stdin=LAST_TRUMP.replace("leading", "leeding"))
    assert done.exit_code == 1
    assert all(words in done.stderr for words in (":2:7", "did you mean `leading`?", "`defender`"))


def test_a_folder_is_searched_for_studies(tmp_path):
    write(tmp_path, {"good.study": ONE_TRUMP.replace("\n", "\r\n").encode("utf-16"), "bad.study": "game: bela\n"})
    done = replay("check", tmp_path)
    assert (done.exit_code, "bad.study:1" in done.output, "good.study" in done.output) == (1, True, False)


LATE_LEAD = "game: bela\nwhen: leading; trick 6\nplay: master side card\ninstead of: beatable card\n"


@pytest.mark.parametrize(("study", "flags", "sign"), [(LAST_TRUMP, (), 1), (LATE_LEAD, ("--unlucky",), -1)])
def test_a_deal_that_is_found_verifies_and_shows_the_gain(study, flags, sign):
    script = replay("find", "-", "--count", 1, *flags, stdin=study).stdout
    (record,) = verified(script).records
    (line,) = record.lines
    played, aside = (it.deal.points_by(it.deal.columns)[0] for it in (record, line))
    assert (played - aside) * sign > 0
    assert record.deal.table.names[record.deal.log[line.fork][0]] == "S"
    assert (script.count(" sound;"), script.count(" unsound;"), script.count("ask: sound")) == (1, 1, 1)


def test_find_gives_up_with_the_reason():
    done = replay("find", "-", "--unlucky", stdin="game: back-alley\ncards: 1\nwhen: has 2 trumps\ncall: board\n")
    assert (done.exit_code, done.stdout, "`has 2 trumps` rules out" in done.stderr) == (1, "", True)


@pytest.mark.slow
def test_a_served_study_is_measured_in_another_process():
    verdict = study_of("game: back-alley-solo\ncards: 1\ncall: board\n")
    studies, deadline = BackgroundStudies(lambda: [(verdict.study, verdict.shuffles)], None), time.time() + 60
    try:
        assert not studies.has_news()
        while not studies.has_news() and time.time() < deadline:
            time.sleep(0.1)
    finally:
        studies.close()
    assert is_measured(verdict.study, verdict.shuffles)


def test_turning_the_table_moves_every_seat_and_side():
    turned = replay("convert", "-", "--south", "West", stdin=GUIDE).stdout
    assert "S: 8H QH KH AD AC 10S QS AS" in turned
    assert score_of(turned) == {"NS": 162, "EW": 0}


@pytest.mark.parametrize("name", ["bela-three", "bid-euchre-racehorse", "back-alley-six"])
def test_a_turned_deal_still_verifies(name):
    script = replay("new", name, "--seed", 1).stdout
    seat = verified(script).rules.table.names[1]
    assert verified(replay("convert", "-", "--south", seat, stdin=script).stdout).records


def test_named_players_and_sides_keep_their_cards():
    script = replay("new", "bela", "--seed", 1, "--players", "Ana, Boris, Cvita, Dado").stdout
    turned = replay("convert", "-", "--south", "Boris", stdin=script).stdout
    assert "players: Boris, Cvita, Dado, Ana" in turned
    assert (
        score_of(turned)["Ana+Cvita" if "Ana+Cvita" in score_of(turned) else "Cvita+Ana"]
        == score_of(script)["Ana+Cvita"]
    )


def test_the_rest_is_dealt_around_fixed_cards():
    script = replay("new", "bela", "--seed", 1, "--hand", "S: JH 9H AH", "--hand", "West: 7H").stdout
    hands = {line[0]: line.partition("+")[0] for line in script.splitlines() if line[1:2] == ":"}
    assert verified(script).records
    assert {"JH", "9H", "AH"} <= set(hands["S"].split())
    assert "7H" in hands["W"]


@pytest.mark.parametrize("hand", ["S: JH JH", "S: 2H", "P7: JH", "JH", "S: 7H 8H 9H 10H JH QH KH AH AS"])
def test_cards_that_cannot_be_dealt_are_refused(hand):
    done = replay("new", "bela", "--hand", hand)
    assert (done.exit_code, done.stdout, done.stderr[:6]) == (2, "", "error:")


def test_another_process_finds_the_figures_in_the_cache(tmp_path):
    write(tmp_path, {"a.md": f'```study\n{ONE_TRUMP}```\n[5%]{{fact="study makes"}}\n'})
    assert replay("check", tmp_path).exit_code == 1
    assert replay_process("check", tmp_path, env={"REPLAY_STUDIES": "cached"}).returncode == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "study",
    [
        ONE_TRUMP,
        "game: bid-euchre-pepper\nwhen: bidder; leading; trick 2+\nplay: master card\ninstead of: beatable side card\n",
        "game: bela-three\nplayers: Ana, Boris, Cvita\ndiscard: beatable side 10\ninstead of: master side card\n",
    ],
)
def test_the_draft_of_a_lesson_passes_a_strict_check(study, tmp_path):
    write(tmp_path, {"draft.md": replay("find", "-", "--lesson", "--count", 1, stdin=study).stdout})
    done = replay("check", "--strict", tmp_path)
    assert (done.exit_code, "Checked 1 deal" in done.output) == (0, True)


def test_bad_advice_is_said_to_lose():
    turned_round = LAST_TRUMP.replace("play: side card\ninstead of: trump", "play: trump\ninstead of: side card")
    good, bad = (replay("study", "-", stdin=text).stdout.split()[2:4] for text in (LAST_TRUMP, turned_round))
    assert (good[0], bad) == ("gains", ["loses", good[1]])
