"""Finds the headers and the column names at the top of a score sheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import NamedTuple

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.formats.leftovers import has_score, likeness_of
from replay.formats.sheet.columns import (
    BARE,
    FIGURES,
    Layout,
    layout_of,
    one_word,
    stacked,
)
from replay.formats.sheet.grid import TOP, Cell, Grid, texts_of, whole_line
from replay.formats.sheet.rows import Placed, Row, is_figure
from replay.notation.grammar import read_line
from replay.notation.statements import (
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
ROWS_ABOVE = 50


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


class SheetTop(NamedTuple):
    """A sheet's headers, its columns, the rows that name them, and those below. The sides' names may be a guess."""

    sheet: Sheet
    layout: Layout
    heads: Grid
    below: Grid
    is_guess: bool


def understanding(rows: Grid, given: Sequence[Statement]) -> tuple[int, ...]:
    top = read_top(rows, given)
    return (top.layout.known,) if top else (0, *max(map(_like_names, rows[:ROWS_ABOVE]), default=()))


def _like_names(cells: list[Cell]) -> tuple[bool, int, int]:
    """How likely a row is to be meant for the column names."""
    is_words = not any(map(is_figure, cells)) and not _header_line(cells)
    return is_words and len(texts_of(cells)) > 1, len(layout_of(cells, ()).kinds), len(texts_of(cells))


def no_columns(rows: Grid) -> Problem:
    if not rows:
        return Problem(fault("missing-header.empty"), TOP)
    cells = max(rows[:ROWS_ABOVE], key=_like_names)
    layout, place = layout_of(cells, ()), whole_line(cells)
    if not _like_names(cells)[0]:
        return Problem(fault("syntax.no-columns"), place)
    unknown = [column.head.text for column in layout.columns if column.head.text and not column.kind]
    key = "no-figures" if {*layout.kinds}.isdisjoint(FIGURES) else "one-column"
    return Problem(fault(f"syntax.{key}", strange=unknown[: limits.PLAYERS]), place)


def read_top(rows: Grid, given: Sequence[Statement]) -> SheetTop | None:
    """Sides' names alone are the column names only if no row is more like them, and figures stand below."""
    for is_by_figures in (False, True):
        sheet, others = Sheet(TOP, [Placed(header, TOP) for header in given]), list[list[Cell]]()
        for at, (cells, below) in enumerate(islice(pairwise([*rows[: ROWS_ABOVE + 1], []]), ROWS_ABOVE)):
            layout, after = layout_of(cells, sheet.names), at + 1
            if guessed := _guessed_names(layout, below) if is_by_figures or layout.known else []:
                layout = layout_of(cells, sheet.names, guessed)
            if line := None if layout.known and ":" not in cells[0].text else _header_line(cells):
                _read_header(sheet, line, cells)
                continue
            both, lower = (layout_of(heads, sheet.names) for heads in (stacked(cells, below), below))
            layout, after = (both, at + 2) if both.known > max(layout.known, lower.known) else (layout, after)
            has_figures = any(it.owner and is_figure(cell) for it, cell in zip(layout.columns, below, strict=False))
            if layout.known and ({*layout.kinds} != {BARE} or (is_by_figures and has_figures)):
                _enter_top(sheet, len(given), others)
                sheet.place, sheet.strangers = whole_line(cells), layout.strangers
                return SheetTop(sheet, layout, rows[at:after], rows[after:], bool(guessed))
            others.append(cells)
    return None


def _guessed_names(layout: Layout, below: list[Cell]) -> list[str]:
    """Where no column is a side's, the unknown names that stand over figures are likely to be the sides'."""
    unknown = [(it.head.text, cell) for it, cell in zip(layout.columns, below, strict=False) if not it.kind]
    names = [name for name, cell in unknown if name and (is_figure(cell) or cell.text in ("", "-"))]
    is_likely = any(is_figure(cell) for _, cell in unknown) and (
        layout.kinds or len(names) == sum(bool(name) for name, _ in unknown)
    )
    return names if is_likely and not any(it.owner for it in layout.columns) else []


def _enter_top(sheet: Sheet, given: int, others: Grid) -> None:
    """The sheet's own headers replace the first ``given`` ones. Of the ``others`` above its names, one is its title."""
    own = [_subject(said) for said, _ in sheet.headers[given:]]
    sheet.headers[:given] = [header for header in sheet.headers[:given] if _subject(header.value) not in own]
    is_title = others and sum(map(is_figure, others[0])) < min(2, len(texts_of(others[0])))
    words = ", ".join(cell.text for cell in others[0] if cell.text) if is_title else ""
    if is_title and Title not in own and not has_score(f"score: {words.rpartition(':')[2]}"):
        title, *others = others
        sheet.headers.append(Placed(Title(words), whole_line(title)))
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


def left_over(rows: Iterable[Iterable[Cell]]) -> Iterator[Problem]:
    """A warning for each row with a cell that could be a card, a figure or a deal. Nothing has used these cells."""
    for cells in rows:
        found = ((likeness, cell.place) for cell in cells if (likeness := likeness_of(cell.text)))
        yield from (Problem(fault(f"unchecked.left-{likeness}"), place) for likeness, place in islice(found, 1))
