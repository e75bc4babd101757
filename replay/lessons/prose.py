"""Holds the facts in a piece of prose against a deal, whether the prose is a lesson's, a note's or a description."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.token import Token

from replay.core.cards import CARD_BY_NAME, sign_of
from replay.core.problems import Fault, fault
from replay.i18n import Speaker
from replay.lessons.bounds import TooDeepError, bounds_plugin
from replay.lessons.facts import look_up
from replay.lessons.lookalikes import has_fact
from replay.lessons.spans import spans_plugin
from replay.lessons.token_places import Span
from replay.lessons.truths import FactError, Truth
from replay.notation.folding import fold
from replay.verify import Verdict

if TYPE_CHECKING:
    from replay.verify.study_check import StudyVerdict

Finding: TypeAlias = tuple[Fault, Span]

_EXAMPLE = '[14]{fact="needs"}'
_SIGNED = re.compile(r"[-+]\d+")
# A dash after a word or a number is a hyphen or a range, and a long one is never a minus.
_SIGN_BEFORE = re.compile(r"(?:(?<![\w-])-|(?<!\d )\b(?:minus|negative|منفی|منهای) |\d[.,]?)$")
_DIGIT_AFTER = re.compile(r"[.,]?\d")
_NEARBY = 16


class Subject(NamedTuple):
    """The deal that facts are about. Without a ``verdict`` there is none.

    If it is not ``sound``, the deal is at fault and has said so, and its facts are passed over. ``studies`` are
    those of the nearest fence above, or None if that fence is at fault.
    """

    verdict: Verdict | None
    budget: int | None
    sound: bool = True
    studies: "Sequence[StudyVerdict] | None" = ()

    def truth(self, name: str) -> Truth | None:
        """None for a fact that is passed over. Raises ``FactError``."""
        if fold(name).split()[:1] == ["study"] and ":" not in name:
            from replay.lessons.study_facts import look_up_study

            return None if self.studies is None else look_up_study(name, self.studies)
        if self.verdict is None:
            raise FactError("bad-fact.no-deal")
        return look_up(name, self.verdict, self.budget) if self.sound else None


def check_prose(source: str, tokens: Sequence[Token], subject: Subject, speaker: Speaker) -> Iterator[Finding]:
    """What is wrong in the inline tokens of this source. An empty fact gets its ``words`` in its ``meta``."""
    picture = code = -1
    for position, token in enumerate(tokens):
        if token.type == "image":
            picture = source.find(f"![{token.content}]", picture + 1)
            for found, (start, width) in check_prose(token.content, token.children or [], subject, speaker):
                yield found, Span(picture + 2 + start, width)
            _write_in(token.children or [])
        elif token.type == "near_miss" and (missed := _near_miss(token, subject)):
            yield missed, token.meta["span"]
        elif token.type == "fact_open":
            yield from _check_fact(tokens, position, subject, speaker)
        elif token.type == "code_inline" and has_fact(token.content) and _is_code_by_accident(tokens, position):
            code = source.find(token.markup, code + 1)
            yield fault("unchecked.code"), Span(code, len(token.content) + 2 * len(token.markup))
            code = source.find(token.markup, code + len(token.markup))
        if has_fact(title := str(token.attrs.get("title", ""))):
            yield fault("unchecked.fact"), Span(max(0, source.find(title)), len(title))


def filled_in(
    text: str, subject: Subject, speaker: Speaker, quote: Callable[[str], str] = str
) -> tuple[str, list[Finding]]:
    """The text with only the words in place of each fact, and what is wrong in it. It keeps all its line ends.

    ``quote`` is applied to the words that the engine fills in.
    """
    try:
        tokens = _inline_markdown().parseInline(text)[0].children or []
    except TooDeepError as error:
        return text, [(error.fault, Span(error.at, 1))]
    findings = list(check_prose(text, tokens, subject, speaker))
    edits = []
    for meta in (token.meta for token in tokens if token.type == "fact_open"):
        words = quote(meta.get("words", ""))
        if words and meta.get("signed") and speaker.direction == "rtl":
            words = f"\u2066{words}\u2069"
        start, width = meta["name_span"]
        edits += [(meta["span"].start - 1, meta["span"].start, words), (start - 1, start + width, "")]
    pieces, done = [], 0
    for start, end, words in sorted(edits):
        pieces += [text[done:start], words, "\n" * text.count("\n", start, end)]
        done = end
    return "".join(pieces) + text[done:], findings


def text_of(tokens: Sequence[Token]) -> str:
    """The words of inline tokens, without their markup."""
    return "".join(map(_words_of, tokens))


@cache
def _inline_markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).use(bounds_plugin).use(spans_plugin)


def _words_of(token: Token) -> str:
    if token.type == "card":
        return sign_of(CARD_BY_NAME[token.content])
    if token.type == "image":
        return text_of(token.children or [])
    return " " if token.type.endswith("break") else str(token.meta.get("words", token.content))


def _write_in(tokens: Sequence[Token]) -> None:
    """A picture's description is rendered from its plain text alone."""
    for token in tokens:
        if "words" in token.meta:
            token.type, token.content = "text", token.meta["words"]


def _is_code_by_accident(tokens: Sequence[Token], position: int) -> bool:
    """Whether the backticks are what is left of a fence, or were typed for apostrophes."""
    return len(tokens[position].markup) >= len("```") or text_of(tokens[position - 1 : position])[-1:].isalpha()


def _check_fact(tokens: Sequence[Token], position: int, subject: Subject, speaker: Speaker) -> Iterator[Finding]:
    meta = tokens[position].meta
    try:
        if (truth := subject.truth(meta["name"])) is None:
            return
    except FactError as error:
        yield error.fault, meta["name_span"]
        return
    end = next(end for end in range(position, len(tokens)) if tokens[end].type == "fact_close")
    if not (text := text_of(tokens[position + 1 : end]).strip()):
        meta["words"] = truth.words(speaker)
    shown = fold(meta.get("words", text))
    meta["signed"] = bool(_SIGNED.fullmatch(shown))
    if found := (text and truth.contradiction(text)) or _changed_outside(tokens, position, end, shown):
        yield found, meta["span"]


def _changed_outside(tokens: Sequence[Token], start: int, end: int, shown: str) -> Fault | None:
    """A sign or a digit just outside the brackets makes the reader see another number than the one that is checked."""
    before = fold(text_of(tokens[max(0, start - 4) : start])[-_NEARBY:].replace("—", " "))
    after = fold(text_of(tokens[end : end + 5])[:_NEARBY])
    if (found := _SIGN_BEFORE.search(before)) and (shown[:1].isdigit() or not found[0][0].isdigit()):
        return fault("unchecked.outside", word=found[0].strip())
    if shown[-1:].isdigit() and (found := _DIGIT_AFTER.match(after)):
        return fault("unchecked.outside", word=found[0])
    return None


def _near_miss(token: Token, subject: Subject) -> Fault | None:
    match token.meta["kind"]:
        case "broken":
            return fault("bad-fact.broken", example=_EXAMPLE)
        case "card":
            return fault("unchecked.card", word=token.meta["written"])
        case "braces" if not any(_is_a_fact(name, subject) for name in token.meta["names"]):
            return None
    return fault("unchecked.misspelt", example=_EXAMPLE)


def _is_a_fact(name: str, subject: Subject) -> bool:
    try:
        return subject.truth(name) is not None
    except FactError:
        return False
