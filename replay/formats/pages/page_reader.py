"""Finds the deals on a page: scripts in its blocks of code, and deals in the published layout in its prose."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from html import unescape
from typing import TypeAlias

from replay.core import limits
from replay.core.files import HTML, RST
from replay.core.problems import Place, Problem, fault
from replay.formats.leftovers import leftovers, names_a_game, script_in
from replay.formats.pages.markup.blocks import Block, Kind, UnreadableError
from replay.formats.pages.markup.plain_text import DEAL_FENCE, text_blocks
from replay.formats.pages.markup.rst import rst_blocks
from replay.formats.pages.published import is_published, read_published
from replay.notation.encoding import UNDECODED, decodable, undecodable
from replay.notation.excerpt import ENTITY, MASK, Excerpt, Original, joined, relocated
from replay.notation.parser import parse
from replay.notation.script import Script, Unread, only_problems
from replay.notation.source import Text, split_texts

Found: TypeAlias = list[Script | Unread]

_TAG = re.compile("<[a-z!/]", re.IGNORECASE)
_OPENS_AS_HTML = re.compile(r"\s*+<(?:[!?]|[a-z][a-z0-9]*+[\s/>])", re.IGNORECASE)
_MARKUP = re.compile(
    rf"""</?(?:(?P<break>br|div|h\d|li|p|pre|tr|code)\b|[a-z])(?:"[^"<]*+"|[^<>])*+>|(?P<entity>{ENTITY.pattern})""",
    re.IGNORECASE,
)
_RST_BLOCK = re.compile(r"^ *+\.\. (?:code|code-block|sourcecode):: *deal\b", re.MULTILINE)


def read_page(text: str, kind: str, encoding: str = "utf-8") -> Found | None:
    """None if the text is no page, and may be scripts. ``kind`` is that of its file."""
    page, is_sure = Original(decodable(text)), False
    read_blocks: Callable[[Excerpt], Iterable[Block]] = text_blocks
    if _OPENS_AS_HTML.match(text) or (kind == HTML and _TAG.search(text)):
        from replay.formats.pages.markup.html import html_blocks  # its parser is slow to load

        read_blocks = html_blocks
    elif kind == RST or _RST_BLOCK.search(text):
        read_blocks = rst_blocks
    else:
        plain = list(text_blocks(page.whole.cut(0, limits.SCRIPT_CHARACTERS)))
        if not (is_sure := is_published(plain)) and not DEAL_FENCE.search(text):
            return None
    if len(text) > limits.SCRIPT_CHARACTERS:
        return [only_problems(Problem(fault("limit.page", most=limits.SCRIPT_CHARACTERS), page.place(0, 1)))]
    if found := UNDECODED.search(text):
        return [only_problems(Problem(undecodable(text.split("\n"), encoding), page.place(*found.span())))]
    return deals_in(page.whole, read_blocks, is_sure=is_sure)


def deals_in(source: Excerpt, read_blocks: Callable[[Excerpt], Iterable[Block]], *, is_sure: bool = False) -> Found:
    """In the order of the page. ``is_sure`` is as for ``read_published``."""
    try:
        blocks = list(read_blocks(source))
    except UnreadableError as error:
        return [only_problems(error.problem)]
    shown = [block for block in blocks if block.kind not in (Kind.SKIPPED, Kind.LOST)]
    published, used = read_published(shown, is_sure=is_sure)
    found: list[tuple[Place, Script | Unread]] = [(script.place(0, "whole"), script) for script in published]
    for kind, excerpt in shown:
        found += _scripts(excerpt) if kind is Kind.SCRIPT else ()
    warnings = [*_unshown(source, blocks), *_unmarked(shown, used, has_published=bool(published))]
    found += [(problem.place, only_problems(problem)) for problem in warnings]
    return [script for _, script in sorted(found, key=lambda each: each[0][:2])]


def _scripts(code: Excerpt) -> Iterator[tuple[Place, Unread]]:
    lines = list(code.lines())
    for text in split_texts(code.text):
        own = lines[text.first_line - 1 : text.first_line + len(text.lines)]
        if first := next((line for line in own if line.text.strip()), None):
            yield first.place(), Unread(sum(map(len, text.lines)), partial(_read, text, lines))


def _read(text: Text, lines: Sequence[Excerpt], bids: tuple[str, ...] = ()) -> Script:
    return relocated(parse(text, bids=bids), lines)._replace(starts=())


def _unshown(source: Excerpt, blocks: Sequence[Block]) -> Iterator[Problem]:
    """What the file has and no block does was swallowed by markup, so it is searched with its tags taken off."""
    yield from (Problem(fault("unchecked.never-closed"), it.excerpt.place()) for it in blocks if it.kind is Kind.LOST)
    bare = source.respelt(_MARKUP.sub(_without_markup, source.text)).without(re.compile(MASK))
    yield from leftovers(bare, (block.excerpt for block in blocks))


def _without_markup(markup: re.Match[str]) -> str:
    meant = "\n" if markup["break"] else unescape(markup[0])[:1] if markup["entity"] else ""
    return meant.ljust(len(markup[0]), MASK)


def _unmarked(shown: Sequence[Block], used: Sequence[Excerpt], *, has_published: bool) -> Iterator[Problem]:
    """A deal in prose, or in code that isn't named ``deal``. A published deal may have a lone ``game:`` above it."""
    lines = [line for kind, excerpt in shown if kind is not Kind.SCRIPT for line in excerpt.lines()]
    games = [line for line in lines if names_a_game(line.text)]
    if games and has_published and script_in([line.text for line in lines], by_tricks=False) is None:
        used = [*used, *games]
    rows = {line.place().line for line in games}
    for problem in leftovers(joined(lines, "\n"), used) if lines else ():
        yield problem._replace(fault=fault("unchecked.unmarked")) if problem.place.line in rows else problem
