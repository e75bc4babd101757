"""A site's ``replay.toml``. Every setting may be left out, and so may the file."""

import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from replay.core.problems import Fault, Problem, fault, nearest
from replay.i18n import LANGUAGES
from replay.lessons.lesson import text_in
from replay.lessons.token_places import Lines
from replay.project import SETTINGS_FILE

# A path to a page that stays within the site. No name in it begins with a dot.
_PAGE_PATH = re.compile(r"(?!\.)(?!.*/\.)(?:[^/\\:\0]+/)*[^/\\:\0]+\.md", re.DOTALL)


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip()) and "\0" not in value


def _is_list(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_text, value)) and len(set(value)) == len(value)


def _is_wording(value: Any) -> bool:
    if isinstance(value, dict):
        return bool(value) and value.keys() <= set(LANGUAGES) and all(map(_is_text, value.values()))
    return _is_text(value)


def _are_moves(value: Any) -> bool:
    return isinstance(value, dict) and all(_PAGE_PATH.fullmatch(old) and _is_text(new) for old, new in value.items())


# What each setting must be, and an example to show when it isn't.
_SETTINGS: Mapping[str, tuple[Callable[[Any], bool], str]] = {
    "title": (_is_wording, '{ en = "Our club", hr = "Naš klub" }'),
    "footer": (_is_wording, '"Written by our club."'),
    "languages": (lambda value: _is_list(value) and value and set(value) <= set(LANGUAGES), '["en", "hr", "fa"]'),
    "courses": (_is_list, '["bela", "back-alley"]'),
    "games": (_is_list, '["bela", "back-alley"]'),
    "apps": (_is_list, '["play"]'),
    "pyodide": (_is_text, '"node_modules/pyodide"'),
    "examples": (_is_text, '"examples"'),
    "moved": (_are_moves, '{ "bela/old.md" = "bela/new.md" }'),
}


class SiteSettings(NamedTuple):
    folder: Path
    values: Mapping[str, Any]
    lines: Lines

    @property
    def file(self) -> Path:
        return self.folder / SETTINGS_FILE

    def wording(self, key: str, language: str) -> str:
        """In this language if it is given, and else in the first that is."""
        value: str | dict[str, str] = self.values.get(key, "")
        return value if isinstance(value, str) else value.get(language, next(iter(value.values())))

    def blame(self, found: Fault, key: str, word: str = "") -> Problem:
        """A problem at a setting, or at one word of its value."""
        place = self.lines.find([f"{key} =", f"{key}=", key])
        return Problem(found, self.lines.find([word], range(place.line - 1, place.line)) if word else place)


def site_in(folder: Path) -> Path:
    """A project may be named in place of its ``site`` folder."""
    inner = folder / "site"
    is_site = any((folder / name).exists() for name in (SETTINGS_FILE, "index.md"))
    return inner if inner.is_dir() and not is_site else folder


def read_settings(folder: Path) -> tuple[SiteSettings, list[Problem]]:
    """Settings that are at fault are left out."""
    if not (folder / SETTINGS_FILE).exists():
        return SiteSettings(folder, {}, Lines("")), []
    text = text_in(folder / SETTINGS_FILE)
    source = "\n".join(text.lines)
    settings = SiteSettings(folder, {}, Lines(source))
    if text.problem:
        return settings, [text.problem]
    try:
        written = tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        reason, _, where = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", where) or (len(text.lines), 1))
        return settings, [Problem(fault("bad-site.toml", reason=reason), settings.lines.at(line - 1, column - 1, 1))]

    values, problems = {}, []
    for key, value in written.items():
        if key not in _SETTINGS:
            problems.append(settings.blame(fault("bad-site.key", word=key, hint=nearest(key, _SETTINGS)), key))
        elif not _SETTINGS[key][0](value):
            problems.append(settings.blame(fault("bad-site.value", word=key, example=_SETTINGS[key][1]), key))
        else:
            values[key] = value
    return settings._replace(values=values), problems
