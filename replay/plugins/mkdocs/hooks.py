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

from replay.i18n import LANGUAGES, Speaker, speaker_for
from replay.i18n.faults import DOMAINS
from replay.lessons.front_matter import PROSE
from replay.lessons.lesson import Lesson, read_lesson
from replay.lessons.lookalikes import has_fact
from replay.lessons.plugin import Manner
from replay.notation.source import split_texts
from replay.plugins.mkdocs import theme_assets
from replay.plugins.mkdocs.extension import ReplayExtension
from replay.plugins.mkdocs.rewriting import Slots, has_deals_or_facts, rewritten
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
        self._named_files: set[Path] = set()
        self._page_file = Path()

    def on_config(self, config: MkDocsConfig) -> None:
        """A plugin for translations may call this again, once for each language."""
        if self.config.budget is not None and self.config.budget < 1:
            raise PluginError(self._speaker(config).text("mkdocs.budget"))
        if theme_assets.SCRIPT not in config.extra_javascript:
            config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]
            config.extra_css.insert(0, theme_assets.STYLES)
            config.extra_javascript.append(theme_assets.SCRIPT)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for name, content in theme_assets.for_theme(config.theme.name).items():
            files.append(File.generated(config, name, content=content))

    @event_priority(-75)  # after the plugins that add to a page's text
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        speaker = self._extension.speaker = self._speaker(config, page)
        self._page_file = Path(page.file.abs_src_path or Path(config.docs_dir, page.file.src_uri))
        front = _front_matter_of(page)
        # The front matter is MkDocs' own, and only one with a fact is read. Blank lines keep the places true.
        height = front.count("\n")
        lesson = self._read((front if has_fact(front) else "\n" * height) + markdown)
        if lesson is None:
            return markdown
        self._named_files |= lesson.findings.files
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

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]) -> None:
        for file in self._named_files:
            if not file.is_relative_to(Path(config.docs_dir).resolve()):
                server.watch(str(file))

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
