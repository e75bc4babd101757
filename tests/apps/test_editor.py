from base64 import urlsafe_b64encode

import pytest

from replay.apps.editor import preview, rationed_check
from replay.core.versions import families
from tests.support.commands import BAD
from tests.support.pages import PAGE
from tests.support.playing import ask, words
from tests.support.scripts import GUIDE, verified
from tests.support.studies import ONE_TRUMP

SHEET = "game: bid-euchre\nHand,Dealer,Bidder,Bid,Trump,Us tricks,Them tricks,Us,Them\n1,W,N,6,hearts,8,4,8,4\n"
ONE_HAND = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C + QC KD\nbids: S hearts\n"


def places(reply):
    return [(it["code"], it["line"], it["column"], it["end_column"]) for it in reply["problems"]]


def test_a_sound_script_has_a_walkthrough_that_knows_its_lines():
    reply = ask("check", text=GUIDE)
    assert (reply["ok"], reply["summary"], reply["script"]) == (True, "The deal is in order.", None)
    (walkthrough,) = reply["walkthroughs"]
    assert walkthrough["lines"] == {str(7 + trick): [0, 4 * trick] for trick in range(1, 9)}


def test_a_problem_has_its_place_and_the_walkthrough_goes_up_to_it():
    reply = ask("check", text=BAD, language="hr")
    assert places(reply) == [("must-beat", 11, 30, 32)]
    assert "Zapad" in reply["problems"][0]["message"]
    assert 'data-kind="error"' in reply["walkthroughs"][0]["html"]
    assert ask("page", text=BAD)["error"]["code"] == "editor.has-errors"


@pytest.mark.parametrize("sheet", [SHEET, SHEET.replace(",", "\t")], ids=["saved", "copied"])
def test_a_score_sheet_is_checked_at_its_cells_and_becomes_a_script(sheet):
    assert verified(ask("check", text=sheet)["script"]).records[0].totals == (8, 4)
    assert places(ask("check", text=sheet[:-2] + "5\n")) == [("wrong-claim", 3, 22, 23)]


def test_a_score_sheet_that_names_no_game_is_told_to_add_a_row():
    (problem,) = ask("check", text="Mi\tVi\n120\t62\n")["problems"]
    assert problem["code"] == "missing-header"
    assert "a row such as `game: bela`" in problem["help"][0]


def test_a_published_page_becomes_a_script():
    assert verified(ask("check", text=PAGE)["script"]).records[0].checked == "full"


def test_a_sheet_may_name_one_of_the_sites_own_versions():
    versions = {"club": 'based-on = "bid-euchre"\nname = "Club"\n'}
    assert ask("check", text=SHEET.replace("bid-euchre", "club"), versions=versions)["ok"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_is_opened_as_people_save_it(encoding):
    text = "game: bela\r\ntitle: Sinoćnje dijeljenje, sa štigljom\r\n"
    assert ask("read-file", base64=urlsafe_b64encode(text.encode(encoding)).decode()) == text.replace("\r", "")


def test_an_imagined_layout_is_a_walkthrough_whose_names_are_not_those_of_the_preview():
    html = ask("imagined", text=GUIDE.replace("trick 8:", "what if:\nbest play\nend\ntrick 8:"))
    assert ('id="imagined"' in html, 'class="rp-line"' in html, 'id="deal1' in html) == (True, True, False)


def test_a_false_mark_is_found():
    ending = GUIDE.replace("trick 8: W QS", "trick 8: W QS?")
    assert places(ask("check", text=ending)) == [("wrong-claim", 15, 12, 14)]


def test_advice_that_is_past_the_ration_is_left_out_and_the_reader_is_told(monkeypatch, tmp_path):
    """What has been solved before costs nothing, so this has a cache and a hand that no other test uses."""
    monkeypatch.setenv("REPLAY_CACHE", str(tmp_path))
    reply = ask("check", text=f"{ONE_HAND.replace('KD', '7D')}trick 1: S JH unsound\nstop\n")
    assert (reply["is_whole"], reply["summary"]) == (False, "The moves are in order.")
    assert reply["walkthroughs"]


@pytest.mark.parametrize(
    "text",
    [
        f"{GUIDE}---\n" * 21,
        GUIDE + "> A note.\n" * 4000,
        GUIDE.replace("trick 8:", "what if:\nend\n" * 101 + "trick 8:"),
    ],
    ids=["scripts", "statements", "side lines"],
)
def test_too_large_a_text_is_refused(text):
    assert ask("check", text=text)["error"]["code"] == "editor.too-much"


@pytest.mark.parametrize("action", ["check", "page", "tap", "review-text"])
@pytest.mark.parametrize("text", ["", "stop", "\ud800", "game: bela", '[{"', "<p>", "game: bela\nstop", SHEET, "#"])
def test_any_text_gets_an_answer_or_a_reason(action, text):
    reply = ask(action, text=text, deal=0, at=0)
    assert reply.get("error", {}).get("message") or reply.get("summary") or reply.get("page")


@pytest.mark.parametrize("game", families())
def test_the_example_verifies(game):
    assert verified(ask("example", game=game, seed=1)).records[0].deal.outcome


def test_a_player_with_the_only_known_hand_is_reviewed_as_if_all_were_known():
    hands = "".join(f"{line}\n" for line in GUIDE.splitlines() if line[:2] in ("E:", "N:", "W:"))
    alone = GUIDE.replace(hands, "seen by: S\n")
    (deal,) = ask("check", text=alone)["deals"]
    assert [seat["name"] for seat in deal["seats"]] == ["South"]
    at = deal["seats"][0]["positions"][-1]
    whole, one = (ask("review-text", text=text, deal=0, at=at) for text in (GUIDE, alone))
    assert words(one, one["headline"]) == words(whole, whole["headline"]) == "Trick 6: 7C"
    assert one == whole, "a deal that was played out has shown all its hands, and so its luck"
    assert ask("review-text", text=alone, deal=0, at=at + 1)["error"]["code"] == "engine.malformed"


def test_a_study_is_read_as_it_is_typed_and_measured_on_request(monkeypatch):
    typed = ask("check", text=ONE_TRUMP)
    assert (typed["ok"], typed["is_whole"], typed["walkthroughs"], typed["script"]) == (True, False, [], None)
    assert places(ask("check", text=ONE_TRUMP.replace("first", "frist"))) == [("syntax", 3, 7, 12)]
    for module in (preview, rationed_check):
        monkeypatch.setattr(module, "ON_REQUEST", 1_500_000)
    summary = ask("check", text=ONE_TRUMP, thorough=True)["summary"]
    assert summary.startswith("The call is made")
    assert "The editor stopped early" in summary
