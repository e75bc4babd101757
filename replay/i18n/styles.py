"""The ways to put a fact into words, by the name that a placeholder gives after its colon."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

from replay.core.cards import CARD_NAMES, RANK_NAMES, SUIT_STRAINS, Card, is_joker, rank_of, sign_of, spread, suit_of
from replay.core.moves import Bid, Contract, Move, Play
from replay.i18n.sentence import Sentence, Token, joined, plain
from replay.notation.bid_words import is_new, words_that_are
from replay.notation.writer import write_move


class Wording(Protocol):
    """What a style needs of the ``Speaker`` that calls it."""

    def knows(self, key: str) -> bool: ...
    def say(self, key: str, /, **facts: Any) -> Sentence: ...
    def inflect(self, key: str, form: str, facts: Mapping[str, Any]) -> Sentence: ...
    def digits(self, figure: object) -> str: ...


# Arguments: the speaker, the fact, and the grammatical form.
Style: TypeAlias = Callable[[Wording, Any, str], Sentence]

_SIGNS = [(Token("card", sign_of(card), name),) for card, name in enumerate(CARD_NAMES)]


def _as_it_is(speaker: Wording, value: Any, form: str) -> Sentence:
    """A number, a sentence that is already made, or a user's text."""
    if isinstance(value, int):
        return _signed(speaker, value, form) if value < 0 else (speaker.digits(value),)
    return value if isinstance(value, tuple) else (Token("text", str(value)),)


def _signed(speaker: Wording, value: int, form: str) -> Sentence:
    return (Token("signed", ("−" if value < 0 else "+" if value else "") + speaker.digits(abs(value))),)


def _count(speaker: Wording, value: int, form: str) -> Sentence:
    """``{taken:count.tricks}`` is "3 tricks"; ``count.cards.acc`` asks for a form as well."""
    noun, _, form = form.partition(".")
    return speaker.inflect(f"count.{noun}", form, {"n": value})


def _term(speaker: Wording, value: object, form: str) -> Sentence:
    """``{kind:term.declaration}`` is the message ``declaration.KIND``."""
    prefix, _, form = form.partition(".")
    return speaker.inflect(f"{prefix}.{value}", form, {})


def _code(speaker: Wording, value: object, form: str) -> Sentence:
    return (Token("code", str(value)),)


def _seat(speaker: Wording, name: str, form: str) -> Sentence:
    """A seat or a side. Players' own names are never inflected.

    A script joins a side's players with ``+``. In words a pair has both its names, and a larger team goes by its first.
    """
    if len(members := name.split("+")) > 2:
        return speaker.inflect("side.team", form, {"player": members[0]})
    if len(members) == 2:
        return _list_of(_seat, "and")(speaker, members, form)
    return speaker.inflect(f"seat.{name}", form, {}) if speaker.knows(f"seat.{name}") else (Token("text", name),)


def _card(speaker: Wording, card: Card | Sentence, form: str) -> Sentence:
    if isinstance(card, tuple):
        return card
    if is_joker(card):
        return _card_name(speaker, card, form)
    return _SIGNS[card]


def _card_name(speaker: Wording, card: Card, form: str) -> Sentence:
    """In full words, as a screen reader should say it."""
    if is_joker(card):
        return speaker.inflect(f"card.{CARD_NAMES[card]}", form, {})
    rank = speaker.inflect(f"rank.{RANK_NAMES[rank_of(card)]}", form, {})
    return speaker.say("card.name", rank=rank, suit=SUIT_STRAINS[suit_of(card)])


def _card_sign(speaker: Wording, card: Card, form: str) -> Sentence:
    return _SIGNS[card]


def _strain(speaker: Wording, strain: str, form: str) -> Sentence:
    return speaker.inflect(f"strain.{strain}", form, {})


def _bid_word(speaker: Wording, word: str, form: str) -> Sentence:
    if is_new(word):
        return (Token("text", word),)
    return () if word == "bid" else speaker.inflect(f"bid.{word.replace(' ', '-')}", form, {})


def _bid(speaker: Wording, bid: Bid, form: str) -> Sentence:
    is_multiplied, is_raised = (bid.word in words_that_are(kind) for kind in ("multiplied", "raised"))
    if is_multiplied and (bid.number or 1) > 1:
        return speaker.say("bid.multiple", multiple=bid.number, bid=speaker.say(f"bid.{bid.word}"))
    if is_raised and bid.number:
        return speaker.say(f"bid.{bid.word}-plus", more=bid.number)
    number = () if bid.number is None or is_multiplied or is_raised else _as_it_is(speaker, bid.number, "")
    word = _bid_word(speaker, bid.word, form)
    if bid.exchange and bid.word in words_that_are("asking"):  # as in "call 2"
        word, bid = (*word, " ", *_as_it_is(speaker, bid.exchange, "")), bid._replace(exchange=None)
    if not bid.strain:
        said = joined([part for part in (number, word) if part], (" ",))
    elif word:
        said = speaker.say(
            "bid.word-in", bid=joined([part for part in (number, word) if part], (" ",)), strain=bid.strain
        )
    else:
        said = (
            speaker.inflect("bid.number-in", "one" if bid.number == 1 else "", {"bid": number, "strain": bid.strain})
            if number
            else _strain(speaker, bid.strain, form)
        )
    return speaker.say("bid.exchanging", bid=said, n=bid.exchange) if bid.exchange else said


def _move(speaker: Wording, move: Move, form: str) -> Sentence:
    match move:
        case Play(card, announces=""):
            return _card(speaker, card, form)
        case Bid():
            return _bid(speaker, move, form)
        case Contract(bid):
            return _bid(speaker, bid, form)
    return _code(speaker, write_move(move), form)


def _list_of(style: Style, last: str | None, *, cards: bool = False) -> Style:
    """``last`` is the word before the last item: ``and``, ``or``, ``comma``, or None for spaces throughout."""

    def listed(speaker: Wording, values: Any, form: str) -> Sentence:
        parts = [style(speaker, value, form) for value in (spread(values) if cards and type(values) is int else values)]
        if last is None or len(parts) < 2:
            return joined(parts, (" ",))
        return (*joined(parts[:-1], speaker.say("list.comma")), *speaker.say(f"list.{last}"), *parts[-1])

    return listed


def _pair(first: Style) -> Style:
    return lambda speaker, pair, form: (*first(speaker, pair[0], form), " ", *_as_it_is(speaker, pair[1], form))


def _numbers(speaker: Wording, numbers: Any, form: str) -> Sentence:
    if len(numbers) > 3 and list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
        return speaker.say("list.range", low=numbers[0], high=numbers[-1])
    return _list_of(_as_it_is, "or")(speaker, numbers, form)


def _decimal(speaker: Wording, value: float, form: str) -> Sentence:
    """``{mean:decimal.1}`` has one decimal place. ``{gap:decimal}`` has up to two, without noughts at the end."""
    figure = f"{abs(value):.{form}f}" if form else f"{abs(value):.2f}".rstrip("0").rstrip(".")
    shown = speaker.digits(figure).replace(".", plain(speaker.say("language.decimal")))
    return (Token("signed", f"−{shown}"),) if value < 0 and float(figure) else (shown,)


def _percent(speaker: Wording, share: float, form: str) -> Sentence:
    """A whole number in a hundred. What may happen is never 0%, and what may fail is never 100%."""
    figure = round(100 * share)
    return speaker.say("language.percent", figure=min(max(figure, 1), 99) if 0 < share < 1 else figure)


def _choice(speaker: Wording, choice: tuple[Move, float, float | None, float | None], form: str) -> Sentence:
    """A move with its mean, and then its chance and its margin if it has them."""
    move, mean, makes, margin = choice
    named = _card_sign(speaker, move.card, "") if type(move) is Play else _code(speaker, write_move(move), "")
    shown = (*named, " ", *_decimal(speaker, mean, ""))
    figures = {"makes": makes, "margin": margin}
    more = [speaker.say(f"choice.{name}", **figures) for name, figure in figures.items() if figure is not None]
    return (*shown, " (", *joined(more, speaker.say("list.comma")), ")") if more else shown


STYLES: Mapping[str, Style] = {
    "": _as_it_is,
    "all": _list_of(_as_it_is, "and"),
    "signed": _signed,
    "count": _count,
    "numbers": _numbers,
    "decimal": _decimal,
    "percent": _percent,
    "term": _term,
    "code": _code,
    "codes": _list_of(_code, "comma"),
    "seat": _seat,
    "seats": _list_of(_seat, "and"),
    "figures": _list_of(_pair(_as_it_is), "comma"),
    "card": _card,
    "card-name": _card_name,
    # Each takes a mask or a sequence.
    "cards": _list_of(_card, "and", cards=True),
    "any-card": _list_of(_card, "or", cards=True),
    "row": _list_of(_card_sign, None, cards=True),
    "values": _list_of(_pair(_card_sign), "comma"),
    "choices": _list_of(_choice, "comma"),
    "strain": _strain,
    "bid": _bid,
    "move": _move,
}
