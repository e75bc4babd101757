"""The styles and the script that all walkthroughs on a page share, joined from the files in ``static``."""

from functools import cache
from pathlib import Path

from rcssmin import cssmin

from replay.walkthrough.linker import linked

FOLDER = "replay-assets"  # where a site keeps the files that its pages share
_STATIC = Path(__file__).with_name("static")
_STYLES = ("theme", "words", "player", "table", "charts")
# The scripts that draw a frame, and those that step through a walkthrough. The apps use them too.
_DRAWING = ("dom.js", "phrases.js", "seating.js", "table.js", "meter.js")
_STEPPING = ("quiz.mjs", "panels.js", "view.js", "cursor.js", "player.js", "input.js")
SCRIPTS = tuple(_STATIC / name for name in (*_DRAWING, *_STEPPING))


@cache
def stylesheet() -> str:
    """Touches nothing but walkthroughs and inline cards. Its colours are the ``--rp-*`` variables."""
    return str(cssmin("\n".join((_STATIC / f"{name}.css").read_text("utf-8") for name in _STYLES)))


@cache
def script() -> str:
    """Brings every walkthrough on the page to life. The card sprite must be in the page by then."""
    return linked(*SCRIPTS, _STATIC / "bookmark.mjs", _STATIC / "start.js")


def font_face(url: str) -> str:
    """Declares the Persian font, which is at this address."""
    return f'@font-face{{font-family:Vazirmatn;font-weight:400 700;font-display:swap;src:url("{url}") format("woff2")}}'
