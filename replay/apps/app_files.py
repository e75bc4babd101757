"""What each app's page is made of: its scripts, its styles and its labels.

An app called NAME has a template in ``templates``, its modules in ``static/NAME``, and a domain of messages with
``NAME.title`` and ``NAME.description``. Its script is given the messages ``NAME.label.*`` and ``engine.label.*``.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rcssmin import cssmin

from replay.apps.game_menu import Versions, drill_anchors, game_anchors
from replay.i18n import Speaker, speaker_for
from replay.i18n.catalogue import Domain, english
from replay.i18n.speaker import PLACEHOLDER
from replay.walkthrough.assets import SCRIPTS
from replay.walkthrough.linker import linked

_STATIC = Path(__file__).with_name("static")


class App(NamedTuple):
    """Its ``styles`` come before its own, and its ``scripts`` before its main module.

    Its ``anchors``, from the versions that may be played, are what a lesson's link to it may end in.
    """

    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    anchors: Callable[[Versions], Iterable[str]] = lambda versions: ()


APPS: Mapping[str, App] = {
    "play": App(styles=("forms", "felt"), anchors=game_anchors),
    "drills": App(styles=("forms", "felt"), anchors=drill_anchors),
    "editor": App(scripts=("editor/parts.mjs", "editor-sheet.js", "editor-preview.js")),
}


def speaker_of(app: str, language: str) -> Speaker:
    return speaker_for(language, "site", "walkthrough", "engine", app)


def labels_of(app: str, speaker: Speaker) -> dict[str, Any]:
    """The words that an app's script shows. Each keeps its placeholders, for the script to fill."""
    labels = {}
    for domain in ("engine", app):
        for key, message in english(Domain(domain)).items():
            if (name := key.removeprefix(f"{domain}.label.")) != key:
                facts = {found[1]: (f"{{{found[1]}}}",) for found in PLACEHOLDER.finditer(message.templates[0])}
                labels[name] = speaker.text(key, **facts)
    return labels


@cache
def app_assets(name: str) -> dict[str, bytes]:
    app = APPS[name]
    scripts = [_STATIC / each for each in (*app.scripts, f"{name}/main.mjs")]
    styles = [(_STATIC / f"{each}.css").read_text("utf-8") for each in ("app", *app.styles, name)]
    return {
        f"{name}.js": linked(*SCRIPTS, *scripts).encode(),
        f"{name}.css": cssmin("\n".join(styles)).encode(),
    }
