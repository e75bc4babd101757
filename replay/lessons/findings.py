"""Goes through a lesson's tokens from the top, verifying each deal and holding each fact against the deal above."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from markdown_it.token import Token

from replay.core.problems import Place, Problem
from replay.i18n import Speaker
from replay.lessons.examples import Example, examples_of, stray
from replay.lessons.fences import is_deal, name_of
from replay.lessons.lookalikes import misspelling, overlooked
from replay.lessons.prose import Subject, check_prose, filled_in
from replay.lessons.token_places import Lines
from replay.verify import Verdict

if TYPE_CHECKING:
    from replay.verify.study_check import StudyVerdict


class Findings:
    """``files`` are those that the lesson names, whether or not they exist. ``ids`` are its walkthroughs'."""

    def __init__(self, text: str, folder: Path, budget: int | None) -> None:
        self.lines = Lines(text)
        self.files: set[Path] = set()
        self.ids: list[str] = []
        self.studies: list[StudyVerdict] = []
        self._folder = folder
        self._budget = budget
        self._examples: list[Example] = []
        self._warnings: list[Problem] = []
        self._first: Example | None = None
        self._above: Example | None = None
        self._study_above: Example | None = None
        self._studies_above: list[StudyVerdict] | None = []
        self._level = 1
        self._is_refused = False

    @property
    def is_lesson(self) -> bool:
        """Whether there is a deal or an error. Other Markdown may have no more than warnings."""
        return bool(self.ids) or bool(self._examples)

    def verdicts(self) -> list[Verdict]:
        """A warning goes with the verdict above it. It has one of its own only if there is no other."""
        examples = sorted(self._examples, key=lambda example: example.line)
        if not examples:
            return [stray(*self._warnings).report()] if self._warnings else []
        starts, warnings = [example.line for example in examples], defaultdict(list)
        for warning in self._warnings:
            warnings[max(0, bisect_right(starts, warning.place.line) - 1)].append(warning)
        return [example.report(*warnings[position]) for position, example in enumerate(examples)]

    def add(self, *problems: Problem) -> None:
        """Takes problems that belong to no script."""
        self._examples += [stray(problem) for problem in problems if problem.severity == "error"]
        self._warnings += [problem for problem in problems if problem.severity != "error"]

    def fill_in(self, text: str, speaker: Speaker, locate: Callable[[list[str]], Place]) -> str:
        """A title or a description, with its facts held against the first deal. ``locate`` finds some of its words."""
        filled, found = filled_in(text, self._subject(self._first), speaker)
        for wrong, (start, width) in found:
            self._blame(self._first, Problem(wrong, locate([text[start : start + width]])))
        return filled

    def refuse(self, problem: Problem) -> None:
        """The lesson can't be parsed, so this is all that is said about it."""
        self.add(problem)
        self._is_refused = True

    def read(self, tokens: Sequence[Token], speaker: Speaker) -> None:
        """A deal's fence becomes a ``deal`` token with ``examples`` by id, and a study's a ``study`` token.

        A fact gets the ``place`` of its words and the ``name_place`` of its braces, and if it is empty, its ``words``.
        """
        for position, token in enumerate(tokens):
            if token.type == "fence" and name_of(token) == "study":
                self._read_studies(token)
            elif token.type == "fence":
                self._read_fence(token)
            elif token.type == "heading_open":
                self._level = int(token.tag[1])
            elif token.type == "inline":
                self._read_text(token, speaker)
                if tokens[position - 1].type in ("td_open", "th_open"):
                    self.lines.pass_cell(token)
        if not self._is_refused:
            self.add(*overlooked(tokens, self.lines))

    def _read_fence(self, token: Token) -> None:
        if is_deal(token):
            examples = examples_of(token, self.lines, self._folder, self._budget, self.files)
            ids = [f"deal{number}" for number, _ in enumerate(examples, len(self.ids) + 1)]
            self.ids += ids
            token.type = "deal"
            token.meta = {"examples": dict(zip(ids, examples, strict=True)), "level": min(self._level + 1, 6)}
        elif problem := misspelling(token, self.lines):
            examples, token.meta["misspelt"] = [stray(problem)], True
        else:
            return
        self._examples += examples
        self._above = examples[-1]
        self._first = self._first or examples[0]

    def _read_studies(self, token: Token) -> None:
        examples = examples_of(token, self.lines, self._folder, self._budget, self.files)
        # A fence that can't be read gives a plain verdict, which only carries its problems.
        studies = [cast("StudyVerdict", it.verdict) for it in examples if type(it.verdict) is not Verdict]
        token.type, token.meta = "study", {"studies": studies}
        self.studies += studies
        self._examples += examples
        self._study_above, self._studies_above = examples[-1], studies or None

    def _read_text(self, inline: Token, speaker: Speaker) -> None:
        for meta in (token.meta for token in inline.children or () if token.type == "fact_open"):
            meta["place"], meta["name_place"] = (self.lines.in_text(inline, meta[key]) for key in ("span", "name_span"))
        for found, span in check_prose(inline.content, inline.children or [], self._subject(self._above), speaker):
            self._blame(self._above or self._study_above, Problem(found, self.lines.in_text(inline, span)))

    def _blame(self, example: Example | None, problem: Problem) -> None:
        if example is None:
            self.add(problem)
        else:
            example.problems.append(problem)

    def _subject(self, example: Example | None) -> Subject:
        verdict, is_sound = (example.verdict, example.sound) if example else (None, True)
        return Subject(verdict, self._budget, is_sound, self._studies_above)
