"""``replay init``."""

import sys
from pathlib import Path

import click

from replay.cli import options, sites
from replay.site.new_site import WORKFLOW, in_the_way, installed_from, write_starter


@click.command("init")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@options.language
def command(folder: Path, language: str | None) -> None:
    """Start a site: a lesson, a deal, and a GitHub workflow that checks it and publishes it to Pages.

    If any of its files is there already, nothing is written.
    """
    speaker, requirement = sites.site_speaker(language), installed_from()
    try:
        if existing := in_the_way(folder):
            sites.tell(speaker.text("site.exists", files=existing))
            sys.exit(2)
        write_starter(folder, requirement)
    except OSError as error:
        sites.tell(speaker.text("site.unwritable", file=error.filename or folder, reason=error.strerror))
        sys.exit(2)
    sites.tell(speaker.text("site.started", folder=folder))
    if requirement is None:
        sites.tell(speaker.text("site.set-source", file=folder / WORKFLOW))
