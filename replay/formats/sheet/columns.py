"""Tells what each column of a score sheet holds, from its name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from replay.formats.sheet.grid import Cell
from replay.notation.figure_reader import read_side
from replay.notation.folding import fold
from replay.notation.grammar import read_line
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.statements import SideNames
from replay.notation.vocabulary import HALF_SPACE, glossary, words_of

# A column that has only a side's name. It holds that side's score or its total.
BARE = "bare"
# A column of "points" may hold card points, or as readily a score.
ANY_POINTS = "any-points"
# A column that is skipped on purpose, such as `Date`, `Notes` or one whose name begins with `x-`.
ASIDE = "aside"
FIGURES = ("tricks", "took", "points", ANY_POINTS, "declared", "score", "total", BARE)

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u064b-\u0655])+|[+&/#>-]")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_LONGEST_NAME = 8  # words
# Eight players with every kind of column need fewer. Any further columns are left unread.
_MOST_COLUMNS = 80


class Column(NamedTuple):
    """``kind`` is None if the name means nothing. ``owner`` is the player or side that the column is about."""

    head: Cell
    kind: str | None = None
    owner: str | None = None


class Layout(NamedTuple):
    """``strangers`` are groups of names, such as those in ``Reds tricks`` and ``Blues tricks``, that no header gave."""

    columns: list[Column]
    strangers: list[tuple[str, ...]]

    @property
    def known(self) -> int:
        """How well the columns are understood, or 0 if these are no column names. A side's name alone counts half."""
        kinds = self.kinds
        return 2 * len(kinds) - kinds.count(BARE) if len(kinds) > 1 and not {*kinds}.isdisjoint(FIGURES) else 0

    @property
    def kinds(self) -> list[str]:
        return [column.kind for column in self.columns if column.kind and column.kind != ASIDE]


@lru_cache(maxsize=1024)
def side_named(text: str, names: tuple[str, ...]) -> str | None:
    """The player or side that the whole of this text names."""
    own = next((name for name in names if words_of(name) == words_of(one_word(text))), None)
    if side := own or glossary("sheet-sides").meaning(text):
        return side
    scanner = Scanner(text, names)
    try:
        side = read_side(scanner)
    except MisreadError:
        return None
    scanner.skip(".")
    return None if scanner.peek() else side


def layout_of(heads: Sequence[Cell], names: tuple[str, ...], guessed: Sequence[str] = ()) -> Layout:
    """What these cells mean, if they are the names of the columns. Those ``guessed`` are taken for sides' names."""
    owners: dict[str, list[str]] = {BARE: list(dict.fromkeys(guessed))}
    heads, unread = heads[:_MOST_COLUMNS], heads[_MOST_COLUMNS:]
    for head in heads:
        if not _meaning(head.text, names) and (reading := next(_readings(head.text), None)) and reading[1]:
            owners.setdefault(reading[0], []).append(reading[1])
    strangers = []
    for group in sorted(owners.values(), key=len, reverse=True):
        is_new = len(group) > 1 and not any(side_named(name, names) for name in group)
        match read_line(f"sides: {', '.join(map(one_word, group))}") if is_new else None:
            case ([SideNames(found)], _, [], *_):
                strangers.append(found)
                names += found
    columns = _with_totals([Column(head, *_meaning(head.text, names)) for head in heads])
    return Layout([*columns, *map(Column, unread)], strangers)


def one_word(name: str) -> str:
    """A name as a script has it, where `Old Guard` is `Old-Guard`, and `Tom & Ann` is `Tom-Ann`."""
    return "-".join(word for word in re.split(r"[\s&+/]+", name) if word)


def _with_totals(columns: list[Column]) -> list[Column]:
    """Where several columns are called `Total`, each is that of the side before it."""
    totals = [at for at, column in enumerate(columns) if at and not column.kind and is_sum_label(column.head)]
    for at in totals if len(totals) > 1 else ():
        if owner := columns[at - 1].owner:
            columns[at] = Column(columns[at].head, "total", owner)
    return columns


def is_sum_label(cell: Cell) -> bool:
    return not cell.text.isdigit() and glossary("side-columns").meaning(cell.text.rstrip(": ")) == "total"


def stacked(upper: Sequence[Cell], lower: Sequence[Cell]) -> list[Cell]:
    """Column names that take two rows. A cell that is merged across several columns is saved in the first of them."""
    heads, above = [], ""
    for at in range(min(max(len(upper), len(lower)), _MOST_COLUMNS)):
        own, below = upper[at].text if at < len(upper) else "", lower[at].text if at < len(lower) else ""
        above = own or above
        if below:
            is_whole = not own and glossary("columns").meaning(below) in ("deal", "dealer", "bidder", "trumps")
            heads.append(lower[at] if is_whole else lower[at]._replace(text=f"{above} {below}".strip()))
        else:
            heads.append(upper[at] if at < len(upper) else lower[at])
    return heads


def repeated(columns: Sequence[Column]) -> Iterator[Column]:
    """A side's name alone may stand twice, over its score and over its total."""
    seen: Counter[tuple[str | None, str | None]] = Counter()
    for column in columns:
        if column.kind not in (None, ASIDE):
            seen[column.kind, column.owner] += 1
            if seen[column.kind, column.owner] > (2 if column.kind == BARE else 1):
                yield column


def _words(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("", text).replace(HALF_SPACE, " "))


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part a name into a kind of figure and its owner, the longest kind first."""
    words = _words(text)
    for length in range(len(words) - 1, 0, -1) if len(words) <= _LONGEST_NAME else ():
        for kind, owner in ((words[-length:], words[:-length]), (words[:length], words[length:])):
            if meaning := glossary("side-columns").meaning(" ".join(kind)):
                yield meaning, " ".join(owner).strip("- ")


@lru_cache(maxsize=1024)
def _meaning(name: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """The kind of column that has this name, and its owner if it has one. It is empty for an unknown name."""
    if fold(name).startswith("x-"):
        return (ASIDE,)
    if len(words := _words(name)) > _LONGEST_NAME:
        return ()
    if owner := side_named(" ".join(words), names):
        return BARE, owner
    if kind := glossary("columns").meaning(" ".join(words)):
        return (kind,)
    return next(((kind, owner) for kind, text in _readings(name) if (owner := side_named(text, names))), ())
