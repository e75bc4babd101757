"""What the plugin does at each stage of a build."""

import re
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from replay.analysis.solver import has_solver
from replay.i18n import LANGUAGES, Speaker, speaker_for
from replay.i18n.faults import DOMAINS
from replay.lessons.front_matter import PROSE
from replay.lessons.lesson import Lesson, read_lesson
from replay.lessons.lookalikes import has_fact
from replay.lessons.plugin import Manner
from replay.notation.source import split_texts
from replay.plugins.mkdocs import theme_assets
from replay.plugins.mkdocs.extension import ReplayExtension
from replay.plugins.mkdocs.rewriting import SLOT_MARK, Slots, has_deals_or_facts, rewritten
from replay.reports.results import result_of
from replay.reports.text import format_result

_SIGNS = re.compile(r"(```|~~~)\s*deal|fact\s*=", re.IGNORECASE)
_log = get_plugin_logger("trick-replay")


class Options(Config):  # type: ignore[no-untyped-call]
    language = config_options.Optional(config_options.Choice(LANGUAGES))
    analysis = config_options.Type(bool, default=True)
    budget = config_options.Optional(config_options.Type(int))


class ReplayPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._extension = ReplayExtension(self._refuse_included)
        self._slots = Slots()
        self._failed: list[str] = []
        self._page_file = Path()
        self._server: LiveReloadServer | None = None
        self._named_files: set[Path] = set()
        self._watched: set[Path] = set()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this event makes ``mkdocs serve`` keep one plugin, which knows the server, for all its builds."""

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._slots, self._failed = Slots(), []

    def on_config(self, config: MkDocsConfig) -> None:
        """A plugin for translations may call this again, once for each language."""
        if self.config.budget is not None and self.config.budget < 1:
            raise PluginError(self._speaker(config).text("mkdocs.budget"))
        if theme_assets.SCRIPT not in config.extra_javascript:
            if self.config.analysis and not has_solver():
                _log.info(self._speaker(config).text("no-solver"))
            config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]
            config.extra_css.insert(0, theme_assets.STYLES)
            config.extra_javascript.append(theme_assets.SCRIPT)

    @event_priority(-101)  # after mkdocs-static-i18n, which takes every file to be on disk
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for name, content in theme_assets.for_theme(config.theme.name).items():
            files.append(File.generated(config, name, content=content))

    @event_priority(-75)  # after the plugins that add to a page's text
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        speaker = self._extension.speaker = self._speaker(config, page)
        front = _front_matter_of(page)
        # The front matter is MkDocs' own, and only one with a fact is read. Blank lines keep the places true.
        height = front.count("\n")
        lesson = self._read_page((front if has_fact(front) else "\n" * height) + markdown, page.file, config)
        if lesson is None:
            return markdown
        verdicts = lesson.findings.verdicts()
        for verdict in verdicts:
            if report := format_result(result_of(verdict, _shown(self._page_file), speaker)).strip():
                (_log.warning if verdict.ok else _log.error)(report)
        if not all(verdict.ok for verdict in verdicts):
            self._failed.append(_shown(self._page_file))
            return ""
        page.meta.update({name: words for name, words in lesson.front_matter.items() if name in PROSE})
        return "\n".join(rewritten(lesson, self._slots)[height:])

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read by now, so one build reports the problems of all."""
        if self._failed:
            raise PluginError(self._speaker(config).text("mkdocs.failed", files=self._failed))

    @event_priority(75)  # before the plugins that minify a page
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._slots.fill(output)

    @event_priority(-90)  # after print-site, and before mkdocs-static-i18n goes on to the next language
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Fills the pages that another plugin has put together and written itself."""
        for file in Path(config.site_dir).rglob("*.html"):
            if SLOT_MARK.encode() in (html := file.read_bytes()):
                file.write_bytes(self._slots.fill(html.decode()).encode())

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]) -> None:
        self._server = server
        self._watch()

    def _watch(self) -> None:
        """Watches the deal files outside the docs. For one that is missing, it watches the folder until it comes."""
        if self._server:
            wanted = {next(it for it in (file, *file.parents) if it.exists()) for file in self._named_files}
            for path in self._watched - wanted:
                self._server.unwatch(str(path))
            for path in wanted - self._watched:
                self._server.watch(str(path), recursive=False)
            self._watched = wanted

    def _read_page(self, markdown: str, file: File, config: MkDocsConfig) -> Lesson | None:
        """A generated page names deals from its place among the docs, unless they were generated beside it."""
        docs = Path(config.docs_dir).resolve()
        if file.generated_by and file.abs_src_path:
            self._page_file = Path(file.abs_src_path)
            lesson = self._read(markdown)
            if lesson and lesson.findings.files and all(named.exists() for named in lesson.findings.files):
                return lesson
        self._page_file = (
            Path(file.abs_src_path) if file.abs_src_path and not file.generated_by else docs / file.src_uri
        )
        if lesson := self._read(markdown):
            self._named_files |= {named for named in lesson.findings.files if not named.is_relative_to(docs)}
            self._watch()
        return lesson

    def _read(self, markdown: str) -> Lesson | None:
        """None for a page that is too long to be a lesson, and shows no sign of being one."""
        (text,) = split_texts(markdown, scripts=False)
        if text.problem and not _SIGNS.search(markdown):
            return None
        manner = Manner(self._extension.speaker.language, self.config.analysis)
        return read_lesson(text, self._page_file, budget=self.config.budget, manner=manner)

    def _refuse_included(self, markdown: str) -> None:
        """The page's own deals and facts are gone from this text. Any others came from a snippet, unchecked."""
        if _SIGNS.search(markdown) and (lesson := self._read(markdown)) and has_deals_or_facts(lesson):
            raise PluginError(self._extension.speaker.text("mkdocs.included", file=_shown(self._page_file)))

    def _speaker(self, config: MkDocsConfig, page: Page | None = None) -> Speaker:
        """The language is the page's, the plugin's or the theme's, whichever is the first that we have."""
        theme, meta = config.theme, page.meta if page else {}
        wanted = meta.get("language"), self.config.language, theme.get("language"), theme.locale.language
        return speaker_for(next((str(each) for each in wanted if each in LANGUAGES), "en"), *DOMAINS, "site")


def _front_matter_of(page: Page) -> str:
    source = page.file.content_string
    return source.removesuffix(get_data(source)[0])


def _shown(file: Path) -> str:
    return str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file)
