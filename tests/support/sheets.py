"""Score sheets as CSV: some written by hand, and some of matches played at random."""

import csv
import io
import re
from random import Random

from openpyxl import Workbook

from replay.core.match import Match
from replay.core.moves import Bid
from replay.core.versions import resolve
from replay.formats.sheet.as_script import read_sheet
from replay.notation.writer import write_move
from replay.verify import verify
from tests.support.random_play import random_deal

EUCHRE = """\
game: bid-euchre
Hand,Dealer,Bidder,Bid,Trump,Us tricks,Them tricks,Us,Them
1,W,N,6,hearts,8,4,8,4
2,N,E,7,spades,6,6,14,-3
3,E,S,5,no-trump,5,7,19,4
"""
EUCHRE_SCORES = [(8, 4), (6, -7), (5, 7)]
BELA = """\
igra: bela
Zvao;Mi igra;Vi igra;Mi zvanja;Vi zvanja;Mi;Vi
Vi;52;110;;50;52;160
Mi;81;81;;;-;162
Mi;162;0;20;;272;-
"""
BELA_SCORES = [(52, 160), (0, 162), (272, 0)]
ALLEY_SCORES = [(31, 26), (-35, 26)]
# Each with its scores, worked out from the rules.
LAYOUTS = {
    "the bidders' tricks": ("game: bid-euchre\nBidder,Bid,Took,Us,Them\nUs,6,8,8,4\nE,7,6,14,-3\n", EUCHRE_SCORES[:2]),
    "made or not": ("game: bid-euchre\nBidder,Bid,Made,Us,Them\nUs,6,yes,8,4\nThem,7,N,6,-7\n", EUCHRE_SCORES[:2]),
    "bid and tricks": ("game: bid-euchre\nBidder,Bid/Made,Us,Them\nUs,6/8,8,4\nThem,7 / 6,6,-7\n", EUCHRE_SCORES[:2]),
    "columns that are not ours": (
        "game: bid-euchre\nDate,Bidder,Bid,Us,Them,Notes,x-beers\n8/1,Us,6,8,4,won 20,3\n,Them,7,14,-3,total,4\n",
        EUCHRE_SCORES[:2],
    ),
    "names of two words": (
        "game: bid-euchre\nBidder,Bid,Old Guard,Young Guns\nOld Guard,6,8,4\nyoung guns,7,14,-3\n",
        EUCHRE_SCORES[:2],
    ),
    "partners' names": (
        "game: bid-euchre\nGame,Hand,Tom & Ann,Bob & Sue\n1,1,8,4\n1,2,14,-3\n",
        EUCHRE_SCORES[:2],
    ),
    "such names in a header": (
        "game: bid-euchre\nplayers: Mary Ann, Tom, Big Al, Sue\nBidder,Bid,Tricks,Us,Them\nBig Al,6,8,8,4\n",
        EUCHRE_SCORES[:1],
    ),
    "a total in any column": (
        "game: bid-euchre\nBidder,Bid,Us,Total,Them,Total\nUs,6,8,8,4,4\nThem,7,6,14,-7,-3\n-,Total:,,14,,-3\n",
        EUCHRE_SCORES[:2],
    ),
    "what each player got": (
        "game: back-alley\nTom bid,Tom got,Ann bid,Ann got,Bob bid,Bob got,Sue bid,Sue got,Us,Them\n"
        "3,4,2,3,3,3,3,3,31,26\n3,3,2,2,4,3,3,4,-4,52\n",
        ALLEY_SCORES,
    ),
    "each bid with its tricks": (
        "game: back-alley\nN,E,S,W,Us,Them\n3/4,2/3,3/3,3/3,31,26\n7/3,-/2,pass/3,5/4,-35,26\n",
        ALLEY_SCORES,
    ),
    "teams' bids": ("game: back-alley\nUs bid,Us tricks,Them bid,Us,Them\n6,7,5,31,26\n7,6,5,-4,52\n", ALLEY_SCORES),
    "boards": ("game: back-alley\nN bid,E bid,S bid,W bid,Us tricks,Us,Them\nB,BB,BBB,,13,390,-260\n", [(390, -260)]),
    "a team's boards": ("game: back-alley\nUs bid,Them bid,Us tricks,Us,Them\nBB,1,12,-260,5\n", [(-260, 5)]),
    "no caller": ("game: bela\nMi igra;Mi zvanja;Vi zvanja;Mi;Vi\n52;;50;52;160\n81;;;52;322\n", BELA_SCORES[:2]),
    "only scores": ("game: bela\nMi;Vi\n52;160\n;162\n272;-\n", BELA_SCORES),
    "sums, a štiglja, and declarations that it took": (
        "game: bela\nZvao;Mi igra;Vi igra;Mi zvanja;Vi zvanja;Štiglja;Mi;Vi\n"
        "Mi;100;62;20 + 50;;;170;62\nVi;162;0;20;50;Mi;322;0\nVi;0;162;;;90;0;252\nMi;162;0;;20;;162;20\n",
        [(170, 62), (322, 0), (0, 252), (162, 20)],
    ),
}


def verdicts_of(sheet, given=()):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return [verify(script) for script in read_sheet(io.BytesIO(data), given)]


def scores_of(sheet, given=()):
    (verdict,) = verdicts_of(sheet, given)
    assert verdict.problems == []
    return [record.deal.score for record in verdict.records]


def problems_of(sheet):
    """Each problem's key, its line, and the text that it points at."""
    found = (problem for verdict in verdicts_of(sheet) for problem in verdict.problems)
    return [(fault.key, at.line, at.source[at.column - 1 : at.column - 1 + at.width]) for fault, at in found]


def as_csv(rows, delimiter=","):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows(rows)
    return written.getvalue()


def workbook_of(**tabs):
    """An .xlsx file with a worksheet for each of these sheets, given as CSV or as rows."""
    book = Workbook()
    for title, sheet in tabs.items():
        tab = book.create_sheet(title)
        for row in [re.split("[,;]", line) for line in sheet.splitlines()] if isinstance(sheet, str) else sheet:
            tab.append([int(cell) if re.fullmatch(r"-?\d+", str(cell)) else cell or None for cell in row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _row_of(deal, totals):
    names, sides = deal.table.names, deal.columns.names
    row = {"Dealer": names[deal.setup.dealer]}
    bids = [(seat, move) for seat, move in deal.log if type(move) is Bid]
    if "contract" not in deal.rules.statements:
        row |= {f"{name} bid": ", ".join(write_move(bid) for by, bid in bids if names[by] == name) for name in names}
        row |= {f"{name} tricks": tricks for name, tricks in zip(names, deal.taken or [""] * len(names), strict=True)}
    else:
        last = next((bid for seat, bid in reversed(bids) if seat == deal.bidder and bid.word != "pass"), None)
        row |= {"Bidder": names[deal.bidder] if last else "", "Bid": write_move(last) if last else "pass"}
        row |= {f"{side} tricks": tricks for side, tricks in zip(sides, deal.tricks_by(deal.columns), strict=True)}
    figures = {**deal.outcome.tallies, "score": deal.outcome.score, "total": totals}
    return row | {f"{side} {name}": n for name, each in figures.items() for side, n in zip(sides, each, strict=True)}


def random_sheet(game, seed, deals=5):
    """The rows of a match, each a dict by the columns' names, and the score of each."""
    rules, rng, rows, scores = resolve(game), Random(f"{game} {seed}"), [], []
    match = Match(rules)
    while len(rows) < deals and not match.winners:
        deal = random_deal(rules, rng, number=match.number or 1, dealer=match.dealer)
        if deal.thrown_in in (None, "all-passed") and (rows or not deal.thrown_in):
            match.record(deal)
            rows.append({"Deal": len(rows) + 1, **_row_of(deal, match.totals)})
            scores.append(deal.outcome.score)
    return rows, scores


def sheet_of(game, rows, delimiter=","):
    return as_csv([[f"game: {game}"], list(rows[0]), *([row[name] for name in rows[0]] for row in rows)], delimiter)
