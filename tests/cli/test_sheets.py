"""Score sheets in each command."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import replay
from replay.cli import main
from tests.support.sheets import BELA, BELA_SCORES, EUCHRE, workbook_of

NAMELESS = BELA.partition("\n")[2]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pad.csv").write_text(NAMELESS, encoding="utf-8")


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, **options)


def checked(*arguments, **options):
    results = json.loads(run("check", "--format", "json", *arguments, **options).stdout)["results"]
    return {result["file"]: [problem["code"] for problem in result["problems"]] for result in results}


def test_the_options_give_the_headers():
    assert checked("pad.csv") == {"pad.csv": ["missing-header"]}
    assert checked("pad.csv", "--game", "bela") == {"pad.csv": []}
    assert checked("pad.csv", "--game", "bela", "--rule", "stiglja=100") == {"pad.csv": ["wrong-claim"]}
    assert checked("pad.csv", "--game", "bella") == {"pad.csv": ["unknown-game"]}
    assert run("check", "pad.csv", "--rule", "stiglja").exit_code == 2


def test_a_sheet_is_known_by_its_columns_whatever_it_is_called():
    Path("excel.txt").write_bytes(BELA.replace(";", "\t").encode("utf-16"))
    assert checked("excel.txt") == {"excel.txt": []}
    assert [*checked("-", "--game", "bela", input=NAMELESS).values()] == [[]]


def test_a_folder_gives_only_the_sheets_that_are_meant_for_us():
    Path("football.csv").write_text("Round,Home score,Away score\n1,2,0\n")
    Path("friday.csv").write_text(EUCHRE)
    Path("monday.deal.csv").write_text(NAMELESS)
    assert checked(".") == {"friday.csv": [], "monday.deal.csv": ["missing-header"]}


def test_a_workbook_is_found_in_a_folder_and_its_slip_is_reported_at_its_cell():
    Path("club.xlsx").write_bytes(workbook_of(Friday=EUCHRE.replace("19,4", "20,4")))
    Path("prices.xlsx").write_bytes(workbook_of(Beer="Kind,Price\nDark,3"))
    assert checked(".") == {"club.xlsx": ["wrong-claim"]}
    assert "(Friday!H5)" in run("check", "club.xlsx").stdout


def test_another_kind_of_workbook_is_told_how_to_be_saved():
    Path("pad.ods").write_bytes(b"PK\x03\x04" + bytes(60))
    assert "`.xlsx` or CSV" in run("check", "pad.ods").stdout


def test_a_lesson_shows_a_sheet_and_answers_for_its_slips():
    Path("true.csv").write_text(BELA, encoding="utf-8")
    Path("false.xlsx").write_bytes(workbook_of(Pad="game: bela\nMi;Vi\n90;72\n81;81\n92;70"))
    fences = {
        "true": "true.csv",
        "false": "false.xlsx",
        "meant": "false.xlsx expect=wrong-claim",
        "nameless": "pad.csv",
    }
    for name, options in fences.items():
        Path(f"{name}.md").write_text(f"```deal file={options}\n```\n")
    found = checked(*(f"{name}.md" for name in fences))
    assert list(found.values()) == [[], ["wrong-claim"], [], ["missing-header"]]
    assert "false.xlsx:Pad!A4" in run("check", "false.md").stdout


def test_what_was_filled_in_is_said_in_the_report_the_page_and_the_script():
    Path("two.csv").write_text("game: bela\nMi;Vi\n120;62\n")
    assert "1 with missing figures filled in" in run("check", "two.csv").stdout
    assert "one way to get its score" in run("render", "two.csv", "-o", "-").stdout
    assert "# The sheet left out" in run("convert", "two.csv").stdout


def test_render_and_analyze_take_a_sheet():
    assert "322" in run("render", "pad.csv", "--game", "bela", "-o", "-").stdout
    assert run("analyze", "pad.csv", "--game", "bela").exit_code == run_on_the_script("analyze")


def run_on_the_script(command):
    Path("pad.deal").write_text("game: bela\ncontract: NS\npoints: NS 100")
    return run(command, "pad.deal").exit_code


def test_a_sheet_may_name_a_version_of_the_projects_own():
    Path("versions").mkdir()
    version = 'name = "Ours"\nbased-on = "bid-euchre"\n[settings]\nlone = 30\nwords = { hermit = "alone" }\n'
    Path("versions/ours.toml").write_text(version)
    Path("ours.csv").write_text("game: ours\nBidder,Bid,Us tricks,Us,Them\nN,hermit,12,30,-\n")
    assert checked("ours.csv") == {"ours.csv": []}


def test_the_library_takes_a_sheet():
    Path("friday.csv").write_text(EUCHRE)
    assert replay.check_file("friday.csv").results[0].deals[1].score == {"NS": 6, "EW": -7}


@pytest.mark.parametrize(("form", "file"), [("script", "pad.deal"), ("json", "pad.json")])
def test_a_converted_sheet_has_the_same_scores(form, file):
    Path("pad.csv").write_text(NAMELESS.replace("Mi", "Stari").replace("Vi", "Mladi"), encoding="utf-8")
    Path(file).write_text(run("convert", "pad.csv", "--game", "bela", "--to", form).stdout, encoding="utf-8")
    (result,) = replay.check_file(file).results
    assert result.problems == ()
    assert [(deal.score["Stari"], deal.score["Mladi"]) for deal in result.deals] == BELA_SCORES
