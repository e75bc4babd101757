"""Finds the headers, the column names and the rows of a score sheet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.formats.sheet.columns import Layout, layout_of, repeated, stacked
from replay.formats.sheet.grid import DELIMITERS, Cell, QuotationError, rows_of, whole_line
from replay.formats.sheet.rows import OwnWords, Placed, Row, is_sum_label, read_row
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


def read_sheets(text: Text, given: Sequence[Statement] = (), bids: tuple[str, ...] = ()) -> list[Sheet]:
    """A sheet for each match.

    ``given`` are headers from outside the file, which give way to its own. ``bids`` are the table's own words for bids.
    """
    top = Place(text.first_line, 1, 1, text.lines[0] if text.lines and not text.problem else "")
    if text.problem:
        return [Sheet(top, problems=[text.problem])]
    delimiter = max(DELIMITERS, key=lambda delimiter: _columns_understood(text, delimiter, given))
    sheet = _with_headers(given)
    try:
        rows = list(rows_of(text, delimiter))
    except QuotationError as error:
        return [Sheet(top, problems=[error.problem])]
    if (found := _read_top(sheet, rows)) is None:
        return [Sheet(top, problems=[Problem(fault("syntax.no-columns" if rows else "missing-header.empty"), top)])]
    layout, first, after = found
    _check_columns(sheet, layout, rows[after:])
    return list(_matches(sheet, layout, rows[first:after], rows[after:], bids))


def is_sheet(text: Text, given: Sequence[Statement] = ()) -> bool:
    """Whether the text has the column names of a score sheet, and it or the ``given`` headers name a game."""
    top = text._replace(lines=text.lines[: 4 * _ROWS_ABOVE], problem=None)
    # Nearly every line of a script has a colon, or is a note, and so is ruled out at once.
    unlike_a_script = [line for line in top.lines if ":" not in line and ">" not in line]
    for delimiter in DELIMITERS:
        sheet = _with_headers(given)
        if (
            any(delimiter in line for line in unlike_a_script)
            and _read_top(sheet, _top_rows(top, delimiter))
            and sheet.game
        ):
            return True
    return False


def _with_headers(given: Sequence[Statement]) -> Sheet:
    nowhere = Place(1, 1, 1, "")
    return Sheet(nowhere, [Placed(header, nowhere) for header in given])


def _top_rows(text: Text, delimiter: str) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    with suppress(QuotationError):
        rows.extend(islice(rows_of(text, delimiter), _ROWS_ABOVE))
    return rows


def _columns_understood(text: Text, delimiter: str, given: Sequence[Statement]) -> int:
    if not any(delimiter in line for line in text.lines):
        return -1
    found = _read_top(_with_headers(given), _top_rows(text, delimiter))
    return found[0].known if found else 0


def _read_top(sheet: Sheet, rows: list[list[Cell]]) -> tuple[Layout, int, int] | None:
    """Enters the headers. Returns the columns, the position of their names, and that of the row after."""
    given = len(sheet.headers)
    title: Placed[Statement] | None = None
    for at, cells in enumerate(rows[:_ROWS_ABOVE]):
        layout, after = layout_of(cells, sheet.names), at + 1
        line = None if layout.known and ":" not in cells[0].text else _header_line(cells)
        if line:
            _read_header(sheet, line, cells)
            continue
        if after < len(rows):
            both, lower = (layout_of(heads, sheet.names) for heads in (stacked(cells, rows[after]), rows[after]))
            layout, after = (both, at + 2) if both.known > max(layout.known, lower.known) else (layout, after)
        if layout.known:
            own = [_subject(said) for said, _ in sheet.headers[given:]]
            sheet.headers[:given] = [header for header in sheet.headers[:given] if _subject(header.value) not in own]
            sheet.headers += [title] if title and not any(type(said) is Title for said, _ in sheet.headers) else []
            sheet.place, sheet.strangers = whole_line(cells), layout.strangers
            return layout, at, after
        title = title or Placed(Title(", ".join(cell.text for cell in cells if cell.text)), whole_line(cells))
    return None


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
    sheet.problems += [Problem(error, place) for error, _ in reading.errors]
    for said in reading.statements:
        if isinstance(said, Header | Dealer):
            sheet.headers.append(Placed(said, place))
        elif type(said) is not Comment:
            sheet.problems.append(Problem(fault("misplaced.above-columns"), place))


def _check_columns(sheet: Sheet, layout: Layout, rows: list[list[Cell]]) -> None:
    columns, problems = layout.columns, sheet.problems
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


def _words(cells: list[Cell]) -> list[str]:
    return [fold(cell.text) for cell in cells if cell.text]


def _matches(
    sheet: Sheet, layout: Layout, heads: list[list[Cell]], rows: list[list[Cell]], bids: tuple[str, ...]
) -> Iterator[Sheet]:
    """Where the column names come again a new match begins, unless the deals' numbers run on."""
    repeats, words, again = [_words(cells) for cells in heads], OwnWords(sheet.names, bids), None
    for cells in rows:
        if _words(cells) in repeats:
            again = again or whole_line(cells)
            continue
        row, problems = read_row(cells, layout.columns, words)
        if problems and len(_words(cells)) == 1:
            sheet.problems.append(Problem(fault("unchecked.row"), row.place))
        else:
            if again and sheet.rows and (row.deal is None or row.deal.value == 1):
                yield sheet
                headers = [header for header in sheet.headers if not isinstance(header.value, Before | Dealer)]
                sheet = Sheet(again, headers, sheet.strangers)
            sheet.rows.append(row)
            sheet.problems += problems
            again = None
        if len(sheet.problems) > limits.ERRORS:
            too_many = fault("limit.errors", most=limits.ERRORS)
            sheet.problems[limits.ERRORS :] = [Problem(too_many, sheet.problems[limits.ERRORS].place)]
            break
    yield sheet
