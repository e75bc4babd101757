"""Rows of cells, each with its place, and how they are read from CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from replay.core.problems import Place, Problem, fault
from replay.notation.encoding import decodable, text_in
from replay.notation.folding import fold
from replay.notation.source import Text, read_texts, split_texts

DELIMITERS = ",;\t|؛،"
TOP = Place(1, 1, 1, "")
_DELIMITER_LINE = re.compile(r'"?sep=.?"?[,;\t]*', re.IGNORECASE)


class Cell(NamedTuple):
    """``text`` has no quotation marks or spaces around it."""

    text: str
    place: Place


Grid: TypeAlias = list[list[Cell]]


class GridError(Exception):
    """The file can't be parted into cells."""

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.problem = problem


def decoded(data: bytes) -> Text:
    """Spreadsheets save CSV in the computer's own code page unless told otherwise, so those are read too."""
    if text := text_in(data):
        return next(split_texts(decodable(text), scripts=False))
    return next(read_texts(io.BytesIO(data), scripts=False))


def whole_line(cells: list[Cell]) -> Place:
    place = cells[0].place
    return place._replace(column=1, width=len(place.source))


def texts_of(cells: list[Cell]) -> list[str]:
    return [fold(cell.text) for cell in cells if cell.text]


def empty_cell(cells: list[Cell], at: int) -> Cell:
    """Stands for one that was left out at the end of a row."""
    last = cells[-1].place
    pointer = last.pointer and f"{last.pointer.rpartition('!')[0]}!{column_letters(at)}{last.line}"
    return Cell("", last._replace(column=len(last.source) + 1, width=1, pointer=pointer))


def column_letters(at: int) -> str:
    """What a spreadsheet calls the column at this position."""
    return (column_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def rows_of(text: Text, delimiter: str) -> Iterator[list[Cell]]:
    """The rows that have anything in them. Raises ``GridError``."""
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
        place = Place(text.first_line + start, line.find('"') + 1 or 1, 1, line)
        raise GridError(Problem(fault("syntax.quotation"), place)) from error


def _cells(values: list[str], text: Text, row: int) -> Iterator[Cell]:
    """The ``csv`` module keeps no places, so each cell's is worked out from its length as it was written."""
    at = 0
    for value in values:
        line = text.lines[row]
        while line.startswith(" ", at):
            at += 1
        written = '"' + value.replace('"', '""') + '"' if line.startswith('"', at) else value
        first, *others = written.split("\n")
        yield Cell(tidy(value), Place(text.first_line + row, min(at, len(line)) + 1, len(first.rstrip()), line))
        row, at = row + len(others), (len(others[-1]) if others else at + len(first)) + 1


def tidy(value: str) -> str:
    """A spreadsheet may guard a cell as ``="5"`` or ``'-5``. A cell of invisible marks is empty."""
    text = " ".join(value.split())
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in text):
        return ""
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")
