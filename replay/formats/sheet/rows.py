"""Reads one row of a score sheet: a deal, or the totals so far."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from replay.core import limits
from replay.core.cards import SUIT_STRAINS, Strain, is_joker, suit_of
from replay.core.moves import Bid
from replay.core.problems import Fault, Place, Problem, fault
from replay.formats.sheet.columns import FIGURES, Column, side_named
from replay.formats.sheet.grid import Cell, whole_line
from replay.notation.bid_reader import read_strain
from replay.notation.card_reader import read_card
from replay.notation.folding import fold
from replay.notation.grammar import read_line
from replay.notation.move_reader import BIDS
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.statements import Act
from replay.notation.vocabulary import glossary

T = TypeVar("T")

_NOTHING = re.compile("[-/]*")
# Thousands may be set apart in any locale's way, and a whole number may be shown with decimals.
_AMOUNT = re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[,.' ٬][0-9]{3})+)(?:[,.٫]0{0,2})?")
_SIGNED = re.compile(r"\+? ?([^-()]+)|- ?(.+)|(.+)-|\((.+)\)")


class Placed(NamedTuple, Generic[T]):
    value: T
    place: Place


class OwnWords(NamedTuple):
    """The names of a table's players and sides, and its own words for bids."""

    names: tuple[str, ...]
    bids: tuple[str, ...]


class SheetFigure(NamedTuple):
    """``value`` is None for a dash or an empty cell."""

    owner: str
    value: int | None
    place: Place


@dataclass
class Row:
    """What a row's cells say. ``bids`` go by the player, and ``figures`` by the kind of column.

    A row ``is_sum`` if it has a label such as "Total". It ``is_passed_out`` if it says that nobody bid.
    """

    place: Place
    deal: Placed[int] | None = None
    dealer: Placed[str] | None = None
    cards: Placed[int] | None = None
    bidder: Placed[str] | None = None
    bid: Placed[Bid] | None = None
    trumps: Placed[Strain] | None = None
    result: Placed[str] | None = None
    bids: dict[str, Placed[tuple[Bid, ...]]] = field(default_factory=dict)
    figures: dict[str, list[SheetFigure]] = field(default_factory=dict)
    is_sum: bool = False
    is_passed_out: bool = False


class _CellError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.key)
        self.fault = fault


def is_sum_label(cell: Cell) -> bool:
    return glossary("side-columns").meaning(cell.text.rstrip(": ")) == "total"


def read_row(cells: list[Cell], columns: Sequence[Column], words: OwnWords) -> tuple[Row, list[Problem]]:
    """Empty cells at the end of a row may be left out."""
    row, problems = Row(whole_line(cells)), []
    end = cells[-1].place
    missing = [Cell("", end._replace(column=len(end.source) + 1, width=1))] * (len(columns) - len(cells))
    first = next(cell for cell in cells if cell.text)
    row.is_sum = is_sum_label(first)
    for column, cell in zip(columns, [*cells, *missing], strict=False):
        try:
            if column.kind and not (row.is_sum and cell is first):
                _enter(row, column.kind, column.owner, cell, words)
        except (_CellError, MisreadError) as error:
            problems.append(Problem(error.fault, cell.place))
    return row, problems


def _enter(row: Row, kind: str, owner: str | None, cell: Cell, words: OwnWords) -> None:
    text, place = cell
    is_nothing = _NOTHING.fullmatch(fold(text).strip())
    if owner and kind in FIGURES:
        row.figures.setdefault(kind, []).append(SheetFigure(owner, None if is_nothing else _number(text), place))
    elif owner:
        row.bids[owner] = Placed(() if is_nothing else _bids(text, words), place)
    elif kind in ("bidder", "bid", "result") and _says_nobody_bid(text):
        row.is_passed_out = True
    elif not is_nothing:
        setattr(row, kind, Placed(_READERS[kind](text, words), place))


def _says_nobody_bid(text: str) -> bool:
    meanings = (glossary(kind).meaning(text) for kind in ("bids", "openers", "results", "nobody"))
    return not {"pass", "all pass", "thrown in", "none"}.isdisjoint(meanings)


def _number(text: str) -> int:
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
    reading, bids = read_line(text, BIDS, bids=words.bids), []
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
    if (result := glossary("results").meaning(text)) is None:
        raise _CellError(fault("syntax.not-result", word=text))
    return result


_READERS: dict[str, Callable[[str, OwnWords], Any]] = {
    "deal": lambda text, _: _number(text),
    "cards": lambda text, _: _number(text),
    "dealer": _side,
    "bidder": _side,
    "bid": _bid,
    "trumps": _trumps,
    "result": _result,
}
