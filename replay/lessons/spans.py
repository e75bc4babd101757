"""The syntax ``[14]{fact="trick 4 points"}``, and the near misses that Markdown would leave as plain text."""

import re

from markdown_it.rules_inline import StateInline

_ATTRIBUTE = re.compile(r"""\{ *fact *= *(?:"([^"{}“”„]*)"|'([^'{}]*)') *\}""")
_GAP = r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]*"
_NEAR_MISS = re.compile(
    rf"(?:\]{_GAP}[{{(]?|\{{):?{_GAP}(?:facts?|fcat|fatc|fakt|fac|fct){_GAP}[=:][^\n}}]{{0,80}}\}}?"
    rf"|\]\{{{_GAP}fact\b[^\n}}]{{0,80}}\}}?",
    re.IGNORECASE,
)


def fact_span(state: StateInline, silent: bool) -> bool:
    """Gives ``fact_open``, the words, and ``fact_close``. The first has the fact's ``name`` and its ``span``."""
    start, limit = state.pos, state.posMax
    # To a link that measures its label, any rule that takes a whole `[…]` is a nested link.
    if silent or state.src[start] != "[" or "fact" not in state.src:
        return False
    end = state.md.helpers.parseLinkLabel(state, start)
    if end < 0 or not (attribute := _ATTRIBUTE.match(state.src, end + 1, limit)):
        return False
    name = " ".join((attribute[1] or attribute[2] or "").split())
    state.push("fact_open", "bdi", 1).meta = {"name": name, "span": (start + 1, end - start - 1)}
    state.tokens[-1].meta["name_span"] = (end + 1, len(attribute[0]))
    state.pos, state.posMax = start + 1, end
    state.md.inline.tokenize(state)
    state.push("fact_close", "bdi", -1)
    state.pos, state.posMax = attribute.end(), limit
    return True


def broken_span(state: StateInline, silent: bool) -> bool:
    """Gives ``fact_broken``, with its ``span``."""
    if silent or state.src[state.pos] not in "]{":
        return False
    if not (found := _NEAR_MISS.match(state.src, state.pos, state.posMax)):
        return False
    token = state.push("fact_broken", "", 0)
    token.content, token.meta = found[0], {"span": (found.start(), len(found[0]))}
    state.pos = found.end()
    return True
