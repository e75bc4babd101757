"""Reads a lesson's file: its front matter, its tokens, and all that is wrong with it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from replay.core.problems import Problem, fault
from replay.i18n import LANGUAGES
from replay.lessons.extras import extras_plugin
from replay.lessons.findings import Findings
from replay.lessons.front_matter import PROSE, FrontMatter, split_front_matter
from replay.lessons.panels import unclosed_answers
from replay.lessons.plugin import Manner, lesson_syntax
from replay.lessons.token_places import Lines
from replay.lessons.translations import Gist, differences, split_name
from replay.lessons.unfenced import published_in
from replay.notation.source import Text, read_texts, split_texts
from replay.verify import Verdict

_SIGNS_OF_A_LESSON = re.compile(r"(```|~~~) *(deal|study)|\{fact|^title:|\badut\W*:", re.IGNORECASE | re.MULTILINE)


class Lesson(NamedTuple):
    """``render`` gives the HTML of the tokens as they then are, or of the ``tokens=`` that it is given.

    It is only for a lesson that verifies.
    ``definitions`` has the rows on which each address of a reference link is given. ``body`` is the text, with
    blank lines in place of the front matter.
    """

    front_matter: dict[str, str]
    tokens: list[Token]
    findings: Findings
    render: Callable[..., str]
    definitions: dict[str, range]
    body: str

    def gist(self) -> Gist | None:
        """What to compare with the lesson's other languages. None if it has errors, or says that it is adapted."""
        is_sound = all(verdict.ok for verdict in self.findings.verdicts())
        is_adapted = self.front_matter.get("translation") == "adapted"
        return Gist(self.tokens, self.findings.lines) if is_sound and not is_adapted else None


@cache
def _markdown(budget: int | None) -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).use(extras_plugin).use(lesson_syntax, budget=budget)


def check_lesson(path: Path, *, budget: int | None = None) -> list[Verdict]:
    """A verdict for each script, and for each problem that belongs to none. Places are the lesson's own.

    An empty list means that there was nothing to check. Raises ``OSError`` if the file can't be read.
    A translation, such as ``tricks.hr.md``, is also compared with the original beside it.
    """
    lesson = read_lesson(text_in(path), path, budget=budget)
    if (file := _original_of(path)) and (gist := lesson.gist()):
        with suppress(OSError):  # the original's own check says so
            original = read_lesson(text_in(file), file, budget=budget)
            if any(it.findings.ids or it.findings.studies for it in (lesson, original)) and (
                its_gist := original.gist()
            ):
                lesson.findings.add(*differences(gist, its_gist, file.name))
    return _verdicts(lesson, path, budget)


def _verdicts(lesson: Lesson, path: Path, budget: int | None) -> list[Verdict]:
    published = published_in(lesson.body, lesson.tokens, path, budget) if lesson.tokens else []
    return sorted([*lesson.findings.verdicts(), *published], key=lambda verdict: verdict.script.line)


def _original_of(path: Path) -> Path | None:
    """The file with no language in its name, or else with the first language that there is."""
    name, language = split_name(path.name)
    earlier = ["", *(f".{each}" for each in LANGUAGES[: LANGUAGES.index(language)])] if language else []
    return next(filter(Path.is_file, (path.with_name(f"{name}{tag}{path.suffix}") for tag in earlier)), None)


def check_lesson_text(text: str, path: Path, *, budget: int | None = None) -> list[Verdict]:
    """As ``check_lesson``. The ``path`` only says where a fence's ``file=`` starts from."""
    (whole,) = split_texts(text, scripts=False)
    return _verdicts(read_lesson(whole, path, budget=budget), path, budget)


def text_in(path: Path) -> Text:
    with path.open("rb") as file:
        (whole,) = read_texts(file, scripts=False)
    return whole


def read_lesson(text: Text, path: Path, *, budget: int | None, manner: Manner | None = None) -> Lesson:
    """Check a lesson. Given a ``manner``, render it too.

    Without one, Markdown that has no title, deal or fact is not taken for a lesson.
    """
    lines = Lines("\n".join(text.lines))
    front = _unreadable(text.problem, lines.text) if text.problem else split_front_matter(lines)
    env: dict[str, Any] = {"path": path, "manner": manner or Manner("en", analysis=False)}
    markdown = _markdown(budget)
    tokens = markdown.parse(front.body, env)
    findings: Findings = env["findings"]
    values = dict(front.values)
    if manner or front.marks_lesson or findings.is_lesson:
        findings.add(*front.problems, *unclosed_answers(tokens, lines))
        for name in filter(values.__contains__, PROSE):
            values[name] = findings.fill_in(values[name], env["speaker"], partial(lines.find, rows=front.rows[name]))
    definitions = {entry["href"]: range(*entry["map"]) for entry in env.get("references", {}).values()}
    render = partial(markdown.renderer.render, tokens=tokens, options=markdown.options, env=env)
    return Lesson(values, tokens, findings, render, definitions, front.body)


def _unreadable(problem: Problem, source: str) -> FrontMatter:
    found, place = problem
    if found.key == "limit.script":
        return FrontMatter("", [Problem(fault("limit.lesson", **found.facts), place)], marks_lesson=True)
    return FrontMatter("", [problem], marks_lesson=bool(_SIGNS_OF_A_LESSON.search(source)))
