"""The walkthrough's styles and script, fitted to live inside someone else's theme."""

import json
import re
from functools import cache
from importlib.resources import files

from replay.lessons.plugin import whole_sprite
from replay.walkthrough import art, font_face, script, stylesheet

_FOLDER = "assets/trick-replay"
STYLES, SCRIPT = f"{_FOLDER}/tables.css", f"{_FOLDER}/tables.js"

# Material sets the page's font size to 125%, and its own text to 0.8rem.
_REM_OF_TEXT = {"material": 0.8}
_REM = re.compile(r"@media[^{]*|(\d*\.?\d+)rem\b")
# The theme decides whether the page is dark, whatever the system prefers.
_DARK_BY_SYSTEM = re.compile(r"@media screen and \(prefers-color-scheme:\s*dark\)\{:where\(:root\)")
_DARK_BY_THEME = "@media screen{:where([data-md-color-scheme=slate],[data-bs-theme=dark])"
_OUR_SELECTORS = re.compile(r"(?<=[{}])\.rp[^{}]*(?=\{)")
# It is true of every page, and weighs as much as an id, which is more than any theme's rule for its prose.
_WEIGHT = ":root:not(#_) "


@cache
def for_theme(theme: str | None) -> dict[str, str | bytes]:
    """The files to add to the site, by their paths in it."""
    static = files(__package__).joinpath("static")
    host_styles, host_script = (static.joinpath(name).read_text("utf-8") for name in ("host.css", "host.js"))
    styles = _scaled(_DARK_BY_SYSTEM.sub(_DARK_BY_THEME, stylesheet()), _REM_OF_TEXT.get(theme or "", 1))
    styles = _OUR_SELECTORS.sub(lambda selectors: _weighted(selectors[0]), styles)
    styles = styles.replace("100svh", "(100svh - var(--rp-header-of-site))")
    given = f"const SPRITE = {json.dumps(whole_sprite())};\nfunction startTables() {{\n{script()}}}\n"
    return {
        STYLES: host_styles + styles + font_face("vazirmatn.woff2"),
        SCRIPT: f"(() => {{\n{given}{host_script}}})();\n",
        f"{_FOLDER}/vazirmatn.woff2": art.persian_font(),
        f"{_FOLDER}/vazirmatn-OFL.txt": files(art).joinpath("OFL.txt").read_bytes(),
    }


def _scaled(styles: str, factor: float) -> str:
    """A media query is left as it is, because its rem is the browser's and not the page's."""
    return _REM.sub(lambda found: f"{float(found[1]) * factor:g}rem" if found[1] else found[0], styles)


def _weighted(selectors: str) -> str:
    """Each selector of a list gains the same weight, so among themselves our rules keep their order."""
    pieces, depth = [], 0
    for piece in selectors.split(","):
        pieces.append(piece if depth else _WEIGHT + piece)
        depth += piece.count("(") - piece.count(")")
    return ",".join(pieces)
