"""Reads the commonest statements without the grammar, if they are spelt just as the clean form spells them.

Any other spelling is left to the grammar, as are all errors and places.
"""

import re
from functools import lru_cache

from replay.core import limits
from replay.core.cards import CARD_BY_NAME, Card
from replay.core.moves import Declare, Exchange, Play
from replay.notation.card_reader import COMPACT
from replay.notation.folding import fold
from replay.notation.grammar import SOFT_BREAK
from replay.notation.heading_reader import FREE_TEXT
from replay.notation.move_reader import NO_SECTION, TRICK
from replay.notation.statements import Act, Figures, Hand, Kitty, Statement, WonBy
from replay.notation.vocabulary import is_known

_NUMBERED_SEATS = tuple(f"P{seat + 1}" for seat in range(limits.PLAYERS))
_FIGURES = frozenset({"tricks", "points", "declared", "score", "total"})
_NUMBER = re.compile(f"-?[0-9]{{1,{limits.DIGITS}}}")


class CleanReader:
    """Reads at a table with these names. If one of them could be taken for another word, no seat counts as clean."""

    def __init__(self, names: tuple[str, ...]) -> None:
        is_plain = all(map(_is_plain, names))
        self._players = {*names, *_NUMBERED_SEATS} if is_plain else set()
        self._seats = {*self._players, *"NESW"} if is_plain else set()
        self._sides = {*self._seats, "NS", "EW"} if is_plain else set()

    def read(self, text: str, section: str) -> Statement | None:
        """The statement, if the text is one clean statement and nothing else."""
        head, colon, rest = text.partition(": ")
        try:
            return self._headed(head, rest, section) if colon else self._by_player(text.lstrip(" ").split(" "), section)
        except KeyError:  # a word that is no clean card or figure
            return None

    def _headed(self, head: str, rest: str, section: str) -> Statement | None:
        if head in self._seats and section == NO_SECTION:
            first, plus, picked_up = rest.partition(" + ")
            cards = _cards(first.split(" "))
            return Hand(head, cards + _cards(picked_up.split(" ")), (len(cards),)) if plus else Hand(head, cards)
        if head in _FIGURES:
            return Figures(head, tuple(map(self._figure, rest.split(", "))))
        if head in FREE_TEXT and not SOFT_BREAK.search(rest):
            return FREE_TEXT[head](rest.strip())
        return Kitty(_cards(rest.split(" "))) if head == "kitty" else None

    def _by_player(self, words: list[str], section: str) -> Statement | None:
        match words:
            case [seat, card] if seat in self._seats and section == TRICK:
                return Act(seat, Play(CARD_BY_NAME[card]))
            case ["won", "by", seat, points] if seat in self._seats and points.isdigit() and _NUMBER.fullmatch(points):
                return WonBy(seat, int(points))
            case [seat, "declares", *cards] if seat in self._seats and cards:
                return Act(seat, Declare(_cards(cards)))
            case [seat, "discards" | "gives" as verb, *cards] if seat in self._seats and cards:
                return Act(seat, Exchange(verb, _cards(cards)))
        return None

    def _figure(self, text: str) -> tuple[str, int]:
        """``NS 65`` or ``P1+P3 -12``."""
        side, _, number = text.partition(" ")
        if _NUMBER.fullmatch(number) and (side in self._sides or self._players.issuperset(side.split("+"))):
            return side, int(number)
        raise KeyError(text)


@lru_cache(maxsize=1024)
def _is_plain(name: str) -> bool:
    return name.isalpha() and not is_known(name) and fold(name) not in COMPACT


def _cards(words: list[str]) -> tuple[Card, ...]:
    return tuple([CARD_BY_NAME[word] for word in words])
