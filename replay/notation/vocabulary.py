"""The words of a script, from one TOML file a language in ``words``, and likewise in each family's folder.

Every language, and every family's words, may be used in any script.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from replay.core.folders import family_folders
from replay.notation.cyrillic import in_cyrillic
from replay.notation.folding import fold

_FOLDER = Path(__file__).with_name("words")
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))
_ALSO_IN_CYRILLIC = "hr"  # Serbian shares its words
_ROMAN = re.compile("[IVX]+")
HALF_SPACE = "\u200c"
# A number that touches a word, as in `9srce`; a word, which `10H` and `5NT` are too; or any other sign.
TOKEN = re.compile(r"[0-9]+(?=[a-z]{3}|[^\W\x00-\x7f])|[^\W_]+|\S")


class Phrase(NamedTuple):
    """``meanings`` has more than one entry where a word is ambiguous.

    A ``soft`` phrase came after the first release. A player may have it as a name, and then it means that player.
    """

    words: tuple[str, ...]
    meanings: list[str]
    written: str
    soft: bool = False


def words_of(text: str) -> tuple[str, ...]:
    """Hyphens, spaces and Persian half-spaces inside a phrase are the same thing."""
    return tuple(word for word in TOKEN.findall(fold(text.replace(HALF_SPACE, " "))) if word != "-")


def _on_a_plain_keyboard(written: str) -> str:
    return written.replace(HALF_SPACE, "").lower().replace("đ", "dj")


class Glossary:
    """Phrases of one kind, found by their first word, the longest first."""

    def __init__(self, entries: Iterable[tuple[str, str]], soft_entries: Iterable[tuple[str, str]] = ()) -> None:
        self.phrases: dict[tuple[str, ...], Phrase] = {}
        for soft, (written, meaning) in [*zip(repeat(False), entries), *zip(repeat(True), soft_entries)]:
            words = words_of(written)
            meanings = self.phrases.setdefault(words, Phrase(words, [], written, soft)).meanings
            if meaning not in meanings:
                meanings.append(meaning)
        for phrase in list(self.phrases.values()):
            if not phrase.written.isascii():
                words = words_of(_on_a_plain_keyboard(phrase.written))
                self.phrases.setdefault(words, phrase._replace(words=words))
        self.starting: dict[str, list[Phrase]] = {}
        for words in sorted(self.phrases, key=len, reverse=True):
            self.starting.setdefault(words[0], []).append(self.phrases[words])

    def meaning(self, text: str) -> str | None:
        phrase = self.phrases.get(words_of(text))
        return phrase.meanings[0] if phrase else None

    def reserves(self, text: str) -> bool:
        """Whether this is one of the phrases that a player can't be named."""
        phrase = self.phrases.get(words_of(text))
        return phrase is not None and not phrase.soft

    def __iter__(self) -> Iterator[str]:
        return (phrase.written for phrase in self.phrases.values())


@cache
def _tables() -> Mapping[str, list[tuple[str, str]]]:
    tables: dict[str, list[tuple[str, str]]] = defaultdict(list)
    folders = [_FOLDER, *(folder / "words" for folder in family_folders().values())]
    for path in (folder / f"{language}.toml" for language in LANGUAGES for folder in folders):
        written_here = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        soft = {f"soft.{kind}": table for kind, table in written_here.pop("soft", {}).items()}
        for kind, table in (written_here | soft).items():
            entries = [(written, meaning) for meaning, spellings in table.items() for written in spellings]
            tables[kind] += entries
            if path.stem == _ALSO_IN_CYRILLIC:
                words = [(in_cyrillic(word), meaning) for word, meaning in entries if not _ROMAN.fullmatch(word)]
                tables[f"soft.{kind.removeprefix('soft.')}"] += words
    return dict(tables)


@cache
def glossary(kind: str) -> Glossary:
    """``kind`` is the name of a table in the TOML files."""
    return Glossary(_tables().get(kind, ()), _tables().get(f"soft.{kind}", ()))


@cache
def spellings_of(kind: str, meaning: str) -> tuple[str, ...]:
    """The ways to write something, the English ones first."""
    entries = (*_tables().get(kind, ()), *_tables().get(f"soft.{kind}", ()))
    return tuple(written for written, meant in entries if meant == meaning)


def is_known(word: str, *, or_in_sheets: bool = True) -> bool:
    """Whether a word means anything, anywhere in a script or in a score sheet."""
    kinds = (kind for kind in _tables() if or_in_sheets or not kind.endswith(("columns", "sheet-bids")))
    return any(glossary(kind).meaning(word) for kind in kinds)
