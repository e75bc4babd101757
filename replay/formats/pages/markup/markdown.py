"""Takes the prose of Markdown for HTML, line by line. Its ``deal`` fences are a lesson's business."""

import re
from collections.abc import Container

from replay.notation.excerpt import Excerpt, Original

_MARKUP = re.compile(
    r"""\[[^\[\]\n]*+\]\{\s*fact[^{}\n]*+\}          # a fact, which is checked as one
      | \](?:\([^()\[\s]*+(?:\ +["'][^()\[\n]*+)?\)|\[[^\[\]\n]*+\])        # where a link leads
      | \[\^[^\[\]\n]*+\] | !?\[ | \]                # a footnote's mark, or a link's brackets
      | \{[:\#.][^{}\n]*+\}                          # attributes
      | ~~[^~\n]++~~                                 # words that are struck out
      | ^[\ >]*+<!--(?:(?!<!--).)*?-->
      | <!--(?:(?!<!--|\n\s*\n).)*?-->             # within a paragraph, a comment can't run on past it
      | \\(?=[^\w\s]|\n)""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_CODE_SPAN = re.compile(r"`[^`\n]++`")
# In Markdown, a `<` that opens no whole tag is text. So is a tag that would hide all that follows it.
_NO_TAG = re.compile(
    r"""<(?!/?(?!script|style|textarea|title|template)[a-z][a-z0-9]*+(?:\s(?:"[^"<>]*+"|[^"<>])*+)?/?>)""",
    re.IGNORECASE,
)


def prose_of(page: Original, hidden: Container[int]) -> Excerpt:
    """The page with no markup but HTML's. ``hidden`` are the rows, from 0, that are no prose."""
    rows = enumerate(page.text.split("\n"))
    text = "\n".join(" " * len(line) if row in hidden else line for row, line in rows)
    text = _CODE_SPAN.sub(lambda code: code[0].replace("<", " "), text)
    prose = page.whole.respelt(text).without(_MARKUP)
    return prose.respelt(_NO_TAG.sub(" ", prose.text))
