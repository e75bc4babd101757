"""A new word never takes a name away."""

from pathlib import Path

import pytest

from replay.core.cards import CARD_NAMES
from replay.notation.vocabulary import _tables, words_of
from tests.support.reading import cleaned, errors_of

# The first release refused as names the cards, and the words that these tables had then and still have.
OPENING = ("headings", "openers", "verbs")
RESERVING = (*OPENING, "bids", "multiples", "particles", "announcements", "suits", "no-trumps", "nobody", "sides")
RESERVED = {words_of(written) for kind in (*RESERVING, "jokers") for written, _ in _tables()[kind]}
RESERVED |= {words_of(card) for card in CARD_NAMES}
OPENS = {words_of(written) for kind in OPENING for written, _ in _tables()[kind]}

RELEASED = (Path(__file__).parents[1] / "released/v1/names/template.txt").read_text("utf-8").splitlines(keepends=True)
SCRIPT = "players: Ana, Boris, NAME, Cvita, Dara\n"
SCRIPT += "".join(line for line in RELEASED if not line.startswith(("players", "game", "rule", "---")))
# Here a name stands just after a move, a figure or a heading, where a new word might be taken for a part of it.
CLOSE_QUARTERS = """\
bids: Boris 4 NAME 5; Boris pass NAME pass; Boris 4 hearts NAME 5 clubs; NAME: 6
trick 1: Boris JH NAME AD, NAME: KD
score: Boris 1 NAME 2
winner: Boris, NAME
"""


def names_from(kind):
    """Each word of each phrase, and the whole phrase with hyphens."""
    phrases = {written.title() for written, _ in _tables()[kind]}
    names = {name for phrase in phrases for name in (*phrase.split(), "-".join(phrase.split()))}
    names = {name for name in names if name[0].isalpha() and all(word.isalnum() for word in words_of(name))}
    return sorted(name for name in names if words_of(name) not in RESERVED and words_of(name)[:1] not in OPENS)


@pytest.mark.sweep
@pytest.mark.parametrize("kind", sorted(_tables()))
def test_a_word_that_was_not_reserved_reads_as_any_other_name(kind):
    script = SCRIPT + (CLOSE_QUARTERS if kind.startswith("soft.") else "")
    expected = cleaned(script.replace("NAME", "Zlatko"))
    for name in names_from(kind):
        assert errors_of(script.replace("NAME", name)) == [], name
        assert cleaned(script.replace("NAME", name)) == expected.replace("Zlatko", name), name


def test_the_sweep_has_the_new_words():
    assert {"Mi", "They", "The", "Bb", "Kocka", "Наслов"} <= {name for kind in _tables() for name in names_from(kind)}


def test_names_in_the_two_alphabets_stay_apart():
    assert cleaned("players: Ana, Ана, Ас; dealer: Ана") == "players: Ana, Ана, Ас | dealer: Ана"
