"""Shows users' text on a terminal as text: it can't move the cursor, and a caret under it lines up.

A control character is shown as an escape, and a terminal without the suit signs gets their letters.
"""

import re
import unicodedata
from typing import NamedTuple

# Controls, line separators, direction overrides, bytes that were never characters, and what XML forbids.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\ud800-\udfff\ufffe\uffff]")
_ISOLATES = "\u2066\u2067\u2068\u2069"
_STAND_INS = dict(zip("♠♥♦♣–−…", [*"SHDC--", "..."], strict=True)) | dict.fromkeys(_ISOLATES, "")
_STYLES = {"error": "1;31", "warning": "1;33", "fine": "1;32", "margin": "1;34", "strong": "1"}
_EMOJI_STYLE = "\ufe0f"


def _escaped(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # how Python holds a byte of a file's name that it can't decode
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()


def printable(text: str) -> str:
    """On one line, with anything that isn't a plain character written as its escape."""
    return _UNSHOWABLE.sub(lambda found: _escaped(found[0]), text)


def valid_unicode(name: str) -> str:
    """A file's name, with any bytes that are no characters written as escapes."""
    return name if name.isascii() else re.sub("[\ud800-\udfff]", lambda found: _escaped(found[0]), name)


def width_of(text: str) -> int:
    """The cells that printable text takes up."""
    return sum(map(_cells, text))


def _cells(character: str) -> int:
    if character == _EMOJI_STYLE:  # widens the suit sign before it
        return 1
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


class Display(NamedTuple):
    """What the reader's terminal can do."""

    colour: bool = False
    encoding: str = "utf-8"

    def show(self, text: str) -> str:
        text = printable(text)
        return text if self._has(text) else "".join(map(self._spelt, text))

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colour else text

    def _has(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeEncodeError:
            return False
        return True

    def _spelt(self, character: str) -> str:
        return character if self._has(character) else _STAND_INS.get(character, _escaped(character))
