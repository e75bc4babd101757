"""Finds what looks like a deal or a fact, but stands where Markdown doesn't make it one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from markdown_it.token import Token

from replay.core.problems import Problem, fault
from replay.formats.leftovers import heading_of, names_a_game, script_in
from replay.lessons.fences import name_of, words_of
from replay.lessons.spans import INVISIBLE, visible
from replay.lessons.token_places import Lines, row_of, rows_of
from replay.notation.study_reader import is_study

# Under these names anything may be shown on purpose, unchecked.
_TEXT = ("text", "txt", "plain", "plaintext", "none")
# Under these a script may be, so it is no error.
_PLAIN = (*_TEXT, "", "markdown", "md", "yaml", "yml", "diff", "console")
_FACT = re.compile(r"""\{[^{}]{0,200}?\bfact\s*=\s*["'“„«]""", re.IGNORECASE)
_OPENING = re.compile(r"(?<![`~])(?:`{3,}+|~{3,}+)\s*+\{?\.?(?:deal|study)\}?(?:\s++\w+=[^`]*+)?\s*$", re.IGNORECASE)
_FENCE_LINE = re.compile(
    rf"^([\s{INVISIBLE}>*+\-\d.)]*+(?:(?:`[{INVISIBLE}]*+){{3,}}+|(?:~[{INVISIBLE}]*+){{3,}}+))([\s{INVISIBLE}]*$)?"
)
_ODD_SPACE = re.compile(r"[^\S \t]")


def with_plain_fences(source: str) -> str:
    """Takes invisible marks and no-break spaces, which editors slip in, away from the backticks of each fence."""

    def plain(found: re.Match[str]) -> str:
        return _ODD_SPACE.sub(" ", visible(found[1]))

    return source if source.isascii() else "\n".join(_FENCE_LINE.sub(plain, line) for line in source.split("\n"))


def has_fact(text: str) -> bool:
    return "{" in text and bool(_FACT.search(visible(text)))


def misspelling(fence: Token, lines: Lines) -> Problem | None:
    """For a fence that is not named ``deal``: the error, if it was surely meant to be."""
    name = name_of(fence)
    if name in _PLAIN:
        return None
    inner = [line for line in fence.content.split("\n") if line.strip() and line.strip()[0] != "#"]
    if re.search(r"file=\S*\.study", fence.info) or _is_a_study(inner):
        return Problem(fault("bad-fence.study"), words_of(fence, lines)[0][1])
    is_near = name.strip("{.").startswith("deal") or SequenceMatcher(None, name, "deal").ratio() >= 0.75
    has_options = re.search(r"file=\S*\.(deal|[ct]sv|xlsx)" if not is_near else "(file|tricks|expect)=", fence.info)
    if has_options or any(map(names_a_game, inner[:1])) or (is_near and any(heading_of(line)[0] for line in inner)):
        word, place = words_of(fence, lines)[0]
        return Problem(fault("bad-fence.misspelt", word=word), place)
    return None


def _is_a_study(lines: Sequence[str]) -> bool:
    return any(map(names_a_game, lines)) and is_study(lines)


def overlooked(tokens: Sequence[Token], lines: Lines) -> Iterator[Problem]:
    """A warning for each deal or fact that is in code, in bare prose, or on a line that has become no text at all."""
    unread, in_cells = set(range(len(lines))), Counter[int]()
    for position, token in enumerate(tokens):
        if token.type == "inline" and tokens[position - 1].type in ("td_open", "th_open"):
            in_cells[row_of(token)] += len(_FACT.findall(visible(token.content)))
        elif token.type in ("inline", "fence", "deal", "study", "code_block", "comment"):
            unread.difference_update(rows_of(token))
            yield from _in_block(token, lines)
        elif token.type == "html_block" and token.content.lstrip().startswith("<!--"):
            unread.difference_update(rows_of(token))
    rows = sorted(unread)
    texts = [visible(lines[row]).strip("| ") for row in rows]
    if not any(map(_OPENING.search, texts)) and (at := script_in(texts, by_tricks=False)) is not None:
        yield Problem(fault("unchecked.deal"), lines.whole(rows[at]))
    for row in rows:
        line = visible(lines[row])
        if _OPENING.search(line):
            yield Problem(fault("unchecked.deal"), lines.whole(row))
        elif "{" in line and len(_FACT.findall(line)) > in_cells[row]:
            yield Problem(fault("unchecked.fact"), lines.whole(row))


def _in_block(token: Token, lines: Lines) -> Iterator[Problem]:
    if token.type in ("deal", "study", "comment"):
        return
    inner = visible(token.content).split("\n")
    opening = next((row for row, line in enumerate(inner) if _OPENING.search(line)), None)
    if token.type == "fence":
        yield from _in_fence(token, inner, opening, lines)
        return
    is_code = token.type == "code_block"
    if (deal := opening if opening is not None else script_in(inner, by_tricks=is_code)) is not None:
        yield Problem(fault("unchecked.indented" if is_code else "unchecked.deal"), lines.whole(row_of(token) + deal))
    elif is_code:
        rows = (row for row, line in enumerate(inner, row_of(token)) if has_fact(line))
        yield from (Problem(fault("unchecked.indented"), lines.whole(row)) for row in rows)


def _in_fence(fence: Token, inner: list[str], opening: int | None, lines: Lines) -> Iterator[Problem]:
    name, top = name_of(fence), row_of(fence)
    facts = [row for row, line in enumerate(inner, top + 1) if has_fact(line)]
    if (facts or opening is not None) and _runs_on(fence, inner, lines):
        yield Problem(fault("unchecked.unclosed"), lines.whole(top))
    elif name in _TEXT or fence.meta.get("misspelt"):
        return
    elif opening is not None:
        yield Problem(fault("unchecked.nested"), lines.whole(top + 1 + opening))
    elif script_in(inner, by_tricks=True) is not None:
        yield Problem(fault("unchecked.fence"), lines.whole(top))
    elif _is_a_study(inner):
        yield Problem(fault("unchecked.study-fence"), lines.whole(top))
    else:
        yield from (Problem(fault("unchecked.nested"), lines.whole(row)) for row in facts)


def _runs_on(fence: Token, inner: list[str], lines: Lines) -> bool:
    """Whether a fence has no end of its own: it has none at all, or has taken that of a later fence."""
    has_end = len(rows_of(fence)) == len(inner) + 1 and not inner[-1]
    has_longer_end = fence.markup + fence.markup[0] in visible(lines[rows_of(fence).stop - 1])
    return not has_end or has_longer_end or any(line.lstrip().startswith(fence.markup) for line in inner)
