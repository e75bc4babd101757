"""Compares a translation with its original: the two should show the same deals, facts, numbers and cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from markdown_it.token import Token

from replay.core.problems import Place, Problem, fault
from replay.i18n import LANGUAGES
from replay.lessons.examples import Example
from replay.lessons.token_places import Lines, row_of, rows_of
from replay.lessons.wording import DIGITS, numbers_in_words
from replay.notation.folding import fold

_ANCHOR = re.compile(r"\{#[\w.-]+\}$")
# Up to here a number is often an ordinal, or is put in other words, as "both" and "a dozen" are.
_SMALL = 20


class Section(NamedTuple):
    """The prose below one heading, apart from its facts.

    ``figures`` has each number in digits and each card, with how and where it is first written.
    """

    row: int
    figures: dict[int | str, tuple[str, range]]
    words: list[str]


class Gist:
    """What a lesson says in any language. A fact goes by its name, and by the number of deals above it."""

    def __init__(self, tokens: Sequence[Token], lines: Lines) -> None:
        self.lines = lines
        self.deals: list[tuple[str, Place]] = []
        self.facts: dict[tuple[int, str], Place] = {}
        self.sections = [Section(0, {}, [])]
        for token in tokens:
            if token.type == "deal":
                place = lines.whole(row_of(token))
                self.deals += [(_play_of(example), place) for example in token.meta["examples"].values()]
            elif token.type == "study":
                place = lines.whole(row_of(token))
                self.deals += [(repr((it.game, it.shuffles.size, it.study)), place) for it in token.meta["studies"]]
            elif token.type == "heading_open" and token is not tokens[0]:
                self.sections.append(Section(row_of(token), {}, []))
            elif token.type == "inline":
                self._read(token, self.sections[-1])

    def whole(self) -> Section:
        figures = {figure: first for section in reversed(self.sections) for figure, first in section.figures.items()}
        return Section(0, figures, [words for section in self.sections for words in section.words])

    def _read(self, inline: Token, section: Section) -> None:
        within_facts = 0
        for token in inline.children or ():
            within_facts += token.nesting if token.type.startswith("fact_") else 0
            if token.type == "fact_open":
                self.facts.setdefault((len(self.deals), fold(token.meta["name"])), token.meta["name_place"])
            elif token.type == "card":
                section.figures.setdefault(token.content, (f":{token.content}:", rows_of(inline)))
            elif token.type == "text" and not within_facts:
                section.words.append(text := _ANCHOR.sub("", token.content))
                for written in DIGITS.findall(text):
                    section.figures.setdefault(int(re.sub(r"\D", "", written)), (written, rows_of(inline)))


def split_name(file: str) -> tuple[str, str | None]:
    """A Markdown file's page, and its language if it names one."""
    stem = file.rpartition(".")[0]
    name, dot, language = stem.rpartition(".")
    return (name, language) if dot and language in LANGUAGES else (stem, None)


def differences(translation: Gist, original: Gist, file: str) -> list[Problem]:
    """The warnings, at their places in the translation. ``file`` is the original's name."""
    if other_deal := next(_deals(translation, original, file), None):
        return [other_deal]  # all that follows may be out of step
    return [*_facts(translation, original, file), *_figures(translation, original, file)]


def _deals(translation: Gist, original: Gist, file: str) -> Iterator[Problem]:
    for here, there in zip_longest(translation.deals, original.deals):
        if not (here and there and here[0] == there[0]):
            kind = "deal" if here and there else "extra-deal" if here else "missing-deal"
            found = fault(f"translation-differs.{kind}", file=file, original=there and _origin(file, there[1]))
            yield Problem(found, here[1] if here else translation.lines.whole(0))


def _facts(translation: Gist, original: Gist, file: str) -> Iterator[Problem]:
    for (above, name), place in translation.facts.items():
        if (above, name) not in original.facts:
            yield Problem(fault("translation-differs.extra", word=name, file=file), place)
    for (above, name), place in original.facts.items():
        if (above, name) not in translation.facts:
            missing = fault("translation-differs.missing", word=name, original=_origin(file, place))
            yield Problem(missing, translation.deals[above - 1][1])


def _figures(translation: Gist, original: Gist, file: str) -> Iterator[Problem]:
    """The first difference under each heading; or in the whole lesson, if the headings don't pair up."""
    if len(translation.sections) == len(original.sections):
        pairs = list(zip(translation.sections, original.sections, strict=True))
    else:
        pairs = [(translation.whole(), original.whole())]
    for here, there in pairs:
        extra, missing = _only_in(here, there), _only_in(there, here)
        if not (extra and missing):
            extra, missing = ([it for it in only if isinstance(it, str) or it > _SMALL] for only in (extra, missing))
        if extra:
            word, rows = here.figures[extra[0]]
            place = translation.lines.find([word], rows)
            yield Problem(fault("translation-differs.extra", word=word, file=file), place)
        elif missing:
            word, rows = there.figures[missing[0]]
            origin = _origin(file, original.lines.find([word], rows))
            lacking = fault("translation-differs.missing", word=word, original=origin)
            yield Problem(lacking, translation.lines.whole(here.row))


def _only_in(section: Section, other: Section) -> list[int | str]:
    only = [figure for figure in section.figures if figure not in other.figures]
    in_words = numbers_in_words(" ".join(other.words)) if only else set()
    return [figure for figure in only if figure not in in_words]


def _play_of(example: Example) -> str:
    """All that a walkthrough shows but its words, and the players' names, which may be translated too."""
    lines = (line for record in example.verdict.records for line in record.walk())
    deals = [(line.deal.setup, line.deal.log, line.totals) for line in lines]
    return repr((example.verdict.game, example.tricks, deals))


def _origin(file: str, place: Place) -> str:
    return f"{file}:{place.line}:{place.column}"
