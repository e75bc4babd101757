"""Reads what follows a heading's colon."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from replay.core.cards import SUIT_SIGNS, SUIT_STRAINS, Card
from replay.core.moves import Bid, Contract, Move, Play
from replay.notation.bid_reader import read_bid
from replay.notation.card_reader import not_a_card, read_card_list, read_cards
from replay.notation.figure_reader import read_figures, read_side, read_winner
from replay.notation.holding_reader import read_holding
from replay.notation.move_reader import BIDS, read_announcement, read_move
from replay.notation.name_reader import read_players, read_side_names
from replay.notation.scanner import ENDS, Scanner
from replay.notation.statements import (
    Act,
    Ask,
    Before,
    Broken,
    Dealer,
    Figures,
    FirstLead,
    GameId,
    HandSize,
    Inference,
    Kitty,
    Known,
    Language,
    Legal,
    LegalMoves,
    NeedsClaim,
    ResultClaim,
    Rule,
    ScoreItem,
    SeenBy,
    Statement,
    TricksTaken,
    Turned,
)
from replay.notation.vocabulary import glossary

_SUIT_BY_SIGN = dict(zip(SUIT_SIGNS, map(str, SUIT_STRAINS), strict=True))
_OF_RULES = ("settings", "answers", "suits")
_SEVERAL_WORDS = re.compile(r"[a-z]{2,}(?:[ _-]+[a-z]{2,})+")


def _translated(text: str, kinds: tuple[str, ...]) -> str:
    """A name or a value as the engine spells it, with hyphens between its words."""
    meanings = (glossary(kind).meaning(text) for kind in kinds)
    if meaning := _SUIT_BY_SIGN.get(text) or next(filter(None, meanings), None):
        return meaning
    return re.sub("[ _-]+", "-", text) if _SEVERAL_WORDS.fullmatch(text) else text


def _read_words(scanner: Scanner, what: str, part: str, *ends: str, kinds: tuple[str, ...] = _OF_RULES) -> str:
    """Words that only the games know, up to one of these signs or a closing full stop."""
    start = scanner.at
    while scanner.peek() not in (*ENDS, *ends) and not (scanner.peek() == "." and scanner.peek(1) in ENDS):
        scanner.at += 1
    if scanner.at == start:
        raise scanner.unexpected(what)
    scanner.mark(part, start)
    return _translated(scanner.folded(start), kinds)


def read_rule(scanner: Scanner) -> Rule:
    name = _read_words(scanner, "rule", "name", ":")
    scanner.expect(":", "colon")
    value = _read_words(scanner, "value", "value")
    ranks_in_capitals = re.sub(r"\b[akqjt]\b", lambda letter: letter[0].upper(), value)
    return Rule(name, ranks_in_capitals.replace("×", "x"))


def read_item(scanner: Scanner) -> ScoreItem:
    start = scanner.at
    if not (key := "-".join(scanner.words_until(":").replace("-", " ").split())):
        raise scanner.unexpected("value")
    scanner.mark("name", start)
    scanner.expect(":", "colon")
    return ScoreItem(key, read_figures(scanner, "item"))


def _legal_moves(scanner: Scanner) -> LegalMoves:
    moves, start = list[Move](), scanner.at
    while not moves or scanner.skip(","):
        before = scanner.at
        moves.append(read_move(scanner, BIDS))
        scanner.mark(len(moves) - 1, before)
    scanner.mark("value", start)
    return LegalMoves(tuple(moves))


def _score(scanner: Scanner) -> Statement:
    """Croatian ``rezultat`` heads a score, and as readily ``pad`` or ``prolaz``."""
    if not scanner.at_seat() and (result := scanner.take("results")):
        return ResultClaim(result)
    return Figures("score", read_figures(scanner, "score"))


def _needs(scanner: Scanner) -> NeedsClaim:
    number = scanner.require_number()
    scanner.take("particles", "points")
    return NeedsClaim(number)


def _contract(scanner: Scanner) -> Act:
    start = scanner.at
    seat = read_side(scanner)
    scanner.mark("seat", start)
    scanner.skip(":", ",")
    scanner.take("verbs", "does", "announces")
    start = scanner.at
    if (bid := Bid("bid") if scanner.at_end() else read_bid(scanner)) is None:
        raise scanner.unexpected("move", "bids", "suits", "no-trumps")
    scanner.parts["value"] = scanner.span(start) if scanner.at > start else scanner.parts["seat"]
    return Act(seat, Contract(bid))


def _ask(scanner: Scanner) -> Ask:
    kind, start = scanner.require("questions", "question"), scanner.at
    if seat := kind == "known" and scanner.seat():
        scanner.mark("seat", start)
    return Ask(kind, seat or None)


def _cards(scanner: Scanner) -> tuple[Card, ...]:
    if not (cards := read_card_list(scanner)):
        raise not_a_card(scanner)
    return cards


def _legal(scanner: Scanner) -> Legal:
    cards, announced = list[Card](), []
    while more := read_cards(scanner):
        cards += more
        if word := read_announcement(scanner):
            announced.append(Play(cards.pop(), word))
        scanner.skip(",")
    if not (scanner.at_end() and (cards or announced)):
        raise not_a_card(scanner)
    return Legal(tuple(cards), tuple(announced))


def _figures(name: str, scanner: Scanner) -> Figures:
    return Figures(name, read_figures(scanner, name))


READERS: Mapping[str, Callable[[Scanner], Statement]] = {
    "game": lambda scanner: GameId(_read_words(scanner, "value", "value", ",", kinds=("settings",))),
    "players": read_players,
    "sides": read_side_names,
    "language": lambda scanner: Language(scanner.require("languages", "language")),
    "inference": lambda scanner: Inference(scanner.require("inferences", "inference")),
    "before": lambda scanner: Before(read_figures(scanner, "before")),
    "dealer": lambda scanner: Dealer(scanner.require_seat()),
    "lead": lambda scanner: FirstLead(scanner.require_seat()),
    "cards": lambda scanner: HandSize(scanner.require_number(in_words=True)),
    "broken": lambda scanner: Broken(scanner.require("answers", "answer") == "yes"),
    "kitty": lambda scanner: Kitty(_cards(scanner)),
    "turned": lambda scanner: Turned(_cards(scanner)),
    "contract": _contract,
    "taken": lambda scanner: TricksTaken(read_figures(scanner, "taken")),
    "legal": _legal,
    "legal moves": _legal_moves,
    "ask": _ask,
    "known": lambda scanner: Known(*read_holding(scanner)),
    "seen by": lambda scanner: SeenBy(scanner.require_seat()),
    "needs": _needs,
    "result": lambda scanner: ResultClaim(scanner.require("results", "result")),
    "score": _score,
    "winner": read_winner,
    **{name: partial(_figures, name) for name in ("tricks", "points", "declared", "agreed", "total")},
}
