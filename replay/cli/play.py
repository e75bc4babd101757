"""``replay play``."""

import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from replay.cli import game_options, options, sites
from replay.cli.terminal import display_of, mention_missing_solver
from replay.i18n import Speaker
from replay.site.apps_only import games_room
from replay.site.server import SiteServer

# A browser keeps a game under the address, so the same port is used whenever it is free.
_USUAL_PORT = 8052


@click.command("play")
@click.argument("game", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help=f"By default {_USUAL_PORT}, or any if that one is in use.")
@click.option("--no-browser", is_flag=True, help="Only print the table's address.")
@options.language
def command(game: str | None, port: int | None, no_browser: bool, language: str | None) -> None:
    """Play against the computer, in your browser.

    GAME is chosen for you on the opening form. Your project's own versions can be played too. No other computer can
    connect.
    """
    speaker = sites.site_speaker(language)
    chosen = f"#{game_options.choose(speaker, game, (), None).rules.game}" if game else ""
    build = games_room(Path(), speaker.language)
    if not build.files:
        sites.complain(build, speaker)
        sys.exit(1)
    mention_missing_solver(language)
    with _server(port, speaker) as server:
        server.show(build)
        url = f"{server.url}play.html{chosen}"
        click.echo(display_of(sys.stdout).show(speaker.text("site.playing", url=url)))
        with suppress(KeyboardInterrupt):  # which is how a server is meant to end
            if not no_browser:
                Thread(target=webbrowser.open, args=[url], daemon=True).start()  # a browser in a terminal would block
            server.serve_forever()


def _server(port: int | None, speaker: Speaker) -> SiteServer:
    if port is None:
        with suppress(OSError):
            return SiteServer(_USUAL_PORT, speaker)
    return sites.preview_at(port or 0, speaker)
