"""``replay init``."""

import sys
from pathlib import Path

import click

from replay.cli import options, sites
from replay.lessons.site.starting import WORKFLOW, in_the_way, installed_from, write_starter


@click.command("init")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@options.language
def command(folder: Path, language: str | None) -> None:
    """Start a site: a lesson, a deal, and a GitHub workflow that checks it and publishes it to Pages.

    If any of its files is there already, nothing is written.
    """
    voice, requirement = sites.voice_of(language), installed_from()
    try:
        if existing := in_the_way(folder):
            sites.tell(voice.text("site.exists", files=existing))
            sys.exit(2)
        write_starter(folder, requirement)
    except OSError as error:
        sites.tell(voice.text("site.unwritable", file=error.filename or folder, reason=error.strerror))
        sys.exit(2)
    sites.tell(voice.text("site.started", folder=folder))
    if requirement is None:
        sites.tell(voice.text("site.set-source", file=folder / WORKFLOW))
