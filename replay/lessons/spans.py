"""The syntax ``[14]{fact="trick 4 points"}``, and the near misses of facts and cards that would be left as text."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from replay.lessons.token_places import Span
from replay.notation.folding import fold
from replay.walkthrough import cards_plugin

INVISIBLE = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"

_BRACES = re.compile(r"\{([^{}]{1,400})\}")
_ATTRIBUTE = r"""([^\s=:"']++) *= *(?:"([^"“”„]*)"|'([^']*)')"""
_ATTRIBUTES = re.compile(rf" *(?:(?:[.#][\w-]++|{_ATTRIBUTE}) *)++")
_PART = re.compile(rf"([.#][\w-]+)|{_ATTRIBUTE}")
_GAP = rf"[\s{INVISIBLE}]*+"
_BROKEN = re.compile(
    rf"(?:\]{_GAP}[{{(]?|\{{):?{_GAP}(?:facts?|fcat|fatc|fakt|fac|fct){_GAP}[=:][^\n}}]{{0,80}}\}}?"
    rf"|\]\{{{_GAP}fact\b[^\n}}]{{0,80}}\}}?",
    re.IGNORECASE,
)
_DOUBTFUL = re.compile(rf"(\]{_GAP})?\{{([^{{}}]{{1,400}}+)\}}?")
_KEY = re.compile(r"(\w++) *=")
_QUOTED = re.compile(r"""["'“„«]([^"'“”«»]+)["'“”»]""")
_BETWEEN_COLONS = re.compile(r"(?<![\w:]):([^:\n]{2,8}):(?![\w:])")
_RANK, _SUIT = r"(?:\d\d?|[AKQJT])", "[SHDC♠♥♦♣♤♡♢♧]"
_LIKE_A_CARD = re.compile(rf"{_RANK}[A-Z]|(?:{_RANK} ?|[A-Z]){_SUIT}|{_SUIT}{_RANK}|\d\d?[shdc]|[A-Z]J")


def spans_plugin(md: MarkdownIt) -> None:
    """Adds cards, facts and their near misses. Each token but a card has its ``span`` in its ``meta``."""
    md.use(cards_plugin)
    md.inline.ruler.before("link", "fact", _fact)
    md.inline.ruler.push("near_miss", _near_miss)
    md.add_render_rule("near_miss", lambda renderer, *arguments: renderer.text(*arguments))


def visible(text: str) -> str:
    return re.sub(f"[{INVISIBLE}]", "", text)


def _fact(state: StateInline, silent: bool) -> bool:
    """Gives ``fact_open``, the words, and ``fact_close``. The first has the fact's ``name`` and its ``name_span``."""
    start, limit = state.pos, state.posMax
    # To a link that measures its label, any rule that takes a whole `[…]` is a nested link.
    if silent or state.src[start] != "[" or not _has_attributes(state.src):
        return False
    end = state.md.helpers.parseLinkLabel(state, start)
    braces = _BRACES.match(state.src, end + 1, limit) if end >= 0 else None
    if not braces or not _ATTRIBUTES.fullmatch(inside := visible(braces[1])):
        return False
    parts = _PART.findall(inside)
    names = [double or single for _, key, double, single in parts if fold(key) == "fact"]
    if len(names) != 1:
        return False
    token = state.push("fact_open", "bdi", 1)
    token.meta = {"name": " ".join(names[0].split()), "span": Span(start + 1, end - start - 1)}
    token.meta["name_span"] = Span(end + 1, len(braces[0]))
    _dress(token, [selector for selector, *_ in parts if selector])
    state.pos, state.posMax = start + 1, end
    state.md.inline.tokenize(state)
    state.push("fact_close", "bdi", -1)
    state.pos, state.posMax = braces.end(), limit
    return True


@lru_cache(maxsize=1)
def _has_attributes(paragraph: str) -> bool:
    """Remembered, because it is asked at each of the paragraph's brackets."""
    return "]{" in paragraph


def _dress(token: Token, selectors: list[str]) -> None:
    token.attrSet("class", " ".join(["rp-fact", *(name[1:] for name in selectors if name[0] == ".")]))
    if ids := [name[1:] for name in selectors if name[0] == "#"]:
        token.attrSet("id", ids[-1])


def _near_miss(state: StateInline, silent: bool) -> bool:
    """Gives an empty token with a ``kind``, and leaves the text to the other rules unless it is surely broken.

    The kind is ``broken``, ``misspelt``, ``card``, or ``braces`` with the ``names`` that might be a fact's.
    """
    source, start, limit = state.src, state.pos, state.posMax
    if silent or source[start] not in "]{:":
        return False
    if found := _BROKEN.match(source, start, limit):
        _mark(state, found, "broken")
        state.pending, state.pos = found[0], found.end()
        return True
    if found := _DOUBTFUL.match(source, start, limit):
        inside, follows_words = visible(found[2]), bool(found[1])
        if any(_is_like_fact(key) if follows_words else key == "fact" for key in _KEY.findall(fold(inside))):
            _mark(state, found, "misspelt")
            state.pending, state.pos = source[start : found.start(2)], found.start(2)
            return True
        if follows_words:
            _mark(state, found, "braces").meta["names"] = _QUOTED.findall(inside) or [inside.rpartition("=")[2]]
    elif (found := _BETWEEN_COLONS.match(source, start, limit)) and _LIKE_A_CARD.fullmatch(visible(found[1])):
        _mark(state, found, "card")
    return False


def _mark(state: StateInline, found: re.Match[str], kind: str) -> Token:
    token = state.push("near_miss", "", 0)
    token.meta = {"kind": kind, "span": Span(found.start(), len(found[0])), "written": found[0]}
    return token


def _is_like_fact(key: str) -> bool:
    return key != "face" and (key.endswith("fact") or SequenceMatcher(None, key, "fact").ratio() >= 0.75)
