"""``replay build``."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from replay.apps.pyodide import INSTALL, archives_for, engine_files, has_apps, pyodide_in
from replay.cli import options, sites
from replay.cli.terminal import mention_missing_solver
from replay.core.workers import WorkerLostError, cores
from replay.site.builder import Builder
from replay.site.output import InTheWayError, write_site
from replay.site.site_settings import read_settings
from replay.site.sources import holds_lessons


@click.command("build")
@sites.site
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="_site",
    show_default=True,
    metavar="DIR",
    help="Where to write the site.",
)
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Use N processes. By default, one for each core.",
)
@click.option(
    "--pyodide",
    "runtime",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Copy Pyodide from this folder of npm's, so that readers can play and write deals on the site.",
)
@sites.no_analysis
@options.strict
@options.language
@options.budget
def command(
    site: Path,
    output: Path,
    jobs: int,
    runtime: Path | None,
    no_analysis: bool,
    strict: bool,
    language: str | None,
    budget: int | None,
) -> None:
    """Check a folder of lessons, and build it into a static site.

    SITE is by default this folder, or the `site` folder in it. A build that fails leaves the last site as it was, and
    no build touches a file that a build didn't write.
    """
    speaker = sites.site_speaker(language)

    def stop(status: int, key: str, **facts: object) -> NoReturn:
        sites.tell(speaker.text(key, **facts))
        sys.exit(status)

    if holds_lessons(output, site):
        stop(2, "site.same-folder", folder=output)
    if not runtime and (setting := _pyodide_setting(site)):
        runtime = site / setting
    pyodide = pyodide_in(runtime) if runtime else None
    if runtime and not pyodide:
        stop(2, "engine.no-pyodide", folder=runtime, command=INSTALL)
    if not no_analysis:
        mention_missing_solver(language)
    builder = Builder(
        site, analysis=not no_analysis, budget=budget, jobs=jobs or cores(), strict=strict, pyodide=bool(pyodide)
    )
    try:
        build = builder.build(sites.progress(speaker))
    except WorkerLostError:
        stop(2, "report.worker-lost")
    sites.complain(build, speaker)
    if not build.complaints.ok:
        stop(1, "site.failed")
    if not build.files:
        stop(2, "site.empty", folder=site)
    files = dict(build.files)
    if pyodide and has_apps(files):
        archives = archives_for(pyodide)
        files |= engine_files(pyodide, archives.files, files)
        if not archives.compiled:
            sites.tell(speaker.text("engine.not-compiled"))
    try:
        write_site(files, output)
    except InTheWayError as error:
        stop(2, "site.in-the-way", file=error.path)
    except OSError as error:
        stop(2, "site.unwritable", file=output, reason=error.strerror)
    sites.tell(speaker.text("site.built", n=sum(name.endswith(".html") for name in build.files), folder=output))


def _pyodide_setting(site: Path) -> str | None:
    """Whatever is wrong with the settings is left for the build to report."""
    with suppress(OSError):
        return read_settings(site)[0].values.get("pyodide")
    return None
