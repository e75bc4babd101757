"""What a page has asked for. It may have come from a stranger's link, so each field is checked as it is read."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from replay.core.problems import Fault, fault
from replay.core.ruleset import Ruleset
from replay.core.version_file import OwnVersions, VersionText
from replay.i18n import LANGUAGES, Speaker, speaker_for
from replay.walkthrough.embedding import DOMAINS

MOST_BYTES = 500_000

Reply: TypeAlias = dict[str, Any]
T = TypeVar("T")


class RefusedError(Exception):
    """The request can't be met. The page is told the fault in words, which are a game's own if it has ``rules``."""

    def __init__(self, fault: Fault, rules: Ruleset | None = None) -> None:
        super().__init__(fault.key)
        self.fault, self.rules = fault, rules


def malformed(field: str) -> RefusedError:
    return RefusedError(fault("engine.malformed", word=field))


class Request:
    """Each reader raises ``RefusedError`` if its field is of the wrong kind, or is missing and has no default."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = fields
        self.language = fields["language"] if fields.get("language") in LANGUAGES else "en"

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def field(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields[name] if self.has(name) else default
        if type(value) is not kind:
            raise malformed(name)
        return value

    def choice(self, name: str, among: Collection[str], default: str | None = None) -> str:
        if (value := self.field(name, str, default)) not in among:
            raise malformed(name)
        return value

    def number(self, name: str, among: range, default: int | None = None) -> int:
        if (value := self.field(name, int, default)) not in among:
            raise malformed(name)
        return value

    def texts(self, name: str) -> dict[str, str]:
        """A table of texts by name, which may be left out."""
        texts: dict[str, str] = self.field(name, dict, {})
        if not all(type(text) is str for text in texts.values()):
            raise malformed(name)
        return texts

    @cached_property
    def own(self) -> OwnVersions:
        """The project's own versions, whose files come with every request."""
        texts = self.texts("versions").items()
        return tuple(VersionText(game, f"{game}.toml", text.encode(errors="replace")) for game, text in texts)

    def speaker(self, *domains: str) -> Speaker:
        """One who has all of a walkthrough's words, and these too."""
        return speaker_for(self.language, *DOMAINS, "engine", *domains)
