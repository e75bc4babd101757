"""Tells the lines of a deal from the prose around them. A line that only looks like one is read too, and so fails."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from replay.core import limits
from replay.core.problems import Problem, fault
from replay.formats.pages.markup.blocks import Block, Kind
from replay.formats.pages.published.deal_lines import PublishedDeal
from replay.formats.pages.published.line import Line
from replay.formats.pages.published.reckoning import KEY_PHRASE, SIDE
from replay.formats.pages.published.sentences import (
    SUPPOSED,
    asserts,
    begins_another_subject,
    is_title,
    names_a_player,
    sentences_of,
)
from replay.formats.pages.published.shapes import TRICK_HEADING, shapes
from replay.formats.pages.published.typesetting import lines_of
from replay.notation.excerpt import Excerpt
from replay.notation.folding import fold_prose
from replay.notation.script import Script, only_problems

_CONTRACT = re.compile(r"\b(?:adut|zva(?:o|la))[*_` ]*+[:|\t]")
_CARDS_IN_A_TRICK = 4


def _folded(blocks: Sequence[Block]) -> str:
    text = "\n".join(block.excerpt.text for block in blocks if block.kind is not Kind.SCRIPT)
    return fold_prose(text.replace("\n", "\0").replace("\t", "|")).replace("\0", "\n")


def _has_signs(folded: str) -> bool:
    return bool(_CONTRACT.search(folded) or KEY_PHRASE.search(folded.replace("\n", " ")))


def is_published(blocks: Sequence[Block]) -> bool:
    """Whether plain text is a page and not a script. A script names its game, and has no ``Adut:`` and no reckoning."""
    if not _has_signs(folded := _folded(blocks)):
        return False
    # A script's notes and comments may quote a page.
    unquoted = re.sub("[#>].*", "", folded)
    if shapes().game.search(unquoted):
        return bool(re.search(rf"(?m)^[^\w\n]*+{_CONTRACT.pattern}", unquoted) and KEY_PHRASE.search(unquoted))
    return any(_kind_of(line, None) in ("labels", "reckoning") for line in lines_of(blocks)[0])


def read_published(blocks: Sequence[Block], *, is_sure: bool = False) -> tuple[list[Script], list[Excerpt]]:
    """A script for each deal on the page, with the page's own places, and the text that these account for.

    Unless one ``is_sure`` that the page is meant to have whole deals, a mere piece of one gets only a warning.
    """
    if not _has_signs(_folded(blocks)):
        return [], []
    lines, of_tables = lines_of(blocks)
    deals = [deal for deal in _deals(lines) if not deal.is_prose]
    for problem in of_tables[: limits.ERRORS] if deals else ():
        above = (deal for deal in reversed(deals) if deal.first.whole[:2] <= problem.place[:2])
        next(above, deals[0]).add(problem)
    has_any = is_sure or any(deal.is_meant for deal in deals)
    scripts = [
        deal.script()
        if is_sure or deal.is_meant
        else only_problems(Problem(fault("unchecked.piece"), deal.first.whole))
        for deal in deals
        if has_any or deal.in_play
    ]
    return scripts, [excerpt for deal in deals for excerpt in deal.used]


def _deals(lines: Sequence[Line]) -> Iterator[PublishedDeal]:
    """A deal's part of the page runs from its first line to the first heading, on another subject, after its score."""
    deal, is_in_part, elsewhere = None, False, list[Line]()
    for line, below in pairwise([*lines, None]):
        assert line is not None
        kind = _kind_of(line, deal)
        if kind == "labels" and deal and deal.is_reckoned and _is_only_a_threshold(line, below):
            kind = None
        if kind is None:
            if deal and deal.is_reckoned and begins_another_subject(line):
                is_in_part = False
            if deal and is_in_part and not deal.is_prose:
                _read_prose(deal, line)
            else:
                elsewhere.append(line)
            continue
        if deal and _begins_another(deal, kind):
            yield deal
            deal = None
        deal, is_in_part = deal or PublishedDeal(line), True
        _warn_of_players(deal, elsewhere)
        deal.read(kind, line)
        elsewhere = []
    if deal:
        _warn_of_players(deal, elsewhere)
        yield deal


def _read_prose(deal: PublishedDeal, line: Line) -> None:
    if not is_title(line) or (asserts(line.folded) and (names_a_player(line.folded) or "bod" in line.folded)):
        for sentence in sentences_of(line):
            deal.read_sentence(sentence)


def _warn_of_players(deal: PublishedDeal, lines: Sequence[Line]) -> None:
    """Outside a deal's part, a figure is taken to be about the deal only if its sentence names a player or a side."""
    for sentence in (sentence for line in lines for sentence in sentences_of(line)):
        if names_a_player(sentence.folded) and asserts(sentence.folded):
            deal.pass_over(sentence)


def _is_only_a_threshold(line: Line, below: Line | None) -> bool:
    """After a score it is said of that deal, or as a rule, unless the next deal's labels follow."""
    is_alone = len(shapes().label.findall(line.folded)) == 1 and re.search(r": *+[0-9]", line.folded)
    return bool(is_alone) and not (below and _kind_of(below, None) in ("labels", "hand"))


def _kind_of(line: Line, deal: PublishedDeal | None) -> str | None:
    """None for prose. In the middle of a deal, less of a likeness is enough."""
    shape, text = shapes(), line.folded
    is_open = deal is not None and not deal.is_reckoned and not deal.is_prose
    in_play = deal is not None and is_open and deal.in_play
    cards = len(shape.card.findall(text))
    if line.row:
        return "trick"
    if len(shape.label.findall(text)) > 1 or shape.whole_label.match(text):
        return "labels"
    heading = TRICK_HEADING.match(text)
    if len(shape.play.findall(text)) > 1 or (heading and (cards > 1 or (is_open and re.search("[0-9]", heading[0])))):
        return "trick"
    if shape.hand.match(text) and (cards > 1 or (is_open and not in_play)):
        return "trick" if in_play and cards < _CARDS_IN_A_TRICK else "hand"
    if is_open and cards >= _CARDS_IN_A_TRICK:
        return "trick" if in_play else "hand"
    if in_play and (shape.play.match(text.lstrip()) or shape.won_by.match(text)):
        return "trick"
    has_figures, has_phrase = SIDE.search(text) and re.search("[0-9]", text), KEY_PHRASE.search(text)
    is_due = in_play and deal is not None and deal.is_played_out and not SUPPOSED.search(text)
    if (has_figures or has_phrase) if is_due else (has_figures and has_phrase):
        return "reckoning"
    return "labels" if is_open and not in_play and shape.label.match(text.lstrip()) else None


def _begins_another(deal: PublishedDeal, kind: str) -> bool:
    if kind == "trick":
        return deal.is_reckoned
    return kind != "reckoning" and deal.in_play
