"""A family's settings, and how their values are read. Version files and house rules go through the same readers.

A family lists its settings as the fields of a frozen dataclass. The field ``min_bid`` is written ``min-bid``. A
``bool`` or a ``Literal`` needs no reader of its own.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, get_args

from replay.core import limits
from replay.core.cards import RANK_NAMES, Rank
from replay.core.problems import Fault, fault, nearest

MOST_POINTS = 1_000_000


class RuleError(Exception):
    """Headers that make no game. ``blame`` names the settings at fault, or ``game`` or ``players``."""

    def __init__(self, fault: Fault, *blame: str) -> None:
        super().__init__(fault.key)
        self.fault = fault
        self.blame = blame


class Reader(NamedTuple):
    """``read`` takes a setting's name and its value, which is text in a script and any TOML value in a file.

    It raises ``RuleError`` for a value that it doesn't accept. ``values`` shows those that it does, and ``write``
    gives a value back as a script would have it. A form offers those values as a menu if it ``is_choice``, and asks
    for a number if it has a ``span``, which may be ``optional``.
    """

    read: Callable[[str, object], Any]
    values: tuple[str, ...] = ()
    write: Callable[[Any], str] = str
    is_choice: bool = False
    span: tuple[int, int] | None = None
    optional: bool = False


def setting(reader: Reader | None = None) -> Any:
    """A field that only a version's file can set."""
    return field(metadata={"reader": reader})


def house_rule(reader: Reader | None = None) -> Any:
    """A field that a script can set too."""
    return field(metadata={"reader": reader, "house_rule": True})


def refused(rule: str, key: str, /, **facts: object) -> RuleError:
    return RuleError(fault(key, rule=rule, **facts), rule)


def choice(*values: str) -> Reader:
    def read(rule: str, value: object) -> object:
        if value not in values:
            raise refused(rule, "bad-rule.choice", allowed=values, hint=nearest(str(value), values))
        return value

    return Reader(read, values, is_choice=True)


_YES_OR_NO = choice("yes", "no")
FLAG = Reader(
    lambda rule, value: value if isinstance(value, bool) else _YES_OR_NO.read(rule, value) == "yes",
    _YES_OR_NO.values,
    lambda value: "yes" if value else "no",
    is_choice=True,
)


def whole_number(digits: str) -> int:
    """Python refuses to convert very long numbers, and any of them is past every limit."""
    return int(digits) if len(digits) <= limits.DIGITS else 10**limits.DIGITS


def number(low: int, high: int, *, is_limit: bool = False, optional: bool = False) -> Reader:
    """A whole number. ``is_limit`` means that ``high`` is our limit and not the game's.

    An ``optional`` one is turned off by ``no``, or in a file by 0, and is then read as 0.
    """

    def read(rule: str, value: object) -> int:
        if optional and value in ("no", 0):
            return 0
        if isinstance(value, str) and (digits := value.removeprefix("-")).isascii() and digits.isdigit():
            value = whole_number(digits) * (1 if digits == value else -1)
        if type(value) is int and value > high and is_limit:
            raise refused(rule, "limit.rule", most=high)
        if type(value) is not int or not low <= value <= high:
            raise refused(rule, "bad-rule.range", low=low, high=high)
        return value

    values = (f"{low}–{high}", *(["no"] if optional else []))
    return Reader(
        read, values, lambda value: "no" if optional and not value else str(value), span=(low, high), optional=optional
    )


def points(low: int = 0, *, optional: bool = False) -> Reader:
    return number(low, MOST_POINTS, is_limit=True, optional=optional)


def table_of(keys: Reader, values: Reader, example: str) -> Reader:
    """A TOML table, read as a ``dict`` in the order written."""

    def read(rule: str, value: object) -> dict[Any, Any]:
        if not isinstance(value, dict):
            raise refused(rule, "bad-rule.form", example=example)
        return {keys.read(rule, key): values.read(rule, each) for key, each in value.items()}

    return Reader(read, (example,))


def _read_ranks(rule: str, value: object) -> tuple[Rank, ...]:
    names = ["10" if name == "T" else name for name in str(value).upper().replace(",", " ").split()]
    in_order = [name for name in reversed(RANK_NAMES) if name in names]
    if not names or in_order not in (names, names[::-1]):
        raise refused(rule, "bad-rule.ranks")
    return tuple(map(RANK_NAMES.index, in_order))


_RANK_NAME = choice(*reversed(RANK_NAMES))
RANK = Reader(lambda rule, value: RANK_NAMES.index(_RANK_NAME.read(rule, value)))
# From high to low.
RANKS = Reader(_read_ranks, ("A K Q J 10 9 8", "…"), lambda ranks: " ".join(RANK_NAMES[rank] for rank in ranks))
HAND_SIZE = number(1, limits.HAND, is_limit=True)
DEAL_COUNT = points(1, optional=True)
PLAYER_COUNT = number(2, limits.PLAYERS)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Settings:
    """What every family's settings have."""

    players: int = setting(PLAYER_COUNT)

    def lacks(self, rule: str) -> str | None:
        """Why a house rule makes no sense with these settings, as the end of a message's key."""
        return None

    @property
    def bid_words(self) -> tuple[str, ...]:
        """The table's own words for bids, which its scripts may use."""
        return ()

    def written(self, name: str) -> str:
        """A setting's value, as a script would write it."""
        return readers_of(type(self))[name].write(getattr(self, name.replace("-", "_")))


def readers_of(kind: type[Settings], *, house_rules_only: bool = False) -> Mapping[str, Reader]:
    """The reader of each setting, by the name that scripts and files give it."""
    return {
        each.name.replace("_", "-"): each.metadata["reader"]
        or (FLAG if each.type is bool else choice(*get_args(each.type)))
        for each in fields(kind)
        if "house_rule" in each.metadata or not house_rules_only
    }
