"""Rows with missing columns, against deals played at random and against plain enumeration."""

from functools import cache
from itertools import product
from random import Random

import pytest

from replay.notation.layout import write_script
from replay.reports.results import deal_result_of
from tests.support.lessons import problems_in
from tests.support.random_play import ALL_GAMES
from tests.support.scripts import verified
from tests.support.sheets import problems_of, random_sheet, scores_of, sheet_of, verdicts_of

KINDS = ("Deal", "Dealer", "Bidder", "Bid", " bid", " tricks", " points", " declared")


def without(rows, endings):
    return [{name: cell for name, cell in row.items() if not name.endswith(tuple(endings))} for row in rows]


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_true_match_verifies_whichever_columns_are_left_out_and_so_does_its_script(game):
    rng = Random(game)
    rows, scores = random_sheet(game, 3, 3)
    while not any(scores[-1]):  # A last row of zeros is yet to be played.
        rows.pop(), scores.pop()
    for dropped in (KINDS[1:], [kind for kind in KINDS[1:] if rng.random() < 0.5]):
        sheet = sheet_of(game, without(rows, [*dropped, rng.choice([" score", " total"])]))
        assert scores_of(sheet) == scores
        records = verified(write_script(verdicts_of(sheet)[0].script.statements)).records
        assert [record.deal.score for record in records] == scores


@cache
def bela_scores():
    """From the rules alone, for declarations of up to 100. No tricks come to 1 point."""
    scores, declarations = set(), (0, 20, 40, 50, 60, 70, 80, 90, 100)
    for ours, declared, bela in product({*range(163)} - {1, 161}, declarations, ((0, 0), (20, 0), (0, 20))):
        for extra in ((declared + bela[0], bela[1]), (bela[0], declared + bela[1])):
            own = (ours + extra[0], 162 - ours + extra[1])
            if ours in (0, 162):
                scores.add((sum(own) + 90, 0) if ours else (0, sum(own) + 90))
                continue
            scores.add(own if own[0] > own[1] else (0, sum(own)))
            scores.add(own if own[1] > own[0] else (sum(own), 0))
    return {score for score in scores if sum(score) <= 262}


@cache
def euchre_scores():
    """A lone bid is for all twelve tricks, and wins or loses 24."""
    scores = set()
    for tricks in range(13):
        stakes = [tricks if tricks >= bid else -bid for bid in range(3, 13)] + [24 if tricks == 12 else -24]
        scores |= {pair for stake in stakes for pair in ((stake, 12 - tricks), (12 - tricks, stake))}
    return scores | {(0, 0)}


@cache
def alley_scores():
    """With 13 cards. Each of four boards raises the last, and a side is held to its highest."""

    def score(bid, board, tricks):
        if board:
            return 130 * board * (1 if tricks == 13 else -1)
        return tricks if not bid else 4 * bid + tricks if tricks >= bid else -5 * bid

    scores = {(0, 0)}
    for boarders in product((False, True), repeat=4):
        sides = [seat % 2 for seat in range(4) if boarders[seat]]
        boards = [max((n for n, it in enumerate(sides, 1) if it == side), default=0) for side in (0, 1)]
        for ours, theirs, tricks in product(range(25), range(25), range(14)):
            if ours or theirs or sides:
                scores.add((score(ours, boards[0], tricks), score(theirs, boards[1], 13 - tricks)))
    return scores


@pytest.mark.parametrize(
    ("top", "possible", "changes"),
    [
        ("game: bela", bela_scores, 150),
        ("game: bid-euchre\nrule min-bid: 3\nrule lone: 24\nrule moon: no", euchre_scores, 150),
        ("game: back-alley\ndealer: W", alley_scores, 20),
    ],
)
def test_a_changed_figure_fails_exactly_when_no_deal_gives_it_and_the_nearest_figures_are_shown(top, possible, changes):
    rng, scores = Random(top), sorted(possible())
    for _ in range(changes):
        changed = list(rng.choice([it for it in rng.sample(scores, 30) if "bela" not in top or sum(it) < 235]))
        changed[rng.randrange(2)] += rng.choice((-10, -2, -1, 1, 3, 10))
        if changed == [0, 0]:
            continue
        (verdict,) = verdicts_of(f"{top}\nUs,Them\n{changed[0]},{changed[1]}\n")
        assert verdict.ok == (tuple(changed) in possible()), changed
        if not verdict.ok:
            nearest = tuple(figure for _, figure in verdict.problems[0].fault.facts["nearest"])
            distances = {it: abs(it[0] - changed[0]) + abs(it[1] - changed[1]) for it in scores if any(it)}
            assert distances[nearest] == min(distances.values()), changed


@pytest.mark.parametrize(
    ("sheet", "scores"),
    [
        ("game: bela\nMi;Vi\n120;62\n120;224\n372;224\n372;224\n", [(120, 62), (0, 162), (252, 0)]),
        ("game: bela\nMi;Vi\n120;62\n-;162\n120;224\n90;72\n", [(120, 62), (0, 162), (90, 72)]),
        ("game: bela\nMi bodovi;Vi bodovi\n120;62\n0;162\n", [(120, 62), (0, 162)]),
        ("game: bela\nZvao;Mi igra;Mi;Vi\nMi;100;150;82\n", [(150, 82)]),
        ("game: bela\nMi igra;Vi igra;Vi zvanja\n100;62;\n70;92;20\n", [(100, 62), (70, 112)]),
        ("game: bela\nMi;Vi\n1001;0\n", [(1001, 0)]),
        ("game: bela-three\nAna;Ivo;Eva\n0;238;0\n40;0;50\n", [(0, 238, 0), (40, 0, 50)]),
        # Only as defenders can Us reach the target and play on.
        ("game: bid-euchre\nrule target: 6\nrule min-bid: 3\nUs,Them\n6,6\n", [(6, 6)]),
        ("game: bid-euchre\nrule target: 8\nrule min-bid: 3\nUs,Them\n8,4\n-5,9\n", [(8, 4), (-5, 9)]),
        ("game: bela\nrule going-out: at-once\nbefore: NS 950, EW 900\nMi;Vi\n60;22\n", [(60, 22)]),
        ("game: bela\nrule going-out: at-once\nbefore: NS 950, EW 990\nZvao;Mi igra;Vi igra\nMi;60;22\n", [(60, 22)]),
    ],
)
def test_rows_that_some_deal_explains(sheet, scores):
    assert scores_of(sheet) == scores


@pytest.mark.parametrize(
    ("sheet", "problems"),
    [
        ("game: bela\nMi;Vi\n81;81\n90;72\n100;63\n",
         [("wrong-claim.no-deal", 3, "81;81"), ("wrong-claim.no-deal", 5, "100;63")]),
        ("game: bela\nMi;Vi\n90;72\n181;144\n271;216\n361;288\n", [("wrong-claim.no-deal", 4, "181;144")]),
        (
            "game: bela\nMi;Vi\n90;72\n180;144\n271;216\n360;288\n450;360\n",
            [("unchecked.after-slip", 6, "360;288"), ("wrong-claim.no-deal", 5, "271;216")],
        ),
        ("game: bela\nMi igra;Vi igra;Mi;Vi\n100;60;100;60\n", [("wrong-claim.points-sum", 3, "100;60")]),
        ("game: bid-euchre\nBidder,Bid,Us,Them\nUs,6,8,4\nUs,6,,\n", [("incomplete.row", 4, "Us,6,,")]),
        ("game: bela\nMi;Vi\n9999;5\n81;81\n90;72\n92;70\n",
         [("wrong-claim.no-deal", 3, "9999;5"), ("wrong-claim.no-deal", 4, "81;81")]),
        ('game: back-alley\nN bid,Us,Them\n"declares rainbow, 3",16,9\n',
         [("wrong-claim.no-deal", 3, '"declares rainbow, 3",16,9')]),
        ("game: bela\nMi got;Mi;Vi\n9;100;62\n", [("hand-size.taken", 3, "9")]),
        ("game: bela\nZvao;Mi igra;Mi;Vi\nMi;162;162;0\n", [("wrong-claim.score", 3, "162")]),
        ("game: bela\nrule declarations: no\nMi;Vi\n120;62\n150;62\n", [("wrong-claim.no-deal", 5, "150;62")]),
        ("game: bela\nrule bela: no\nrule declarations: no\nMi;Vi\n120;62\n", [("wrong-claim.no-deal", 5, "120;62")]),
        ("game: bela\nrule deals: 1\nMi;Vi\n90;72\n92;70\n93;69\n",
         [("unchecked.later-rows", 6, "93;69"), ("match-over", 5, "92;70")]),
        ("game: bela\nrule going-out: at-once\nMi;Vi\n60;22\n", [("wrong-claim.no-deal", 4, "60;22")]),
        ("game: bela\nrule deals: 2\nMi;Vi\n100;62\n100;62\n100;62\n", [("match-over", 6, "100;62")]),
        ("game: bela\nRb;Mi;Vi\n1;100;62\n77;100;62\n", [("deal-number", 4, "77")]),
        ("game: bela\nRb;Mi;Vi\n1;100;62\n2;;\n3;100;62\n", [("must-bid.no-score", 4, "2;;")]),
        ("game: bela\nMi;Vi;Agreed\n100;62;?\n", [("syntax.not-answer", 3, "?")]),
        ("game: bela\nFinal: Mi 999\tVi 0\nMi\tVi\n100\t62\n", [("unchecked.left-figure", 2, "Final: Mi 999")]),
        ("game: bid-euchre\nBidder,Bid,Us,Them\nUs,9,8,4\n", [("wrong-claim.no-deal", 3, "8,4")]),
        ("game: bid-euchre\nBidder,Bid,Us,Them\nUs,13,8,4\n", [("bid-not-allowed.number", 3, "13")]),
        ("game: bid-euchre\nBidder,Bid,Result,Us,Them\nUs,6,failed,8,4\n", [("wrong-claim.result-made", 3, "failed")]),
        ("game: bid-euchre\nDealer,N bid,E bid,S bid,W bid,Us,Them\nW,6H,5S,,,8,4\n", [("bid-too-low", 3, "5S")]),
        ("game: back-alley\nUs bid,Them bid,Us got,Them got\n6,5,7,7\n", [("hand-size.taken", 3, "7,7")]),
    ],
)  # fmt: skip
def test_rows_that_no_deal_explains(sheet, problems):
    assert sorted(problems_of(sheet)) == sorted(problems)


@pytest.mark.parametrize("no", ["0", "N", "no", "ne", "none", "FALSE", "✗", "☐", "-"])
def test_a_no_in_the_column_agreed_excuses_nothing(no):
    sheet = f"game: bela\nMi;Vi;Agreed\n100;62;{no}\n100;99;{no}\n0;324;1\n"
    assert problems_of(sheet) == [("wrong-claim.no-deal", 4, "100;99")]


def test_a_pad_of_totals_may_write_them_out_once_more():
    assert scores_of("game: bela\nMi;Vi\n100;62\n190;134\n190;134\n") == [(100, 62), (90, 72)]


def test_a_lesson_quotes_no_figure_that_was_filled_in(tmp_path):
    (tmp_path / "pad.csv").write_text("game: bela\nMi;Vi\n120;62\n")
    text = '```deal file=pad.csv\n```\n\n[120]{fact="score NS"}, [120]{fact="points NS"}\n'
    assert [key for key, *_ in problems_in(text, tmp_path / "a.md")] == ["bad-fact.filled-in"]


def test_the_report_tells_a_row_that_was_filled_in_from_one_that_was_whole():
    (verdict,) = verdicts_of("game: bid-euchre\nBidder,Bid,Tricks,Us,Them\nUs,6,8,8,4\nThem,7,,6,-7\n")
    results = [deal_result_of(record) for record in verdict.records]
    assert [(it.checked, it.tricks) for it in results] == [("score-only", {"NS": 8, "EW": 4}), ("filled-in", None)]
