"""The short cut for clean statements must read just as the grammar does, also when a line is nearly clean."""

from random import Random

import pytest

from replay.notation.clean_reader import CleanReader
from replay.notation.grammar import read_line
from replay.notation.move_reader import NO_SECTION, TRICK
from tests.fuzz.promises import assert_parser_agrees_with_grammar
from tests.support.reading import text_of

FORMS = [
    "trick 1: SEAT CARD; SEAT CARD; won by SEAT NUMBER",
    "trick NUMBER: SEAT CARD",
    "  SEAT CARD",
    "  won by SEAT NUMBER",
    "bids: SEAT CARD; SEAT pass",
    "SEAT: CARD",
    "SEAT: CARD CARD + CARD",
    "SEAT: CARD + CARD + CARD",
    "kitty: CARD CARD",
    "SEAT declares CARD CARD",
    "SEAT discards CARD",
    "SEAT gives CARD CARD",
    "score: SEAT NUMBER, SEAT+SEAT NUMBER",
    "tricks: NS NUMBER, EW NUMBER",
    "title: SEAT CARD; CARD",
    "source: SEAT",
    "what if: SEAT CARD; end",
    "trik 2: SEAT CARD",
]
CARDS = ["AS", "JH", "10D", "7C", "2S", "LJ", "BJ"]
NUMBERS = ["0", "3", "07", "162", "-12", "1234567890"]
SLIPS = [*" :;,.+-#>!\v\t", "", "  ", "۳", "²", "X", " bela", " points"]
# Most of these names could be read as something else: a seat, a rank, a soft keyword or part of a phrase.
TABLES = ["", "Ana, Boris", "AK, Big, Won, By", "Jack, Nine", "n, p1, End", "Sound, Item, The", "Ana, Ana-Marija", "Us"]


def nearly_clean(rng, seats):
    line = rng.choice(FORMS)
    for slot, words in {"SEAT": seats, "CARD": CARDS, "NUMBER": NUMBERS}.items():
        while slot in line:
            line = line.replace(slot, rng.choice(words), 1)
    at = rng.randrange(len(line) + 1)
    return line if rng.random() < 0.7 else line[:at] + rng.choice(SLIPS) + line[at + rng.randrange(2) :]


@pytest.mark.parametrize("table", TABLES)
def test_the_parser_gives_the_grammars_statements_errors_and_places(table):
    rng, names = Random(table), tuple(filter(None, table.split(", ")))
    for _ in range(50):
        lines = [nearly_clean(rng, [*names, *names, "N", "S", "P1", "P3"]) for _ in range(4)]
        assert_parser_agrees_with_grammar(text_of("\n".join(lines)), names)


@pytest.mark.parametrize(
    ("text", "section"),
    [
        (" Ana 10S", TRICK),
        (" won by W 14", TRICK),
        ("S: JH 9H + AH", NO_SECTION),
        ("kitty: 9C 9C", NO_SECTION),
        ("  P3 declares 7H 8H 9H", NO_SECTION),
        ("score: P1+P3 -12, EW 6", NO_SECTION),
        ("title: One; two", NO_SECTION),
    ],
)
def test_a_clean_statement_needs_no_grammar(text, section):
    assert (CleanReader(("Ana",)).read(text, section),) == read_line(text, section, ("Ana",)).statements
