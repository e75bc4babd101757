"""Checks the facts and cards in a script's notes, and fills in the facts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy

from replay.core.problems import Place, Problem, fault
from replay.formats.leftovers import heading_of
from replay.i18n import speaker_for
from replay.lessons.lookalikes import has_fact
from replay.lessons.prose import Subject, filled_in
from replay.lessons.token_places import Lines
from replay.notation.grammar import SOFT_BREAK
from replay.notation.script import Script
from replay.notation.statements import Comment, Credit, Note, Prose, Statement, Title
from replay.verify import Verdict, verify

_ITEM = re.compile(r"^(\s*[0-9]+)(?=[.)])")
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&]")


def with_notes_checked(verdict: Verdict, budget: int | None) -> Verdict:
    """A verdict with the problems of the notes too, and with only the words of each fact left in them.

    A fact is about the deal, or the side line, in which its note stands.
    """
    script = verdict.script
    statements, problems = list(script.statements), list(_overlooked(script))
    for language, paragraph in _paragraphs(script.statements):
        notes = Lines("\n".join(note.text for note in paragraph.values()))
        indexes = list(paragraph)
        subject = Subject(_ending_at(verdict, indexes[0]), budget)
        text, findings = filled_in(notes.text, subject, speaker_for(language or verdict.language), _escaped)
        for index, line in zip(indexes, text.split("\n"), strict=True):
            # A fact that began a line must not turn into the number of a list's item.
            begins_with_fact = paragraph[index].text.lstrip().startswith("[")
            statements[index] = paragraph[index]._replace(text=_ITEM.sub(r"\1\\", line) if begins_with_fact else line)
        for found, span in findings:
            place = notes.place_of(span)
            problems.append(Problem(found, _in_script(script, indexes[place.line - 1], place)))
    if statements != list(script.statements):
        # The solver remembers its answers, so this costs little, and the notes land wherever `verify` puts them.
        verdict = verify(script._replace(statements=statements), budget)
        verdict.script = script
    verdict.problems = sorted([*verdict.problems, *problems], key=lambda problem: problem.place[:2])
    return verdict


def _paragraphs(statements: Sequence[Statement]) -> Iterator[tuple[str | None, dict[int, Note]]]:
    """Each paragraph's language, and its lines by their positions. Lines in several languages may take turns."""
    begun = defaultdict[str | None, dict[int, Note]](dict)
    for index, statement in enumerate(statements):
        if type(statement) is Note and statement.text.strip():
            begun[statement.language][index] = statement
        elif type(statement) is Note and statement.language in begun:
            yield statement.language, begun.pop(statement.language)
        elif type(statement) not in (Note, Comment):
            yield from begun.items()
            begun.clear()
    yield from begun.items()


def _ending_at(verdict: Verdict, index: int) -> Verdict:
    """The verdict with this statement's own deal or side line last, which is the one that a fact is about."""
    around = (record for record in verdict.records if index in record.statements)
    own = [line for record in around for line in record.walk() if index in line.statements]
    reordered = copy(verdict)
    reordered.records = [*verdict.records, *own]
    return reordered


def _overlooked(script: Script) -> Iterator[Problem]:
    for index, statement in enumerate(script.statements):
        if isinstance(statement, Title | Credit) and has_fact(statement.text):
            yield Problem(fault("unchecked.fact"), script.place(index, "whole"))
        below = SOFT_BREAK.split(statement.text)[1:] if isinstance(statement, Prose | Title | Credit) else []
        if swallowed := next((line for line in below if heading_of(line)[0]), None):
            place = _in_script(script, index, Place(1, 1, len(swallowed), swallowed))
            yield Problem(fault("unchecked.soft-break"), place)


def _in_script(script: Script, index: int, place: Place) -> Place:
    whole = script.place(index, "whole")
    if (start := whole.source.find(place.source, whole.column - whole.source_column)) < 0:  # as JSON escapes it
        return whole
    return whole._replace(column=whole.source_column + start + place.column - 1, width=place.width)


def _escaped(words: str) -> str:
    return _PUNCTUATION.sub(r"\\\g<0>", words)
