"""Reads one row of a score sheet: a deal, or the totals so far."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from replay.core import limits
from replay.core.cards import SUIT_STRAINS, Strain, is_joker, suit_of
from replay.core.moves import Bid
from replay.core.problems import Fault, Place, Problem, fault
from replay.formats.sheet.columns import ASIDE, BARE, FIGURES, Column, is_sum_label, side_named
from replay.formats.sheet.grid import Cell, empty_cell, whole_line
from replay.notation.bid_reader import read_strain
from replay.notation.card_reader import read_card
from replay.notation.folding import fold
from replay.notation.grammar import read_line
from replay.notation.move_reader import BIDS
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.statements import Act, Figures
from replay.notation.vocabulary import glossary

T = TypeVar("T")

_NOTHING = re.compile("[-/]*")
# Thousands may be set apart in any locale's way, and a whole number may be shown with decimals.
_AMOUNT = re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[,.' ٬][0-9]{3})+)(?:[,.٫]0{0,2})?")
_SIGNED = re.compile(r"\+? ?([^-()]+)|- ?(.+)|(.+)-|\((.+)\)")
_PLUS = re.compile(r"(?<=[0-9]) ?\+")
# A bid and the tricks taken, as in `3/4`.
PAIR = re.compile(r"([^/]+?) ?/ ?(\d*|-)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[-. ]+(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")
_SIGNS = dict.fromkeys("y✓✔✅☑", "yes") | dict.fromkeys("n✗✘❌☐", "no")
# A tick, in a column that needs no figure.
MARK = 1


class Placed(NamedTuple, Generic[T]):
    value: T
    place: Place


class OwnWords(NamedTuple):
    """The names of a table's players and sides, and its own words for bids."""

    names: tuple[str, ...]
    bids: tuple[str, ...]


class SheetFigure(NamedTuple):
    """``value`` is None for a dash or an empty cell. ``owner`` is empty if neither column nor cell names one."""

    owner: str
    value: int | None
    place: Place
    is_dash: bool = False

    @property
    def amount(self) -> int:
        return self.value or 0

    @property
    def is_written(self) -> bool:
        return self.value is not None or self.is_dash


@dataclass
class Row:
    """What a row's cells say. ``bids`` go by the player or side, and ``figures`` by the kind of column.

    The kind of a second column with only a side's name is `bare+`. ``cells`` are all those that say anything.

    A row ``is_sum`` if it has a label such as "Total". It ``is_passed_out`` if it says that nobody bid.
    """

    place: Place
    cells: list[Cell] = field(default_factory=list)
    match: Placed[int] | None = None
    deal: Placed[int] | None = None
    dealer: Placed[str] | None = None
    cards: Placed[int] | None = None
    bidder: Placed[str] | None = None
    bid: Placed[Bid] | None = None
    trumps: Placed[Strain] | None = None
    result: Placed[str] | None = None
    agreed: Place | None = None
    bids: dict[str, Placed[tuple[Bid, ...]]] = field(default_factory=dict)
    figures: dict[str, list[SheetFigure]] = field(default_factory=dict)
    is_sum: bool = False
    is_passed_out: bool = False


class _CellError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.key)
        self.fault = fault


def read_row(cells: list[Cell], columns: Sequence[Column], words: OwnWords) -> tuple[Row, list[Problem]]:
    """Empty cells at the end of a row may be left out."""
    label = next(filter(is_sum_label, cells), None)
    row, problems, is_only_noted = Row(whole_line(cells)), [], False
    for at, (_, kind, owner) in enumerate(columns):
        cell = cells[at] if at < len(cells) else empty_cell(cells, at)
        try:
            if kind and kind != ASIDE:
                _enter(row, kind, owner or "", cell._replace(text="") if cell is label else cell, words)
                says_nothing = cell is label or (kind == "agreed" and _says_no(cell.text, kind))
                row.cells += [cell] if cell.text and not says_nothing else []
        except (_CellError, MisreadError) as error:
            cause = "date" if _DATE.fullmatch(fold(cell.text)) else "formula" if cell.text.startswith("=") else None
            problems.append(Problem(fault(f"syntax.{cause}", word=cell.text) if cause else error.fault, cell.place))
        if cell is label and kind == ASIDE:
            is_only_noted = True
    row.is_sum = label is not None and not (is_only_noted and (row.deal or row.bidder))
    return row, problems


def _enter(row: Row, kind: str, owner: str, cell: Cell, words: OwnWords) -> None:
    text, place = cell
    is_nothing = _NOTHING.fullmatch(fold(text).strip()) or (kind in ("sweep", "agreed") and _says_no(text, kind))
    if kind in ("bid", "tricks", "took") and not is_nothing and (pair := PAIR.fullmatch(text)):
        _enter(row, "bid", owner, Cell(pair[1], place), words)
        _enter(row, "tricks" if owner else "took", owner, Cell(pair[2], place), words)
    elif kind == "took" and not is_nothing and not is_figure(cell) and _made_or_failed(text):
        _enter(row, "result", owner, cell, words)
    elif kind == "sweep" and not is_nothing and not is_figure(cell):
        _add(row, kind, SheetFigure(owner or side_named(text, words.names) or "", MARK, place))
    elif kind in (*FIGURES, "sweep") or (owner and kind == "agreed"):
        _add(row, kind, SheetFigure(owner, None if is_nothing else _number(text), place, bool(is_nothing and text)))
    elif owner:
        row.bids[owner] = Placed(() if is_nothing else _bids(text, words), place)
    elif kind in ("bidder", "bid", "result") and _says_nobody_bid(text):
        row.is_passed_out = True
    elif kind == "agreed" and not is_nothing:
        if not any(map(str.isalnum, text)) and _answer(text) is None and text not in "*+!":
            raise _CellError(fault("syntax.not-answer", word=text))
        row.agreed = place
        match read_line(f"agreed: {text}", names=words.names):
            case ([Figures(_, figures)], _, [], *_):
                row.figures[kind] = [SheetFigure(side, figure, place) for side, figure in figures]
    elif not is_nothing:
        setattr(row, kind, Placed(_READERS[kind](text, words), place))


def _add(row: Row, kind: str, figure: SheetFigure) -> None:
    is_second = kind == BARE and any(other.owner == figure.owner for other in row.figures.get(kind, ()))
    row.figures.setdefault(f"{kind}+" if is_second else kind, []).append(figure)


def _answer(text: str) -> str | None:
    return glossary("answers").meaning(text) or _SIGNS.get(fold(text).strip("\ufe0f"))


def _says_no(text: str, kind: str) -> bool:
    """In a column for the side that took every trick, `N` may be North."""
    if kind == "sweep" and len(text) == 1 and text.isalpha():
        return False
    return _answer(text) == "no" or (kind == "agreed" and (fold(text) == "0" or _says_nobody_bid(text)))


def _says_nobody_bid(text: str) -> bool:
    meanings = (glossary(kind).meaning(text) for kind in ("bids", "openers", "results", "nobody"))
    return not {"pass", "all pass", "thrown in", "none"}.isdisjoint(meanings)


def is_figure(cell: Cell) -> bool:
    try:
        return bool(PAIR.fullmatch(cell.text)) or _number(cell.text) is not None
    except _CellError:
        return False


def _number(text: str) -> int:
    """It may be written as a sum, such as `20 + 50`."""
    if len(terms := _PLUS.split(fold(text))) > 1 and all(_AMOUNT.fullmatch(term.strip()) for term in terms):
        return sum(map(_number, terms))
    signed = _SIGNED.fullmatch(fold(text).strip())
    if not signed or not (amount := _AMOUNT.fullmatch(signed[signed.lastindex or 0].strip())):
        raise _CellError(fault("syntax.not-number", word=text))
    if len(digits := re.sub("[^0-9]", "", amount[1])) > limits.DIGITS:
        raise _CellError(fault("limit.number", most=limits.DIGITS))
    return int(digits) if signed[1] else -int(digits)


def _bids(text: str, words: OwnWords) -> tuple[Bid, ...]:
    """More than one only where something is declared with the bid."""
    if _AMOUNT.fullmatch(fold(text)):
        return (Bid("bid", _number(text)),)
    is_own = fold(text) in map(fold, words.bids)
    spelt = text if is_own else glossary("sheet-bids").meaning(text) or text
    reading, bids = read_line(spelt, BIDS, bids=words.bids), []
    for said in reading.statements:
        if type(said) is Act and said.seat is None and type(said.move) is Bid:
            bids.append(said.move)
    if reading.errors or not bids or len(bids) < len(reading.statements):
        raise _CellError(fault("syntax.not-move", word=text))
    return tuple(bids)


def _bid(text: str, words: OwnWords) -> Bid:
    bid, *others = _bids(text, words)
    if others:
        raise _CellError(fault("syntax.not-move", word=text))
    return bid


def _side(text: str, words: OwnWords) -> str:
    if (side := side_named(text, words.names)) is None:
        raise _CellError(fault("syntax.not-seat", word=text))
    return side


def _trumps(text: str, words: OwnWords) -> Strain:
    """A suit or its letter, or else the card that was turned."""
    letters = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
    scanner = Scanner(letters.get(fold(text), text))
    if (strain := read_strain(scanner)) is None and (card := read_card(scanner)) is not None:
        strain = Strain.NO_TRUMP if is_joker(card) else SUIT_STRAINS[suit_of(card)]
    if strain is None or scanner.peek():
        raise _CellError(fault("syntax.not-suit", word=text))
    return strain


def _result(text: str, words: OwnWords) -> str:
    if (result := _made_or_failed(text)) is None:
        raise _CellError(fault("syntax.not-result", word=text))
    return result


def _made_or_failed(text: str) -> str | None:
    return {"yes": "made", "no": "failed", None: glossary("results").meaning(text)}[_answer(text)]


_READERS: dict[str, Callable[[str, OwnWords], Any]] = {
    "match": lambda text, _: _number(text),
    "deal": lambda text, _: _number(text),
    "cards": lambda text, _: _number(text),
    "dealer": _side,
    "bidder": _side,
    "bid": _bid,
    "trumps": _trumps,
    "result": _result,
}
