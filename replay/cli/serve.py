"""``replay serve``."""

import os
import sys
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import click

from replay.cli import options, sites
from replay.cli.progress_bar import ProgressBar
from replay.cli.terminal import display_of, mention_missing_solver
from replay.core.progress import hurried
from replay.site.background_studies import BackgroundStudies
from replay.site.builder import Build, Builder
from replay.site.watcher import rebuild_on_change
from replay.verify.study_check import STUDIES_VARIABLE


@click.command("serve")
@sites.site
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@sites.no_analysis
@options.language
@options.budget
def command(site: Path, port: int, no_analysis: bool, language: str | None, budget: int | None) -> None:
    """Show a site on this computer, and reload it whenever a file is saved.

    Problems show in the browser. Nothing is written to disk, and no other computer can connect.
    """
    speaker, builder = sites.site_speaker(language), Builder(site, analysis=not no_analysis, budget=budget)
    if not no_analysis:
        mention_missing_solver(language)
    preview = sites.preview_at(port, speaker)

    def rebuild() -> Build:
        was_first_look = preview.edition.is_first_look
        with ProgressBar(speaker, None):
            build = builder.build()
        if preview.show(build) or was_first_look:
            sites.complain(build, speaker)
            sites.tell(speaker.text("site.rebuilt" if build.files else "site.broken"))
        return build

    os.environ[STUDIES_VARIABLE] = "cached"
    with preview, closing(BackgroundStudies(builder.unmeasured, budget)) as studies:
        # Solving may take minutes, so a first look does without. The watch begins with the real build.
        with hurried():
            build = Builder(site, analysis=False, budget=budget).build(sites.progress(speaker))
        sites.complain(build, speaker)
        if build.complaints.ok and not build.files:
            sites.tell(speaker.text("site.empty", folder=site))
            sys.exit(2)
        preview.show(build, is_first_look=True)
        Thread(target=preview.serve_forever, daemon=True).start()
        click.echo(display_of(sys.stdout).show(speaker.text("site.serving", folder=site, url=preview.url)))
        sites.tell(speaker.text("site.first-look"))
        with suppress(KeyboardInterrupt):  # which is how a server is meant to end
            rebuild_on_change(site, build, rebuild, is_due=studies.has_news)
