"""Short ways to verify a script in a test."""

from pathlib import Path

from replay.core.view import view_of
from replay.notation.source import split_texts
from replay.runner.script_verdicts import verdicts

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"

GUIDE_HANDS = """\
S: 9H JH AH JD 7C QC JS KS
E: 7D 9D 10D KD 10C KC 7S 9S
N: 7H 10H 8D QD 8C 9C JC 8S
W: 8H QH KH AD AC 10S QS AS
"""
GUIDE_PLAY = """\
trick 1: S JH; E 7D; N 10H; W 8H
trick 2: S 9H; E 7S; N 7H; W QH
trick 3: S AH; E 9D; N QD; W KH
trick 4: S KS; E 9S; N 8S; W 10S
trick 5: W AD; S JD; E 10D; N 8D
trick 6: W AC; S 7C; E 10C; N 8C
trick 7: W AS; S JS; E KD; N 9C
trick 8: W QS; S QC; E KC; N JC
"""
# Bela Balkan's example deal. The hands are lines 3 to 6, and trick N is line 7 + N.
GUIDE = f"game: bela\ndealer: W\n{GUIDE_HANDS}bids: S hearts\n{GUIDE_PLAY}score: NS 0, EW 162\n"


def verdict_of(script):
    (verdict,) = verdicts(split_texts(script))
    return verdict


def verified(script):
    verdict = verdict_of(script)
    assert verdict.problems == []
    return verdict


def errors(script):
    """Each problem as its code and its line."""
    return [(problem.fault.code, problem.place.line) for problem in verdict_of(script).problems]


def code_of(script):
    """The code of a script's one problem."""
    ((code, _),) = errors(script)
    return code


def score_of(script):
    """The last deal's score, by side."""
    deal = verified(script).records[-1].deal
    return dict(zip(deal.table.columns.names, deal.outcome.score, strict=True))


def view_at_the_end_of(script):
    (record,) = verified(f"{script}\nstop").records
    return view_of(record.deal, record.deal.setup.only[0], record.assumed_at(len(record.deal.log)))
