"""Refuses Markdown that nests too deep. Left to itself, markdown-it slows down, and then drops the rest in silence."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from replay.core.problems import Fault, Problem, fault
from replay.lessons.token_places import Lines, Span

# A list counts twice: once for itself, and once for its item.
BLOCK_LEVELS = 64
OPEN_BRACKETS = 16


class TooDeepError(Exception):
    """``at`` is a row of the lesson; or, where a ``text`` is given, a character of that."""

    def __init__(self, found: Fault, at: int, text: str | None = None) -> None:
        super().__init__(found.key)
        self.fault, self.at, self.text = found, at, text

    def problem(self, tokens: Sequence[Token], lines: Lines) -> Problem:
        if self.text is None:
            return Problem(self.fault, lines.whole(self.at))
        # A picture's description is parsed by itself, so the text may be only a part of its paragraph.
        inline = next(token for token in tokens if token.type == "inline" and self.text in token.content)
        return Problem(self.fault, lines.in_text(inline, Span(inline.content.find(self.text) + self.at, 1)))


def bounds_plugin(md: MarkdownIt) -> None:
    """Makes parsing raise ``TooDeepError`` before markdown-it's own limit is reached."""
    md.options["maxNesting"] = max(md.options["maxNesting"], BLOCK_LEVELS + 3)
    md.block.ruler.before(md.block.ruler.get_all_rules()[0], "bounds", _guard_blocks)
    md.inline.ruler.after("text", "bounds", _guard_brackets)


def _guard_blocks(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.level > BLOCK_LEVELS:
        raise TooDeepError(fault("limit.nesting", most=BLOCK_LEVELS), start)
    return False


def _guard_brackets(state: StateInline, silent: bool) -> bool:
    """The parser goes a level down for each ``[`` whose end it is looking for."""
    if state.level >= OPEN_BRACKETS and state.src.startswith(("[", "!["), state.pos):
        raise TooDeepError(fault("limit.brackets", most=OPEN_BRACKETS), state.pos, state.src)
    return False
