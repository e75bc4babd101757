"""Reads the prose of Markdown into blocks. Its ``deal`` fences are a lesson's business."""

import re
from collections.abc import Container

from replay.formats.pages.markup.blocks import Block
from replay.formats.pages.markup.html import html_blocks
from replay.notation.excerpt import Original, masked

_MARKUP = re.compile(
    r"""\[[^\[\]\n]*+\]\{\s*fact[^{}\n]*+\}          # a fact, which is checked as one
      | \](?:\([^()\[\n]*+\)|\[[^\[\]\n]*+\])        # where a link leads
      | \[\^[^\[\]\n]*+\] | !?\[ | \]                # a footnote's mark, or a link's brackets
      | \{[:\#.][^{}\n]*+\}                          # attributes
      | ~~[^~\n]++~~                                 # words that are struck out
      | <!--(?:(?!<!--).)*?-->
      | \\(?=[^\w\s]|\n)""",
    re.DOTALL | re.VERBOSE,
)
_CODE_SPAN = re.compile(r"`[^`\n]++`")
# In Markdown, a `<` that opens no whole tag is text. So is a tag that would hide all that follows it.
_NO_TAG = re.compile(
    r"""<(?!/?(?!script|style|textarea|title|template)[a-z][a-z0-9]*+(?:\s(?:"[^"<>]*+"|[^"<>])*+)?/?>)""",
    re.IGNORECASE,
)


def markdown_blocks(page: Original, hidden: Container[int]) -> list[Block]:
    """``hidden`` are the rows, from 0, that are no prose. Raises ``UnreadableError``."""
    rows = enumerate(page.text.split("\n"))
    text = "\n".join(" " * len(line) if row in hidden else line for row, line in rows)
    text = _CODE_SPAN.sub(lambda code: code[0].replace("<", " "), text)
    text = _NO_TAG.sub(" ", _MARKUP.sub(masked, text))
    return html_blocks(page.whole.respelt(text), keeps_lines=True)
