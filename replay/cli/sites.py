"""What ``build`` and ``serve`` share."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from replay.cli.terminal import display_of, is_interactive
from replay.i18n import Speaker, speaker_for
from replay.i18n.faults import DOMAINS
from replay.reports.text import format_result
from replay.site.builder import Build, Progress
from replay.site.site_settings import site_in

if TYPE_CHECKING:
    from replay.site.server import SiteServer

site = click.argument(
    "site",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    callback=lambda context, parameter, folder: site_in(folder),
)
no_analysis = click.option("--no-analysis", is_flag=True, help="Leave out the open-hand analysis, which is faster.")


def site_speaker(language: str | None) -> Speaker:
    return speaker_for(language or "en", "site", "engine", "reports", *DOMAINS)


def preview_at(port: int, speaker: Speaker) -> "SiteServer":
    from replay.site.server import SiteServer

    try:
        return SiteServer(port, speaker)
    except OSError as error:
        tell(speaker.text("site.port", port=str(port), reason=error.strerror))
        sys.exit(2)


def progress(speaker: Speaker) -> Progress:
    """A bar, on a terminal."""
    return partial(_tracked, speaker) if is_interactive(sys.stderr) else iter


def complain(build: Build, speaker: Speaker) -> None:
    for result in build.complaints.results(speaker):
        sys.stderr.write(format_result(result, display_of(sys.stderr)))


def tell(message: str) -> None:
    click.echo(display_of(sys.stderr).show(message), err=True)


def _tracked(speaker: Speaker, pages: Sequence[object]) -> Iterable[object]:
    from rich.console import Console
    from rich.progress import track

    return track(pages, speaker.text("site.building"), console=Console(stderr=True), transient=True)
