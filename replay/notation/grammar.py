"""Reads one line into statements. Every character becomes part of a statement or of an error."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from replay.moves import Contract, Play
from replay.notation.card_reader import read_card_list, read_cards
from replay.notation.headings import READERS, read_rule
from replay.notation.move_reader import BIDS, LOST, NO_SECTION, TRICK, read_move
from replay.notation.scanner import ENDS, MisreadError, Scanner, Span
from replay.notation.statements import (
    Act,
    Ask,
    CardList,
    Comment,
    Counter,
    Header,
    Note,
    Part,
    Players,
    Section,
    Setting,
    Statement,
    WonBy,
    Word,
)
from replay.notation.vocabulary import LANGUAGES
from replay.notation.writer import write_statement
from replay.problems import ALL_CODES, Fault, fault, nearest

_NOTE = re.compile(rf"\s?(?:\s*[\u200e\u200f]?\[({'|'.join(LANGUAGES)})\](?:\s|$))?(.*)", re.IGNORECASE | re.DOTALL)
_FREE_TEXT = ("title", "source")


class Reading(NamedTuple):
    """``parts`` runs beside ``statements``. ``section`` and ``names`` are those in force after the line."""

    statements: tuple[Statement, ...]
    parts: tuple[Mapping[Part, Span], ...]
    errors: tuple[tuple[Fault, Span], ...]
    section: str
    names: tuple[str, ...]


def runs_to_line_end(statement: Statement) -> bool:
    return type(statement) in (Note, Comment) or (type(statement) is Header and statement.name in _FREE_TEXT)


def read_line(line: str, section: str = NO_SECTION, names: tuple[str, ...] = ()) -> Reading:
    scanner = Scanner(line, names)
    statements, parts, errors = [], [], []
    while scanner.peek():
        if scanner.skip(";", "-", "*", "+"):  # an empty statement, or a list's bullet
            continue
        start, scanner.parts = scanner.at, {}
        try:
            statement = _statement(scanner, section)
            scanner.mark("whole", start)
            _finish(scanner, statement)
        except MisreadError as error:
            errors.append((error.fault, error.span))
            scanner.at = start
            if not scanner.at_seat() and ":" in scanner.words_until():
                section = LOST
            scanner.words_until()
            continue
        statements.append(statement)
        parts.append(scanner.parts)
        section = _section_after(statement, section)
        if type(statement) is Players:
            scanner.names = statement.names
    return Reading(tuple(statements), tuple(parts), tuple(errors), section, scanner.names)


def _section_after(statement: Statement, section: str) -> str:
    match statement:
        case Section(name):
            return name
        case Act(move=Contract()):
            return NO_SECTION
        case Act() | Counter() | WonBy() | Word() | Ask() | Note() | Comment() | CardList("legal"):
            return section
    return NO_SECTION


def _finish(scanner: Scanner, statement: Statement) -> None:
    """Take what ends a statement. Moves may follow a heading, and each other, with nothing between."""
    if scanner.peek() == "." and scanner.glued() and scanner.peek(1).isdigit():
        raise scanner.unexpected("end")
    if scanner.peek() in ENDS or scanner.skip(",", "."):
        return
    match statement:
        case Section() | Setting("deal") | Act(seat=None) | Act(move=Play()):
            return
        case Act() if scanner.at_seat():
            return
    raise scanner.unexpected("end", "suits", "no-trumps", "particles", "bids")


def _statement(scanner: Scanner, section: str) -> Statement:
    if scanner.skip("#"):
        return Comment(scanner.rest_of_line())
    if scanner.skip(">"):
        note = _NOTE.match(scanner.rest_of_line())
        assert note is not None
        return Note(note[2], note[1] and note[1].lower())
    return _numbered(scanner) or _headed(scanner) or _opened(scanner, section) or _by_player(scanner, section)


def _numbered(scanner: Scanner) -> Statement | None:
    """``1.`` and ``1. štih:``, or the ``30 points`` that published deals put after a trick's winner."""
    start = scanner.at
    if (number := scanner.number()) is None:
        return None
    scanner.mark("value", start)
    if scanner.take("particles", "points"):
        scanner.parts["points"] = scanner.parts["value"]
        return WonBy(None, number)
    if scanner.skip(".", ")"):
        after = scanner.at
        name = scanner.take("headings", "trick", "deal")
        if not (name and scanner.skip(":")):
            scanner.at, name = after, TRICK
        return Section(name, number) if name == TRICK else Setting(name, number)
    scanner.at = start
    return None


def _headed(scanner: Scanner) -> Statement | None:
    start = scanner.at
    name = scanner.take("headings")
    if name is None:
        return None
    if name == "rule":
        return read_rule(scanner)
    after = scanner.at
    if name in ("deal", TRICK):
        number = scanner.require_number()
        scanner.mark("value", after)
        scanner.expect(":", "colon")
        return Section(name, number) if name == TRICK else Setting(name, number)
    language = None
    if name == "title" and scanner.skip("["):
        language = scanner.require("languages", "language")
        scanner.expect("]", "colon")
    if not scanner.skip(":"):
        # Some headings are also the first word of a move or a claim.
        missing, scanner.at = scanner.unexpected("colon"), start
        if not (scanner.take("openers") or scanner.take("verbs")):
            raise missing
        scanner.at = start
        return None
    if name in _FREE_TEXT:
        return Header(name, scanner.rest_of_line().strip(), language)
    if name == BIDS:
        return Section(name)
    after = scanner.at
    statement = READERS[name](scanner, name)
    scanner.parts.setdefault("value", scanner.span(after))
    return statement


def _opened(scanner: Scanner, section: str) -> Statement | None:
    start = scanner.at
    is_card = section == TRICK and read_cards(scanner)  # Persian spells "nine" and "not" alike
    scanner.at, scanner.parts = start, {}
    match None if is_card else scanner.take("openers"):
        case None:
            return None
        case "won by":
            return _won_by(scanner)
        case "not":
            seat = _seat(scanner)
            scanner.skip(":")
            move = read_move(scanner, section, anywhere=True)
            return Counter(seat, move, _code(scanner) if scanner.take("particles", "because") else None)
        case "all pass" if section == NO_SECTION:
            raise MisreadError(fault("misplaced.bid"), scanner.span(start))
        case word:
            return Word(word)


def _won_by(scanner: Scanner) -> WonBy:
    scanner.skip(":")
    if (seat := _seat(scanner)) is None:
        raise scanner.unexpected("seat", "seats")
    start = scanner.at
    points = scanner.number()
    if points is not None:
        scanner.mark("points", start)
        scanner.take("particles", "points")
    return WonBy(seat, points)


def _code(scanner: Scanner) -> str:
    start = scanner.at
    code = "-".join(scanner.words_until(",", ".").replace("-", " ").split())
    if not code:
        raise scanner.unexpected("value")
    if code not in ALL_CODES:
        unknown = fault("syntax.not-code", word=scanner.written(start), hint=nearest(code, ALL_CODES))
        raise MisreadError(unknown, scanner.span(start))
    scanner.mark("because", start)
    return code


def _seat(scanner: Scanner) -> str | None:
    start = scanner.at
    if seat := scanner.seat():
        scanner.mark("seat", start)
    return seat


def _by_player(scanner: Scanner, section: str) -> Statement:
    """A hand or a move."""
    start = scanner.at
    seat = _seat(scanner)
    if seat and scanner.skip(":") and (hand := _hand(scanner, seat, section, start)):
        return hand
    try:
        move = read_move(scanner, section)
    except MisreadError as error:
        if scanner.at == start and (section == NO_SECTION or ":" in (scanner.peek(1), scanner.peek(2))):
            raise scanner.unexpected("statement", "headings", "openers", "seats") from error
        raise
    mark = scanner.peek(-1) if type(move) is Play and scanner.skip("!", "?") else ""
    if mark and type(move) is Play and scanner.take("particles", "bela"):
        move = Play(move.card, bela=True)
    return Act(seat, move, mark)


def _hand(scanner: Scanner, seat: str, section: str, start: int) -> CardList | None:
    """What follows ``S:`` is a hand outside a section. Inside one, only several cards could be."""
    after = scanner.at
    if section == NO_SECTION and not scanner.take("verbs"):
        return CardList("hand", read_card_list(scanner), seat)
    scanner.at = after
    hand = CardList("hand", read_cards(scanner), seat)
    if len(hand.cards) < 2:
        scanner.at = after
        return None
    if section == TRICK:
        plays = (Act(None if position else seat, Play(card)) for position, card in enumerate(hand.cards))
        raise scanner.ambiguous(start, write_statement(hand), "; ".join(map(write_statement, plays)))
    return hand
