"""From a game's id, its players and its house rules to a ruleset.

A version's TOML file has a ``name``, perhaps the version that it is ``based-on``, the numbers of players that it
``seats``, the ``rulings`` that are ours, and ``[settings]``. A ``[players.N]`` table changes settings for N players.
"""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from replay import limits
from replay.engine.ruleset import Ruleset
from replay.games.options import Family, RuleError
from replay.problems import fault, nearest


class Version(NamedTuple):
    name: str
    based_on: str | None
    seats: tuple[int, ...]
    rulings: tuple[str, ...]
    settings: Mapping[str, Any]
    by_players: Mapping[str, Mapping[str, Any]]

    def settings_for(self, players: int) -> dict[str, Any]:
        return {**self.settings, **self.by_players.get(str(players), {}), "players": players}


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in Path(__file__).parent.glob("*/versions/*.toml")}


def game_ids() -> list[str]:
    return sorted(_files())


def family_of(game: str) -> Family:
    family: Family = import_module(f"{__package__}.{_files()[game].parents[1].name}").FAMILY
    return family


@cache
def version_of(game: str) -> Version:
    if game not in _files():
        raise RuleError(fault("unknown-game", word=game, hint=nearest(game, game_ids())), "game")
    data = tomllib.loads(_files()[game].read_text(encoding="utf-8"))
    based_on = data.get("based-on")
    base = version_of(based_on) if based_on else Version("", None, (), (), {}, {})
    return Version(
        data["name"],
        based_on,
        tuple(data.get("seats", base.seats)),
        tuple(data.get("rulings", ())),
        {**base.settings, **data["settings"]},
        data.get("players", {}),
    )


@lru_cache(maxsize=256)
def resolve(
    game: str, house_rules: tuple[tuple[str, str], ...] = (), players: int | None = None, names: tuple[str, ...] = ()
) -> Ruleset:
    """House rules are pairs of a name and a value as written. Raises ``RuleError``."""
    version = version_of(game)
    if players is None:
        players = len(names) or version.settings["players"]
    if players > limits.PLAYERS:
        raise RuleError(fault("limit.players", most=limits.PLAYERS), "players")
    if players not in version.seats:
        raise RuleError(fault("player-count", game=game, players=players, allowed=version.seats), "players")
    family = family_of(game)
    standard = version.settings_for(players)
    settings = dict(standard)
    for rule, text in house_rules:
        if rule not in family.options:
            known = house_rules_of(game, players)
            raise RuleError(fault("unknown-rule", game=game, word=rule, rules=known, hint=nearest(rule, known)), rule)
        settings[rule] = family.options[rule].read(rule, text)
    for rule, _ in house_rules:
        if reason := family.lacks(rule, settings):
            known = house_rules_of(game, players)
            raise RuleError(fault(f"unknown-rule.{reason}", game=game, word=rule, rules=known), rule)
    return family.build(game, settings, names)


def house_rules_of(game: str, players: int | None = None) -> tuple[str, ...]:
    """The house rules that make sense in a version."""
    version, family = version_of(game), family_of(game)
    settings = version.settings_for(players or version.settings["players"])
    return tuple(rule for rule in family.options if not family.lacks(rule, settings))
