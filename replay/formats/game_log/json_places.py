"""Finds a value in the text of a record. Nothing is looked for until a problem needs its place."""

import json
import re
from typing import NamedTuple, TypeAlias

from replay.core import limits
from replay.core.problems import Place
from replay.formats.game_log.splitting import LogRecord
from replay.notation.encoding import decodable
from replay.notation.scanner import Span
from replay.notation.statements import Part

# The names and positions that lead from a record to one of its values.
Path: TypeAlias = tuple[str | int, ...]

_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder(parse_int=str)


class _Member(NamedTuple):
    """Where a field's name and its value stand. In a list, both are the value."""

    name: Span
    value: Span


class Places:
    def __init__(self, record: LogRecord) -> None:
        self._record, self._text = record, record.text
        self._members: dict[int, dict[str | int, _Member]] = {}

    def of_value(self, path: Path, *, at_name: bool = False) -> Place:
        """``at_name`` marks the name of the field, and not its value. The pointer is the same."""
        member, position = self._member(path), self._record.position
        steps = (str(step).replace("~", "~0").replace("/", "~1") for step in (position, *path) if step is not None)
        pointer = decodable("".join(f"/{step}" for step in steps))
        return self.of_span(*(member.name if at_name else member.value))._replace(pointer=pointer)

    def text_of(self, path: Path) -> str:
        return self._text[slice(*self._member(path).value)]

    def of_part(self, path: Path, part: Part) -> Place:
        """The place of a part of the statement that the value at this path has made."""
        inside = self._inside(self._member(path))
        # A `+` in a hand is no card, and has no position among them. Nor has a null among figures.
        steps = [step for step, member in inside.items() if self._text[slice(*member.value)] not in ('"+"', "null")]
        match part:
            case int(position) | (_, position) if position < len(steps):
                return self.of_value((*path, steps[position]), at_name=type(part) is tuple)
            case "seat" | "points" | "because" if path[-2:-1] != ("hands",) and self._has_beside(path, part):
                return self.of_value((*path[:-1], part))
        return self.of_value(path, at_name=part == "name" or (part == "seat" and path[-2:-1] == ("hands",)))

    def of_span(self, start: int, end: int) -> Place:
        """As much of this stretch of the text as is on its first line."""
        record, text, near = self._record, self._text, limits.LINE_CHARACTERS // 2
        line_start = text.rfind("\n", 0, start) + 1
        column = start - line_start + (1 if line_start else record.column)
        before = (("" if line_start else record.lead) + text[max(line_start, start - near) : start])[-near:]
        after = text[start : start + near].partition("\n")[0]
        line, width = record.line + text.count("\n", 0, start), max(1, min(end - start, len(after)))
        return Place(line, column, width, decodable(before + after), source_column=column - len(before))

    def _has_beside(self, path: Path, name: str) -> bool:
        return name in self._inside(self._member(path[:-1]))

    def _member(self, path: Path) -> _Member:
        member = _Member(whole := (0, len(self._text)), whole)
        for step in path:
            member = self._inside(member)[step]
        return member

    def _inside(self, outer: _Member) -> dict[str | int, _Member]:
        """The members of an object or a list. Of two fields with one name, the later counts."""
        text, start = self._text, outer.value[0]
        if text[start] in "[{" and start not in self._members:
            members = self._members[start] = {}
            at = self._next(start + 1)
            while text[at] not in "]}":
                step, end = _DECODER.raw_decode(text, at)
                name = value = (at, end)
                if text[start] == "{":
                    at = self._next(end)
                    value = (at, _DECODER.raw_decode(text, at)[1])
                members[step if text[start] == "{" else len(members)] = _Member(name, value)
                at = self._next(value[1])
        return self._members.get(start, {})

    def _next(self, at: int) -> int:
        between = _BETWEEN.match(self._text, at)
        return between.end() if between else at
