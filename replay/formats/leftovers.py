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
from replay.core.problems import Problem, fault
from replay.core.versions import game_ids
from replay.notation.card_reader import read_card
from replay.notation.excerpt import Excerpt
from replay.notation.folding import fold
from replay.notation.grammar import read_line
from replay.notation.move_reader import TRICK
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.statements import Act, Figures, Hand, Statement
from replay.notation.vocabulary import glossary

# Headings that are seldom found in other data beside `game`.
_PLAY = frozenset({"deal", "dealer", "turned", "contract", "lead", "bids", "taken", "trick"})
_HEADING = re.compile(r"[\s>*+-]*+([^:\d\[]{1,30}+)(?:\d+\.?|\[\w+\])? *:(.*)")
_WORDS = re.compile(r"[\w♠♥♦♣](?:.*[\w♠♥♦♣])?")
_DIGIT = re.compile(r"\d")


def leftovers(text: Excerpt, claimed: Iterable[Excerpt]) -> list[Problem]:
    """A warning for each deal in the text outside what is ``claimed``. Prose may have any cards and figures."""
    used = {at for excerpt in claimed for at in excerpt.origins}
    left = "".join(" " if at in used and it != "\n" else it for it, at in zip(text.text, text.origins, strict=True))
    return list(islice(_warnings(text.respelt(left)), limits.ERRORS))


def _warnings(left: Excerpt) -> Iterator[Problem]:
    """A script gets one warning, however many lines it has."""
    in_deal = False
    for line in left.lines():
        if words := _WORDS.search(line.text):
            is_deal = _is_of_a_deal(words[0][: limits.LINE_CHARACTERS])
            if is_deal and (not in_deal or names_a_game(line.text)):
                yield Problem(fault("unchecked.left-deal"), line.place(words.span()))
            in_deal = is_deal or (in_deal and (":" in line.text or line.text.lstrip()[0] in "#>"))


def likeness_of(cell: str) -> str | None:
    """Whether text that is no prose, such as a sheet's cell, could be of a ``deal``, a ``card`` or a ``figure``."""
    return "deal" if _is_of_a_deal(cell) else "card" if _has_a_card(cell) else "figure" if _DIGIT.search(cell) else None


def _is_of_a_deal(line: str) -> bool:
    return ":" in line and (_has_play(line) or has_score(line) or any(map(names_a_game, line.split(";"))))


def _has_play(line: str) -> bool:
    """Whether the line reads as part of a trick, or as a hand."""
    statements = read_line(line, TRICK).statements
    return _plays_in(statements) > 1 or any(type(said) is Hand and len(said.cards) > 3 for said in statements)


def has_score(line: str) -> bool:
    """Whether the line gives several sides a figure, as ``score: NS 100, EW 62`` does."""
    return any(type(said) is Figures and len(said.figures) > 1 for said in read_line(line).statements)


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
    """The row that shows these lines to be a script: some play with a game or a score, or else a trick of cards."""
    pieces = [(row, piece) for row, line in enumerate(lines) if ":" in line for piece in line.split(";")]
    if any(heading_of(piece)[0] in _PLAY for _, piece in pieces):
        signs = (row for is_sign in (names_a_game, has_score) for row, piece in pieces if is_sign(piece))
        if (sign := next(signs, None)) is not None:
            return sign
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
