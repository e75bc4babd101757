"""What each app's page is made of: its scripts, its styles and its labels.

An app called NAME has a template in ``templates``, its files in ``static``, and a domain of messages with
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

_AT_A_TABLE = ("keeping", "waiting", "pressing", "games")
_SHARED_SCRIPTS = ("app", "engine", "board")


class App(NamedTuple):
    """Its own ``scripts`` share a scope with the walkthrough's.

    ``styles`` come before its own. Its ``anchors`` are what a lesson's link to it may end in.
    """

    scripts: tuple[str, ...]
    styles: tuple[str, ...] = ()
    anchors: Callable[[Versions], Iterable[str]] = lambda versions: ()


APPS: Mapping[str, App] = {
    "play": App(
        (*_AT_A_TABLE, "play-setup", "play-words", "play-review", "play-game", "play"),
        styles=("sitting",),
        anchors=game_anchors,
    ),
    "drills": App(
        (*_AT_A_TABLE, "play-words", "drills-record", "drills-question", "drills"),
        styles=("sitting", "play"),
        anchors=drill_anchors,
    ),
    "editor": App(
        (
            *_AT_A_TABLE,
            *(f"editor-{it}" for it in ("asking", "draft", "sheet", "preview", "review", "entry")),
            "editor",
        ),
    ),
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
    folder, app = Path(__file__).with_name("static"), APPS[name]
    scripts = [folder / f"{each}.js" for each in (*_SHARED_SCRIPTS, *app.scripts)]
    styles = [folder.joinpath(f"{each}.css").read_text("utf-8") for each in ("app", *app.styles, name)]
    return {
        f"{name}.js": linked(*SCRIPTS, *scripts).encode(),
        f"{name}.css": cssmin("\n".join(styles)).encode(),
    }
