"""From the bytes of a CSV file to rows of cells, each with its place."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.notation.encoding import decodable, text_in
from replay.notation.source import Text, read_texts, split_texts

DELIMITERS = ",;\t|؛،"
# How a zip archive begins, and so .xlsx and .ods; and how an .xls file does.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Enough to be over the limit on a script, in any encoding.
_MOST_BYTES = 4 * limits.SCRIPT_CHARACTERS + 8
_DELIMITER_LINE = re.compile(r'"?sep=.?"?[,;\t]*', re.IGNORECASE)


class Cell(NamedTuple):
    """``text`` has no quotation marks or spaces around it."""

    text: str
    place: Place


class QuotationError(Exception):
    """A quotation mark that makes the cells after it uncertain."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.problem = Problem(fault("syntax.quotation"), place)


def decoded(stream: BinaryIO) -> Text:
    """Spreadsheets save CSV in the computer's own code page unless told otherwise, so those are read too."""
    data = stream.read(_MOST_BYTES)
    if data.startswith(_WORKBOOKS):
        return Text(1, [], Problem(fault("encoding.workbook"), Place(1, 1, 1, "")))
    if text := text_in(data):
        return next(split_texts(decodable(text), scripts=False))
    return next(read_texts(io.BytesIO(data), scripts=False))


def whole_line(cells: list[Cell]) -> Place:
    place = cells[0].place
    return place._replace(column=1, width=len(place.source))


def rows_of(text: Text, delimiter: str) -> Iterator[list[Cell]]:
    """The rows that have anything in them. Raises ``QuotationError``."""
    lines = (f"{line}\n" for line in text.lines)
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 0
    try:
        for values in reader:
            cells = list(_cells(values, text, start))
            if any(cell.text for cell in cells) and not _DELIMITER_LINE.fullmatch(text.lines[start]):
                yield cells
            start = reader.line_num
    except csv.Error as error:
        line = text.lines[start]
        raise QuotationError(Place(text.first_line + start, line.find('"') + 1 or 1, 1, line)) from error


def _cells(values: list[str], text: Text, row: int) -> Iterator[Cell]:
    """The ``csv`` module keeps no places, so each cell's is worked out from its length as it was written."""
    at = 0
    for value in values:
        line = text.lines[row]
        while line.startswith(" ", at):
            at += 1
        written = '"' + value.replace('"', '""') + '"' if line.startswith('"', at) else value
        first, *others = written.split("\n")
        yield Cell(_tidy(value), Place(text.first_line + row, min(at, len(line)) + 1, len(first.rstrip()), line))
        row, at = row + len(others), (len(others[-1]) if others else at + len(first)) + 1


def _tidy(value: str) -> str:
    """A spreadsheet may guard a cell as ``="5"`` or ``'-5``. A cell of invisible marks is empty."""
    text = " ".join(value.split())
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in text):
        return ""
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")
