"""Reads ``players:`` and ``sides:``, and refuses a name that would read as something else."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeAlias

from replay.core import limits
from replay.core.problems import fault
from replay.notation.card_reader import COMPACT
from replay.notation.folding import fold
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.statements import Players, SideNames
from replay.notation.vocabulary import HALF_SPACE, glossary, words_of

_Objection: TypeAlias = Callable[[str, list[str]], str | None]

_OPENING = ("headings", "openers", "verbs")
_KEYWORDS = (*_OPENING, "bids", "multiples", "particles", "announcements", "suits", "no-trumps", "nobody", "sides")


def read_players(scanner: Scanner) -> Players:
    start = scanner.at
    number = scanner.number(in_words=True)
    scanner.skip(",")
    if number is not None and scanner.at_end():
        return Players(number)
    scanner.at = start
    names = _read_names(scanner, _objection)
    return Players(len(names), names)


def read_side_names(scanner: Scanner) -> SideNames:
    return SideNames(_read_names(scanner, _objection_to_side))


def _read_names(scanner: Scanner, objection: _Objection) -> tuple[str, ...]:
    names: list[str] = []
    while not scanner.at_end():
        start = scanner.at
        scanner.at += 1
        while _at_inner_stop(scanner) or not (scanner.at_end() or scanner.peek() == "," or _at_and(scanner)):
            scanner.at += 1
        names.append(_checked_name(scanner, start, names, objection))
        scanner.mark(len(names) - 1, start)
        scanner.skip(",")
        scanner.at += _at_and(scanner)
    if not names:
        raise scanner.unexpected("value")
    return tuple(names)


def _at_inner_stop(scanner: Scanner) -> bool:
    """As in ``ana.k``, where it ends no statement."""
    is_inside = scanner.glued(-1) and scanner.glued() and scanner.peek(1).isalnum()
    return scanner.peek() == "." and is_inside and scanner.peek(2) != ":"


def _at_and(scanner: Scanner) -> bool:
    """As in ``Ana, Boris i Cvita``. A sign such as ``+`` would join partners, who don't sit side by side."""
    is_apart = not scanner.glued(-1) and scanner.peek(1).isalnum()
    return is_apart and scanner.peek().isalpha() and glossary("particles").meaning(scanner.peek()) == "and"


def _checked_name(scanner: Scanner, start: int, earlier: list[str], objection: _Objection) -> str:
    visible = (c for c in scanner.written(start) if c == HALF_SPACE or unicodedata.category(c) != "Cf")
    name = unicodedata.normalize("NFC", "".join(visible))
    if len(earlier) == limits.PLAYERS:
        raise MisreadError(fault("limit.players", most=limits.PLAYERS), scanner.span(start))
    if len(name) > limits.NAME_CHARACTERS:
        raise MisreadError(fault("limit.name", most=limits.NAME_CHARACTERS), scanner.span(start))
    if reason := objection(name, earlier):
        raise MisreadError(fault(f"bad-name.{reason}", word=name), scanner.span(start))
    return name


def _objection_to_side(name: str, earlier: list[str]) -> str | None:
    """ "We" is short for West-East, and also what half of all score pads call one side."""
    if glossary("seats").meaning(name) or re.fullmatch("p[0-9]+", fold(name)):
        return "player"
    reason = _objection(name, earlier)
    return "side-twice" if reason == "twice" else None if fold(name) == "we" else reason


def _objection(name: str, earlier: list[str]) -> str | None:
    words = words_of(name)
    is_word = words and name[0].isalpha() and all(word.isalnum() or word in "'_" for word in words)
    if not is_word or len(name.split()) > 1 or fold(name).endswith("-") or "--" in fold(name):
        return "sign" if not is_word and re.fullmatch(r"[^\W\d][^\s+&/]*", name) else "one-word"
    if words[0] in COMPACT or glossary("jokers").reserves(name):
        return "card"
    if words in map(words_of, earlier):
        return "twice"
    is_keyword = any(glossary(kind).reserves(name) for kind in _KEYWORDS) and not glossary("given-names").meaning(name)
    # A statement is known by its first word, which a hyphen ends.
    return "keyword" if is_keyword or any(glossary(kind).reserves(words[0]) for kind in _OPENING) else None
