"""Statements to text, in the clean form. Reading it back gives the same statements."""

from collections.abc import Iterable
from typing import assert_never

from replay.cards import CARD_NAMES, Card
from replay.moves import BOARD_MULTIPLES, Bid, Contract, Declare, Exchange, Move, Name, Play
from replay.notation.statements import (
    Act,
    Ask,
    CardList,
    Claim,
    Comment,
    Counter,
    Figures,
    Header,
    Note,
    Players,
    Rule,
    Section,
    Setting,
    Statement,
    WonBy,
    Word,
)


def _join(*words: object) -> str:
    return " ".join(str(word) for word in words if word is not None and word != "")


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(CARD_NAMES[card] for card in cards)


def _write_bid(bid: Bid) -> str:
    match bid.word:
        case "board" | "bort":
            return _join(bid.number and BOARD_MULTIPLES[bid.number - 1], bid.word)
        case "rainbow" if bid.number is not None:
            return f"rainbow+{bid.number}"
        case "call":
            return _join("call", bid.exchange, bid.strain)
    exchange = None if bid.exchange is None else f"exchange {bid.exchange}"
    return _join(bid.number, None if bid.word == "bid" else bid.word, bid.strain, exchange)


def write_move(move: Move) -> str:
    match move:
        case Play(card, bela):
            return _join(CARD_NAMES[card], "bela" if bela else None)
        case Bid():
            return _write_bid(move)
        case Name(strain):
            return f"names {strain}"
        case Declare(cards):
            return f"declares {write_cards(cards)}"
        case Exchange(verb, cards):
            return f"{verb} {write_cards(cards)}"
        case Contract(bid):
            return _write_bid(bid)
    return _join(*move.tricks)


def write_statement(statement: Statement) -> str:
    match statement:
        case Header(name, text, language):
            return _join(f"{name} [{language}]:" if language else f"{name}:", text)
        case Rule(name, value):
            return f"rule {name}: {value}"
        case Players(number, names):
            return f"players: {', '.join(names) or number}"
        case Setting("deal", number):
            return f"deal {number}:"
        case Setting("broken", broken):
            return f"broken: {'yes' if broken else 'no'}"
        case Claim("winner", sides):
            return f"winner: {', '.join(sides) or 'none'}"
        case Setting(name, value) | Claim(name, value):
            return f"{name}: {value}"
        case CardList(name, cards, seat):
            return _join(f"{seat or name}:", write_cards(cards))
        case Figures(name, figures):
            return f"{name}: {', '.join(f'{side} {number}' for side, number in figures)}"
        case Section(name, number):
            return f"{name} {number}:" if name == "trick" else f"{name}:"
        case Act(seat, move, mark):
            return _join("contract:" if type(move) is Contract else None, seat, write_move(move) + mark)
        case Counter(seat, move, because):
            return _join("not", seat, write_move(move), because and f"because {because}")
        case WonBy(seat, points):
            return _join("won by", seat, points) if seat else f"{points} points"
        case Word(name):
            return name
        case Ask(kind):
            return f"ask: {kind}"
        case Note(text, language):
            return _join(">", language and f"[{language}]", text)
        case Comment(text):
            return f"#{text}"
    assert_never(statement)
