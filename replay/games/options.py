"""House rules: the values that each takes, and how they are read."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from replay import limits
from replay.cards import RANK_NAMES
from replay.engine.ruleset import Ruleset
from replay.problems import Fault, fault, nearest


class RuleError(Exception):
    """Headers that make no game. ``blame`` names the rules at fault, or ``game`` or ``players``."""

    def __init__(self, fault: Fault, *blame: str) -> None:
        super().__init__(fault.key)
        self.fault = fault
        self.blame = blame


class Option(NamedTuple):
    """``read`` takes the rule's name and its value as written. ``values`` shows what it accepts."""

    read: Callable[[str, str], Any]
    values: tuple[str, ...]


class Family(NamedTuple):
    """``build`` takes the game, its settings and the players' names. ``lacks`` says why a version has no use for a
    house rule, given that version's settings at this table."""

    options: Mapping[str, Option]
    build: Callable[[str, Mapping[str, Any], Sequence[str]], Ruleset]
    lacks: Callable[[str, Mapping[str, Any]], str | None] = lambda rule, settings: None


def choice(*values: str) -> Option:
    def read(rule: str, text: str) -> str:
        if text not in values:
            raise RuleError(fault("bad-rule.choice", rule=rule, choices=values, hint=nearest(text, values)), rule)
        return text

    return Option(read, values)


def flag() -> Option:
    either = choice("yes", "no")
    return Option(lambda rule, text: either.read(rule, text) == "yes", either.values)


def number(low: int, high: int, *, is_limit: bool = False, zero: str | None = None) -> Option:
    """A whole number. ``is_limit`` means that ``high`` is ours and not the game's; ``zero`` is a word for 0."""

    def read(rule: str, text: str) -> int:
        if text == zero:
            return 0
        value = _whole(text) if re.fullmatch("[0-9]+", text) else low - 1
        if value > high and is_limit:
            raise RuleError(fault("limit.rule", rule=rule, most=high), rule)
        if not low <= value <= high:
            raise RuleError(fault("bad-rule.range", rule=rule, low=low, high=high), rule)
        return value

    return Option(read, (f"{low}–{high}", *([zero] if zero else [])))


def points(low: int, *, zero: str | None = None) -> Option:
    return number(low, 1_000_000, is_limit=True, zero=zero)


def _whole(digits: str) -> int:
    """Python refuses to convert very long numbers, and any of them is past every limit."""
    return int(digits) if len(digits) <= limits.DIGITS else 10**limits.DIGITS


def _read_ranks(rule: str, text: str) -> str:
    names = ["10" if name == "T" else name for name in text.upper().replace(",", " ").split()]
    in_order = [name for name in reversed(RANK_NAMES) if name in names]
    if not names or in_order not in (names, names[::-1]):
        raise RuleError(fault("bad-rule.ranks", rule=rule), rule)
    return " ".join(in_order)


def ranks_in(text: str) -> list[int]:
    return [RANK_NAMES.index(name) for name in text.split()]


def sizes_in(schedule: str, rule: str = "schedule") -> tuple[int, ...]:
    """The hand sizes that a schedule such as ``13-1, 2-13`` or ``13x26`` stands for."""
    sizes: list[int] = []
    for part in schedule.split(","):
        run = re.fullmatch(r"\s*([0-9]+)\s*(?:([-x×])\s*([0-9]+)\s*)?", part)
        if not run:
            raise RuleError(fault("bad-rule.schedule", rule=rule), rule)
        first, other = _whole(run[1]), _whole(run[3] or run[1])
        repeats = run[2] in ("x", "×")
        if not first or not other:
            raise RuleError(fault("bad-rule.schedule", rule=rule), rule)
        if len(sizes) + (other if repeats else abs(first - other) + 1) > limits.SCHEDULED_DEALS:
            raise RuleError(fault("limit.schedule", most=limits.SCHEDULED_DEALS), rule)
        step = 1 if other >= first else -1
        sizes += [first] * other if repeats else range(first, other + step, step)
    return tuple(sizes)


def _read_schedule(rule: str, text: str) -> str:
    sizes_in(text, rule)
    return text


RANKS = Option(_read_ranks, ("A K Q J 10 9 8", "…"))
SCHEDULE = Option(_read_schedule, ("13-1, 2-13", "13x26", "…"))
