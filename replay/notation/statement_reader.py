"""Reads one statement, by how it begins: a number, a heading, a keyword, or a player."""

import re

from replay.core.moves import Bid, Exchange, Name, Play
from replay.core.problems import ALL_CODES, fault, nearest
from replay.notation.bid_reader import read_bid
from replay.notation.card_reader import read_card, read_cards, read_parted_cards, read_parted_list
from replay.notation.heading_reader import read_headed, read_numbered
from replay.notation.move_reader import BIDS, NO_SECTION, TRICK, read_announcement, read_move
from replay.notation.scanner import ENDS, MisreadError, Scanner
from replay.notation.statements import Act, AllPass, Comment, Counter, Hand, Note, Statement, Stop, WonBy
from replay.notation.vocabulary import LANGUAGES
from replay.notation.writer import write_statement

_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # of direction, which editors put around Latin letters
_TAG = re.compile(rf"[\s{_MARKS}]*\[[{_MARKS}]*({'|'.join(LANGUAGES)})[{_MARKS}]*\][{_MARKS}]*(?:\s|$)", re.IGNORECASE)


def read_statement(scanner: Scanner, section: str) -> Statement:
    if scanner.skip("#"):
        return Comment(scanner.rest_of_line())
    if scanner.skip(">"):
        return _note(scanner.rest_of_line())
    return (
        _labelled_hand(scanner)
        or read_numbered(scanner)
        or read_headed(scanner)
        or _opened(scanner, section)
        or _by_player(scanner, section)
    )


def _note(text: str) -> Note:
    """Only the first space is dropped, since indentation means something in Markdown."""
    if tag := _TAG.match(text):
        return Note(text[tag.end() :], tag[1].lower())
    return Note(text[1:] if text[:1].isspace() else text)


def _labelled_hand(scanner: Scanner) -> Hand | None:
    """``دست جنوب:`` is South's hand."""
    start = scanner.at
    if scanner.take("particles", "hand") and (seat := _seat(scanner)) and scanner.skip(":"):
        return Hand(seat, *read_parted_list(scanner))
    scanner.at, scanner.parts = start, {}
    return None


def _opened(scanner: Scanner, section: str) -> Statement | None:
    start = scanner.at
    if section == TRICK and scanner.sees(read_card) is not None:  # Persian spells "nine" and "not" alike
        return None
    match scanner.take("openers"):
        case None:
            return None
        case "won by":
            scanner.skip(":")
            if (seat := _seat(scanner)) is None:
                raise scanner.unexpected("seat", "seats")
            return WonBy(seat, _points(scanner))
        case "not":
            return _counter(scanner, section)
        case "all pass" if section == NO_SECTION:
            raise MisreadError(fault("misplaced.bid"), scanner.span(start))
        case "all pass":
            return AllPass()
    return Stop()


def _points(scanner: Scanner) -> int | None:
    """What follows a trick's winner: ``30``, ``: 30``, ``(30)`` or ``, 30 points``."""
    before = scanner.at
    lead_in = scanner.peek(-1) if scanner.skip(":", ",", "(") else ""
    start = scanner.at
    points = scanner.number()
    span = scanner.span(start)
    has_unit = scanner.take("particles", "points")
    # After a comma, a bare number may begin a card or the next trick.
    is_whole = scanner.skip(")") if lead_in == "(" else lead_in != "," or has_unit or scanner.peek() in ENDS
    if points is None or not is_whole:
        scanner.at = before
        return None
    scanner.parts["points"] = span
    return points


def _counter(scanner: Scanner, section: str) -> Counter:
    seat = _mover(scanner, section)
    scanner.skip(":")
    move = read_move(scanner, section, anywhere=True)
    after = scanner.at
    scanner.skip(",")
    if scanner.take("particles", "because"):
        return Counter(seat, move, _code(scanner))
    scanner.at = after
    return Counter(seat, move)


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


def _mover(scanner: Scanner, section: str) -> str | None:
    """At a table with a Jack, ``Jack ♥7`` is his move, and ``jack of hearts`` is still a card."""
    start = scanner.at
    if scanner.names and section == TRICK and scanner.sees(read_card) is not None:
        is_card = scanner.glued() or not scanner.seat() or scanner.sees(read_card) is None
        scanner.at = start
        if is_card:
            return None
    return _seat(scanner)


def _by_player(scanner: Scanner, section: str) -> Statement:
    """A hand, a move, or ``Jug osvaja``."""
    start = scanner.at
    if seat := _mover(scanner, section):
        if scanner.skip(":") and (hand := _hand(scanner, seat, section, start)):
            return hand
        if section != BIDS and scanner.take("openers", "won by"):
            return WonBy(seat, _points(scanner))
        if section == NO_SECTION and len(scanner.sees(read_cards) or ()) > 1:
            raise scanner.unexpected("colon")
        if section == TRICK or not scanner.peek(1)[:1].isdigit():
            scanner.skip("-")
    try:
        move = read_move(scanner, section)
    except MisreadError as error:
        is_unknown = scanner.at == start and error.fault.key.startswith("syntax.not-")
        if is_unknown and (section == NO_SECTION or ":" in (scanner.peek(1), scanner.peek(2))):
            raise scanner.unexpected("statement", "headings", "openers", "seats") from error
        raise
    if type(move) is not Play:
        can_be_judged = type(move) in (Bid, Name) or (type(move) is Exchange and move.verb == "discards")
        return Act(seat, move, "", (can_be_judged and scanner.take("soundness")) or "")
    mark = scanner.peek(-1) if scanner.skip("!", "?") else ""
    move = Play(move.card, move.announces or read_announcement(scanner))
    return Act(seat, move, mark, scanner.take("soundness") or "")


def _hand(scanner: Scanner, seat: str, section: str, start: int) -> Hand | None:
    """What follows ``S:`` is a hand outside a section. Inside one, only several cards could be."""
    after = scanner.at
    if section == NO_SECTION and not _is_lone_move(scanner):
        return Hand(seat, *read_parted_list(scanner))
    hand = Hand(seat, *read_parted_cards(scanner))
    if len(hand.cards) < 2:
        scanner.at = after
        return None
    if section == TRICK:
        plays = (Act(None if position else seat, Play(card)) for position, card in enumerate(hand.cards))
        raise scanner.ambiguous(start, write_statement(hand), "; ".join(map(write_statement, plays)))
    return hand


def _is_lone_move(scanner: Scanner) -> bool:
    """``S: pass`` and ``S: discards 9C`` are no hands."""
    start = scanner.at
    found = scanner.take("verbs") or (not scanner.sees(read_cards) and read_bid(scanner) and scanner.at_end())
    scanner.at = start
    return bool(found)
