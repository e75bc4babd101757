"""Each code's rule, with a short example that breaks it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from replay.core.problems import CODES, family_codes
from replay.i18n import Sentence, Speaker


class CodeNote(NamedTuple):
    """``example`` fails with this code and no other.

    It is a script if ``kind`` is ``deal``. The few codes that no script can cause have a ``lesson``, a site's
    ``page``, ``translation`` or ``settings``, commands for a ``shell``, or a script to be saved as ``windows-1250``.
    """

    title: Sentence
    text: Sentence
    example: str
    kind: str = "deal"


@cache
def _examples() -> dict[str, tuple[str, str]]:
    kinds = tomllib.loads(Path(__file__).with_name("examples.toml").read_text(encoding="utf-8"))
    for group in CODES:
        kinds["deal"] |= family_codes(group)
    return {code: (example, kind) for kind, examples in kinds.items() for code, example in examples.items()}


def explain(code: str, speaker: Speaker) -> CodeNote:
    return CodeNote(speaker.say(f"code.{code}.title"), speaker.say(f"code.{code}"), *_examples()[code])
