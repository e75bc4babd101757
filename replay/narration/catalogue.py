"""Loads the messages of one domain in one language."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("catalogues")
LANGUAGES = ("en", *sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))


class Message(NamedTuple):
    """``plural`` picks one of the ``templates`` for a number."""

    templates: tuple[str, ...]
    plural: Callable[[int], int]


def domains() -> list[str]:
    return sorted(path.stem for path in Path(__file__).with_name("english").glob("[a-z]*.py"))


def _english_plural(number: int) -> int:
    return int(number != 1)


@cache
def english(domain: str) -> Mapping[str, Message]:
    messages = import_module(f"{__package__}.english.{domain}").MESSAGES
    return {key: Message((text,) if type(text) is str else text, _english_plural) for key, text in messages.items()}


@cache
def translated(language: str, domain: str) -> Mapping[str, Message]:
    """Only the finished translations. A catalogue's ``msgctxt`` is the key."""
    from gettext import c2py

    from babel.messages.pofile import read_po

    path = FOLDER / language / f"{domain}.po"
    if not path.exists():
        return {}
    with path.open("rb") as file:
        catalogue = read_po(file)
    plural, messages = c2py(catalogue.plural_expr), {}
    for entry in catalogue:
        templates = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or [""])
        if entry.context and all(templates) and not entry.fuzzy:
            messages[str(entry.context)] = Message(templates, plural)
    return messages
