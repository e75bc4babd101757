"""From a game's id, its players and its house rules to a ruleset.

A version of a game is a TOML file, and the file's name is the game's id. Ours are in each family's ``versions`` folder.
A project's ``own`` are handed in as texts, which ``replay.project`` finds.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from replay.core import limits
from replay.core.family import family_named
from replay.core.folders import family_folders
from replay.core.problems import Fault, fault, nearest
from replay.core.ruleset import Game, Ruleset
from replay.core.settings import Reader, RuleError, Settings, readers_of
from replay.core.version import Version
from replay.core.version_file import OwnVersions, VersionFile, VersionText

# Pairs of a name and a value as written.
HouseRules: TypeAlias = tuple[tuple[str, str], ...]


@cache
def _files() -> dict[str, tuple[str, Path]]:
    folders = family_folders().items()
    return {path.stem: (name, path) for name, folder in folders for path in folder.glob("versions/*.toml")}


def game_ids(own: OwnVersions = ()) -> list[str]:
    return sorted({*_files(), *(text.game for text in own if text.is_meant_as_one)})


def families(own: OwnVersions = ()) -> dict[str, list[str]]:
    """The ids of each family's games: the standard one first, and the project's own last. Raises ``RuleError``."""
    in_order = sorted(family_folders(), key=lambda name: family_named(name).order)
    versions = sorted((version_of(game, own) for game in game_ids(own)), key=lambda it: (it.is_own, bool(it.base)))
    return {name: [version.id for version in versions if version.family == name] for name in in_order}


def version_of(game: str, own: OwnVersions = ()) -> Version:
    """Raises ``RuleError`` if there is no such game, or if its file is wrong."""
    if any(text.game == game and (text.is_meant_as_one or game not in _files()) for text in own):
        return _own_version(game, own, ())
    if game not in _files():
        raise RuleError(_unknown(game, own), "game")
    return _our_version(game)


def _unknown(game: str, own: OwnVersions) -> Fault:
    """A game that is only a neighbour of ours is told apart from a slip of the pen."""
    for family in family_folders():
        for name, ours, *spellings in family_named(family).neighbours:
            if _letters(game) in map(_letters, (name, *spellings)):
                return fault("unknown-game.neighbour", name=name, game=ours)
    return fault("unknown-game", word=game, hint=nearest(game, game_ids(own)))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def _our_version(game: str) -> Version:
    family, path = _files()[game]
    file = VersionFile(VersionText(game, str(path), path.read_bytes()))
    return _inherit(game, family, file, version_of(file.based_on) if file.based_on else None, is_own=False)


@lru_cache(maxsize=256)
def _own_version(game: str, own: OwnVersions, children: tuple[str, ...]) -> Version:
    """``children`` are the versions that were found to be based on this one."""
    texts = {text.game: text for text in own}
    file = VersionFile(texts[game])
    if game in _files():
        raise file.error(fault("bad-name.version-hides", word=game), "", "name")
    if (name := file.based_on) is None:
        raise file.error(fault("bad-rule.missing", rule="based-on"))
    if name in (*children, game):
        raise file.error(fault("bad-rule.loop", word=name), "", "based-on")
    if len(children) >= limits.VERSION_BASES:
        raise file.error(fault("limit.bases", most=limits.VERSION_BASES), "", "based-on")
    if name not in _files() and name not in texts:
        raise file.error(_unknown(name, own), "", "based-on")
    base = _our_version(name) if name in _files() else _own_version(name, own, (*children, game))
    version = _inherit(game, base.family, file, base, is_own=True)
    _refuse_contradictions(version, base, file)
    return version


def _inherit(game: str, family: str, file: VersionFile, base: Version | None, *, is_own: bool) -> Version:
    settings_class = family_named(family).settings
    readers = readers_of(settings_class)
    changes, changes_by_players = file.settings(readers), file.settings_by_players(readers)
    values = {**base.values, **changes} if base else changes
    if missing := [name for name in readers if name not in values]:
        raise file.error(fault("bad-rule.missing", rule=missing[0]), "settings")
    usual = int(values["players"])
    seats = file.seats or (base.seats if base else (usual,))
    if file.seats and "players" not in changes and usual not in seats:
        usual = seats[0]
    by_players = {players: {**it, **changes} for players, it in base.values_by_players.items()} if base else {}
    for players, more in changes_by_players.items():
        by_players[players] = {**by_players.get(players, values), **more}
    for players in (usual, *changes_by_players):
        if players not in seats:
            place = ("settings", "players") if players == usual else ("players", str(players))
            raise file.error(fault("player-count.seats", game=game, players=players, allowed=seats), *place)
    inherited = (file.seats or (base.tables if usual in base.tables else ())) if base else ()
    return Version(
        id=game,
        family=family,
        is_own=is_own,
        name=file.name,
        base=base,
        seats=seats,
        tables=tuple(sorted({usual, *inherited, *changes_by_players})),
        rulings=tuple(text if is_own or text.keys() != {"en"} else text["en"] for text in file.rulings),
        settings_class=settings_class,
        values={**values, "players": usual},
        values_by_players=by_players,
    )


def _refuse_contradictions(version: Version, base: Version, file: VersionFile) -> None:
    """Settings that make no game, or that change nothing, are an error at the line that is most to blame."""
    readers = readers_of(version.settings_class)
    sections = {f"players.{players}": it for players, it in file.settings_by_players(readers).items()}
    sections["settings"] = file.settings(readers)

    def blame(found: Fault, players: int, *names: str) -> RuleError:
        places = ((section, name) for name in names for section in (f"players.{players}", "settings"))
        written = ((section, name) for section, name in places if name in sections.get(section, ()))
        return file.error(found, *next(written, ("", "seats" if file.seats else "based-on")))

    try:
        for players in version.tables:
            ruleset_of(version, players=players)
    except RuleError as error:
        raise blame(error.fault, players, *error.blame) from error
    tables = [(version.settings(players), base.settings(players)) for players in version.tables]
    for rule in house_rule_readers(version.family):
        changed = [now for now, before in tables if now.written(rule) != before.written(rule)]
        if changed and all(now.lacks(rule) for now in changed):
            idle = fault(f"unknown-rule.{changed[0].lacks(rule)}", game=version.id, word=rule)
            raise blame(idle, changed[0].players, rule)


def resolve(
    game: str,
    house_rules: HouseRules = (),
    players: int | None = None,
    names: tuple[str, ...] = (),
    *,
    own: OwnVersions = (),
) -> Ruleset:
    """Raises ``RuleError``."""
    return ruleset_of(version_of(game, own), house_rules, players, names)


@lru_cache(maxsize=256)
def ruleset_of(
    version: Version, house_rules: HouseRules = (), players: int | None = None, names: tuple[str, ...] = ()
) -> Ruleset:
    """Raises ``RuleError``."""
    if players is None:
        players = len(names) or version.players
    if players > limits.PLAYERS:
        raise RuleError(fault("limit.players", most=limits.PLAYERS), "players")
    if players not in version.seats:
        raise RuleError(fault("player-count", game=version.id, players=players, allowed=version.seats), "players")
    settings = _with_house_rules(version, players, house_rules)
    return family_named(version.family).rules(Game(version, house_rules, names), settings)


def _with_house_rules(version: Version, players: int, house_rules: HouseRules) -> Settings:
    readers, changes = house_rule_readers(version.family), dict[str, Any]()
    for rule, text in house_rules:
        if rule not in readers and rule in readers_of(version.settings_class):
            key = "unknown-rule.players" if rule == "players" else "unknown-rule.only-setting"
            raise RuleError(fault(key, game=version.id, word=rule), rule)
        if rule not in readers:
            known = _making_sense(version.settings(players, changes))
            unknown = fault("unknown-rule", game=version.id, word=rule, rules=known, hint=nearest(rule, readers))
            raise RuleError(unknown, rule)
        changes[rule] = readers[rule].read(rule, text)
    settings = version.settings(players, changes)
    for rule in changes:
        if reason := settings.lacks(rule):
            known = _making_sense(settings)
            raise RuleError(fault(f"unknown-rule.{reason}", game=version.id, word=rule, rules=known), rule)
    return settings


def house_rule_readers(family: str) -> Mapping[str, Reader]:
    """Every house rule that a family has."""
    return readers_of(family_named(family).settings, house_rules_only=True)


def house_rules_of(game: str, players: int | None = None) -> tuple[str, ...]:
    """The house rules that make sense in one of our versions."""
    return _making_sense(version_of(game).settings(players))


def _making_sense(settings: Settings) -> tuple[str, ...]:
    return tuple(rule for rule in readers_of(type(settings), house_rules_only=True) if not settings.lacks(rule))
