"""The JSON report: a result a line, and the summary last, when it is known."""

import json
from collections.abc import Mapping
from typing import Any

from replay.reports.display import valid_unicode
from replay.reports.reporter import Reporter
from replay.reports.results import Diagnostic, Result
from replay.reports.summary import DEPTHS, Summary

VERSION = 1


def _problem(problem: Diagnostic) -> Mapping[str, Any]:
    fields = {
        "severity": problem.severity,
        "code": problem.code,
        "line": problem.line,
        "column": problem.column,
        "end_column": problem.end_column,
        "message": problem.message,
        "help": problem.help,
    }
    if problem.pointer is not None:
        fields["pointer"] = problem.pointer
    if problem.file:
        fields["file"] = valid_unicode(problem.file)
    return fields if problem.legal is None else fields | {"legal": problem.legal}


def _result(result: Result) -> Mapping[str, Any]:
    return {
        **({} if result.id is None else {"id": result.id}),
        "file": valid_unicode(result.file),
        "line": result.line,
        "game": result.game,
        "ok": result.ok,
        "deals": [{"checked": deal.checked, "tricks": deal.tricks, "score": deal.score} for deal in result.deals],
        "problems": [_problem(problem) for problem in result.problems],
    }


class JsonReporter(Reporter):
    _OPENING = f'{{"version": {VERSION}, "results": ['
    _is_open = False

    def add(self, result: Result) -> None:
        self.write(f"{',' if self._is_open else self._OPENING}\n  {json.dumps(_result(result))}")
        self._is_open = True

    def finish(self, summary: Summary) -> None:
        counts = {
            "files": summary.files,
            "deals": summary.deals,
            "errors": summary.errors,
            "warnings": summary.warnings,
            "checked": {depth: summary.checked[depth] for depth in DEPTHS},
        }
        if summary.passed_over:
            counts["passed_over"] = summary.passed_over
        opening = "" if self._is_open else self._OPENING
        self.write(f'{opening}],\n "summary": {json.dumps(counts)},\n "ok": {json.dumps(not summary.errors)}}}\n')
