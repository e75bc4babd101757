"""The games that an app's page offers. They are listed in the page, so that a reader can choose without the engine."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

from replay import rulebook
from replay.apps.drills.skills import skills_of
from replay.core.version import Version
from replay.core.versions import ruleset_of, version_of
from replay.i18n import speaker_for

Versions: TypeAlias = Mapping[str, Sequence[Version]]


class GameEntry(TypedDict):
    """Its ``sizes`` of hand are by the number of players."""

    id: str
    name: str
    summary: str
    players: int
    skills: list[str]
    sizes: dict[int, list[int]]


class FamilyEntry(TypedDict):
    name: str
    games: list[GameEntry]


def game_anchors(versions: Versions) -> Iterator[str]:
    return (version.id for games in versions.values() for version in games)


def drill_anchors(versions: Versions) -> Iterator[str]:
    every = (version for games in versions.values() for version in games)
    yield from (f"{version.id}.{skill}" for version in every for skill in skills_of(ruleset_of(version)))
    yield "mistakes"


def offered_games(versions: Versions, language: str) -> dict[str, Any]:
    """The menu of games, for an app's script."""
    speaker = speaker_for(language, *rulebook.DOMAINS)

    def entry(version: Version) -> GameEntry:
        return {
            "id": version.id,
            "name": speaker.plain(rulebook.name_of(version, speaker)),
            "summary": speaker.plain(rulebook.summary(version, speaker)),
            "players": version.players,
            "skills": skills_of(ruleset_of(version)),
            "sizes": {it: sorted(set(ruleset_of(version, players=it).schedule)) for it in version.tables},
        }

    return {
        "digits": speaker.digits("0123456789"),
        "families": [
            {"name": speaker.plain(rulebook.name_of(version_of(family), speaker)), "games": list(map(entry, games))}
            for family, games in versions.items()
        ],
    }
