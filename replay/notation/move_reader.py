"""Reads what a player does: a card, a bid, a declaration or an exchange."""

import re

from replay.cards import CARD_NAMES, SUIT_LETTERS, SUIT_STRAINS, Strain
from replay.moves import Bid, Declare, Exchange, Move, Name, Play
from replay.notation.card_reader import not_a_card, read_card, read_cards, read_suit
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.writer import write_move
from replay.problems import fault

# What a line is in the middle of. After a heading that couldn't be read there is no telling.
BIDS, TRICK, NO_SECTION, LOST = "bids", "trick", "", "lost"

_COMPACT_BID = re.compile("([0-9]{1,2})([shdc]|nt)")
_LONE_WORDS = ("alone", "moon", "moon alone", "shooter")


def read_strain(scanner: Scanner) -> Strain | None:
    if (suit := read_suit(scanner)) is not None:
        return SUIT_STRAINS[suit]
    return _high_or_low(scanner) if scanner.take("no-trumps") else None


def _high_or_low(scanner: Scanner) -> Strain:
    start = scanner.at
    scanner.skip("-")
    if scanner.take("particles", "low"):
        return Strain.NO_TRUMP_LOW
    scanner.at = start
    return Strain.NO_TRUMP


def read_bid(scanner: Scanner) -> Bid | None:
    start = scanner.at
    multiple = scanner.take("multiples")
    word = scanner.take("bids")
    if word in ("board", "bort"):
        # Persian puts the multiple last. "board double board" is two bids.
        after = scanner.at
        if not multiple and (multiple := scanner.take("multiples")) and scanner.take("bids", "board", "bort"):
            scanner.at, multiple = after, None
        return Bid(word, int(multiple) if multiple else None)
    if multiple:
        scanner.at = start
        return None
    if word == "rainbow":
        return Bid(word, scanner.require_number() if scanner.skip("+") else None)
    if word == "call":
        exchange = scanner.require_number()
        return Bid(word, None, read_strain(scanner), exchange)
    if word and word not in _LONE_WORDS:
        return Bid(word)
    scanner.at = start
    return _read_undertaking(scanner)


def _read_undertaking(scanner: Scanner) -> Bid | None:
    """A number, a strain, a word for going alone and an exchange: any of them, the number first."""
    start, word, strain, exchange = scanner.at, None, None, None
    if compact := _COMPACT_BID.fullmatch(scanner.peek()):
        scanner.at += 1
        number: int | None = int(compact[1])
        strain = _high_or_low(scanner) if compact[2] == "nt" else SUIT_STRAINS[SUIT_LETTERS.index(compact[2].upper())]
    else:
        number = scanner.number()
    while not scanner.at_seat():
        if not word and (word := scanner.take("bids", *_LONE_WORDS)):
            continue
        if not strain and (strain := read_strain(scanner)):
            continue
        if exchange is not None or scanner.at == start or not scanner.take("particles", "exchange"):
            break
        exchange = scanner.require_number()
    return Bid(word or "bid", number, strain, exchange) if scanner.at > start else None


def _read_deed(scanner: Scanner, verb: str) -> Move:
    """What follows ``declares``, ``discards``, ``gives`` or ``names``."""
    if verb == "names":
        if strain := read_strain(scanner):
            return Name(strain)
        raise scanner.unexpected("suit", "suits", "no-trumps")
    if verb == "declares" and scanner.take("bids", "rainbow"):
        return Bid("declares rainbow")
    if cards := read_cards(scanner):
        return Declare(cards) if verb == "declares" else Exchange(verb, cards)
    # Croatian "zove" both declares cards and calls a suit.
    if verb == "declares" and (strain := read_strain(scanner)):
        return Bid("bid", strain=strain)
    raise not_a_card(scanner)


def _read_play(scanner: Scanner) -> Play | None:
    card = read_card(scanner)
    return None if card is None else Play(card, scanner.take("particles", "bela") is not None)


def read_move(scanner: Scanner, section: str, *, anywhere: bool = False) -> Move:
    """The section decides what ``10S`` is. ``anywhere`` lets a move stand outside its own section."""
    verb = scanner.take("verbs")
    start = scanner.at
    if verb and verb != "does":
        move = _read_deed(scanner, verb)
        scanner.mark("value", start)
        return move
    play = _read_play(scanner)
    after_play, scanner.at = scanner.at, start
    # In a trick, a number that starts no card is a slip and not a late bid.
    bid = None if section == TRICK and (play or scanner.peek()[:1].isdigit()) else read_bid(scanner)
    if play and bid and section == NO_SECTION and scanner.at == after_play:
        raise scanner.ambiguous(start, f"bids: {write_move(bid)}", f"trick 1: {CARD_NAMES[play.card]}")
    if play and (not bid or scanner.at < after_play):
        scanner.at, bid = after_play, None
    found = bid or play
    if found is None:
        if section == TRICK:
            raise not_a_card(scanner, "seats", "verbs", "openers")
        raise scanner.unexpected("move", "bids", "suits", "no-trumps", "verbs", "multiples", "seats")
    scanner.mark("value", start)
    if not anywhere and section in ((NO_SECTION,) if bid else (NO_SECTION, BIDS)):
        raise MisreadError(fault("misplaced.bid" if bid else "misplaced.card"), scanner.span(start))
    return found
