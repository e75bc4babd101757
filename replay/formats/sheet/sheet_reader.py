"""Reads the cells of a CSV file or a workbook into score sheets, one for each match."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.formats.sheet.columns import (
    BARE,
    FIGURES,
    Column,
    is_sum_label,
    repeated,
)
from replay.formats.sheet.grid import DELIMITERS, TOP, Grid, GridError, decoded, rows_of, texts_of, whole_line
from replay.formats.sheet.rows import PAIR, OwnWords, is_figure, read_row
from replay.formats.sheet.sheet_top import ROWS_ABOVE, Sheet, SheetTop, left_over, no_columns, read_top, understanding
from replay.notation.source import Text
from replay.notation.statements import (
    Before,
    Dealer,
    GameId,
    Statement,
)

# How a zip archive begins, and so .xlsx and .ods; and how an .xls file does.
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Enough to be over the limit on a script, in any encoding.
MOST_BYTES = 4 * limits.SCRIPT_CHARACTERS + 8


def grids_in(data: bytes, given: Sequence[Statement] = ()) -> list[Grid]:
    """The rows of a CSV file, or those of each worksheet of a workbook. Raises ``GridError``."""
    if data.startswith(WORKBOOKS):
        from replay.formats.sheet.workbook import worksheets  # brings in openpyxl

        return worksheets(data) or [[]]
    if (text := decoded(data)).problem:
        raise GridError(text.problem)
    tops = dict(_top_rows(text, text.lines))
    return [list(rows_of(text, max(tops, key=lambda it: understanding(tops[it], given), default=",")))]


def read_sheets(grids: list[Grid], given: Sequence[Statement] = (), bids: tuple[str, ...] = ()) -> list[Sheet]:
    """A sheet for each match. A worksheet that is no score sheet is passed over, with a warning if it has figures.

    ``given`` are headers from outside the file, which give way to its own. ``bids`` are the table's own words for bids.
    """
    sheets, others = list[Sheet](), list[Problem]()
    for rows in grids:
        if top := read_top(rows, given):
            sheets += _matches(top.sheet, _checked_columns(top), top.heads, top.below, bids)
        else:
            others += islice(left_over(rows), 1)
    if not sheets:
        problem = no_columns(max(grids, key=lambda rows: understanding(rows, given)))
        return [Sheet(problem.place, problems=[problem])]
    sheets[0].problems += [Problem(fault("unchecked.worksheet"), place) for _, place in others]
    return sheets


def is_sheet(data: bytes, given: Sequence[Statement] = ()) -> bool:
    """Whether the file has the column names of a score sheet, and it or the ``given`` headers name a game."""
    grids: Iterable[Grid] = []
    if data.startswith(WORKBOOKS):
        with suppress(GridError):
            grids = grids_in(data)
    else:
        text = decoded(data)
        # Nearly every line of a script has a colon, or is a note, and so is ruled out at once.
        unlike_a_script = [line for line in text.lines[: 4 * ROWS_ABOVE] if ":" not in line and ">" not in line]
        grids = (rows for _, rows in _top_rows(text, unlike_a_script))
    tops = filter(None, (read_top(rows, given) for rows in grids))
    return any(top.sheet.game is not None and _is_plainly_a_sheet(top) for top in tops)


def _is_plainly_a_sheet(top: SheetTop) -> bool:
    """A table of tricks has seats over its columns too, and any table of numbers has names that could be sides'."""
    if any(type(said) is GameId and place is not TOP for said, place in top.sheet.headers):
        return True
    below = (zip(top.layout.columns, cells, strict=False) for cells in top.below)
    return not top.is_guess and any(column.kind in FIGURES and is_figure(cell) for row in below for column, cell in row)


def _top_rows(text: Text, lines: list[str]) -> Iterator[tuple[str, Grid]]:
    """The first rows of the text, as each delimiter that these lines have would part them."""
    for delimiter in (it for it in DELIMITERS if any(it in line for line in lines)):
        rows: Grid = []
        with suppress(GridError):
            rows.extend(islice(rows_of(text, delimiter), ROWS_ABOVE))
        yield delimiter, rows


def _by_its_cells(column: Column, cells: list[str], *, has_deals: bool) -> Column:
    """A column with only a name has bids if it has a cell such as `3/4`. `Game` may number the deals."""
    pairs = (PAIR.fullmatch(text) for text in cells if "/" in text)
    if column.kind == BARE and any(pair and pair[2].isdigit() for pair in pairs):
        return column._replace(kind="bid")
    is_deal = column.kind == "match" and not has_deals and 2 * len({*cells} - {""}) >= len(cells)
    return column._replace(kind="deal") if is_deal else column


def _checked_columns(top: SheetTop) -> list[Column]:
    """The columns, once the cells have shown what each holds. What is wrong with them is noted in the sheet."""
    rows, problems, has_deals = top.below, top.sheet.problems, "deal" in top.layout.kinds
    columns = [
        _by_its_cells(column, [cells[at].text for cells in rows if at < len(cells)], has_deals=has_deals)
        for at, column in enumerate(top.layout.columns)
    ]
    problems += [Problem(fault("repeated.column", word=it.head.text), it.head.place) for it in repeated(columns)]
    for column in columns:
        if column.head.text and not column.kind:
            problems.append(Problem(fault("unchecked.column", word=column.head.text), column.head.place))
    nameless: dict[int, Place] = {}
    for cells in rows:
        for at, cell in enumerate(cells):
            if cell.text and (at >= len(columns) or not columns[at].head.text) and not is_sum_label(cell):
                nameless.setdefault(at, cell.place)
    problems += [Problem(fault("unchecked.nameless"), place) for place in nameless.values()]
    return columns


def _matches(sheet: Sheet, columns: list[Column], heads: Grid, rows: Grid, bids: tuple[str, ...]) -> Iterator[Sheet]:
    """A match begins where `Game` changes, or where the column names come again and the deals' numbers don't run on."""
    number: int | None = None
    repeats, words, again = [texts_of(cells) for cells in heads], OwnWords(sheet.names, bids), None
    for cells in rows:
        if texts_of(cells) in repeats:
            again = again or whole_line(cells)
            continue
        row, problems = read_row(cells, columns, words)
        if problems and len(texts_of(cells)) == 1:
            sheet.problems.append(Problem(fault("unchecked.row"), row.place))
        else:
            is_new = again and (row.deal is None or row.deal.value == 1)
            if row.match and not row.is_sum:
                is_new, number = number not in (None, row.match.value), row.match.value
            if is_new and sheet.rows:
                yield sheet
                headers = [header for header in sheet.headers if not isinstance(header.value, Before | Dealer)]
                sheet = Sheet(again or row.place, headers, sheet.strangers)
            sheet.rows.append(row)
            sheet.problems += problems
            again = None
        if len(sheet.problems) > limits.ERRORS:
            too_many = fault("limit.errors", most=limits.ERRORS)
            sheet.problems[limits.ERRORS :] = [Problem(too_many, sheet.problems[limits.ERRORS].place)]
            break
    yield sheet
