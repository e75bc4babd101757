"""Reads what follows a heading's colon."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from replay import limits
from replay.moves import Contract
from replay.notation.card_reader import COMPACT, not_a_card, read_card_list
from replay.notation.move_reader import read_bid
from replay.notation.scanner import ENDS, MisreadError, Scanner
from replay.notation.statements import Act, Ask, CardList, Claim, Figures, Header, Players, Rule, Setting, Statement
from replay.notation.vocabulary import glossary, words_of
from replay.problems import fault

_COMPASS_SIDES = {frozenset("NS"): "NS", frozenset("EW"): "EW"}
_KEYWORDS = ("headings", "openers", "verbs", "bids", "multiples", "particles", "suits", "no-trumps", "nobody", "sides")


def _translated(text: str) -> str:
    """A name or a value as the engine spells it."""
    meanings = (glossary(kind).meaning(text) for kind in ("settings", "answers", "suits"))
    return next(filter(None, meanings), text)


def read_rule(scanner: Scanner) -> Rule:
    start = scanner.at
    if not (name := scanner.words_until(":")):
        raise scanner.unexpected("rule")
    scanner.mark("name", start)
    scanner.expect(":", "colon")
    start = scanner.at
    if not (value := scanner.words_until()):
        raise scanner.unexpected("value")
    scanner.mark("value", start)
    ranks_in_capitals = re.sub(r"\b[akqjt]\b", lambda letter: letter[0].upper(), _translated(value))
    return Rule(re.sub("[ _]", "-", _translated(name)), ranks_in_capitals)


def _game(scanner: Scanner, name: str) -> Header:
    if not (game := scanner.words_until()):
        raise scanner.unexpected("value")
    return Header(name, re.sub("[ _]", "-", _translated(game)))


def _players(scanner: Scanner, name: str) -> Players:
    if scanner.peek().isdigit() and scanner.peek(1) in ENDS:
        return Players(scanner.require_number())
    names: list[str] = []
    while scanner.peek() not in ENDS:
        start = scanner.at
        scanner.words_until(",")
        names.append(_checked_name(scanner, start, names))
        scanner.skip(",")
    if not names:
        raise scanner.unexpected("value")
    return Players(len(names), tuple(names))


def _checked_name(scanner: Scanner, start: int, earlier: list[str]) -> str:
    written = unicodedata.normalize("NFC", scanner.written(start)).strip("\u200e\u200f")
    if len(earlier) == limits.PLAYERS:
        raise MisreadError(fault("limit.players", most=limits.PLAYERS), scanner.span(start))
    if len(written) > limits.NAME_CHARACTERS:
        raise MisreadError(fault("limit.name", most=limits.NAME_CHARACTERS), scanner.span(start))
    words = words_of(written)
    is_word = words and words[0][0].isalpha() and all(word.isalnum() or word in "'_" for word in words)
    if not is_word or len(written.split()) > 1 or written.endswith("-"):
        reason = "one-word"
    elif words[0] in COMPACT or glossary("jokers").meaning(written):
        reason = "card"
    elif any(glossary(kind).meaning(written) for kind in _KEYWORDS) and not glossary("given-names").meaning(written):
        reason = "keyword"
    elif words in map(words_of, earlier):
        reason = "twice"
    else:
        return written
    raise MisreadError(fault(f"bad-name.{reason}", word=written), scanner.span(start))


def _side(scanner: Scanner) -> str:
    if side := scanner.take("sides"):
        return side
    members = [scanner.require_seat()]
    while True:
        start = scanner.at
        if not ((scanner.skip("-") or scanner.take("particles", "and")) and (member := scanner.seat())):
            scanner.at = start
            break
        members.append(member)
    compass_side = None if scanner.names else _COMPASS_SIDES.get(frozenset(members))
    return compass_side or "+".join(members)


def _signed_number(scanner: Scanner) -> int:
    start = scanner.at
    loose_dash = scanner.peek() == "-" and not scanner.glued()
    sign = -1 if scanner.skip("-") else 1
    if sign > 0:
        scanner.skip("+")
    number = scanner.require_number()
    if loose_dash and number:
        raise scanner.ambiguous(start, str(-number), str(number))
    return sign * number


def _figures(scanner: Scanner, name: str) -> Figures:
    figures: list[tuple[str, int]] = []
    while not figures or not scanner.at_end():
        start = scanner.at
        side = _side(scanner)
        scanner.mark(("seat", len(figures)), start)
        scanner.skip(":", "=")
        start = scanner.at
        number = _signed_number(scanner)
        scanner.mark(len(figures), start)
        figures.append((side, number))
        scanner.take("particles", "points")
        scanner.skip(",", "-", "/")
    return Figures(name, tuple(figures))


def _winner(scanner: Scanner, name: str) -> Claim:
    if scanner.take("nobody"):
        return Claim(name, ())
    sides = [_side(scanner)]
    while scanner.skip(","):
        sides.append(_side(scanner))
    return Claim(name, tuple(sides))


def _needs(scanner: Scanner, name: str) -> Claim:
    number = scanner.require_number()
    scanner.take("particles", "points")
    return Claim(name, number)


def _contract(scanner: Scanner, name: str) -> Act:
    start = scanner.at
    seat = scanner.require_seat()
    scanner.mark("seat", start)
    scanner.skip(":")
    start = scanner.at
    if (bid := read_bid(scanner)) is None:
        raise scanner.unexpected("move", "bids", "suits", "no-trumps")
    scanner.mark("value", start)
    return Act(seat, Contract(bid))


def _cards(scanner: Scanner, name: str) -> CardList:
    if not (cards := read_card_list(scanner)):
        raise not_a_card(scanner)
    return CardList(name, cards)


READERS: Mapping[str, Callable[[Scanner, str], Statement]] = {
    "game": _game,
    "players": _players,
    "language": lambda scanner, name: Header(name, scanner.require("languages", "language")),
    "contract": _contract,
    "cards": lambda scanner, name: Setting(name, scanner.require_number()),
    "broken": lambda scanner, name: Setting(name, scanner.require("answers", "answer") == "yes"),
    "needs": _needs,
    "result": lambda scanner, name: Claim(name, scanner.require("results", "result")),
    "winner": _winner,
    "ask": lambda scanner, name: Ask(scanner.require("questions", "question")),
    **dict.fromkeys(("dealer", "lead"), lambda scanner, name: Setting(name, scanner.require_seat())),
    **dict.fromkeys(("kitty", "turned", "legal"), _cards),
    **dict.fromkeys(("before", "taken", "tricks", "points", "declared", "score", "total"), _figures),
}
