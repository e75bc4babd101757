"""Score sheets as spreadsheets save them, and as people lay them out."""

import csv
import re
from random import Random

import pytest

from replay.notation.layout import write_script
from replay.notation.statements import GameId, Rule
from tests.support.random_play import ALL_GAMES
from tests.support.scripts import ROOT, verified
from tests.support.sheets import (
    BELA,
    BELA_SCORES,
    EUCHRE,
    EUCHRE_SCORES,
    as_csv,
    problems_of,
    random_sheet,
    scores_of,
    sheet_of,
    verdicts_of,
)

ROWS = list(csv.reader(EUCHRE.splitlines()))
HEADS = EUCHRE.splitlines()[1]


@pytest.mark.parametrize("game", ALL_GAMES)
def test_any_match_verifies_with_its_columns_in_any_order_and_so_does_its_script(game):
    rng = Random(game)
    rows, scores = random_sheet(game, 1)
    names = rng.sample(list(rows[0]), len(rows[0]))
    sheet = sheet_of(game, [{name: row[name] for name in names} for row in rows], rng.choice(",;\t"))
    assert scores_of(sheet) == scores
    records = verified(write_script(verdicts_of(sheet)[0].script.statements)).records
    assert [record.deal.outcome.score for record in records] == scores


@pytest.mark.parametrize("game", ["back-alley", "back-alley-solo", "bid-euchre-barrie", "bela-three"])
@pytest.mark.parametrize("bare", ["score", "total"])
def test_a_sheet_needs_no_deal_or_dealer_and_may_give_only_the_sides_names(game, bare):
    rows, scores = random_sheet(game, 2)
    dropped = ("Deal", "Dealer", "total" if bare == "score" else "score")
    rows = [{k.removesuffix(f" {bare}"): v for k, v in row.items() if not k.endswith(dropped)} for row in rows]
    assert scores_of(sheet_of(game, rows)) == scores


SAVED = {
    "semicolons": as_csv(ROWS, ";"),
    "tabs in UTF-16": as_csv(ROWS, "\t").encode("utf-16"),
    "a byte-order mark": "\ufeff" + EUCHRE,
    "a line that names the separator": "sep=;\n" + as_csv(ROWS, ";"),
    "old Mac line ends": EUCHRE.replace("\n", "\r"),
    "capitals": EUCHRE.upper(),
    "every cell quoted": "\n".join(",".join(f'"{cell}"' for cell in row) for row in ROWS),
    "spaces": EUCHRE.replace(",", " , "),
    "padded rows": "Friday: club night,,,\n,,,\n" + EUCHRE.replace("\n", ",,\n,,,\n"),
    "an empty first column": "".join(f",{line}\n" for line in EUCHRE.splitlines()),
    "a header in two cells": EUCHRE.replace("game: ", "Game,"),
    "decimals": as_csv(ROWS, ";").replace(";14;", ";14,00;").replace(";7;s", ";7,0;s"),
    "a true minus": EUCHRE.replace("-3", "−3"),
    "accounting": EUCHRE.replace("-3", "(3)"),
    "a line break in a name": EUCHRE.replace("Us tricks", '"Us\ntricks"'),
    "Windows-1250": EUCHRE.replace("tricks", "štihovi").encode("windows-1250"),
    "other names": EUCHRE.replace(HEADS, "#,Dealer,Maker,Contract,Suit,Tricks (We),They_took,We,They"),
    "names from the columns": EUCHRE.replace("Us", "Reds").replace("Them", "Blues"),
    "names in two rows": EUCHRE.replace(HEADS, ",,,,,Tricks,,Total,\nHand,Dealer,Bidder,Bid,Trump,Us,Them,Us,Them"),
    "names again on a new page": EUCHRE.replace("3,E", f"{HEADS}\n3,E"),
    "a total below": EUCHRE + "Total,,,,,,,19,4\n",
    "rows yet to be played": EUCHRE + "4,S,,,,,,19,4\n5,W,,,,,,0,0\n",
    "one side's tricks": EUCHRE.replace("8,4,8", "8,,8"),
    "suit letters": EUCHRE.replace("hearts", "H").replace("spades", "♠").replace("no-trump", "NT"),
    "Persian": (
        "بازی: bid-euchre\nدست,حاکم,پیشنهاد,تریک ما,امتیاز ما,امتیاز شما\n"
        "۱,ما,۶,۸,۸,۴\n۲,شما,۷,۶,۶,۷-\n۳,جنوب,۵,۵,۵,۷\n"
    ),
    "each player's bid": (
        "game: bid-euchre\nDealer,N bid,E bid,S bid,W bid,NS tricks\nW,6,-,,4,8\nN,pass,7,,,6\nE,,,5NT,,5\n"
    ),
    "named players": (
        "game: bid-euchre\nplayers: Ana, Ivo, Eva, Tin\nBidder,Bid,Ana & Eva tricks,Us,Them\n"
        "Ana,6,8,8,4\nThem,7,6,6,-7\neva,5,5,5,7\n"
    ),
}


@pytest.mark.parametrize("sheet", SAVED.values(), ids=SAVED)
def test_the_ways_to_save_and_lay_out_one_sheet(sheet):
    assert scores_of(sheet) == EUCHRE_SCORES


@pytest.mark.parametrize(
    "sheet",
    [
        BELA,
        BELA.replace("52;110", ";110"),
        BELA.replace("Mi igra;Vi igra;Mi zvanja;Vi zvanja", "Ми игра;Ви игра;Ми звања;Ви звања"),
        BELA.replace("Mi igra;Vi igra", "Us points;Them points"),
        BELA.replace("\nMi;162", "\n;;;;;52;322\nMi;162"),
        BELA.replace(";Mi;Vi\n", ";Mi;Vi;Mi;Vi\n").replace("160", "160;52;160").replace("-;162", "-;162;;322"),
    ],
)
def test_a_bela_pad(sheet):
    assert scores_of(sheet) == BELA_SCORES


def test_players_are_named_by_their_columns():
    (verdict,) = verdicts_of("igra: bela-three\nZvao;Ana igra;Ivo igra;Eva igra;Ana;Ivo;Eva\nIvo;41;81;40;41;-;40\n")
    assert (verdict.problems, verdict.rules.table.names) == ([], ("Ana", "Ivo", "Eva"))


def test_totals_carried_over_and_thousands():
    sheet = "igra: bela\nZvao;Mi igra;Mi;Vi\n;;950;900\nMi;100;1.050;962\n"
    (verdict,) = verdicts_of(sheet)
    assert (verdict.problems, verdict.before, verdict.records[0].winners) == ([], (950, 900), (0,))


@pytest.mark.parametrize("numbers", [(1, 1, 2), (1, 2, 3)])
@pytest.mark.parametrize("nothing", ["pass,pass,pass,pass", "-,-,-,-"])
def test_a_deal_that_was_thrown_in_may_share_its_number(numbers, nothing):
    rows = f"{{}},W,{nothing},,,\n{{}},N,3,3,3,3,7,31,30\n{{}},E,3,3,3,2,6,30,26\n".format(*numbers)
    sheet = "game: back-alley\nDeal,Dealer,N bid,E bid,S bid,W bid,NS tricks,NS,EW\n" + rows
    assert scores_of(sheet) == [(0, 0), (31, 30), (30, 26)]


def test_the_column_names_again_begin_another_match():
    first, second = verdicts_of(BELA + "\n" + BELA.partition("\n")[2])
    assert (first.problems, second.problems) == ([], [])
    assert first.records[-1].totals == second.records[-1].totals == (324, 322)


def test_headers_from_outside_give_way_to_the_sheets_own():
    given = (GameId("bela"), Rule("stiglja", "100"))
    assert scores_of(EUCHRE, given[:1]) == EUCHRE_SCORES
    assert scores_of(BELA.partition("\n")[2].replace("272", "282"), given)[-1] == (282, 0)
    assert scores_of("rule,stiglja,90\n".replace(",", ";") + BELA, given) == BELA_SCORES


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        (EUCHRE.replace("14,", "15,"), ("wrong-claim.total", 4, "15")),
        (EUCHRE.replace("14,", "15,").replace("19,", "20,"), ("wrong-claim.total", 4, "15")),
        (EUCHRE.replace("E,7,", "E,8,"), ("wrong-claim.total", 4, "-3")),
        (EUCHRE.replace("4,8,4", "4,9,4").replace("14", "15").replace("19", "20"), ("wrong-claim.total", 3, "9")),
        (EUCHRE.replace("6,6,", "7,5,"), ("wrong-claim.total", 4, "14")),
        (
            "igra: bela\nZvao;Mi igra;Mi;Vi;Mi ukupno;Vi ukupno\nMi;100;110;52;110;52\nMi;90;90;72;200;124\n",
            ("wrong-claim.score", 3, "110"),
        ),
        (EUCHRE.replace("6,6,", "6,5,"), ("hand-size.taken", 4, "6,5")),
        (EUCHRE.replace("2,N", "2,S"), ("wrong-dealer", 4, "S")),
        (EUCHRE.replace("3,E", "4,E"), ("deal-number", 5, "4")),
        (EUCHRE.replace("E,7,", "E,13,"), ("bid-not-allowed.number", 4, "13")),
        (EUCHRE.replace("E,7,", "E,7 clubs,"), ("repeated.cells", 4, "spades")),
        (EUCHRE.replace("14", '"1""4"'), ("syntax.not-number", 4, '"1""4"')),
        (EUCHRE.replace("14", "14.5"), ("syntax.not-number", 4, "14.5")),
        (EUCHRE.replace("spades", '"spades'), ("syntax.quotation", 4, '"')),
        (EUCHRE.replace("spades", "spodes"), ("syntax.not-suit", 4, "spodes")),
        (EUCHRE + "Total,,,,,,,19,5\n", ("wrong-claim.total", 6, "5")),
        (EUCHRE.replace("Trump,", "Dealer,").replace("hearts", "W").replace("spades", "N").replace("no-trump", "E"),
         ("repeated.column", 2, "Dealer")),
        (EUCHRE.partition("\n")[2], ("missing-header.sheet", 1, HEADS)),
        (f"game: bid-euchre\n{HEADS}\n", ("incomplete.rows", 2, HEADS)),
        ("game: bid-euchre\nBidder,Us\nN,4\n", ("incomplete.row", 3, "N,4")),
        ("game: bela\nFriday\n100;62\n", ("syntax.no-columns", 3, "100;62")),
        ("game: bela\nFriday\nZvao;Adut;Pivo\nMi;srce;2\n", ("syntax.no-figures", 3, "Zvao;Adut;Pivo")),
        ("game: bid-euchre\nWho,What,Red,Blu\nN,6,8,4\n", ("syntax.no-figures", 2, "Who,What,Red,Blu")),
        ("game: bela\nMi igra;Pivo\n100;2\n", ("syntax.one-column", 2, "Mi igra;Pivo")),
        (BELA.replace("-;162", "81;81"), ("wrong-claim.score", 4, "81")),
        (BELA.replace(";50;", ";30;"), ("wrong-claim.no-such-declarations", 3, "30")),
        (BELA.replace("52;160", ";160"), ("wrong-claim.score", 3, "")),
        ("game: bid-euchre\nDealer,N bid,E bid,S bid,W bid,NS tricks\nW,6H,5S,,,8\n", ("bid-too-low", 3, "5S")),
        (b"PK\x03\x04\x14\x00", ("encoding.workbook", 1, "")),
    ],
)  # fmt: skip
def test_one_slip_is_one_error_at_its_cell(sheet, problem):
    assert problems_of(sheet) == [problem]


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        (EUCHRE.replace("Them\n", "Them,Beers\n"), ("unchecked.column", 2, "Beers")),
        (EUCHRE.replace("-3\n", "-3,ouch\n"), ("unchecked.nameless", 4, "ouch")),
        (EUCHRE + "We won by 15\n", ("unchecked.row", 6, "We won by 15")),
        (EUCHRE + "Total,,,,,19,17,19,4\n", ("unchecked.left-figure", 6, "19")),
    ],
)
def test_what_is_not_checked_gets_a_warning_and_the_rest_is_checked(sheet, warning):
    assert problems_of(sheet) == [warning]
    assert [record.deal.outcome.score for record in verdicts_of(sheet)[0].records] == EUCHRE_SCORES


def test_the_manuals_sheets_verify():
    sheets = re.findall(r"```text\n(.*?)```", (ROOT / "site/manual/score-sheets.md").read_text("utf-8"), re.DOTALL)
    assert list(map(scores_of, sheets)) == [EUCHRE_SCORES[:2], BELA_SCORES[:2]]
