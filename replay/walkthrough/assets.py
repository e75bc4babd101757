"""The styles and the script that all walkthroughs on a page share, joined from the files in ``static``."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

_STYLES = ("theme", "words", "player", "table", "charts")
_SCRIPTS = ("dom", "phrases", "seating", "table", "meter", "quiz", "panels", "cursor", "player", "input", "start")
_COMMENT = re.compile(r"^ *(?://.*|/\*[\s\S]*?\*/)$", re.MULTILINE)
# Strings are kept as they are, so the script must not nest template strings or use single quotes for its own.
_NEEDLESS_IN_SCRIPT = re.compile(r"""("[^"]*"|`[^`]*`)|\s*([=,:;?|&(){}])\s*""")
_NEEDLESS_IN_CSS = re.compile(r"(?<=[{};,:])\s+|\s+(?=\{)|;\s*(?=\})")


@cache
def stylesheet() -> str:
    """Touches nothing but walkthroughs and inline cards. Its colours are the ``--rp-*`` variables."""
    return _NEEDLESS_IN_CSS.sub("", _joined(f"{name}.css" for name in _STYLES))


@cache
def script() -> str:
    """Brings every walkthrough on the page to life. The card sprite must be in the page by then."""
    body = _NEEDLESS_IN_SCRIPT.sub(r"\1\2", _joined(f"{name}.js" for name in _SCRIPTS))
    return f'(() => {{\n"use strict";\n{body}\n}})();\n'


def font_face(url: str) -> str:
    """Declares the Persian font, which is at this address."""
    return f'@font-face{{font-family:Vazirmatn;font-weight:400 700;font-display:swap;src:url("{url}") format("woff2")}}'


def _joined(names: Iterable[str]) -> str:
    """Without indentation, and without the comments that have their lines to themselves."""
    folder = files("replay.walkthrough").joinpath("static")
    source = _COMMENT.sub("", "\n".join(folder.joinpath(name).read_text("utf-8") for name in names))
    return "\n".join(line.strip() for line in source.splitlines() if line.strip())
