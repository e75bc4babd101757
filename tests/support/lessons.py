"""Short ways to write a lesson or a site in a test."""

from functools import cache

from replay.lessons import check_lesson_text
from replay.reports.text import format_result
from replay.runner import Checker
from replay.site.builder import Builder
from tests.support.scripts import GUIDE, ROOT

OUR_SITE = ROOT / "site"
# Lines 1 to 18 of a lesson, with a blank line after.
GUIDE_FENCE = f"```deal\n{GUIDE}```\n\n"


def problems_in(text, path=OUR_SITE / "lesson.md"):
    """Each problem's key, its line, and the characters that it points at."""
    lines = text.splitlines()
    return [
        (fault.key, place.line, lines[place.line - 1][place.column - 1 : place.column - 1 + place.width])
        for verdict in check_lesson_text(text, path)
        for fault, place in verdict.problems
    ]


@cache
def our_site():
    """The files of our own site, whose every deal, fact and link is checked as it is built."""
    files, complaints, _ = Builder(OUR_SITE, analysis=False, strict=True).build()
    assert complaints.ok, "".join(map(format_result, complaints.results(Checker().speaker)))
    return files


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def page(title, body="", **front):
    """The body begins on line 4, and one line further down for each other key."""
    return "\n".join(["---", f"title: {title}", *(f"{key}: {value}" for key, value in front.items()), "---", body])
