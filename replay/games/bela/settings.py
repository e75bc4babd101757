"""What a version of Bela, or a table, may choose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from replay.core.cards import Rank
from replay.core.settings import (
    DEAL_COUNT,
    FLAG,
    HAND_SIZE,
    RANK,
    Reader,
    Settings,
    house_rule,
    number,
    points,
    setting,
    table_of,
)

_POINTS_BY_RANK = table_of(RANK, points(), "{ J = 20, 9 = 14 }")
_POINTS_OR_TARGET = Reader(
    lambda rule, value: value if value == "target" else points().read(rule, value), (*points().values, "target")
)
_USUAL_BELA = 20


def _read_bela(rule: str, value: object) -> int:
    read = points().read if str(value).lstrip("-").isdigit() else FLAG.read
    worth: int = read(rule, value)
    return _USUAL_BELA if worth is True else worth


def _write_bela(worth: int) -> str:
    return FLAG.write(worth) if worth is False or worth == _USUAL_BELA else str(worth)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class BelaSettings(Settings):
    """The values for the standard game are in ``versions/bela.toml``."""

    target: int = house_rule(points(1))
    going_out: Literal["after-deal", "at-once"] = house_rule()
    deals: int = house_rule(DEAL_COUNT)
    direction: Literal["counterclockwise", "clockwise"] = house_rule()
    stiglja: int = house_rule(points())
    declarations: bool = house_rule()
    # What it is worth. It is False if it isn't played, whereas a bela worth 0 may still be announced.
    bela: int = house_rule(Reader(_read_bela, FLAG.values, _write_bela, is_choice=True))
    shared_cards: bool = house_rule()
    trickless: Literal["opponents", "nobody"] = house_rule()
    calling: Literal["round", "first"] = house_rule()

    hand: int = setting(HAND_SIZE)
    # How many of those cards a player sees before trumps are called.
    seen: int = setting(HAND_SIZE)
    # What becomes of the cards left over: all stay aside, the caller takes them, or one is turned.
    undealt: Literal["aside", "kitty", "turned"] = setting()
    last_trick: int = setting(points())
    belot: int | Literal["target"] = setting(_POINTS_OR_TARGET)
    # The ranks from high to low, with their card points.
    trumps: Mapping[Rank, int] = setting(_POINTS_BY_RANK)
    plain: Mapping[Rank, int] = setting(_POINTS_BY_RANK)
    # What a run is worth by its length, and a four by its rank, the best first.
    runs: Mapping[int, int] = setting(table_of(number(2, 13), points(1), "{ 3 = 20, 4 = 50 }"))
    fours: Mapping[Rank, int] = setting(_POINTS_BY_RANK)

    @property
    def columns(self) -> int:
        """An even number of players make two sides. Otherwise each has a score of their own."""
        return self.players if self.players % 2 else 2

    @property
    def belot_points(self) -> int:
        return self.target if self.belot == "target" else self.belot

    @property
    def has_bela(self) -> bool:
        return self.bela is not False

    def lacks(self, rule: str) -> str | None:
        if rule == "trickless" and self.columns > 2:
            return "two-sides-only"
        return "three-only" if rule == "calling" and self.columns == 2 else None
