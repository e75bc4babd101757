"""A script's statements with the line breaks between them, which is all of its layout that is kept."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from replay.core import limits
from replay.core.moves import Contract
from replay.notation.grammar import runs_to_line_end
from replay.notation.script import Script
from replay.notation.statements import Act, DealNumber, End, InSection, Prose, Section, Statement, WhatIf, WonBy
from replay.notation.writer import write_statement

_INDENT = "  "


class Break(IntEnum):
    NONE = 0
    LINE = 1
    PARAGRAPH = 2


class SpacedStatement(NamedTuple):
    """``before`` is what parts a statement from the last. ``indented`` says that it was set in from its heading."""

    statement: Statement
    before: Break
    indented: bool = False


def is_prose(statement: Statement) -> bool:
    return isinstance(statement, Prose)


def is_inside_section(statement: Statement) -> bool:
    """Whether it is a move, or something said about one."""
    return isinstance(statement, InSection) and not (type(statement) is Act and type(statement.move) is Contract)


def entries_of(script: Script, lines: Sequence[str]) -> list[SpacedStatement]:
    entries, before = [], Break.LINE
    # A side line is indented as a whole, so there a statement must stand further in than the heading above it.
    margins = [0]
    for line, (start, end) in zip(lines, pairwise([*script.starts, len(script.statements)]), strict=True):
        indent = len(line) - len(line.lstrip())
        for statement in script.statements[start:end]:
            entries.append(SpacedStatement(statement, before, indent > margins[-1]))
            if type(statement) is WhatIf:
                margins.append(0)
            elif len(margins) > 1 and type(statement) is End:
                margins.pop()
            elif len(margins) > 1 and isinstance(statement, Section):
                margins[-1] = indent if before else limits.LINE_CHARACTERS
            before = Break.LINE if runs_to_line_end(statement) else Break.NONE
        before = Break.LINE if start < end else Break.PARAGRAPH
    return entries


def with_points_joined(entries: Iterable[SpacedStatement]) -> list[SpacedStatement]:
    """``won by S, 30 points`` is read as two claims, and written as one."""
    joined: list[SpacedStatement] = []
    for entry in entries:
        match joined and joined[-1].statement, entry.statement:
            case WonBy(str(seat), None), WonBy(None, points):
                joined[-1] = joined[-1]._replace(statement=WonBy(seat, points))
            case _:
                joined.append(entry)
    return joined


def _joint(last: Statement, statement: Statement) -> str:
    if is_prose(statement):
        return "  "
    return " " if isinstance(last, Section | DealNumber | WhatIf) else "; "


def _indents(entries: Iterable[SpacedStatement]) -> Iterator[int]:
    """How many steps in each statement stands, if it begins a line.

    Inside a section, moves are indented; and so are notes, comments and side lines, if they were. All that a side line
    holds is a step further in than its ``what if``.
    """
    margin, in_section = 0, False
    outer: list[tuple[int, int, bool]] = []
    for statement, _, indented in entries:
        if type(statement) is End and outer:
            opening, margin, in_section = outer.pop()
            yield opening
            continue
        is_free = is_prose(statement) or type(statement) is WhatIf
        in_section &= is_free or is_inside_section(statement)
        yield (steps := margin + (in_section and (indented or not is_free)))
        if type(statement) is WhatIf:
            outer.append((steps, margin, in_section))
            margin, in_section = steps + 1, False
        in_section |= isinstance(statement, Section)


def lines_of(entries: Sequence[SpacedStatement]) -> Iterator[str]:
    line = ""
    last: Statement | None = None
    for (statement, before, _), steps in zip(entries, _indents(entries), strict=True):
        if last is not None and not before:
            line += _joint(last, statement)
        else:
            yield from [line] * (last is not None) + [""] * (before is Break.PARAGRAPH)
            line = _INDENT * steps
        line += write_statement(statement)
        last = statement
    if last is not None:
        yield line
