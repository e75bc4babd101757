"""What a page has asked for. It may have come from a stranger's link, so each field is checked as it is read."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from types import UnionType
from typing import Any, Self, TypeVar, get_args, get_origin

from replay.core.problems import Fault, fault
from replay.core.ruleset import Ruleset
from replay.core.version_file import OwnVersions, VersionText
from replay.i18n import LANGUAGES, Speaker, speaker_for
from replay.walkthrough.embedding import DOMAINS

MOST_BYTES = 500_000
SEEDS = range(1 << 32)

T = TypeVar("T")


class RefusedError(Exception):
    """The request can't be met. The page is told the fault in words, which are a game's own if it has ``rules``."""

    def __init__(self, fault: Fault, rules: Ruleset | None = None) -> None:
        super().__init__(fault.key)
        self.fault, self.rules = fault, rules


def malformed(field: str) -> RefusedError:
    return RefusedError(fault("engine.malformed", word=field))


@dataclass(frozen=True, kw_only=True)
class Request:
    """Every field that a page may send. Each action says which of them it reads."""

    action: str = ""
    language: str = "en"
    # The files of the project's own versions.
    versions: dict[str, str] = field(default_factory=dict)

    # A new deal.
    game: str = ""
    players: int | None = None
    rules: dict[str, str] = field(default_factory=dict)
    match: bool = False
    size: int | None = None
    seed: int | None = None
    skill: str = ""

    # A game in progress.
    script: str = ""
    seat: int | None = None
    position: int | None = None
    move: str = ""
    level: str = ""
    at: int | None = None

    # The editor.
    text: str = ""
    base64: str = ""
    thorough: bool = False
    deal: int | None = None
    dealer: int | None = None
    mover: int | None = None
    all_hands: bool = False
    piles: list[list[str]] = field(default_factory=list)
    cards: list[str] | None = None

    @classmethod
    def read(cls, sent: Mapping[str, Any]) -> Self:
        """Take the fields that were sent. One of the wrong type raises ``RefusedError``."""
        given = [it for it in fields(cls) if sent.get(it.name) is not None]
        if wrong := next((it for it in given if not _is_of(it.type, sent[it.name])), None):
            raise malformed(wrong.name)
        request = cls(**{it.name: sent[it.name] for it in given})
        return request if request.language in LANGUAGES else replace(request, language="en")

    def one_of(self, name: str, among: Collection[T], default: T | None = None) -> T:
        """The value of a field that must be one of these."""
        value: T | None = default if (sent := getattr(self, name)) is None else sent
        if value is None or value not in among:
            raise malformed(name)
        return value

    @cached_property
    def own(self) -> OwnVersions:
        texts = self.versions.items()
        return tuple(VersionText(game, f"{game}.toml", text.encode(errors="replace")) for game, text in texts)

    def speaker(self, *domains: str) -> Speaker:
        """One who has all of a walkthrough's words, and these too."""
        return speaker_for(self.language, *DOMAINS, "engine", *domains)


def _is_of(kind: Any, value: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return any(_is_of(part, value) for part in parts)
    if type(value) is not (origin or kind):
        return False
    return not origin or all(_is_of(parts[-1], each) for each in (value.values() if origin is dict else value))
