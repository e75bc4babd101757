"""Bytes to lines, and lines to the texts of single scripts. A file is read as a stream, so its size is no object."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, NamedTuple, TextIO

from replay import limits
from replay.notation.folding import fold
from replay.problems import Fault, Place, Problem, fault

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 512
_BLOCK_CHARACTERS = 1 << 15
_SHOWN_CHARACTERS = 80
_UNDECODED = re.compile("[\ud800-\udfff]+")
_SEPARATOR = re.compile(r"\s*-{3,}\s*")


class Text(NamedTuple):
    """The lines of one script, without their ends. With a ``problem`` they can't be read, and some may be missing."""

    first_line: int
    lines: list[str]
    problem: Problem | None = None


def _escape(error: UnicodeError) -> tuple[str, int]:
    """Like ``surrogateescape``, but for any byte of any encoding."""
    assert isinstance(error, UnicodeDecodeError)
    return "".join(chr(0xDC00 + byte) for byte in error.object[error.start : error.end]), error.end


codecs.register_error("replay.escape", _escape)


def _encoding_of(sample: bytes) -> str | None:
    """None if this is no text at all."""
    for bom, encoding in _BOMS:
        if sample.startswith(bom):
            return encoding
    # UTF-16 without a BOM shows in the zero half of its spaces, digits and Latin letters.
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 16 and not min(even, odd):
        return "utf-16-be" if even else "utf-16-le"
    controls = sum(byte < 9 or 13 < byte < 26 for byte in sample)
    return None if controls > len(sample) / 32 + 1 or (controls and controls == len(sample)) else "utf-8-sig"


def _undecodable(line: str, encoding: str) -> Fault:
    if not encoding.startswith("utf-8"):
        return fault("encoding.broken", encoding=encoding[:6].upper())
    # A Persian word has no ASCII letter in it; a Croatian one has few others.
    is_persian = any(len(run) > 2 for run in _UNDECODED.findall(line))
    return fault("encoding", encoding="Windows-1256" if is_persian else "Windows-1250")


def _line_problem(line: str, number: int, encoding: str) -> Problem | None:
    if len(line) > limits.LINE_CHARACTERS:
        start = _UNDECODED.sub("\ufffd", line[:_SHOWN_CHARACTERS])
        return Problem(fault("limit.line", most=limits.LINE_CHARACTERS), Place(number, 1, 1, f"{start}…"))
    if found := _UNDECODED.search(line):
        shown = _UNDECODED.sub(lambda run: "\ufffd" * len(run[0]), line)
        return Problem(_undecodable(line, encoding), Place(number, found.start() + 1, len(found[0]), shown))
    return None


def is_separator(line: str) -> bool:
    return _SEPARATOR.fullmatch(fold(line)) is not None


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
            problem = problem or _line_problem(line, number, encoding)
        if scripts and ("---" in line or not line.isascii()) and is_separator(line):
            yield Text(first_line, lines, problem)
            first_line, lines, problem, size = number + 1, [], None, 0
        elif size <= limits.SCRIPT_CHARACTERS:
            lines.append(line)
        elif not problem:
            too_long = fault("limit.script", most=limits.SCRIPT_CHARACTERS)
            problem = Problem(too_long, Place(number, 1, 1, line[:_SHOWN_CHARACTERS]))
    yield Text(first_line, lines, problem)


def read_texts(file: BinaryIO, *, scripts: bool = True) -> Iterator[Text]:
    """The stretches between ``---`` lines, blank ones too; or, unless ``scripts``, the whole file as one."""
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    encoding = _encoding_of(buffered.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES])
    if encoding is None:
        yield Text(1, [], Problem(fault("encoding.binary"), Place(1, 1, 1, "")))
        return
    with io.TextIOWrapper(buffered, encoding, "replay.escape") as stream:
        yield from _split(stream, encoding, scripts=scripts)


def split_texts(text: str, *, scripts: bool = True) -> Iterator[Text]:
    """As ``read_texts``, for text that is already decoded."""
    return _split(io.StringIO(text.removeprefix("\ufeff"), newline=None), "utf-8", scripts=scripts)
