"""Finds the headers, the column names and the rows of a score sheet."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.formats.leftovers import likeness_of
from replay.formats.sheet.columns import (
    BARE,
    FIGURES,
    Column,
    Layout,
    is_sum_label,
    layout_of,
    one_word,
    repeated,
    stacked,
)
from replay.formats.sheet.grid import DELIMITERS, TOP, Cell, Grid, GridError, decoded, rows_of, whole_line
from replay.formats.sheet.rows import PAIR, OwnWords, Placed, Row, is_figure, read_row
from replay.notation.folding import fold
from replay.notation.grammar import read_line
from replay.notation.source import Text
from replay.notation.statements import (
    Before,
    Comment,
    Dealer,
    GameId,
    Header,
    Players,
    Rule,
    SideNames,
    Statement,
    Title,
)
from replay.notation.vocabulary import glossary, words_of

_HEADINGS = ("game", "rule", "players", "sides", "title", "source", "language", "before", "dealer")
# The column names are looked for among so many rows.
_ROWS_ABOVE = 50
# How a zip archive begins, and so .xlsx and .ods; and how an .xls file does.
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Enough to be over the limit on a script, in any encoding.
MOST_BYTES = 4 * limits.SCRIPT_CHARACTERS + 8


@dataclass
class Sheet:
    """One match as its sheet has it. Only the rules can tell how some of it is meant, so it is not yet a script.

    ``place`` is that of the column names. ``strangers`` are groups of players or sides that only the columns name.
    """

    place: Place
    headers: list[Placed[Statement]] = field(default_factory=list)
    strangers: list[tuple[str, ...]] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def game(self) -> str | None:
        return next((said.game for said, _ in self.headers if type(said) is GameId), None)

    @property
    def names(self) -> tuple[str, ...]:
        named = (said.names for said, _ in self.headers if isinstance(said, Players | SideNames))
        return tuple(name for group in (*named, *self.strangers) for name in group)


class _Top(NamedTuple):
    """A sheet's headers, its columns, the rows that name them, and those below. The sides' names may be a guess."""

    sheet: Sheet
    layout: Layout
    heads: Grid
    below: Grid
    is_guess: bool


def grids_in(data: bytes, given: Sequence[Statement] = ()) -> list[Grid]:
    """The rows of a CSV file, or those of each worksheet of a workbook. Raises ``GridError``."""
    if data.startswith(WORKBOOKS):
        from replay.formats.sheet.workbook import worksheets  # brings in openpyxl

        return worksheets(data) or [[]]
    if (text := decoded(data)).problem:
        raise GridError(text.problem)
    tops = dict(_top_rows(text, text.lines))
    return [list(rows_of(text, max(tops, key=lambda it: _understanding(tops[it], given), default=",")))]


def read_sheets(grids: list[Grid], given: Sequence[Statement] = (), bids: tuple[str, ...] = ()) -> list[Sheet]:
    """A sheet for each match. A worksheet that is no score sheet is passed over, with a warning if it has figures.

    ``given`` are headers from outside the file, which give way to its own. ``bids`` are the table's own words for bids.
    """
    sheets, others = list[Sheet](), list[Problem]()
    for rows in grids:
        if top := _read_top(rows, given):
            sheets += _matches(top.sheet, _checked_columns(top), top.heads, top.below, bids)
        else:
            others += islice(left_over(rows), 1)
    if not sheets:
        problem = _no_columns(max(grids, key=lambda rows: _understanding(rows, given)))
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
        unlike_a_script = [line for line in text.lines[: 4 * _ROWS_ABOVE] if ":" not in line and ">" not in line]
        grids = (rows for _, rows in _top_rows(text, unlike_a_script))
    return any(
        top and top.sheet.game is not None and _is_plainly_a_sheet(top)
        for top in (_read_top(it, given) for it in grids)
    )


def _is_plainly_a_sheet(top: _Top) -> bool:
    """A table of tricks has seats over its columns too, and any table of numbers has names that could be sides'."""
    if any(type(said) is GameId and place is not TOP for said, place in top.sheet.headers):
        return True
    below = (zip(top.layout.columns, cells, strict=False) for cells in top.below)
    return not top.is_guess and any(column.kind in FIGURES and is_figure(cell) for row in below for column, cell in row)


def left_over(rows: Iterable[Iterable[Cell]]) -> Iterator[Problem]:
    """A warning for each row with a cell that could be a card, a figure or a deal. Nothing has used these cells."""
    for cells in rows:
        found = ((likeness, cell.place) for cell in cells if (likeness := likeness_of(cell.text)))
        yield from (Problem(fault(f"unchecked.left-{likeness}"), place) for likeness, place in islice(found, 1))


def _top_rows(text: Text, lines: list[str]) -> Iterator[tuple[str, Grid]]:
    """The first rows of the text, as each delimiter that these lines have would part them."""
    for delimiter in (it for it in DELIMITERS if any(it in line for line in lines)):
        rows: Grid = []
        with suppress(GridError):
            rows.extend(islice(rows_of(text, delimiter), _ROWS_ABOVE))
        yield delimiter, rows


def _understanding(rows: Grid, given: Sequence[Statement]) -> tuple[int, ...]:
    top = _read_top(rows, given)
    return (top.layout.known,) if top else (0, *max(map(_like_names, rows[:_ROWS_ABOVE]), default=()))


def _like_names(cells: list[Cell]) -> tuple[bool, int, int]:
    """How likely a row is to be meant for the column names."""
    is_words = not any(map(is_figure, cells)) and not _header_line(cells)
    return is_words and len(_words(cells)) > 1, len(layout_of(cells, ()).kinds), len(_words(cells))


def _no_columns(rows: Grid) -> Problem:
    if not rows:
        return Problem(fault("missing-header.empty"), TOP)
    cells = max(rows[:_ROWS_ABOVE], key=_like_names)
    layout, place = layout_of(cells, ()), whole_line(cells)
    if not _like_names(cells)[0]:
        return Problem(fault("syntax.no-columns"), place)
    unknown = [column.head.text for column in layout.columns if column.head.text and not column.kind]
    key = "no-figures" if {*layout.kinds}.isdisjoint(FIGURES) else "one-column"
    return Problem(fault(f"syntax.{key}", strange=unknown[: limits.PLAYERS]), place)


def _read_top(rows: Grid, given: Sequence[Statement]) -> _Top | None:
    """Sides' names alone are the column names only if no row is more like them, and figures stand below."""
    for is_by_figures in (False, True):
        sheet, others = Sheet(TOP, [Placed(header, TOP) for header in given]), list[list[Cell]]()
        for at, cells in enumerate(rows[:_ROWS_ABOVE]):
            layout, after, guessed = layout_of(cells, sheet.names), at + 1, []
            if line := None if layout.known and ":" not in cells[0].text else _header_line(cells):
                _read_header(sheet, line, cells)
                continue
            below = rows[after] if after < len(rows) else []
            both, lower = (layout_of(heads, sheet.names) for heads in (stacked(cells, below), below))
            if both.known > max(layout.known, lower.known):
                layout, after = both, at + 2
            elif not any(it.owner for it in layout.columns) and (is_by_figures or layout.known):
                guessed = [it.head.text for it in _over_figures(layout, below) if not it.kind]
                layout = layout_of(cells, sheet.names, guessed)
            is_bare = {*layout.kinds} == {BARE}
            if layout.known and (
                not is_bare or (is_by_figures and any(it.owner for it in _over_figures(layout, below)))
            ):
                _enter_top(sheet, len(given), others)
                sheet.place, sheet.strangers = whole_line(cells), layout.strangers
                return _Top(sheet, layout, rows[at:after], rows[after:], bool(guessed))
            others.append(cells)
    return None


def _over_figures(layout: Layout, below: list[Cell]) -> list[Column]:
    """The named columns that have a figure or nothing in the row below, if any has a figure."""
    named = [
        (it, cell) for it, cell in zip(layout.columns, below, strict=False) if it.head.text and it.kind in (None, BARE)
    ]
    columns = [column for column, cell in named if is_figure(cell) or cell.text in ("", "-")]
    return columns if any(is_figure(cell) for _, cell in named) else []


def _enter_top(sheet: Sheet, given: int, others: Grid) -> None:
    """The sheet's own headers replace the first ``given`` ones. Of the ``others`` above its names, one is its title."""
    own = [_subject(said) for said, _ in sheet.headers[given:]]
    sheet.headers[:given] = [header for header in sheet.headers[:given] if _subject(header.value) not in own]
    is_title = others and sum(map(is_figure, others[0])) < min(2, len(_words(others[0])))
    if is_title and Title not in own:
        title, *others = others
        sheet.headers.append(Placed(Title(", ".join(cell.text for cell in title if cell.text)), whole_line(title)))
    sheet.problems += left_over(others)


def _subject(header: Statement) -> object:
    return header.name if type(header) is Rule else type(header)


def _header_line(cells: list[Cell]) -> str | None:
    """The row as a line of a script, if it is a header. A comma in it may have parted it into cells."""
    first, *others = (cell.text for cell in cells if cell.text)
    head, colon, rest = first.partition(":")
    heading = glossary("headings").meaning(head.partition("[")[0])
    is_rule = glossary("headings").meaning(" ".join(words_of(head)[:1])) == "rule"
    if not (heading in _HEADINGS or is_rule) or not (colon or others):
        return None
    if heading == "rule" and not colon:
        return f"{head} {': '.join(others)}"
    return f"{head}:{', '.join(filter(None, [rest, *others]))}"


def _read_header(sheet: Sheet, line: str, cells: list[Cell]) -> None:
    reading, place = read_line(line, names=sheet.names), whole_line(cells)
    if "," in line and any(error.key == "bad-name.one-word" for error, _ in reading.errors):
        head, _, names = line.partition(":")
        reading = read_line(f"{head}: {', '.join(map(one_word, names.split(',')))}", names=sheet.names)
    sheet.problems += [Problem(error, place) for error, _ in reading.errors]
    for said in reading.statements:
        if isinstance(said, Header | Dealer):
            sheet.headers.append(Placed(said, place))
        elif type(said) is not Comment:
            sheet.problems.append(Problem(fault("misplaced.above-columns"), place))


def _checked_columns(top: _Top) -> list[Column]:
    """Notes what is wrong with the columns. One with only a name has bids, if it has a cell such as `3/4`."""
    rows, problems = top.below, top.sheet.problems
    paired = {
        at
        for cells in rows
        for at, cell in enumerate(cells)
        if "/" in cell.text and (pair := PAIR.fullmatch(cell.text)) and pair[2].isdigit()
    }
    columns = [
        it._replace(kind="bid") if it.kind == BARE and at in paired else it for at, it in enumerate(top.layout.columns)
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


def _words(cells: list[Cell]) -> list[str]:
    return [fold(cell.text) for cell in cells if cell.text]


def _matches(sheet: Sheet, columns: list[Column], heads: Grid, rows: Grid, bids: tuple[str, ...]) -> Iterator[Sheet]:
    """A match begins where `Game` changes, or where the column names come again and the deals' numbers don't run on."""
    number = None
    repeats, words, again = [_words(cells) for cells in heads], OwnWords(sheet.names, bids), None
    for cells in rows:
        if _words(cells) in repeats:
            again = again or whole_line(cells)
            continue
        row, problems = read_row(cells, columns, words)
        if problems and len(_words(cells)) == 1:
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
