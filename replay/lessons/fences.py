"""What the opening line of a fence says."""

import re
from typing import NamedTuple

from markdown_it.token import Token

from replay.core.problems import ALL_CODES, Place, Problem, fault, nearest
from replay.lessons.token_places import Lines, row_of
from replay.notation.folding import fold

_OPTIONS = ("file", "tricks", "expect")
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'(?!\S)|\S)+""")
_TRICKS = re.compile(r"([1-9]\d{0,3})(?:-([1-9]\d{0,3}))?")


class FenceOption(NamedTuple):
    value: str
    place: Place


class Fence(NamedTuple):
    """``place`` is that of the word ``deal``. With ``problems``, the options at fault are left out."""

    place: Place
    file: FenceOption | None
    expect: FenceOption | None
    tricks: FenceOption | None
    problems: list[Problem]

    @property
    def shown(self) -> range | None:
        return _range_of(self.tricks.value) if self.tricks else None


def is_deal(token: Token) -> bool:
    return name_of(token) == "deal"


def read_fence(token: Token, lines: Lines) -> Fence:
    (_, place), *words = words_of(token, lines)
    options: dict[str, FenceOption] = {}
    problems = []
    for word, at in words:
        name, _, value = word.partition("=")
        value = value[1:-1] if value[:1] in "\"'" and value[:1] == value[-1:] else value
        if name not in _OPTIONS or not value:
            hint = None if name in _OPTIONS else nearest(name, _OPTIONS)
            problems.append(Problem(fault("bad-fence.option", word=word, hint=hint), at))
        elif name in options:
            problems.append(Problem(fault("bad-fence.repeated", word=name), at))
        elif name == "tricks" and not _range_of(value):
            problems.append(Problem(fault("bad-fence.tricks", word=value), at))
        elif name == "expect" and value not in ALL_CODES:
            problems.append(Problem(fault("bad-fence.code", word=value, hint=nearest(value, ALL_CODES)), at))
        else:
            options[name] = FenceOption(value, at)
    has_script = bool(token.content.strip())
    if has_script and "file" in options:
        problems.append(Problem(fault("bad-fence.both"), options["file"].place))
    elif not (has_script or "file" in options or problems):
        problems.append(Problem(fault("bad-fence.empty"), place))
    return Fence(place, options.get("file"), options.get("expect"), options.get("tricks"), problems)


def name_of(token: Token) -> str:
    return next(iter(fold(token.info).split()), "")


def words_of(token: Token, lines: Lines) -> list[tuple[str, Place]]:
    """The words after a fence's backticks."""
    row = row_of(token)
    start = len(lines[row]) - len(token.info)
    return [
        (word[0], lines.at(row, start + word.start(), len(word[0])))
        for word in _WORD.finditer(token.info)
        if fold(word[0])
    ]


def _range_of(text: str) -> range | None:
    found = _TRICKS.fullmatch(fold(text))
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else None
