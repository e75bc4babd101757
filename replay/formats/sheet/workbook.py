"""From the bytes of an ``.xlsx`` workbook to the rows of its worksheets. Only a workbook needs this module."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.formats.sheet.grid import TOP, Cell, Grid, GridError, column_letters, tidy

# A cell takes far more room as XML than as text.
_MOST_UNPACKED_BYTES = 40 * limits.SCRIPT_CHARACTERS
_BETWEEN_CELLS = " | "


def worksheets(data: bytes) -> list[Grid]:
    """The rows of each worksheet that has any, by their saved values. Raises ``GridError``."""
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise _too_large()
            grids: dict[str, Grid] = {}
            size = 0
            for title, number, texts in _rows(data):
                if (size := size + sum(map(len, texts)) + len(texts) + 1) > limits.SCRIPT_CHARACTERS:
                    raise _too_large()
                if any(texts):
                    grids.setdefault(title, []).append(_cells(title, number, texts))
            return list(grids.values())
    except GridError:
        raise
    except Exception as error:  # openpyxl has no one kind of error for a damaged file
        raise GridError(Problem(fault("encoding.workbook"), TOP)) from error


def _too_large() -> GridError:
    return GridError(Problem(fault("limit.workbook", most=limits.SCRIPT_CHARACTERS), TOP))


def _rows(data: bytes) -> Iterator[tuple[str, int, list[str]]]:
    values, formulas = (load_workbook(io.BytesIO(data), read_only=True, data_only=saved) for saved in (True, False))
    with closing(values), closing(formulas):
        tabs: Any = zip(values.worksheets, formulas.worksheets, strict=True)
        for saved, typed in tabs:
            for tab in (saved, typed):
                tab.reset_dimensions()  # some programs save wrong ones
            for number, (cells, written) in enumerate(zip(saved.rows, typed.values, strict=True), 1):
                yield saved.title, number, list(map(_text, cells, written))


def _text(cell: Any, written: object) -> str:
    """A formula that has never been worked out is left as it is, so that it isn't taken for an empty cell."""
    value = written if cell.value is None and cell.data_type != "str" else cell.value
    return "" if value is None else tidy(f"{value:.12g}" if type(value) is float else str(value))


def _cells(title: str, number: int, texts: list[str]) -> list[Cell]:
    source, cells, start = _BETWEEN_CELLS.join(texts), [], 1
    for column, text in enumerate(texts):
        cells.append(
            Cell(text, Place(number, start, len(text), source, pointer=f"{title}!{column_letters(column)}{number}"))
        )
        start += len(text) + len(_BETWEEN_CELLS)
    if len(source) > limits.LINE_CHARACTERS:
        raise GridError(Problem(fault("limit.line", most=limits.LINE_CHARACTERS), cells[0].place._replace(source="")))
    return cells
