"""A diagnostic as people read it: the code and the sentence, the place, the line, a caret, and help."""

from dataclasses import replace

from replay.reports.display import Display, width_of
from replay.reports.reporter import Reporter
from replay.reports.results import Diagnostic, Result
from replay.reports.summary import Summary

_PLAIN = Display()
_LINE_CHARACTERS = 120
_MESSAGE_CHARACTERS = 600
_MANY_ERRORS = 10
_TAB = "    "


def _excerpt(problem: Diagnostic) -> tuple[str, str, str]:
    """The line before the fault, at it and after it. A long line is cut down to what is near."""
    line, start, end = (
        problem.source,
        problem.column - problem.source_column,
        problem.end_column - problem.source_column,
    )
    before, at, after = line[:start].ljust(min(start, len(line) + 1)), line[start:end], line[end:]
    if len(line) <= _LINE_CHARACTERS:
        return before, at, after
    near = _LINE_CHARACTERS // 3
    return (
        before if len(before) <= near else f"…{before[-near:]}",
        _abridged(at, near),
        after if len(after) <= near else f"{after[:near]}…",
    )


def _abridged(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"


def id_note(record_id: str | int | None) -> str:
    return "" if record_id is None else f" [x-id: {record_id}]"


def format_diagnostic(file: str, problem: Diagnostic, display: Display = _PLAIN, note: str = "") -> str:
    """The ``note`` goes after the place."""
    paint, show, number = display.paint, display.show, str(problem.line)
    margin, message = " " * len(number), show(_abridged(problem.message, _MESSAGE_CHARACTERS))
    pointer = f" ({show(_abridged(problem.pointer, _LINE_CHARACTERS))})" if problem.pointer else ""
    lines = [
        paint(f"{problem.severity}[{problem.code}]", problem.severity) + paint(f": {message}", "strong"),
        f"{margin}{paint('-->', 'margin')} {show(problem.file or file)}:{number}:{problem.column}{pointer}{show(note)}",
    ]
    if problem.source:
        before, at, after = (show(part.replace("\t", _TAB)) for part in _excerpt(problem))
        bar, carets = paint("|", "margin"), paint("^" * max(width_of(at), 1), problem.severity)
        lines += [
            f"{margin} {bar}",
            f"{paint(number, 'margin')} {bar} {before}{at}{after}".rstrip(" "),
            f"{margin} {bar} {' ' * width_of(before)}{carets}",
        ]
    lines += [f"{margin} {paint('=', 'margin')} {show(line)}" for line in problem.help]
    return "\n".join(lines)


def format_result(result: Result, display: Display = _PLAIN) -> str:
    """Its diagnostics, with a blank line after each."""
    note = id_note(result.id)
    return "".join(f"{format_diagnostic(result.file, problem, display, note)}\n\n" for problem in result.problems)


class TextReporter(Reporter):
    def add(self, result: Result) -> None:
        if result.problems:
            self.write(format_result(result, self.display))
        for problem in result.problems:
            if problem.severity == "error":
                self.causes.add(result, problem)

    def finish(self, summary: Summary) -> None:
        if summary.errors >= _MANY_ERRORS and len(causes := self.causes.commonest()) <= summary.errors / 2:
            self.write(self.display.paint(self.display.show(self.speaker.text("report.causes")), "strong") + "\n\n")
            for count, (result, problem) in causes:
                heading = self.display.show(self.speaker.text("report.cause", n=count))
                brief = format_diagnostic(result.file, replace(problem, source=""), self.display, id_note(result.id))
                self.write(f"{heading}\n{brief}\n\n")
        checked, found = map(self.display.show, summary.in_words(self.speaker))
        style = "error" if summary.errors else "warning" if summary.warnings else "fine"
        self.write(f"{checked} {self.display.paint(found, style)}\n")
