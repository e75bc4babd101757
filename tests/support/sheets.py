"""Score sheets as CSV: some written by hand, and some of matches played at random."""

import csv
import io
from random import Random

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


def verdicts_of(sheet, given=()):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return [verify(script) for script in read_sheet(io.BytesIO(data), given)]


def scores_of(sheet, given=()):
    (verdict,) = verdicts_of(sheet, given)
    assert verdict.problems == []
    return [record.deal.outcome.score for record in verdict.records]


def problems_of(sheet):
    """Each problem's key, its line, and the text that it points at."""
    found = (problem for verdict in verdicts_of(sheet) for problem in verdict.problems)
    return [(fault.key, at.line, at.source[at.column - 1 : at.column - 1 + at.width]) for fault, at in found]


def as_csv(rows, delimiter=","):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows(rows)
    return written.getvalue()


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
