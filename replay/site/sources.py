"""Finds the lessons in a site's folder. ``bela/tricks.hr.md`` is the page ``bela/tricks``, in Croatian."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from replay.core.files import LESSON, kind_of
from replay.core.problems import fault
from replay.i18n import LANGUAGES
from replay.lessons.lesson import text_in
from replay.lessons.translations import split_name
from replay.notation.source import Text
from replay.project import project_of
from replay.reports.display import valid_unicode
from replay.site.site_problems import Complaints
from replay.site.site_settings import SiteSettings


class Source(NamedTuple):
    """A page in one language. One that we write ourselves has a ``title``, and its file need not exist."""

    name: str
    language: str
    file: Path
    text: Text
    title: str = ""
    description: str = ""
    order: int | None = None
    by_model: bool = False
    is_rule_sheet: bool = False
    # HTML that comes before its first section: the questions that lead to a version, or the choice of table size.
    chooser: str = ""
    # The page of which this is another form. Only that one is listed and searched.
    form_of: str = ""
    # On the page of an app, which has the same name, the JSON that its script is given.
    app_data: str = ""
    # What a link to it may end in, besides the anchors of its text.
    anchors: tuple[str, ...] = ()


def is_private(name: str) -> bool:
    return name.startswith((".", "_")) or name == "node_modules"


def holds_lessons(folder: Path, site: Path) -> bool:
    """Whether a folder is the site's own, or one within it that has pages to be built."""
    folder, site = folder.resolve(), site.resolve()
    if not folder.is_relative_to(site) or any(map(is_private, folder.relative_to(site).parts)):
        return False
    return folder == site or (folder.is_dir() and any(_lessons_in(folder, site, Complaints(), (site,))))


def find_sources(settings: SiteSettings, complaints: Complaints) -> tuple[tuple[str, ...], list[Source]]:
    """The site's languages, its own first, and its lessons."""
    project = project_of(settings.folder)
    files = list(_lessons_in(settings.folder, project, complaints, ()))
    names = [split_name(file.relative_to(settings.folder).as_posix()) for file in files]
    used = {language or "en" for _, language in names}
    languages = tuple(settings.values.get("languages") or [each for each in LANGUAGES if each in used] or ["en"])

    sources: dict[tuple[str, str], Source] = {}
    # Of two files for one page, the one with no language in its name is the one that links were written for.
    for file, (name, tag) in sorted(zip(files, names, strict=True), key=lambda named: named[1][1] is not None):
        language = tag or languages[0]
        if language not in languages:
            complaints.add(file, fault("bad-site.language", word=language))
        elif twin := sources.get((name, language)):
            complaints.add(file, fault("bad-site.clash", word=twin.file.name))
        elif (top := name.partition("/")[0]) in LANGUAGES and top != name:
            complaints.add(file, fault("bad-site.folder", word=top, example=f"index.{top}.md"))
        else:
            try:
                sources[name, language] = Source(name, language, file, text_in(file))
            except OSError as error:
                complaints.add(file, fault("unreadable", reason=error.strerror))
    return languages, list(sources.values())


def _lessons_in(folder: Path, project: Path, complaints: Complaints, above: tuple[Path, ...]) -> Iterator[Path]:
    """``above`` are the folders already entered, which a link may lead back to."""
    if (real := folder.resolve()) in above or (above and (folder / "pyvenv.cfg").exists()):
        return
    for path in sorted(folder.iterdir()):
        is_lesson = kind_of(path) == LESSON and split_name(path.name)[0].upper() != "README"
        if is_private(path.name) or not (is_lesson or path.is_dir()):
            continue
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(project):
            complaints.add(path, fault("bad-site.outside"))
        elif path.is_dir():
            yield from _lessons_in(path, project, complaints, (*above, real))
        elif path.suffix.lower() != LESSON:
            complaints.add(path, fault("lost-text.suffix"))
        elif not path.is_file():
            complaints.add(path, fault("unreadable.special" if path.exists() else "unreadable.dangling"))
        elif valid_unicode(name := "/".join(path.parts[-len(above) - 1 :])) != name:
            complaints.add(path, fault("bad-site.name"))
        else:
            yield path
