"""The markdown-it-py plugin: ``MarkdownIt().use(lesson_plugin).render(text, {"path": path})``."""

from collections.abc import Sequence
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from replay.lessons.findings import Findings
from replay.lessons.spans import broken_span, fact_span
from replay.narration import speaker
from replay.narration.diagnosis import DOMAINS
from replay.reports.results import result_of
from replay.reports.text import format_diagnostic


class LessonError(ValueError):
    """A lesson doesn't verify. The message has each problem, at its place."""


def lesson_plugin(md: MarkdownIt, *, budget: int | None = None) -> None:
    def verify_lesson(state: StateCore) -> None:
        findings = state.env["findings"] = Findings(state.src, Path(state.env.get("path", "lesson.md")).parent, budget)
        findings.read(state.tokens, speaker(state.env.get("language", "en")))

    md.inline.ruler.before("link", "fact", fact_span)
    md.inline.ruler.push("broken_fact", broken_span)
    md.core.ruler.push("lesson", verify_lesson)
