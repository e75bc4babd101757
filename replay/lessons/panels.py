"""Boxes of Markdown with a label: ``::: answer``, and the admonitions and tabs of MkDocs. None needs a script."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markdown_it.utils import EnvType
from mdit_py_plugins.container import container_plugin

from replay.core.problems import Problem, fault
from replay.i18n import speaker_for
from replay.lessons.token_places import Lines, row_of, rows_of

_ADMONITION = re.compile(r'(?P<mark>!!!|\?\?\?\+?) ?(?P<kinds>[\w-]++(?: +[\w-]++)*+)(?: +"(?P<label>.*)")?')
_TAB = re.compile(r'(?P<mark>===[+!]{0,2}) +"(?P<label>.*)"')
_INDENT = 4


def panels_plugin(md: MarkdownIt) -> None:
    md.use(container_plugin, "answer", render=_render_answer)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    md.block.ruler.before("table", "panel", _panel, {"alt": interrupts})
    md.core.ruler.after("block", "labels", _add_labels)
    md.core.ruler.after("block", "tabs", _group_tabs)
    md.add_render_rule("tab_open", _render_tab)
    md.add_render_rule("tab_label_close", lambda *_: '</label>\n<div class="tab">\n')
    md.add_render_rule("tab_close", lambda _, tokens, index, *__: "</div>\n" * (1 + tokens[index].meta["ends_set"]))


def unclosed_answers(tokens: Sequence[Token], lines: Lines) -> Iterator[Problem]:
    """An answer has no end of its own if none follows it, or if it shares one with an answer that it has taken in."""
    answers = [token for token in tokens if token.type == "container_answer_open"]
    for answer, following in pairwise([*answers, None]):
        assert answer is not None
        end = rows_of(answer).stop
        is_shared = following is not None and rows_of(following).stop == end
        if is_shared or not re.fullmatch(rf"[\s>]*{answer.markup}+\s*", lines[end]):
            yield Problem(fault("lost-text.answer"), lines.whole(row_of(answer)))


def _panel(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """An admonition or a tab, whose body is all that is indented below it."""
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]].rstrip()
    if state.is_code_block(start) or not (found := _ADMONITION.fullmatch(line) or _TAB.fullmatch(line)):
        return False
    indent = _INDENT + (state.blkIndent if state.sCount[start] >= state.blkIndent else state.sCount[start])
    body = state.skipEmptyLines(start + 1)
    if found["label"] is None and (body >= end or state.sCount[body] < indent):  # only prose, as in "!!! what luck"
        return False
    if silent:
        return True
    name, tag = ("tab", "div") if found.re is _TAB else ("admonition", "div" if found["mark"] == "!!!" else "details")
    opening = state.push(f"{name}_open", tag, 1)
    opening.markup, opening.info = found["mark"], found["label"] or ""
    if name == "admonition":
        _dress(opening, found["kinds"].lower().split(), found["label"], state.env)
    outer, state.blkIndent, state.line = state.blkIndent, indent, start + 1
    state.md.block.tokenize(state, start + 1, end)
    state.blkIndent, opening.map = outer, [start, state.line]
    state.push(f"{name}_close", tag, -1)
    return True


def _dress(admonition: Token, kinds: list[str], label: str | None, env: EnvType) -> None:
    # Not a class: an author's word must not pick up one of the site's styles.
    admonition.attrs = {"class": "admonition", "data-kind": kinds[0]}
    if admonition.markup.endswith("+"):
        admonition.attrs["open"] = ""
    if label is None or (not label and admonition.tag == "details"):
        speaker, key = speaker_for(env["manner"].language, "lessons"), f"admonition.{kinds[0]}"
        admonition.info = speaker.text(key) if speaker.knows(key) else kinds[0].capitalize()


def _add_labels(state: StateCore) -> None:
    """Makes each label a piece of prose like any other, so that its facts are checked and its cards are drawn."""
    tokens = []
    for token in state.tokens:
        tokens.append(token)
        if token.type == "container_answer_open":
            label = token.info.strip().removeprefix("answer").strip()
            label = label or speaker_for(state.env["manner"].language, "site").text("site.answer")
            tokens += _label(token, "label", "summary", label)
        elif token.type == "admonition_open" and token.info:
            tokens += _label(token, "label", "summary" if token.tag == "details" else "p", token.info)
        elif token.type == "tab_open":
            tokens += _label(token, "tab_label", "label", token.info)
    state.tokens[:] = tokens


def _label(panel: Token, name: str, tag: str, words: str) -> list[Token]:
    row = row_of(panel)
    opening = Token(f"{name}_open", tag, 1, block=True)
    if tag != "summary":
        opening.attrs = {"for": panel.meta["id"]} if tag == "label" else {"class": "label"}
    return [
        opening,
        Token("inline", "", 0, map=[row, row + 1], content=words, children=[]),
        Token(f"{name}_close", tag, -1, block=True),
    ]


def _group_tabs(state: StateCore) -> None:
    """Tabs that follow each other are one set, unless one is marked ``===!``."""
    first_at: dict[int, Token] = {}
    for position, token in enumerate(state.tokens):
        if token.type == "tab_close":
            token.meta["ends_set"] = True
        elif token.type == "tab_open":
            before = state.tokens[position - 1]
            if position and before.type == "tab_close" and "!" not in token.markup:
                before.meta["ends_set"] = False
            else:
                first_at[token.level] = token
            token.meta = {"id": f"tab:{position}"}
            token.meta["set"] = first_at[token.level].meta["id"]


def _render_tab(renderer: object, tokens: Sequence[Token], index: int, options: object, env: EnvType) -> str:
    """A tab is a radio button. Of several that are checked, the last one wins, which is the one marked ``===+``."""
    id, name = tokens[index].meta["id"], tokens[index].meta["set"]
    checked = " checked" if id == name or "+" in tokens[index].markup else ""
    opening = '<div class="tabs">\n' if id == name else ""
    return f'{opening}<input type="radio" name="{name}" id="{id}"{checked}>'


def _render_answer(renderer: object, tokens: Sequence[Token], index: int, options: object, env: EnvType) -> str:
    return '<details class="answer">' if tokens[index].nesting > 0 else "</details>\n"
