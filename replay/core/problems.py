"""What can be wrong with a script, and where. Codes and facts only: the narration has the words."""

import tomllib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from replay.core.folders import family_folders

_SHARED_CODES: Mapping[str, tuple[str, ...]] = {
    "text": ("syntax", "encoding", "limit", "unknown-game", "unknown-rule"),
    "headers": ("missing-header", "repeated", "misplaced", "bad-name", "bad-rule", "player-count", "unknown-seat"),
    "set-up": ("not-in-pack", "duplicate-card", "hand-size", "wrong-dealer", "bad-turned", "not-in-game"),
    "any-move": ("out-of-turn", "not-in-hand", "deal-over", "match-over", "incomplete", "trick-number", "deal-number"),
    "before-play": ("bid-too-low", "bid-not-allowed", "must-bid", "wrong-exchange", "false-declaration"),
    "play": ("follow-suit", "must-beat", "must-trump", "must-overtrump", "trump-lead"),
    "claims": ("wrong-claim", "unsettled", "no-cases"),
    "files": ("unreadable", "nothing-to-check"),
    "lessons": ("bad-fence", "missing-file", "wrong-expect", "bad-fact", "front-matter", "dead-link", "bad-site"),
    # A problem with one of these codes fails only a strict check.
    "warnings": (
        "size-assumed",
        "unchecked",
        "lost-text",
        "translation-differs",
        "no-wrong-answer",
        "calls-ignored",
        "no-gain",
    ),
}


def family_codes(group: str) -> dict[str, str]:
    """The codes that families add to a group in their ``codes.toml``, each with a script that fails with it."""
    return {code: example for groups in _FAMILY_FILES for code, example in groups.get(group, {}).items()}


_FAMILY_FILES = [
    tomllib.loads(file.read_text("utf-8")) for folder in family_folders().values() for file in folder.glob("codes.toml")
]
CODES = {group: (*shared, *family_codes(group)) for group, shared in _SHARED_CODES.items()}
ALL_CODES = tuple(code for codes in CODES.values() for code in codes)


class Fault(NamedTuple):
    """Something wrong, with no place yet. ``key`` names its message: a code, or ``code.reason``.

    Facts are plain data. Cards are integers, sets of them masks, and seats and sides are names. Two facts are shown
    as help: ``legal``, the cards allowed instead, and ``hint``, a known word near an unknown one.
    """

    key: str
    facts: Mapping[str, Any]

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]


def fault(key: str, /, **facts: Any) -> Fault:
    return Fault(key, facts)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant."""
    from difflib import get_close_matches  # only errors need it

    return next(iter(get_close_matches(word, list(known), n=1)), None)


class Place(NamedTuple):
    """A stretch of one line. Lines and columns count characters from 1.

    ``source`` is the line, or of a very long one the part from ``source_column`` on. In JSON, ``pointer`` leads to
    the value.
    """

    line: int
    column: int
    width: int
    source: str
    source_column: int = 1
    pointer: str | None = None


class Problem(NamedTuple):
    fault: Fault
    place: Place

    @property
    def severity(self) -> str:
        return "warning" if self.fault.code in CODES["warnings"] else "error"
