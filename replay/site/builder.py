"""Builds a site in memory. A builder remembers its work, so that the next build redoes only what has changed."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from replay.apps.app_files import app_assets
from replay.core.files import LESSON, SCRIPTS, kind_of
from replay.core.problems import Fault, Problem, fault, nearest
from replay.lessons import check_lesson
from replay.lessons.examples import verdicts_of
from replay.lessons.plugin import Manner
from replay.lessons.translations import differences
from replay.notation.source import Text
from replay.project import own_versions, version_folders
from replay.site.app_pages import app_sources
from replay.site.draft import Draft
from replay.site.draft_pool import Order, drafted
from replay.site.game_pages import RuleUrl, game_sources
from replay.site.links import Atlas
from replay.site.moved_pages import signposts
from replay.site.page_layout import PageView, render_page, view_of
from replay.site.page_tree import HOME, Page, outline, parent_name
from replay.site.published_versions import versions_by_family
from replay.site.search import search_index
from replay.site.shared_assets import shared_assets, versioned
from replay.site.site_problems import Complaints
from replay.site.site_settings import SiteSettings, read_settings
from replay.site.sources import Source, find_sources
from replay.verify import Verdict
from replay.walkthrough.assets import FOLDER

if TYPE_CHECKING:
    from replay.analysis.studies.recipe import Shuffles
    from replay.notation.study import Study

# Wraps the pages as they are gone through, to show how far the build has come.
Progress = Callable[[Sequence[Any]], Iterable[Any]]


class Build(NamedTuple):
    """``files`` is empty unless the complaints are ``ok``, and also if there is no page to build.

    ``inputs`` are the files that the lessons name, some of which may be outside the site's folder.
    """

    files: Mapping[str, bytes]
    complaints: Complaints
    inputs: set[Path]


class Builder:
    """With several ``jobs``, what the solver has found stays in their processes, and is lost to the next build.

    With ``pyodide``, the apps expect the engine to be added to the site's files.
    """

    def __init__(
        self,
        folder: Path,
        *,
        analysis: bool = True,
        budget: int | None = None,
        jobs: int = 1,
        strict: bool = False,
        pyodide: bool = False,
    ) -> None:
        self._pyodide = pyodide
        self._strict = strict
        self._jobs = jobs
        self.folder = folder
        self._analysis = analysis
        self._budget = budget
        self._drafts: dict[tuple[str, str], Draft] = {}
        self._pages: dict[str, tuple[PageView, bytes]] = {}

    def build(self, progress: Progress = iter) -> Build:
        complaints, inputs = Complaints(strict=self._strict), set[Path]()
        try:
            files = self._build(complaints, inputs, progress)
        except OSError as error:
            complaints.add(Path(error.filename or self.folder), fault("unreadable", reason=error.strerror))
            files = {}
        return Build(files, complaints, inputs)

    def unmeasured(self) -> list[tuple["Study", "Shuffles"]]:
        """The studies that the last build put off."""
        return [study for draft in self._drafts.values() for study in draft.unmeasured]

    def _build(self, complaints: Complaints, inputs: set[Path], progress: Progress) -> dict[str, bytes]:
        settings, problems = read_settings(self.folder)
        complaints.add(settings.file, *problems)
        if problems:
            return {}
        if "examples" in settings.values:
            inputs.add(self.folder / settings.values["examples"])
        languages, written = find_sources(settings, complaints)
        inputs.update(version_folders(self.folder))
        versions = versions_by_family(settings, (source.file for source in written), complaints)
        sources = _merged(written, game_sources(versions, settings, languages, self._budget, complaints))
        if not (sources or settings.values.get("apps")):
            return {}
        sources += list(app_sources(settings, languages, versions, sources, pyodide=self._pyodide))
        sources += list(_missing_indexes(sources, settings, languages))
        drafts = self._read(sources, bool(versions), progress)
        if not (versions or "apps" in settings.values or any(draft.has_deals for draft in drafts)):
            drafts = [draft for draft in drafts if not draft.source.app_data]
        for draft in drafts:
            complaints.add_verdicts(draft.source.file, *draft.troubles)
            inputs.update(draft.files)
        inputs.update(found for folder in {file.parent for file in inputs} for found in version_folders(folder))
        pages = outline(drafts, languages)
        _mark_courses(pages, settings, complaints, has_games=bool(versions))
        for page in pages.values():
            _compare_translations(page, complaints)
        atlas = Atlas(self.folder, pages, languages)
        links = {
            (name, each): _follow(page, each, atlas, complaints) for name, page in pages.items() for each in languages
        }
        # A file that a fence shows has been checked there, and may be meant to fail.
        for file in atlas.files.values():
            if file.resolve() not in inputs:
                complaints.add_verdicts(file, *self._verdicts_in(file))
        if not complaints.ok:
            return {}

        files = shared_assets(languages)
        for app in (page for page in pages.values() if page.original.source.app_data):
            files |= {f"{FOLDER}/{name}": content for name, content in app_assets(app.name).items()}
        assets = versioned(files)
        files |= {f"{FOLDER}/search.{each}.js": search_index(pages.values(), each) for each in languages}
        for page in progress(list(pages.values())):
            for language in languages:
                view = view_of(page, language, links[page.name, language], atlas, settings, assets)
                files[view.path] = self._render(view)
                if view.playable:
                    files[f"{FOLDER}/steps/{language}/{page.name}.json"] = page.shown_in(language).openings.json
        for name, file in atlas.files.items():
            if name in files:
                complaints.add(file, fault("bad-site.clash", word=name))
            files[name] = file.read_bytes()
        files |= signposts(settings, atlas, files, complaints)
        return files if complaints.ok else {}

    def _read(self, sources: Sequence[Source], has_rules: bool, progress: Progress) -> list[Draft]:
        known, stale = self._drafts, defaultdict[str, list[Order]](list)
        for source in sources:
            manner = Manner(source.language, self._analysis, RuleUrl(source.name) if has_rules else None)
            draft = known.get(source[:2])
            if not (draft and (draft.source, draft.manner) == (source, manner) and draft.is_fresh):
                stale[source.name].append(Order(source, manner))
        pages = list(stale.values())
        for drafts, _ in zip(drafted(pages, self._budget, self._jobs), progress(pages), strict=True):
            known |= {draft.source[:2]: draft for draft in drafts}
        self._drafts = {source[:2]: known[source[:2]] for source in sources}
        return list(self._drafts.values())

    def _verdicts_in(self, linked: Path) -> Sequence[Verdict]:
        if kind_of(linked) == SCRIPTS:
            return verdicts_of(linked.read_bytes(), self._budget, own_versions(linked.parent))
        return check_lesson(linked, budget=self._budget) if kind_of(linked) == LESSON else ()

    def _render(self, view: PageView) -> bytes:
        if view.path not in self._pages or self._pages[view.path][0] != view:
            self._pages[view.path] = view, render_page(view).encode()
        return self._pages[view.path][1]


def _merged(written: Iterable[Source], generated: Iterable[Source]) -> list[Source]:
    """An author's file with the name of a generated page is its introduction."""
    sources = {source[:2]: source for source in written}
    for source in generated:
        if own := sources.get(source[:2]):
            source = source._replace(
                file=own.file, text=own.text._replace(lines=[*own.text.lines, "", *source.text.lines])
            )
        sources[source[:2]] = source
    return list(sources.values())


def _missing_indexes(sources: Sequence[Source], settings: SiteSettings, languages: Sequence[str]) -> Iterator[Source]:
    """A folder with no page of its own gets one that only lists what is in it."""
    names = {source.name for source in sources}
    for name in sorted(names):
        while (name := parent_name(name) or HOME) not in names:
            names.add(name)
            folder = posixpath.basename(posixpath.dirname(name))
            for language in languages:
                site = settings.wording("title", language) or settings.folder.resolve().name
                title = folder.replace("-", " ").capitalize() or site or HOME
                yield Source(name, language, settings.folder / f"{name}.md", Text(1, []), title)


def _mark_courses(
    pages: Mapping[str, Page], settings: SiteSettings, complaints: Complaints, *, has_games: bool
) -> None:
    folders = {posixpath.dirname(page.name): page for page in pages[HOME].children if "/" in page.name}
    generated = {"games"} if has_games or "games" in settings.values else set()
    for name in settings.values.get("courses", folders.keys() - generated):
        if name in folders:
            folders[name].is_course = True
        else:
            missing = fault("bad-site.course", word=name, hint=nearest(name, folders))
            complaints.add(settings.file, settings.blame(missing, "courses", name))


def _compare_translations(page: Page, complaints: Complaints) -> None:
    original, *translations = page.drafts.values()
    for draft in translations:
        if draft.gist and original.gist:
            complaints.add(draft.source.file, *differences(draft.gist, original.gist, original.source.file.name))


def _follow(page: Page, language: str, atlas: Atlas, complaints: Complaints) -> list[str]:
    draft, addresses = page.shown_in(language), []
    for link in draft.links:
        if isinstance(found := atlas.follow(link, page, draft, language), Fault):
            complaints.add(draft.source.file, Problem(found, link.place))
        else:
            addresses.append(found)
    return addresses
