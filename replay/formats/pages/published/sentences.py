"""Tells which of the sentences around a deal say something that could be false: a figure, or an outcome."""

import re
from collections.abc import Iterator

from replay.formats.pages.published.line import Line
from replay.formats.pages.published.reckoning import KEY_PHRASE, SIDE, VERDICT
from replay.formats.pages.published.shapes import shapes

# The stop in `8. štih` ends no sentence.
_SENTENCE = re.compile(r"(?:[^.!?]|[.!?](?!\s|$)|(?<=\d)\.(?=\s++[a-zčćđšžа-џ]))++[.!?]*")
_COUNTED = r"(?:jed\w+|dv[aeij]+|tri|cetiri|pet|sest|sedam|osam|devet|\w*naest|nul\w|sv[eih]+) +(?:bod|poen|stih)\w*"
_FIGURE = re.compile(rf"[0-9]|\b(?:{_COUNTED}|\w*deset +(?:\w+ +){{0,2}}(?:bod|poen)|sto(?:tinu)? +(?:bod|poen))")
_RESULT = re.compile(r"\b(?:pobj?e[dđ]|pobij?ed|izgub|gubi|stiglj|srus|obor|propa[dlo])\w*|\bpadom\b")
_TAKES = re.compile(r"\b(?:osv[ao]j|uz(?:im|eo|el)|nos[ie]|odn[ioe]|dobi|upis)\w*")
_HOLDS = re.compile(r"\b(?:ne)?(?:ima|imao|imala|drzi|drzao|drzala)\b")
_CALLED = re.compile(r"\b(?:zove|zvao|zvala)\b")
_IS_TRUMPS = re.compile(r"\badut (?:je|bio|bila)\b|\b(?:je|bio|bila) adut\b")
SUPPOSED = re.compile(r"\b(?:bi|ako)\b")
# Words for a rule, a moment of the play, or the match.
_NOT_THE_RESULT = re.compile(r"\b(?:kad|kada|inace|obicno|mora\w*|nakon|zasad|sada?|ukupn\w+|mec\w*|partij\w+)\b")
_ABOUT_THE_CALL = re.compile(r"[0-9]|\b(?:zva[nc]|zvat|tim\b|par\b|ekip)")
_NUMBERED_TITLE = re.compile(r"^[0-9.]++ (?=\D)|\b(?:primj?er|d(?:ij)?eljenje|zadatak|vj?ezba|lekcija|dio|deo) +[0-9]+")
_SUMMING_UP = re.compile(r"\b(?:zakljuc|sazet|obracun|rezultat|zbroj|zbir|ishod|analiz|komentar|napomen|pouk|dakle)")
_TITLE_WORDS = 8


def sentences_of(line: Line) -> Iterator[Line]:
    return (Line(line.excerpt.cut(*found.span())) for found in _SENTENCE.finditer(line.bare) if found[0].strip())


def names_a_player(text: str) -> bool:
    return bool(SIDE.search(text) or shapes().seat.search(text))


def asserts(text: str) -> bool:
    """Whether folded text has a figure or an outcome. A card's rank is no figure, and a question has no outcome."""
    if _FIGURE.search(shapes().card.sub("", text)):
        return True
    has_outcome = VERDICT.search(text) or _RESULT.search(text) or (_TAKES.search(text) and names_a_player(text))
    return bool(has_outcome) and not text.rstrip().endswith("?")


def retells_the_deal(text: str) -> bool:
    """Whether folded text says who holds a card, who called, or what is trumps."""
    has_card = shapes().play.search(text) or (_HOLDS.search(text) and shapes().rank.search(text))
    has_player = shapes().seat.search(text) and (has_card or _CALLED.search(text))
    is_told = has_player or (_IS_TRUMPS.search(text) and shapes().suit.search(text))
    return bool(is_told) and not (SUPPOSED.search(text) or text.rstrip().endswith("?"))


def may_be_a_claim(text: str) -> bool:
    """Whether the words of a reckoning would mean here what they mean in one."""
    is_doubtful = any(sign.search(text) for sign in (SUPPOSED, _NOT_THE_RESULT, shapes().card))
    return not (is_doubtful or text.rstrip().endswith("?")) and bool(_ABOUT_THE_CALL.search(text))


def is_title(line: Line) -> bool:
    """A heading, or a few words with no stop, as plain text has for one."""
    text = _NUMBERED_TITLE.sub("", line.folded.strip())
    if line.is_heading:
        return True
    is_short = bool(line.folded.strip()) and len(text.split()) <= _TITLE_WORDS and not line.bare.lstrip()[:1].islower()
    is_of_a_deal = asserts(text) or names_a_player(text) or KEY_PHRASE.search(text) or shapes().label.search(text)
    return is_short and not text.endswith(tuple(".,;-!")) and not is_of_a_deal


def begins_another_subject(line: Line) -> bool:
    return is_title(line) and not _SUMMING_UP.search(line.folded)
