"""Bytes to lines, and lines to the texts of single scripts. A file is read as a stream, so its size is no object."""

import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, NamedTuple, TextIO

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.notation.encoding import UNDECODED, decodable, decoded, undecodable
from replay.notation.folding import fold

_BLOCK_CHARACTERS = 1 << 15
_SHOWN_CHARACTERS = 80
_SEPARATOR = re.compile(r"\s*-{3,}\s*")


class Text(NamedTuple):
    """The lines of one script, without their ends. With a ``problem`` they can't be read, and some may be missing."""

    first_line: int
    lines: list[str]
    problem: Problem | None = None


def _line_problem(line: str, number: int) -> Problem | None:
    if len(line) > limits.LINE_CHARACTERS:
        return Problem(fault("limit.line", most=limits.LINE_CHARACTERS), Place(number, 1, 1, f"{_start_of(line)}…"))
    if found := UNDECODED.search(line):
        return Problem(fault("encoding"), Place(number, found.start() + 1, len(found[0]), decodable(line)))
    return None


def _start_of(line: str) -> str:
    return decodable(line[:_SHOWN_CHARACTERS])


def _text(first_line: int, lines: list[str], problem: Problem | None, encoding: str) -> Text:
    """One line may be too little to tell an encoding by, so it is named only once all are read."""
    if problem and problem.fault.key == "encoding":
        problem = Problem(undecodable(lines or [""], encoding), problem.place)
    return Text(first_line, lines, problem)


def is_separator(line: str) -> bool:
    return line == "---" or _SEPARATOR.fullmatch(fold(line)) is not None


def _blocks_of_lines(stream: TextIO) -> Iterator[list[str]]:
    """Lines without their ends. Of one that is over the limit, enough is kept to show that it is."""
    unfinished = ""
    while block := stream.read(_BLOCK_CHARACTERS):
        lines = (unfinished + block).split("\n")
        unfinished = lines.pop()[: limits.LINE_CHARACTERS + 1]
        yield lines
    yield [unfinished] if unfinished else []


def _split(stream: TextIO, encoding: str, *, scripts: bool) -> Iterator[Text]:
    first_line, lines, problem, size, longest = 1, list[str](), None, 0, limits.LINE_CHARACTERS
    for number, line in enumerate(chain.from_iterable(_blocks_of_lines(stream)), 1):
        size += len(line) + 1
        if size <= longest and "---" not in line and line.isascii():  # nearly every line
            lines.append(line)
            continue
        if len(line) > longest or not line.isascii():
            problem = problem or _line_problem(line, number)
        if scripts and ("---" in line or not line.isascii()) and is_separator(line):
            yield _text(first_line, lines, problem, encoding)
            first_line, lines, problem, size = number + 1, [], None, 0
        elif size <= limits.SCRIPT_CHARACTERS:
            lines.append(line)
        elif not problem:
            too_long = fault("limit.script", most=limits.SCRIPT_CHARACTERS)
            problem = Problem(too_long, Place(number, 1, 1, _start_of(line)))
    yield _text(first_line, lines, problem, encoding)


def read_texts(file: BinaryIO, *, scripts: bool = True) -> Iterator[Text]:
    """The stretches between ``---`` lines, blank ones too; or, unless ``scripts``, the whole file as one."""
    if (stream := decoded(file, only_unicode=True)) is None:
        yield Text(1, [], Problem(fault("encoding.binary"), Place(1, 1, 1, "")))
        return
    with stream:
        yield from _split(stream, stream.encoding, scripts=scripts)


def split_texts(text: str, *, scripts: bool = True) -> Iterator[Text]:
    """As ``read_texts``, for text that is already decoded."""
    return _split(io.StringIO(text.removeprefix("\ufeff"), newline=None), "utf-8", scripts=scripts)
