"""Patterns for the parts of a published deal, in folded text. Their words come from the vocabulary of scripts."""

import re
from functools import cache
from typing import NamedTuple

from replay.notation.folding import fold_prose
from replay.notation.vocabulary import glossary

TRICK_HEADING = re.compile(r"\s*+(?:\w++[ .)]++stih|stih +[0-9]++[ .]*+) *+:")


class Shapes(NamedTuple):
    game: re.Pattern[str]
    seat: re.Pattern[str]
    suit: re.Pattern[str]
    rank: re.Pattern[str]
    card: re.Pattern[str]
    label: re.Pattern[str]
    whole_label: re.Pattern[str]
    hand: re.Pattern[str]
    play: re.Pattern[str]
    wins: re.Pattern[str]
    won_by: re.Pattern[str]


def any_of(kind: str, *meanings: str, soft: bool = True, shortest: int = 1) -> str:
    phrases = [phrase for phrase in glossary(kind).phrases.values() if soft or not phrase.soft]
    spellings = dict.fromkeys(
        re.escape(fold_prose(phrase.written))
        for phrase in phrases
        if len(phrase.written) >= shortest and (not meanings or phrase.meanings[0] in meanings)
    )
    return rf"\b(?:{'|'.join(spellings)})\b"


@cache
def shapes() -> Shapes:
    label, seat, suit = any_of("page-labels"), any_of("seats"), any_of("suits")
    # Most later words for ranks are inflected, and so belong to prose.
    card, wins = rf"{any_of('ranks', soft=False)}[ -]++{suit}", any_of("openers", "won by")
    return Shapes(
        game=re.compile(rf"^[^\w\n]*+{any_of('headings', 'game')} *+:", re.MULTILINE),
        seat=re.compile(any_of("seats", shortest=3)),  # in prose, `s` is a word
        suit=re.compile(any_of("suits", shortest=3)),
        rank=re.compile(any_of("ranks", shortest=2)),
        card=re.compile(card),
        label=re.compile(rf"{label} *+:"),
        whole_label=re.compile(rf"\s*+{label} *+: *+(?:{seat}|{suit}|[0-9]++(?: +(?:bod|poen)\w*)?) *+(?:\.|$)"),
        hand=re.compile(rf"\s*+{seat} *+:"),
        play=re.compile(rf"{seat} *+: *+{card}"),
        wins=re.compile(wins),
        won_by=re.compile(rf"\s*+(?:{wins}[ :]++{seat}\W*+(?:[0-9]|$)|[0-9]++ +{any_of('particles', 'points')}\W*+$)"),
    )
