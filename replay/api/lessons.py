"""Lessons, for other people's site generators."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def lesson_plugin(
    md: "MarkdownIt", *, language: str = "en", analysis: bool = True, assets: bool = True, budget: int | None = None
) -> None:
    """A markdown-it-py plugin for ``deal`` fences, inline cards and facts: ``MarkdownIt().use(lesson_plugin)``.

    A lesson that doesn't verify raises ``ValueError``. The ``env`` may give its ``path``, where ``file=`` starts from.
    """
    from replay import lessons  # checking a script never needs Markdown

    lessons.lesson_plugin(md, language=language, analysis=analysis, assets=assets, budget=budget)
