"""Reduces the many ways to type a thing to one: no case, no diacritics, plain digits, one dash and one space."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_LOOKALIKES = dict(
    zip(
        "đيىكةۀ♤♡❤♢♧،؛؟：，；−•◦▪‣∙●’",
        "dییکهه♠♥♥♦♣,;?:,;-******'",
        strict=True,
    )
)
_TATWEEL = "\u0640"


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Mn", "Cf") or character == _TATWEEL:  # accents, variation selectors, direction marks
        return ""
    if character.isspace():
        return " "
    if category == "Pd":
        return "-"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    # Only letters are decomposed: a superscript 2 is not a 2.
    plain = unicodedata.normalize("NFKD", character).casefold() if character.isalpha() else character
    return "".join(_LOOKALIKES.get(part, part) for part in plain if unicodedata.category(part) != "Mn")


def fold(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


def fold_with_origins(text: str) -> tuple[str, Sequence[int]]:
    """The folded text, and where in the original each of its characters, and its end, came from."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    parts = list(map(_fold_character, text))
    return "".join(parts), [*(origin for origin, part in enumerate(parts) for _ in part), len(text)]
