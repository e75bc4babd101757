"""Text that is cut from a file and joined anew, and the way back from it to places in that file."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from replay.core.problems import Place, Problem
from replay.notation.scanner import Span
from replay.notation.script import Script
from replay.notation.statements import Part

ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});?")
# Stands in for markup, so that all else keeps its place.
MASK = "\0"

_SHOWN_CHARACTERS = 200  # on each side of a place in a very long line


def masked(found: re.Match[str]) -> str:
    return re.sub(".", MASK, found[0])


class Original:
    """Text as it stands in its file, markup and all."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text, self._first_line = text, first_line
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    @property
    def whole(self) -> "Excerpt":
        return Excerpt(self, self.text, range(len(self.text)))

    def place(self, start: int, end: int) -> Place:
        """A stretch that runs over several lines is cut off at the end of the first."""
        row = bisect_right(self._starts, start) - 1
        first, last = self._starts[row], self._starts[row + 1] - 1
        end, shown = max(min(end, last), start + 1), first
        if last - first > 5 * _SHOWN_CHARACTERS:
            end = min(end, start + _SHOWN_CHARACTERS)
            shown, last = max(first, start - _SHOWN_CHARACTERS), min(last, end + _SHOWN_CHARACTERS)
        return Place(row + self._first_line, start - first + 1, end - start, self.text[shown:last], shown - first + 1)


class Excerpt:
    """``origins`` has, for each character of the ``text``, its position in the original."""

    __slots__ = ("original", "origins", "text")

    def __init__(self, original: Original, text: str, origins: Sequence[int]) -> None:
        self.original, self.text, self.origins = original, text, origins

    def cut(self, start: int, end: int | None = None) -> "Excerpt":
        return Excerpt(self.original, self.text[start:end], self.origins[start:end])

    def stripped(self, spaces: str | None = None) -> "Excerpt":
        return self.cut(len(self.text) - len(self.text.lstrip(spaces)), len(self.text.rstrip(spaces)))

    def respelt(self, text: str) -> "Excerpt":
        """With other characters in the same places."""
        return Excerpt(self.original, text, self.origins)

    def standing_for(self, text: str) -> "Excerpt":
        """Words that are not in the original, placed where this begins."""
        return Excerpt(self.original, text, [self.origins[0]] * len(text))

    def without(self, markup: re.Pattern[str]) -> "Excerpt":
        text = markup.sub(masked, self.text)
        if MASK not in text:
            return self
        kept = [origin for origin, character in zip(self.origins, text, strict=True) if character != MASK]
        return Excerpt(self.original, text.replace(MASK, ""), kept)

    def lines(self) -> Iterator["Excerpt"]:
        start = 0
        for line in self.text.split("\n"):
            yield self.cut(start, start + len(line))
            start += len(line) + 1

    def place(self, span: Span | None = None) -> Place:
        """By default, that of all the text. A span that is past the end stands just after the last character."""
        start, end = span or (len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))
        if start >= len(self.origins):
            after = self._end_of(len(self.origins) - 1) if self.origins else 0
            return self.original.place(after, after + 1)
        return self.original.place(self.origins[start], self._end_of(min(end, len(self.origins)) - 1))

    def _end_of(self, position: int) -> int:
        origin = self.origins[position]
        entity = ENTITY.match(self.original.text, origin)
        return entity.end() if entity else origin + 1


def joined(parts: Sequence[Excerpt], joint: str = "") -> Excerpt:
    """The ``joint`` is placed where the part before it ends."""
    origins: list[int] = []
    last = next((part.origins[0] for part in parts if part.text), 0)
    for part in parts:
        last = part.origins[-1] if part.text else last
        origins += part.origins
        origins += [last] * len(joint)
    text = joint.join(part.text for part in parts)
    return Excerpt(parts[0].original, text, origins[: len(text)])


def relocated(script: Script, lines: Sequence[Excerpt]) -> Script:
    """A script that was read from the text of these lines, with its places in their original."""

    def in_original(place: Place) -> Place:
        return lines[min(place.line, len(lines)) - 1].place((place.column - 1, place.column - 1 + place.width))

    def place(index: int, part: Part) -> Place:
        return in_original(script.place(index, part))

    problems = [Problem(problem.fault, in_original(problem.place)) for problem in script.problems]
    return script._replace(line=in_original(Place(script.line, 1, 1, "")).line, problems=problems, place=place)
