"""What a version of Bid Euchre, or a table, may choose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from replay.core import limits
from replay.core.cards import Rank
from replay.core.settings import (
    DEAL_COUNT,
    HAND_SIZE,
    MOST_POINTS,
    RANKS,
    Reader,
    Settings,
    choice,
    house_rule,
    number,
    points,
    refused,
    setting,
    table_of,
)
from replay.notation.bid_words import table_word

BIG_PEPPER = "big pepper"

_TRICKS, _CARDS = number(1, limits.HAND), number(0, limits.HAND)
_LESSER_BIDS = "[{ short = 1, value = 14 }, { exchange = 2, value = 12 }]"
_LESSER_BID = table_of(choice("value", "short", "exchange"), points(1), _LESSER_BIDS)
_MEANING = choice("all", "big pepper", "alone", "alone, no exchange")


class LesserLoneBid(NamedTuple):
    """A lone bid for ``short`` tricks fewer than all, or one with an ``exchange`` of exactly that many cards."""

    value: int
    short: int = 0
    exchange: int = 0


def _read_lesser_bids(rule: str, value: object) -> tuple[LesserLoneBid, ...]:
    rows = [_LESSER_BID.read(rule, row) for row in value] if isinstance(value, list) else None
    if rows is None or any(len(row) != 2 or "value" not in row for row in rows):
        raise refused(rule, "bad-rule.form", example=_LESSER_BIDS)
    return tuple(LesserLoneBid(**row) for row in rows)


def _read_word(rule: str, value: object) -> str:
    if (word := table_word(str(value))) in (None, "alone", BIG_PEPPER):
        raise refused(rule, "bad-rule.big-pepper" if word == BIG_PEPPER else "bad-rule.word", word=value)
    return str(word)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class EuchreSettings(Settings):
    """The values for the standard game are in ``versions/bid-euchre.toml``."""

    teams: int = house_rule(number(2, limits.PLAYERS // 2))
    ranks: tuple[Rank, ...] = house_rule(RANKS)
    copies: int = house_rule(number(1, limits.COPIES, is_limit=True))
    joker: bool = house_rule()
    hand: int = house_rule(HAND_SIZE)
    target: int = house_rule(points(1))
    deals: int = house_rule(DEAL_COUNT)
    win: Literal["on-result", "on-bid", "first", "highest"] = house_rule()
    lose_at: int = house_rule(number(-MOST_POINTS, -1, optional=True))
    auction: Literal["once", "until-top", "until-passed"] = house_rule()
    must_bid: Literal["nobody", "dealer", "first"] = house_rule()
    min_bid: int = house_rule(_TRICKS)
    min_no_trump: int = house_rule(_TRICKS)
    no_trump_low: bool = house_rule()
    name_trumps: Literal["in-bid", "after"] = house_rule()
    dealer_equals: Literal["no", "lone", "any"] = house_rule()
    leader: Literal["bidder", "after-dealer"] = house_rule()
    overtricks: bool = house_rule()
    set_loses: int = house_rule(points(1, optional=True))
    moon: int = house_rule(points(1, optional=True))
    big_pepper: int = house_rule(points(1, optional=True))
    lone: int = house_rule(points(1, optional=True))
    lone_kitty: bool = house_rule()
    lone_exchange: int = house_rule(_CARDS)
    exchange_order: Literal["blind", "partner-first"] = house_rule()

    lone_ladder: tuple[LesserLoneBid, ...] = setting(Reader(_read_lesser_bids))
    stakes: Mapping[str, int] = setting(table_of(Reader(_read_word), points(1), '{ "small pepper" = 12 }'))
    least_exchange: int = setting(_CARDS)
    unsaid_exchange: int = setting(_CARDS)
    words: Mapping[str, str] = setting(table_of(Reader(_read_word), _MEANING, '{ moon = "all" }'))

    @property
    def sides(self) -> int:
        """An odd number of players play each for themselves."""
        return self.players if self.players % 2 else self.teams

    @property
    def bid_words(self) -> tuple[str, ...]:
        return (*self.words, *self.stakes)

    @property
    def further_stakes(self) -> dict[str, int]:
        """What each further bid for all the tricks wins or loses, by its word, the lowest first."""
        stakes = {**self.stakes, BIG_PEPPER: self.big_pepper}
        return {word: stakes[word] for word in sorted(stakes, key=stakes.__getitem__) if stakes[word]}

    @property
    def top_word(self) -> str:
        """The word for the highest of those bids, if there are any."""
        return next(reversed(self.further_stakes), "")

    def lacks(self, rule: str) -> str | None:
        if rule == "teams" and (self.players < 6 or self.players % 2):
            return "fixed-teams"
        if rule == "lose-at" and self.sides > 2:
            return "two-sides"
        about_lone_bids = rule in ("lone-kitty", "lone-exchange", "exchange-order")
        if (about_lone_bids or rule == "lone") and self.sides == self.players:
            return "no-partners"
        return "no-lone-bid" if about_lone_bids and not self.lone else None
