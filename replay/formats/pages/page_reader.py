"""Finds the deals on a page: scripts in its blocks of code, and deals in the published layout in its prose."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from replay.core import limits
from replay.core.files import HTML, RST
from replay.core.folders import family_folders
from replay.core.problems import Place, Problem, fault
from replay.formats.pages.markup.blocks import Block, Kind, UnreadableError
from replay.formats.pages.markup.html import html_blocks
from replay.formats.pages.markup.plain_text import DEAL_FENCE, text_blocks
from replay.formats.pages.markup.rst import rst_blocks
from replay.formats.pages.published import is_published, read_published
from replay.notation.encoding import UNDECODED, decodable, undecodable
from replay.notation.excerpt import Excerpt, Original, relocated
from replay.notation.grammar import read_line
from replay.notation.parser import parse
from replay.notation.script import Script, Unread, only_problems
from replay.notation.source import Text, split_texts
from replay.notation.statements import GameId

Found: TypeAlias = list[Script | Unread]

_TAG = re.compile("<[a-z!/]", re.IGNORECASE)
_OPENS_AS_HTML = re.compile(r"\s*+<(?:[!?]|[a-z][a-z0-9]*+[\s/>])", re.IGNORECASE)
_RST_BLOCK = re.compile(r"^ *+\.\. (?:code|code-block|sourcecode):: *deal\b", re.MULTILINE)


def read_page(text: str, kind: str, encoding: str = "utf-8") -> Found | None:
    """None if the text is no page, and may be scripts. ``kind`` is that of its file."""
    page, is_sure = Original(decodable(text)), False
    blocks: Callable[[], Iterable[Block]]
    if _OPENS_AS_HTML.match(text) or (kind == HTML and _TAG.search(text)):
        blocks = partial(html_blocks, page.whole)
    elif kind == RST or _RST_BLOCK.search(text):
        blocks = partial(rst_blocks, page)
    else:
        plain = list(text_blocks(Original(page.text[: limits.SCRIPT_CHARACTERS])))
        if not (is_sure := is_published(plain)) and not DEAL_FENCE.search(text):
            return None
        blocks = plain.copy
    if len(text) > limits.SCRIPT_CHARACTERS:
        return [only_problems(Problem(fault("limit.page", most=limits.SCRIPT_CHARACTERS), page.place(0, 1)))]
    if found := UNDECODED.search(text):
        return [only_problems(Problem(undecodable(text.split("\n"), encoding), page.place(*found.span())))]
    return deals_in(blocks, is_sure=is_sure)


def deals_in(read_blocks: Callable[[], Iterable[Block]], *, is_sure: bool = False) -> Found:
    """In the order of the page. ``is_sure`` is as for ``read_published``."""
    try:
        blocks = list(read_blocks())
    except UnreadableError as error:
        return [only_problems(error.problem)]
    published = read_published(blocks, is_sure=is_sure)
    found: list[tuple[Place, Script | Unread]] = [(script.place(0, "whole"), script) for script in published]
    for kind, excerpt in blocks:
        if kind is Kind.SCRIPT:
            found += _scripts(excerpt)
        elif problem := _overlooked(kind, excerpt, has_published=bool(published)):
            found.append((problem.place, only_problems(problem)))
    return [script for _, script in sorted(found, key=lambda each: each[0][:2])]


def _scripts(code: Excerpt) -> Iterator[tuple[Place, Unread]]:
    lines = list(code.lines())
    for text in split_texts(code.text):
        own = lines[text.first_line - 1 : text.first_line + len(text.lines)]
        if first := next((line for line in own if line.text.strip()), None):
            yield first.place(), Unread(sum(map(len, text.lines)), partial(_read, text, lines))


def _read(text: Text, lines: Sequence[Excerpt], bids: tuple[str, ...] = ()) -> Script:
    return relocated(parse(text, bids=bids), lines)._replace(starts=())


def _overlooked(kind: Kind, excerpt: Excerpt, *, has_published: bool) -> Problem | None:
    """An unmarked script shows itself by its ``game:``, which a published deal may have above it too."""
    if kind is Kind.LOST:
        return Problem(fault("unchecked.never-closed"), excerpt.place())
    if kind is Kind.CODE or not has_published:
        for line in excerpt.lines():
            if _names_a_game(line.text):
                return Problem(fault("unchecked.unmarked"), line.place())
    return None


def _names_a_game(line: str) -> bool:
    if ":" not in line[: limits.NAME_CHARACTERS] or len(line) > limits.LINE_CHARACTERS:
        return False
    games = (said.game for said in read_line(line).statements if type(said) is GameId)
    return any(game.startswith(tuple(family_folders())) for game in games)
