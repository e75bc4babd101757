"""Reads the number or the player that an author's words give, in any of the languages.

A word that we don't know might change the meaning, so each reading lists the words that it leaves ``unread``.
"""

import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from replay.core.table import Seat, Sides, Table
from replay.i18n import LANGUAGES, speaker_for
from replay.notation.folding import fold, fold_prose
from replay.notation.vocabulary import glossary

# A number, with or without marks between its thousands.
DIGITS = re.compile(r"\d{1,3}(?:[,.٬ ]\d{3}(?!\d)){1,2}|\d{1,9}")

# A number with its sign, a word, or a mark that is more than punctuation. A hyphen between words is none of these.
_TOKEN = re.compile(rf"(?:(?<![^\W\d])-|\+)?(?:{DIGITS.pattern})|[^\W\d_]+|(?<!\w)-|-(?!\w)|[^\w\s.,;:!?'\"“”„«»()-]")
_FRACTION = re.compile(r"(?<=\d)[.,٫](\d{1,2})(?!\d)")
_WORD = re.compile(r"[^\W_]+")
# "At least 82" names the very figure, as "82" does.
_COMPARISONS: Mapping[str, Callable[[float, float], bool]] = {
    "exactly": operator.eq,
    "more": operator.gt,
    "less": operator.lt,
}
_FORMS = ("", "gen", "dat", "acc", "ins")


class Quantity(NamedTuple):
    """The words say that the true figure stands in this ``relation`` to ``n``."""

    n: float
    relation: Callable[[float, float], bool]
    unread: list[str]

    @property
    def is_exact(self) -> bool:
        return self.relation is operator.eq


class NamedPlayers(NamedTuple):
    seats: set[Seat]
    unread: list[str]


@cache
def _listed(key: str) -> list[list[list[str]]]:
    """One of the catalogue's word lists, in each language."""
    lists = (fold_prose(speaker_for(language, "lessons").text(f"words.{key}")) for language in LANGUAGES)
    return [[[phrase.strip() for phrase in entry.split(",")] for entry in listed.split(";")] for listed in lists]


@cache
def _words(key: str) -> set[str]:
    return {word for entries in _listed(key) for entry in entries for word in entry}


@cache
def _number_words() -> Mapping[str, int]:
    counted = {"units": range(10), "teens": range(10, 20), "tens": range(20, 100, 10)}
    return {
        word: number
        for key, numbers in counted.items()
        for entries in _listed(key)
        for number, entry in zip(numbers, entries, strict=True)
        for word in entry
    }


@cache
def _comparison() -> re.Pattern[str]:
    """Of two phrases that begin together the longer wins, and "no more than" begins before "more than" does."""
    phrases = sorted((phrase for key in _COMPARISONS for phrase in _words(key)), key=len, reverse=True)
    either = "|".join(rf"\b{phrase}\b" if phrase[0].isalpha() else re.escape(phrase) for phrase in phrases)
    return re.compile(either)


def quantity_in(text: str) -> Quantity | None:
    """None unless there is just one number: in digits amid any words, or below a hundred in words."""
    text, relation = " ".join(fold_prose(text).split()), _COMPARISONS["exactly"]
    # "Three over" says how far a figure is beyond some other, so a comparison must come first.
    if (found := _comparison().search(text)) and (found[0] in _words("exactly") or not found.start()):
        relation = next(compare for key, compare in _COMPARISONS.items() if found[0] in _words(key))
        text = f"{text[: found.start()]} {text[found.end() :]}"
    tokens = _TOKEN.findall(text)
    words = [token for token in tokens if token not in _words("beside")] or tokens[:1]  # "a" is a number only alone
    figures = [position for position, word in enumerate(words) if word[-1].isdecimal()]
    if len(figures) > 1:
        return None
    start = figures[0] if figures else int(bool(words) and words[0] in _words("minus"))
    sign = -1 if start and words[start - 1] in _words("minus") else 1
    if not figures:
        n = _spelt_out([word for word in words[start:] if word.isalpha()])
        return None if n is None else Quantity(sign * n, relation, [word for word in words if not word.isalpha()])
    n = int(re.sub(r"[^-\d]", "", words[start]))
    return Quantity(-abs(n) if sign < 0 else n, relation, words[: start - (sign < 0)] + words[start + 1 :])


def estimate_in(text: str, *, is_share: bool) -> Quantity | None:
    """As ``quantity_in``, for a figure that may be "about 3.5". A share is "90%" or "9 times in 10"."""
    text, whole = " ".join(fold_prose(text).split()), 100 if is_share else 1
    if is_share and (ratio := re.fullmatch(rf"(.+) (?:{_any_of('out-of')}) (.+)", text)):
        if not (parts := quantity_in(ratio[2])) or not parts.n or parts.unread:
            return None
        text, whole = ratio[1], int(parts.n)
    fraction = float(f"0.{found[1]}") if (found := _FRACTION.search(text)) else 0.0
    text = re.sub(_any_of("about") + (f"|{_any_of('percent')}" if is_share else ""), " ", _FRACTION.sub("", text, 1))
    said = quantity_in(text)
    is_negative = said and (said.n < 0 or (not said.n and re.search(rf"-0|{_any_of('minus')}", text)))
    return said and said._replace(n=(said.n + (-fraction if is_negative else fraction)) / whole)


def _any_of(key: str) -> str:
    phrases = sorted(_words(key), key=len, reverse=True)
    return "|".join(rf"(?<![^\W\d]){phrase}\b" if phrase[0].isalpha() else re.escape(phrase) for phrase in phrases)


def numbers_in_words(text: str) -> set[int]:
    """Every number below a hundred that the text may be spelling out."""
    words = [word for word in _WORD.findall(fold_prose(text)) if word not in _words("and")]
    spelt = (_spelt_out(list(run)) for run in [*zip(words), *pairwise(words)])
    return {number for number in spelt if number is not None}


def _spelt_out(words: list[str]) -> int | None:
    match [_number_words().get(word) for word in words]:
        case [int(number)]:
            return number
        case [int(tens), int(units)] if tens >= 20 and 0 < units < 10:
            return tens + units
    return None


def players_in(text: str, table: Table, sides: Sides) -> NamedPlayers:
    """The players that the words name, in whatever case the sentence puts them, or as somebody's partner."""
    spellings = _spellings(table)
    words = _WORD.findall(fold_prose(text))
    if len(words) == 1 and fold(text).isascii() and (letter := table.seat_named.get(words[0].upper())) is not None:
        return NamedPlayers({letter}, [])
    seats, others = set(), []
    for word in words:
        stems = _stems_of(word)
        inflected = {seat for name, seat in spellings.items() if name in stems or name.rstrip("aeo") in stems}
        named = {spellings[word]} if word in spellings else inflected
        seats |= named
        others += [] if named else [word]
    partners = [word for word in others if not _words("partner").isdisjoint([word, *_stems_of(word)])]
    if len(partners) == 1:
        others.remove(partners[0])
        kept = set() if _words("and").isdisjoint(others) else seats  # "West and his partner"
        seats = kept | {partner for seat in seats for partner in sides.partners_of(seat)}
    return NamedPlayers(
        seats, [word for word in others if word not in _words("beside") and word not in _words("endings")]
    )


def _stems_of(word: str) -> list[str]:
    return [word.removesuffix(ending) for ending in _words("endings") if word.endswith(ending)]


def _spellings(table: Table) -> dict[str, Seat]:
    if table.named or table.names[0] != "N":
        return {fold_prose(name): seat for name, seat in table.seat_named.items()}
    # A lone letter is left out: in "West's" the s is not South.
    written = [(word, glossary("seats").meaning(word)) for word in glossary("seats") if len(word) > 1]
    for speaker in map(speaker_for, LANGUAGES):
        written += [(speaker.plain(speaker.show(name, "seat", form)), name) for name in table.names for form in _FORMS]
    return {fold_prose(word): table.seat_named[name] for word, name in written if name}
