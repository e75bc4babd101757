"""The styles, scripts, cards and font that all of a site's pages share."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from replay.i18n import speaker_for
from replay.lessons.plugin import whole_sprite
from replay.walkthrough import art, font_face, script, stylesheet
from replay.walkthrough.assets import FOLDER
from replay.walkthrough.linker import linked

_STYLES = ("theme", "frame", "prose", "panels", "contents", "search", "versions", "print", "sheet")
# The files of each group share a scope.
_SCRIPTS = (
    ("masthead",),
    ("menu",),
    ("answers",),
    ("place",),
    ("play-on",),
    ("matching", "search"),
)
_MODULES = ("progress", "chooser")


def shared_assets(languages: Sequence[str]) -> dict[str, bytes]:
    assets = dict(_for_every_site())
    if any(speaker_for(language).direction == "rtl" for language in languages):
        assets["vazirmatn.woff2"] = art.persian_font()
        assets["vazirmatn-OFL.txt"] = files(art).joinpath("OFL.txt").read_bytes()
        assets["site.css"] += font_face("vazirmatn.woff2").encode()
    return {f"{FOLDER}/{name}": content for name, content in assets.items()}


def versioned(assets: Mapping[str, bytes]) -> dict[str, str]:
    """Each file's name, with a query that changes with its content, so that no cache gives a new page an old script."""
    names = {path.removeprefix(f"{FOLDER}/"): content for path, content in assets.items()}
    return {name: f"{name}?v={sha256(content).hexdigest()[:12]}" for name, content in names.items()}


@cache
def _for_every_site() -> dict[str, bytes]:
    static = Path(__file__).with_name("static")

    def read(name: str) -> str:
        return static.joinpath(name).read_text("utf-8")

    def scoped(names: Sequence[str]) -> str:
        return "(() => {\n" + "".join(read(f"{name}.js") for name in names) + "})();\n"

    # A script, because a page opened from a folder may not <use> the symbols of another file.
    cards = f'document.body.insertAdjacentHTML("beforeend",{json.dumps(whole_sprite())});\n'
    texts = {
        "site.css": "\n".join([stylesheet(), *(cssmin(read(f"{name}.css")) for name in _STYLES)]),
        "site.js": linked(*(static / f"{name}.mjs" for name in _MODULES)) + jsmin("".join(map(scoped, _SCRIPTS))),
        "tables.js": cards + script(),
        "icon.svg": read("icon.svg"),
    }
    return {name: text.encode() for name, text in texts.items()}
