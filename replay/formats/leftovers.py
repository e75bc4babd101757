"""Looks through what a reader has left of its file, and warns of whatever could be a deal, a card or a figure.

A reader claims the places that it used, and those that it skips on purpose. So a new way of hiding something from a
reader gives a warning, and not a pass.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from replay.core import limits
from replay.core.folders import family_folders
from replay.core.moves import Play
from replay.core.problems import Place, Problem, fault
from replay.core.versions import game_ids
from replay.notation.card_reader import read_card
from replay.notation.excerpt import Excerpt
from replay.notation.folding import fold
from replay.notation.grammar import read_line
from replay.notation.move_reader import TRICK
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.statements import Act, Hand, Statement
from replay.notation.vocabulary import glossary

# Headings that are seldom found in other data beside `game`.
_PLAY = frozenset({"deal", "dealer", "turned", "contract", "lead", "bids", "taken", "trick"})
_HEADING = re.compile(r"[\s>*+-]*+([^:\d\[]{1,30}+)(?:\d+\.?|\[\w+\])? *:(.*)")
_WORDS = re.compile(r"[\w♠♥♦♣](?:.*[\w♠♥♦♣])?")
_DIGIT = re.compile(r"\d")


def leftovers(text: Excerpt, claimed: Iterable[Place | Excerpt], *, is_prose: bool = False) -> list[Problem]:
    """A warning for each line of the text that has a deal, a card or a figure outside the ``claimed`` places.

    Prose has many cards and figures, so there only a deal counts.
    """
    used = set[int]()
    for place in claimed:
        used.update(range(*text.original.span_of(place)) if isinstance(place, Place) else place.origins)
    left = "".join(" " if at in used and it != "\n" else it for it, at in zip(text.text, text.origins, strict=True))
    return list(islice(_warnings(text.respelt(left), is_prose), limits.ERRORS))


def _warnings(left: Excerpt, is_prose: bool) -> Iterator[Problem]:
    """A script gets one warning, however many lines it has."""
    in_deal = False
    for line in left.lines():
        if words := _WORDS.search(line.text):
            likeness = likeness_of(words[0][: limits.LINE_CHARACTERS], is_prose=is_prose)
            if likeness and not (in_deal and ":" in line.text and not names_a_game(line.text)):
                yield Problem(fault(f"unchecked.left-{likeness}"), line.place(words.span()))
            in_deal = likeness == "deal" or (in_deal and (":" in line.text or line.text.lstrip()[0] in "#>"))


def likeness_of(line: str, *, is_prose: bool = False) -> str | None:
    """Whether one line of text could be of a ``deal``, or has a ``card`` or a ``figure``."""
    if ":" in line and (_has_play(line) or any(map(names_a_game, line.split(";")))):
        return "deal"
    if is_prose:
        return None
    return "card" if _has_a_card(line) else "figure" if _DIGIT.search(line) else None


def _has_play(line: str) -> bool:
    """Whether the line reads as part of a trick, or as a hand."""
    statements = read_line(line, TRICK).statements
    return _plays_in(statements) > 1 or any(type(said) is Hand and len(said.cards) > 3 for said in statements)


def _plays_in(statements: Iterable[Statement]) -> int:
    return sum(type(said) is Act and type(said.move) is Play for said in statements)


def _has_a_card(line: str) -> bool:
    scanner = Scanner(line)
    while scanner.peek():
        try:
            # Unless they are in capitals, `as` and `ah` are words.
            is_word = scanner.peek() in ("as", "ah", "ad") and not scanner.written(scanner.at, scanner.at + 1).isupper()
            start = scanner.at
            if read_card(scanner) is not None and not (is_word and scanner.at == start + 1):
                return True
        except MisreadError:
            return True
        scanner.at = start + 1
    return False


def script_in(lines: Sequence[str], *, by_tricks: bool) -> int | None:
    """The row that shows these lines to be a script: one of our games with some play, or else a trick of cards."""
    pieces = [(row, piece) for row, line in enumerate(lines) if ":" in line for piece in line.split(";")]
    game = next((row for row, piece in pieces if names_a_game(piece)), None)
    if game is not None and any(heading_of(piece)[0] in _PLAY for _, piece in pieces):
        return game
    return next((row for row, line in enumerate(lines) if by_tricks and _is_a_trick(line)), None)


def heading_of(line: str) -> tuple[str | None, str]:
    """What the heading of a line means in a script, and the words after it."""
    found = _HEADING.match(fold(line)) if ":" in line else None
    return (glossary("headings").meaning(found[1]), found[2]) if found else (None, "")


def names_a_game(line: str) -> bool:
    heading, words = heading_of(line)
    game = "-".join(re.split("[;#>]", words)[0].split())
    return heading == "game" and (game in game_ids() or game.startswith(tuple(f"{it}-" for it in family_folders())))


def _is_a_trick(line: str) -> bool:
    return heading_of(line)[0] == "trick" and _plays_in(read_line(line).statements) > 1
