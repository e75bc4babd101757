"""Verifies the scripts that a ``deal`` fence holds or names, and likewise a ``study`` fence's studies."""

import io
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path

from markdown_it.token import Token

from replay.core.files import SCRIPTS, SHEET, STUDY, kind_of, suffix_of
from replay.core.problems import Fault, Problem, fault, nearest
from replay.core.progress import is_hurried
from replay.core.version_file import OwnVersions
from replay.lessons.fences import Fence, FenceOption, name_of, read_fence
from replay.lessons.note_facts import with_notes_checked
from replay.lessons.token_places import Lines, row_of
from replay.notation.script import Script
from replay.notation.source import read_texts
from replay.project import own_versions, project_of
from replay.verify import Verdict, parse_with, verify


class Example:
    """One script of a lesson, which begins at ``line``.

    The ``verdict`` is the script's own, and is shared by every lesson that shows it. ``problems`` are what the lesson
    has to answer for, at its own places: an expected failure is not among them, and a false fact is.
    """

    def __init__(self, verdict: Verdict, line: int, problems: Sequence[Problem], tricks: range | None = None) -> None:
        self.verdict = verdict
        self.line = line
        self.problems = list(problems)
        self.tricks = tricks
        self.sound = all(problem.severity != "error" for problem in problems)

    def report(self, *others: Problem) -> Verdict:
        verdict = copy(self.verdict)
        verdict.script = verdict.script._replace(line=self.line)
        verdict.problems = sorted([*self.problems, *others], key=lambda problem: problem.place)
        return verdict


def stray(*problems: Problem) -> Example:
    """Carries problems that belong to no script."""
    first = problems[0].place
    return Example(Verdict(Script(first.line, (), (), lambda index, part: first)), first.line, problems)


def examples_of(token: Token, lines: Lines, folder: Path, budget: int | None, files: set[Path]) -> list[Example]:
    """One for each script, and never none. A file that the fence names is added to ``files``."""
    fence, is_study = read_fence(token, lines), name_of(token) == "study"
    if is_study and (option := fence.expect or fence.tricks):
        return [stray(Problem(fault("bad-fence.study-option"), option.place))]
    if fence.problems:
        return [stray(*fence.problems)]
    kind = STUDY if is_study else SHEET if fence.file and kind_of(fence.file.value) == SHEET else SCRIPTS
    source = _read(fence.file.value, kind, folder, files) if fence.file else token.content.encode()
    if isinstance(source, Fault):
        assert fence.file is not None
        return [stray(Problem(source, fence.file.place))]

    examples = []
    own = own_versions((folder / fence.file.value).parent if fence.file else folder)
    read = {STUDY: _studies, SHEET: _sheets}.get(kind)
    for verdict in read(source, budget, own) if read else verdicts_of(source, budget, own, bool(fence.expect)):
        if fence.file:
            line, problems = fence.place.line, [_in_file(problem, fence.file) for problem in verdict.problems]
        else:
            line = row_of(token) + 1 + verdict.script.line
            problems = [Problem(found, lines.in_fence(token, place)) for found, place in verdict.problems]
        problems = _unexpected(problems, fence.expect) if fence.expect else problems
        example = Example(verdict, line, problems, fence.shown)
        example.problems += _missing_tricks(fence, verdict) if example.sound else []
        examples.append(example)
    return examples or [stray(Problem(fault("incomplete.study"), fence.place))]


def _studies(source: bytes, budget: int | None, own: OwnVersions) -> Iterator[Verdict]:
    from replay.verify.study_check import checked_studies  # brings in the solver

    return checked_studies(read_texts(io.BytesIO(source)), own, budget)


def _sheets(source: bytes, budget: int | None, own: OwnVersions) -> Iterator[Verdict]:
    """An error may part a sheet into several scripts. Sound ones are then left out, so that ``expect=`` holds."""
    from replay.formats.sheet.as_script import read_sheet

    verdicts = [verify(script._replace(own=own), budget) for script in read_sheet(io.BytesIO(source), own=own)]
    is_sound = all(verdict.ok for verdict in verdicts)
    return (verdict for verdict in verdicts if verdict.problems or is_sound)


def verdicts_of(
    source: bytes, budget: int | None, own: OwnVersions = (), may_fail: bool = False
) -> tuple[Verdict, ...]:
    """Remembered, because a deal recurs in translations and rebuilds, and its ``!`` may take seconds to settle.

    The notes of a script that fails are checked only if it ``may_fail``, since only then are they shown.
    """
    return _verdicts_of(source, budget, own, may_fail, is_hurried())


@lru_cache(maxsize=2048)
def _verdicts_of(source: bytes, budget: int | None, own: OwnVersions, may_fail: bool, _: bool) -> tuple[Verdict, ...]:
    """The last argument keeps a hurried verdict from ever standing in for a real one."""
    scripts = [parse_with(text, own) for text in read_texts(io.BytesIO(source))]
    written = [script for script in scripts if not script.is_blank] or scripts[:1]
    verdicts = (verify(script, budget) for script in written)
    return tuple(with_notes_checked(verdict, budget) if verdict.ok or may_fail else verdict for verdict in verdicts)


def _read(name: str, kind: str, folder: Path, files: set[Path]) -> bytes | Fault:
    try:
        path = (folder / name).resolve()
        if Path(name).is_absolute() or not path.is_relative_to(project_of(folder)):
            return fault("bad-fence.outside", word=name)
        if any((kind_of if kind == SHEET else suffix_of)(each) != kind for each in (name, path)):
            return fault("bad-fence.not-study" if kind == STUDY else "bad-fence.not-deal", word=name)
        files.add(path)
        if not path.is_file():
            near = nearest(path.name, [other.name for other in path.parent.glob(f"*{suffix_of(path)}")])
            return fault("missing-file", word=name, hint=near and Path(name).with_name(near).as_posix())
        return path.read_bytes()
    except (OSError, RuntimeError) as error:  # a loop of links is a RuntimeError before Python 3.13
        return fault("missing-file.unreadable", word=name, reason=getattr(error, "strerror", None) or str(error))


def _in_file(problem: Problem, file: FenceOption) -> Problem:
    (key, facts), place = problem
    origin = f"{file.value}:{place.pointer or f'{place.line}:{place.column}'}"
    return Problem(Fault(key, {**facts, "origin": origin}), file.place)


def _unexpected(problems: list[Problem], expect: FenceOption) -> list[Problem]:
    others = [problem for problem in problems if problem.fault.code != expect.value]
    if len(others) < len(problems):
        return others
    if found := next((problem.fault.code for problem in others if problem.severity == "error"), None):
        return [Problem(fault("wrong-expect.other", word=expect.value, found=found), expect.place), *others]
    return [Problem(fault("wrong-expect.passes", word=expect.value), expect.place), *others]


def _missing_tricks(fence: Fence, verdict: Verdict) -> list[Problem]:
    if not (fence.tricks and fence.shown):
        return []
    deals = [record.deal for record in verdict.records]
    # A trick that is only begun counts, and so does the one whose lead was refused.
    begun = [len(deal.tricks) + bool(deal.play and (deal.play.trick or not verdict.ok)) for deal in deals]
    if fence.shown[-1] <= max(begun, default=0):
        return []
    return [Problem(fault("bad-fence.no-trick", trick=fence.shown[-1]), fence.tricks.place)]
