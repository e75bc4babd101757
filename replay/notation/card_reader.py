"""Reads cards, however they are spelt: ``JH``, ``J♥``, ``♥AJ9``, ``jack of hearts``, ``dečko – srce``."""

import re

from replay.cards import CARD_BY_NAME, RANK_NAMES, SUIT_SIGNS, TRUMP_SUIT, Card, Strain, Suit, card_of
from replay.notation.scanner import MisreadError, Scanner, Span

COMPACT = {name.lower(): card for name, card in CARD_BY_NAME.items()}
COMPACT |= {f"t{name[2:]}": card for name, card in COMPACT.items() if name.startswith("10")}
_SIGNS = {sign: suit for suit, sign in enumerate(SUIT_SIGNS)}
_RANK_LETTER = re.compile("10|[2-9tjqka]")
_RANK_LETTERS = re.compile(f"(?:{_RANK_LETTER.pattern})+")


def read_suit(scanner: Scanner) -> Suit | None:
    if scanner.skip(*_SIGNS):
        return _SIGNS[scanner.peek(-1)]
    return _read_suit_name(scanner)


def _read_suit_name(scanner: Scanner) -> Suit | None:
    name = scanner.take("suits")
    return None if name is None else TRUMP_SUIT[Strain(name)]


def read_card(scanner: Scanner) -> Card | None:
    start = scanner.at
    # Croatian "as" is the ace of whichever suit is named next, and otherwise the ace of spades.
    is_compact = scanner.peek() in COMPACT
    if rank := scanner.take("ranks"):
        scanner.skip("-")
        scanner.take("particles", "of")
        suit = _read_suit_name(scanner) if is_compact else read_suit(scanner)
        if suit is not None:
            return card_of(RANK_NAMES.index(rank), suit)
    elif (suit := read_suit(scanner)) is not None:
        scanner.skip("-")
        if rank := scanner.take("ranks"):
            return card_of(RANK_NAMES.index(rank), suit)
    scanner.at = start
    if is_compact:
        scanner.at += 1
        return COMPACT[scanner.peek(-1)]
    joker = scanner.take("jokers")
    return None if joker is None else CARD_BY_NAME[joker]


def _read_holding(scanner: Scanner) -> list[tuple[Card, Span]] | None:
    """A suit sign and the ranks held in it, or a dash for none."""
    if scanner.peek() not in _SIGNS:
        return None
    suit, held = _SIGNS[scanner.peek()], list[tuple[Card, Span]]()
    scanner.at += 1
    scanner.skip(":")
    if scanner.skip("-"):
        return held
    while _RANK_LETTERS.fullmatch(scanner.peek()) and not (held and _has_own_suit(scanner)):
        span = scanner.span(scanner.at, scanner.at + 1)
        for letter in _RANK_LETTER.finditer(scanner.peek()):
            rank = RANK_NAMES.index("10" if letter[0] == "t" else letter[0].upper())
            held.append((card_of(rank, suit), (span[0] + letter.start(), span[0] + letter.end())))
        scanner.at += 1
    if held:
        return held
    scanner.at -= 1 + (scanner.peek(-1) == ":")
    return None


def _has_own_suit(scanner: Scanner) -> bool:
    """In ``♠K Q♥`` the queen is a heart; in ``♠K Q ♥J`` and ``♠K Q♥J`` it is a spade."""
    return scanner.glued() and scanner.peek(1) in _SIGNS and not (scanner.glued(1) and scanner.peek(2) != ",")


def read_cards(scanner: Scanner) -> tuple[Card, ...]:
    """As many cards as follow, each marked by its position. A comma after the last is left."""
    found: list[tuple[Card, Span]] = []
    while True:
        before_comma = scanner.at
        scanner.skip(",")
        start = scanner.at
        if (holding := _read_holding(scanner)) is not None:
            found += holding
        elif (card := read_card(scanner)) is not None:
            found.append((card, scanner.span(start)))
        else:
            scanner.at = before_comma
            break
    scanner.parts.update((position, span) for position, (_, span) in enumerate(found))
    return tuple(card for card, _ in found)


def read_card_list(scanner: Scanner) -> tuple[Card, ...]:
    """Cards to the end of the statement."""
    cards = read_cards(scanner)
    scanner.skip(",")
    if not scanner.at_end():
        raise not_a_card(scanner)
    return cards


def not_a_card(scanner: Scanner, *kinds: str) -> MisreadError:
    """In ``jack of harts`` the word at fault is the suit."""
    start = scanner.at
    if scanner.take("ranks") and not scanner.at_end():
        scanner.skip("-")
        scanner.take("particles", "of")
        return scanner.unexpected("suit", "suits")
    scanner.at = start
    return scanner.unexpected("card", "ranks", "jokers", *kinds)
