"""The styles and the script that all walkthroughs on a page share, joined from the files in ``static``."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from rcssmin import cssmin
from rjsmin import jsmin

FOLDER = "replay-assets"  # where a site keeps the files that its pages share
_STYLES = ("theme", "words", "player", "table", "charts")
# The scripts that draw a frame, and those that step through a walkthrough.
DRAWING = ("dom", "phrases", "seating", "table", "meter")
STEPPING = (
    "quiz",
    "panels",
    "view",
    "cursor",
    "player",
    "input",
    "start",
)


@cache
def stylesheet() -> str:
    """Touches nothing but walkthroughs and inline cards. Its colours are the ``--rp-*`` variables."""
    return str(cssmin(_joined(f"{name}.css" for name in _STYLES)))


@cache
def script() -> str:
    """Brings every walkthrough on the page to life. The card sprite must be in the page by then."""
    return as_script(script_files((*DRAWING, *STEPPING)))


def script_files(names: Iterable[str]) -> str:
    return _joined(f"{name}.js" for name in names)


def as_script(source: str) -> str:
    """Minified, and in a scope of its own."""
    return f'(() => {{\n"use strict";\n{jsmin(source)}\n}})();\n'


def font_face(url: str) -> str:
    """Declares the Persian font, which is at this address."""
    return f'@font-face{{font-family:Vazirmatn;font-weight:400 700;font-display:swap;src:url("{url}") format("woff2")}}'


def _joined(names: Iterable[str]) -> str:
    folder = files("replay.walkthrough").joinpath("static")
    return "\n".join(folder.joinpath(name).read_text("utf-8") for name in names)
