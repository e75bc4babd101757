"""The markdown-it-py plugin: ``MarkdownIt().use(lesson_plugin).render(text, {"path": path})``."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_core import StateCore, block, inline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from replay.core.cards import CARD_NAMES
from replay.i18n import speaker_for
from replay.i18n.faults import DOMAINS
from replay.lessons.bounds import TooDeepError, bounds_plugin
from replay.lessons.findings import Findings
from replay.lessons.lookalikes import with_plain_fences
from replay.lessons.spans import spans_plugin
from replay.reports.results import result_of
from replay.reports.text import format_result
from replay.verify import Verdict
from replay.walkthrough import script, stylesheet
from replay.walkthrough.art import sprite
from replay.walkthrough.embedding import embed_contents, speaker_of
from replay.walkthrough.moments import Moment, moments_of
from replay.walkthrough.slideshow import Contents


class LessonError(ValueError):
    """A lesson doesn't verify. The message has each problem, at its place."""


class LessonWarning(UserWarning):
    """A lesson verifies, but something in it may have gone unchecked."""


class Manner(NamedTuple):
    """How a lesson's walkthroughs are rendered."""

    language: str
    analysis: bool
    rule_url: Callable[[str], str | None] | None = None


def whole_sprite() -> str:
    return sprite(CARD_NAMES, ("french", "hungarian"))


def lesson_plugin(
    md: MarkdownIt, *, language: str = "en", analysis: bool = True, assets: bool = True, budget: int | None = None
) -> None:
    """Adds deals, studies, inline cards and facts. Parsing raises ``LessonError`` if the lesson doesn't verify.

    A lesson's warnings are issued as one ``LessonWarning``.

    The ``env`` may give the lesson's ``path``, from which ``file=`` starts, and a ``language`` of its own. With
    ``assets``, the HTML of a lesson that needs them ends with the styles, the cards and the script.
    """

    def refuse_or_finish(state: StateCore) -> None:
        verdicts, file = state.env["findings"].verdicts(), str(state.env.get("path", "<lesson>"))
        if troubled := [verdict for verdict in verdicts if verdict.problems]:
            reader = speaker_for(state.env["manner"].language, *DOMAINS)
            report = "".join(format_result(result_of(verdict, file, reader)) for verdict in troubled).strip()
            if not all(verdict.ok for verdict in troubled):
                raise LessonError(report)
            warnings.warn(report, LessonWarning, stacklevel=1)
        has_deals = bool(state.env["findings"].ids)
        has_cards = any(child.type == "card" for token in state.tokens for child in token.children or ())
        if assets and (has_deals or has_cards) and not state.inlineMode:
            html = f"<style>{stylesheet()}</style>\n"
            html += f"{whole_sprite()}\n<script>{script()}</script>\n" if has_deals else ""
            state.tokens.append(Token("html_block", "", 0, content=html, block=True))

    def choose_manner(state: StateCore) -> None:
        state.env["manner"] = Manner(state.env.get("language", language), analysis)

    md.core.ruler.before("block", "lesson_manner", choose_manner)
    md.use(lesson_syntax, budget=budget)
    md.core.ruler.push("lesson_verdict", refuse_or_finish)


def lesson_syntax(md: MarkdownIt, *, budget: int | None) -> None:
    """The ``env`` must have a ``manner``. Parsing raises nothing, and leaves its ``findings`` there."""

    def begin(state: StateCore) -> None:
        state.env["speaker"] = speaker_for(state.env["manner"].language)
        state.env["findings"] = Findings(state.src, Path(state.env.get("path", "lesson.md")).parent, budget)
        state.src = with_plain_fences(state.src)

    md.use(bounds_plugin).use(spans_plugin)
    md.core.ruler.before("block", "lesson_findings", begin)
    md.core.ruler.at("block", partial(_within_bounds, block))
    md.core.ruler.at("inline", partial(_within_bounds, inline))
    md.core.ruler.push("lesson", _verify)
    md.add_render_rule("deal", _render_deal)
    md.add_render_rule("study", _render_study)
    md.add_render_rule("fact_open", _render_fact)


def _within_bounds(rule: Callable[[StateCore], None], state: StateCore) -> None:
    try:
        rule(state)
    except TooDeepError as error:
        state.env["findings"].refuse(error.problem(state.tokens, state.env["findings"].lines))
        state.tokens.clear()


def _verify(state: StateCore) -> None:
    state.env["findings"].read(state.tokens, state.env["speaker"])


def _render_deal(renderer: object, tokens: Sequence[Token], index: int, options: object, env: EnvType) -> str:
    meta = tokens[index].meta
    return "".join(
        _walkthrough(example.verdict, id, example.tricks, meta["level"], env["manner"]).html + "\n"
        for id, example in meta["examples"].items()
    )


def _render_study(renderer: object, tokens: Sequence[Token], index: int, options: object, env: EnvType) -> str:
    """Folded away, for the reader who wants to know where a figure comes from."""
    from replay.reports.study_figures import findings_of

    speaker, parts = speaker_for(env["manner"].language, "studies"), []
    for verdict in tokens[index].meta["studies"]:
        found = (escapeHtml(speaker.plain(sentence)) for sentence in findings_of(verdict, speaker))
        parts.append(f'<pre dir="ltr" tabindex="0"><code>{escapeHtml(verdict.text)}</code></pre>')
        parts.append(f"<p>{' '.join(found)}</p>")
    label = escapeHtml(speaker.text("study.label"))
    return f'<details class="admonition" data-kind="study"><summary>{label}</summary>{"".join(parts)}</details>\n'


def shown_in(tokens: Sequence[Token], manner: Manner) -> Iterator[tuple[str, list[Moment]]]:
    """The id of each of a lesson's walkthroughs, and where each of its steps stands."""
    for token in tokens:
        for id, example in token.meta["examples"].items() if token.type == "deal" else ():
            yield id, _walkthrough(example.verdict, id, example.tricks, token.meta["level"], manner).moments


class _Walkthrough(NamedTuple):
    html: str
    moments: list[Moment]


@lru_cache(maxsize=1024)
def _walkthrough(verdict: Verdict, id: str, tricks: range | None, level: int, manner: Manner) -> _Walkthrough:
    """Remembered, so that an edit to the prose around a deal costs nothing."""
    contents = Contents(verdict, speaker_of(verdict, manner.language), tricks, analysis=manner.analysis, budget=None)
    html = embed_contents(contents, id=id, heading_level=level, rule_url=manner.rule_url)
    return _Walkthrough(html, list(moments_of(contents)))


def _render_fact(renderer: object, tokens: Sequence[Token], index: int, options: object, env: EnvType) -> str:
    token = tokens[index]
    attributes = token.attrs | ({"dir": "ltr"} if token.meta.get("signed") else {})
    written = "".join(f' {name}="{escapeHtml(str(value))}"' for name, value in attributes.items())
    return f"<bdi{written}>{escapeHtml(token.meta.get('words', ''))}"
