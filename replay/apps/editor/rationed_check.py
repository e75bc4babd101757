"""Verifies the editor's text, with no more work than a reader will wait for."""

from itertools import islice
from typing import NamedTuple

from replay.apps.play.game import without_advice
from replay.apps.request import RefusedError, Request
from replay.core.problems import fault
from replay.core.ration import RationSpentError, rationed
from replay.notation.script import Script
from replay.notation.source import split_texts
from replay.notation.statements import DealNumber, WhatIf
from replay.notation.study_reader import is_study
from replay.runner.readers import read_pasted
from replay.runner.script_verdicts import scripts, verdict_of
from replay.verify import Verdict, verify

# The solver's nodes for one request: at every keystroke, and when the reader has asked for more.
AS_YOU_TYPE = 2_000_000
ON_REQUEST = 100_000_000
_MOST_SCRIPTS = 20
_MOST_STATEMENTS = 4_000
_MOST_LINES_OF_PLAY = 100


class CheckedText(NamedTuple):
    """Unless it ``is_whole``, all that needs the solver was left out, and so were the side lines."""

    verdicts: list[Verdict]
    is_whole: bool

    @property
    def ok(self) -> bool:
        return all(verdict.ok for verdict in self.verdicts)


def too_much() -> RefusedError:
    return RefusedError(fault("editor.too-much"))


def scripts_in(request: Request) -> list[Script]:
    found = list(islice(scripts(read_pasted(request.text, request.own), request.own), _MOST_SCRIPTS + 1))
    if not found:
        raise RefusedError(fault("nothing-to-check.any-page"))
    kinds = [type(statement) for script in found for statement in script.statements]
    lines_of_play = kinds.count(DealNumber) + kinds.count(WhatIf)
    if len(found) > _MOST_SCRIPTS or len(kinds) > _MOST_STATEMENTS or lines_of_play > _MOST_LINES_OF_PLAY:
        raise too_much()
    return found


def read(request: Request, nodes: int) -> CheckedText:
    if is_study(request.text.splitlines()):
        return _studies(request, nodes)
    found = scripts_in(request)
    try:
        with rationed(nodes):
            return CheckedText([verdict_of(script) for script in found], is_whole=True)
    except RationSpentError:
        return CheckedText(moves_checked(found), is_whole=False)


def _studies(request: Request, nodes: int) -> CheckedText:
    """A study is read at every keystroke, and measured only on request. Several share the nodes."""
    from replay.verify.study_check import measure_study, read_studies

    verdicts = read_studies(islice(split_texts(request.text), _MOST_SCRIPTS + 1), request.own)
    if len(verdicts) > _MOST_SCRIPTS:
        raise too_much()
    if not (reading := CheckedText(list(verdicts), is_whole=True)).ok or nodes < ON_REQUEST:
        return reading._replace(is_whole=not reading.ok)
    try:
        for verdict in verdicts:
            measure_study(verdict, None, nodes // len(verdicts))
    except RationSpentError:
        raise too_much() from None
    return reading


def moves_checked(found: list[Script]) -> list[Verdict]:
    """Even this has a ration: in a deal with one hand, each card is a search for a layout that allows it."""
    try:
        with rationed(10 * AS_YOU_TYPE):
            return [verify(script._replace(statements=list(without_advice(script.statements)))) for script in found]
    except RationSpentError:
        raise too_much() from None
