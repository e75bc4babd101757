"""Statements to text, in the clean form. Reading it back gives the same statements."""

from collections.abc import Iterable
from itertools import pairwise

from replay.core.cards import CARD_NAMES, Card
from replay.core.holdings import ANY_NUMBER, Holds
from replay.core.moves import Bid, Contract, Declare, Exchange, Move, Name, Play
from replay.notation.bid_words import write_bid
from replay.notation.statements import (
    Act,
    AllPass,
    Assume,
    Before,
    BestPlay,
    Broken,
    Comment,
    Counter,
    Credit,
    DealNumber,
    End,
    Figures,
    Hand,
    Kitty,
    Known,
    Legal,
    LegalMoves,
    Note,
    Players,
    Rule,
    ScoreItem,
    SideNames,
    Statement,
    Stop,
    Title,
    TrickNumber,
    TricksTaken,
    Turned,
    WhatIf,
    WinnerClaim,
    WonBy,
    keyword_of,
)


def _join(*words: object) -> str:
    return " ".join(str(word) for word in words if word is not None and word != "")


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(CARD_NAMES[card] for card in cards)


def write_move(move: Move) -> str:
    match move:
        case Play(card, announces):
            return _join(CARD_NAMES[card], announces)
        case Bid():
            return write_bid(move)
        case Name(strain):
            return f"names {strain}"
        case Declare(cards):
            return f"declares {write_cards(cards)}"
        case Exchange(verb, cards):
            return _join(verb, write_cards(cards))
        case Contract(bid):
            return write_bid(bid)
    return _join(*move.tricks)


def _holds(holds: Holds) -> str:
    cards, suit, least, most = holds
    if cards or (least, most) in ((0, 0), (1, ANY_NUMBER)):
        return _join("has" if most else "lacks", write_cards(cards), suit)
    return _join("has", least if least == most else f"{least}+" if most == ANY_NUMBER else f"{least}-{most}", suit)


def write_statement(statement: Statement) -> str:
    match statement:
        case Title(text, language) | Credit(text, language):
            return _join(keyword_of(statement) + (f" [{language}]:" if language else ":"), text)
        case Rule(name, value):
            return f"rule {name}: {value}"
        case ScoreItem(key):
            return f"item {key}: {_after_colon(statement)}"
        case DealNumber(number) | TrickNumber(number):
            return f"{keyword_of(statement)} {number}:"
        case Hand(seat, cards, pluses):
            parts = (write_cards(cards[start:end]) for start, end in pairwise((0, *pluses, len(cards))))
            return _join(f"{seat}:", " + ".join(parts))
        case Act(seat, move, mark, soundness):
            return _join("contract:" if type(move) is Contract else None, seat, write_move(move) + mark, soundness)
        case Counter(seat, move, because):
            return _join("not", seat, write_move(move), because and f"because {because}")
        case Assume(seat, holds):
            return _join(keyword_of(statement), seat, _holds(holds))
        case WonBy(seat, points):
            return _join("won by", seat, points) if seat else f"{points} points"
        case WhatIf(name):
            return _join(keyword_of(statement), name) + ":"
        case AllPass() | Stop() | BestPlay() | End():
            return keyword_of(statement)
        case Note(text, language):
            return _join(">", language and f"[{language}]", text)
        case Comment(text):
            return f"#{text}"
    return _join(f"{keyword_of(statement)}:", _after_colon(statement))


def _after_colon(statement: Statement) -> object:
    match statement:
        case Players(number, names):
            return ", ".join(names) or number
        case SideNames(names):
            return ", ".join(names)
        case Known(seat, holds):
            return _join(seat, _holds(holds))
        case Broken(is_broken):
            return "yes" if is_broken else "no"
        case WinnerClaim(sides):
            return ", ".join(sides) or "none"
        case Kitty(cards) | Turned(cards):
            return write_cards(cards)
        case Legal(cards, announced):
            return ", ".join(filter(None, [write_cards(cards), *map(write_move, announced)]))
        case LegalMoves(moves):
            return ", ".join(map(write_move, moves))
        case Before(figures) | TricksTaken(figures) | Figures(_, figures) | ScoreItem(_, figures):
            return ", ".join(f"{side} {number}" for side, number in figures)
    return _join(*statement)
