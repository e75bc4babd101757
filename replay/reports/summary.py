"""Counts what a run checked, and how fully."""

from collections import Counter

from replay.i18n import Speaker
from replay.reports.results import Result

DEPTHS = ("full", "score-only", "filled-in", "agreed", "thrown-in", "ending", "partial")


class Summary:
    """``checked`` counts deals by how fully they were checked. ``passed_over`` counts files that seem to hold one."""

    def __init__(self, passed_over: int = 0) -> None:
        self.passed_over = passed_over
        self.files = self.errors = self.warnings = 0
        self.checked = Counter[str]()
        self._lacks_input = False
        self._last_file: str | None = None

    def add(self, result: Result) -> None:
        for deal in result.deals:
            self.checked[deal.checked] += 1
        was_read = True
        for problem in result.problems:
            self.errors += problem.severity == "error"
            self.warnings += problem.severity != "error"
            self._lacks_input |= problem.code == "nothing-to-check"
            was_read = bool(result.deals) or problem.code not in ("nothing-to-check", "unreadable")
        if was_read and result.file != self._last_file:
            self.files, self._last_file = self.files + 1, result.file

    @property
    def deals(self) -> int:
        return self.checked.total()

    @property
    def exit_status(self) -> int:
        return 2 if self._lacks_input else 1 if self.errors else 0

    def in_words(self, speaker: Speaker) -> tuple[str, str]:
        """What was checked, and what was found."""
        depths = [speaker.text(f"report.{depth}", n=self.checked[depth]) for depth in DEPTHS if self.checked[depth]]
        checked = speaker.text(
            "report.checked-how" if depths else "report.checked",
            n=self.deals,
            files=speaker.say("report.files", n=self.files),
            how=(speaker.text("list.comma").join(depths),),
        )
        if self.passed_over:
            checked += " " + speaker.text("report.passed-over", n=self.passed_over)
        counts = {"report.errors": self.errors, "report.warnings": self.warnings}
        problems = [speaker.say(key, n=count) for key, count in counts.items() if count]
        return checked, speaker.text("report.found" if problems else "report.clean", problems=problems)
