"""GitHub Actions workflow commands, which put each problem beside its line in a pull request."""

from replay.reports.display import printable, valid_unicode
from replay.reports.reporter import Reporter
from replay.reports.results import Result
from replay.reports.summary import Summary
from replay.reports.text import id_note

_IN_MESSAGE = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
_IN_PROPERTY = _IN_MESSAGE | {ord(character): f"%{ord(character):02X}" for character in ":,"}


class GithubReporter(Reporter):
    """GitHub marks only the first ten errors, so one of each cause goes first, and the rest wait in a file."""

    def add(self, result: Result) -> None:
        for problem in result.problems:
            file = problem.file or result.file
            properties = {
                "title": f"replay ({problem.code})",
                "file": valid_unicode(file),
                "line": problem.line,
                "endLine": problem.line,
                "col": problem.column,
                "endColumn": problem.end_column,
            }
            listed = ",".join(
                f"{name}={printable(str(value).translate(_IN_PROPERTY))}" for name, value in properties.items()
            )
            # The log shows only the message, so that says the place too.
            said = f"{file}:{problem.line}:{problem.column}{id_note(result.id)}: {problem.message}"
            message = "\n".join(map(printable, (said, *problem.help)))
            write = self.put_off if self.causes.add(result, problem) > 1 else self.write
            write(f"::{problem.severity} {listed}::{message.translate(_IN_MESSAGE)}\n")

    def finish(self, summary: Summary) -> None:
        self.write_put_off()
        self.write(" ".join(summary.in_words(self.speaker)) + "\n")
