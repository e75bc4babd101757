"""Reads plain text into blocks. It may have a ``deal`` fence, as Markdown on standard input does."""

import re
from collections.abc import Iterator

from replay.formats.pages.markup.blocks import Block, Kind
from replay.notation.excerpt import Excerpt

DEAL_FENCE = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+|~{3,}+) *+deal *\n(?P<script>.*?)(?:^[ \t]*+(?P=fence).*?$|\Z)", re.MULTILINE | re.DOTALL
)


def text_blocks(whole: Excerpt) -> Iterator[Block]:
    position = 0
    for found in DEAL_FENCE.finditer(whole.text):
        yield from (Block(Kind.LINE, line) for line in whole.cut(position, found.start()).lines())
        yield Block(Kind.SCRIPT, whole.cut(*found.span("script")))
        position = found.end()
    yield from (Block(Kind.LINE, line) for line in whole.cut(position).lines())
