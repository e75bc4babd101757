"""The columns and marks that real tables use, and that nothing on a sheet is overlooked."""

import csv

import pytest

from tests.support.sheets import BELA, EUCHRE, EUCHRE_SCORES, LAYOUTS, as_csv, problems_of, scores_of, verdicts_of

PAD = "game: bela\nZvao;Mi igra;Vi igra;Mi zvanja;Vi zvanja;Štiglja;Mi;Vi\n"
BIDS = "game: bid-euchre\nN bid,E bid,S bid,W bid,Bidder,Bid,Tricks,Us,Them\n"


@pytest.mark.parametrize(("sheet", "scores"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_tables_own_layout(sheet, scores):
    assert scores_of(sheet) == scores


def test_a_new_game_number_begins_a_new_match():
    sheet = "game: bid-euchre\nGame,Hand,Bidder,Bid,Made,Us,Them\n1,1,Us,6,8,8,4\n,2,Us,6,7,15,9\n2,1,Them,6,8,4,8\n"
    assert [(it.problems, it.records[-1].totals) for it in verdicts_of(sheet)] == [([], (15, 9)), ([], (4, 8))]
    without_hands = "game: bela\nPartija;Mi;Vi\n1;90;72\n1;92;70\n1;93;69\n2;94;68\n2;95;67\n"
    assert [(it.problems, len(it.records)) for it in verdicts_of(without_hands)] == [([], 3), ([], 2)]


@pytest.mark.parametrize(
    "rows",
    [
        "Agreed;Mi;Vi\nMi;100;;100;62\nMi;70;kontra;100;386\nVi;62;ne;162;486",
        "Dogovor;Mi;Vi\nMi;100;;100;62\n;;da;-;324\nVi;62;;62;100",
        "Agreed;Mi;Vi\nMi;100;;100;62\nMi;70;Mi 0, Vi 324;0;324\nVi;62;;62;100",
        "Mi agreed;Vi agreed\nMi;100\n;70;0;324\nVi;62",
    ],
)
def test_an_agreed_score(rows):
    (verdict,) = verdicts_of(f"game: bela\nZvao;Mi igra;{rows}\n")
    assert (verdict.problems, verdict.records[-1].totals) == ([], (162, 486))
    assert [record.checked for record in verdict.records] == ["score-only", "agreed", "score-only"]


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        (PAD + "Mi;100;62;;;x;100;62", ("wrong-claim.no-sweep", 3, "x")),
        (PAD + "Mi;162;0;;;Vi;252;0", ("wrong-claim.no-sweep", 3, "Vi")),
        (PAD + "Mi;162;0;;;100;252;0", ("wrong-claim.sweep-bonus", 3, "100")),
        (PAD + "Mi;162;0;;;-;252;0", ("wrong-claim.unmarked-sweep", 3, "-")),
        (PAD + "Mi;162;0;50;50;x;352;0", ("wrong-claim.declared-trickless", 3, "50")),
        (PAD + "Mi;162;0;;20;x;252;0", ("wrong-claim.no-deal", 3, "252;0")),
        (BIDS + "9,,,,N,6,8,8,4", ("repeated.cells", 3, "9")),
        (BIDS + "6,7,,,N,6,8,8,4", ("repeated.cells", 3, "7")),
        (BIDS + "-,5,,,N,6,8,8,4", ("repeated.cells", 3, "5")),
        ("game: bid-euchre\nBidder,Bid,Us tricks,Tricks\nN,6,8,7", ("repeated.cells", 3, "7")),
        ("game: bid-euchre\nBidder,Bid,N got,S got,Us tricks\nN,6,3,4,8", ("repeated.cells", 3, "8")),
        ("game: bid-euchre\nBidder,Bid,Tricks,Us score,Us\nN,6,8,8,8\nN,6,7,7,7", ("wrong-claim.total", 4, "7")),
        (EUCHRE.replace("19,4", "-,-"), ("wrong-claim.total", 5, "-")),
        (EUCHRE.replace("Hand,", "1,W,N,6,hearts,8,4,99,4\nHand,"), ("unchecked.left-figure", 2, "1")),
        (BELA.replace("Vi;52", ";;;;;999;5\n;;;;;0;0\nVi;52"), ("unchecked.left-figure", 3, "999")),
        ("game: back-alley\nUs,Them,Us,Them\n6/7,05-Jun,31,26\n6/6,5/6,,", ("syntax.date", 3, "05-Jun")),
        ("game: bela\nZvao;Mi igra;Agreed\nMi;100;yes", ("incomplete.row", 3, "Mi;100;yes")),
    ],
)
def test_a_false_or_unread_cell_is_pointed_at(sheet, problem):
    assert problems_of(sheet) == [problem]


def test_the_rows_after_one_that_cannot_be_are_still_checked():
    sheet = EUCHRE.replace("8,4,8,4", "8,5,8,4")
    assert problems_of(sheet.replace("19,4", "19,5")) == [("hand-size.taken", 3, "8,5"), ("wrong-claim.total", 5, "5")]
    assert [record.deal.score for record in verdicts_of(sheet)[1].records] == EUCHRE_SCORES[1:]


@pytest.mark.parametrize("sheet", [EUCHRE + "4,S\n", BELA, *(sheet for sheet, _ in LAYOUTS.values())])
def test_a_false_row_or_figure_is_noticed_wherever_it_is_put(sheet):
    """Only a cell that the sheet says is not ours may hold anything."""
    delimiter = ";" if ";" in sheet else ","
    rows = list(csv.reader(sheet.splitlines(), delimiter=delimiter))
    names = next(at for at, row in enumerate(rows) if ":" not in row[0])
    ours = [at for at, name in enumerate(rows[names]) if not name.startswith(("Date", "Notes", "x-"))]
    false_deal = [*rows[names + 1]]
    false_deal[ours[-1]] = "777"
    inserted = [false_deal, ["", "", *[""] * len(false_deal), "777"], [""] * ours[-1] + ["777"]]
    # Figures alone, just above the first deal, are the totals to start from.
    places = [(at, row) for at in range(len(rows) + 1) for row in inserted if (at, row) != (names + 1, inserted[2])]
    changed = [[*rows[:at], row, *rows[at:]] for at, row in places]
    for at, row in enumerate(rows[names + 1 :], names + 1):
        empty = [cell for cell in ours if cell < len(row) and not row[cell]]
        for cell in (*empty, len(rows[names])):
            padded = row + [""] * (len(rows[names]) + 1 - len(row))
            changed.append([*rows[:at], [*padded[:cell], "777", *padded[cell + 1 :]], *rows[at + 1 :]])
    assert [text for each in changed if not problems_of(text := as_csv(each, delimiter))] == []
