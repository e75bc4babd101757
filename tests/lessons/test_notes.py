"""Facts in a script's notes, and the soft line breaks that a note must not swallow a statement after."""

import pytest

from replay import check, render
from replay.runner.file_verdicts import verdicts_in_text
from tests.support.commands import replay
from tests.support.lessons import problems_in
from tests.support.scripts import GUIDE

MATCH = """\
game: bid-euchre
deal 1:
dealer: W
contract: N 7 spades
taken: NS 5, EW 7
> They take []{fact="tricks NS"}, and later []{fact="deal 2 tricks NS"}.
> [fa] []{fact="score NS"}
deal 2:
contract: N 7 spades
taken: NS 12
> Now [all
> twelve]{fact="tricks NS"}, as `[1]{fact="x"}` shows.
"""


def found_in(script):
    return [(it.code, it.line, it.source[it.column - 1 : it.end_column - 1]) for it in check(script).problems]


@pytest.mark.parametrize(
    ("note", "code", "words"),
    [
        ('> 81 is [81]{fact="needs"}.', "wrong-claim", "81"),
        ('> [hr] Treba [81]{fact="needs"}.', "wrong-claim", "81"),
        ('> [82]{fact="neds"}', "bad-fact", '{fact="neds"}'),
        ("> Play :AX:.", "unchecked", ":AX:"),
        ("> A note.\vscore: NS zero", "unchecked", "score: NS zero"),
    ],
)
def test_a_problem_in_a_note_is_at_its_place(note, code, words):
    assert found_in(f"{GUIDE}> First :AH:.\n{note}\n") == [(code, len(GUIDE.splitlines()) + 2, words)]


def test_a_fact_is_about_the_deal_that_its_note_is_in_and_is_filled_in():
    (verdict,) = verdicts_in_text(MATCH, "a.deal")
    assert verdict.problems == []
    assert [record.asides[-1].notes for record in verdict.records] == [
        {"en": "They take 5, and later 12.", "fa": "\u2066−۷\u2069"},
        {"en": 'Now all\ntwelve, as `[1]{fact="x"}` shows.'},
    ]


def test_a_fact_in_a_side_line_is_about_that_line():
    # The king and the nine are worth 4. West adds the ten, or else the ace, which is worth 11.
    ending = "game: bela\ncontract: S hearts\nlead: S\nS: KS 7D\nE: 9S 8D\nN: 8S 9D\nW: 10S AS\ntrick 1: KS 9S 8S\n"
    note = '> [{}]{{fact="trick 1 points"}}\n'
    assert found_in(f"{ending}what if: W AS\n{note.format(15)}end\nW 10S\n{note.format(14)}stop\n") == []


def test_a_page_shows_only_the_words_of_a_fact():
    page = render(f'{GUIDE}> They needed\n>\n> []{{fact="needs"}}. No less.', analysis=False)
    assert "<p>82. No less.</p>" in page


@pytest.mark.parametrize(("options", "script"), [("", GUIDE), ("expect=must-beat", GUIDE.replace("W 10S", "W QS"))])
def test_notes_are_checked_in_a_lesson_too(options, script):
    noted = script.replace("trick 1:", '> [21]{fact="value JH"}\ntrick 1:')
    assert [(key, words) for key, _, words in problems_in(f"```deal {options}\n{noted}```")] == [
        ("wrong-claim.fact", "21")
    ]


def test_a_fact_in_a_title_is_reported():
    assert [code for code, _, _ in found_in(f'title: [81]{{fact="needs"}}\n{GUIDE}')] == ["unchecked"]


@pytest.mark.parametrize("soft", "\v\f\x85\u2028\u2029")
@pytest.mark.parametrize("text", ["> A note", "# A comment", "source [fa]: A book"])
def test_free_text_ends_at_a_soft_break_before_a_statement(text, soft):
    script = f"game: bela\n{text}{soft}that goes on.{soft}dealer: W{soft}bids: N hearts\nstop\n"
    assert found_in(script) == [("out-of-turn", 2, "N")]


def test_formatting_keeps_the_statement_out_of_the_note(tmp_path):
    (tmp_path / "a.deal").write_text("game: bela\n> A note.\vdealer: W\nbids: S hearts\nstop\n")
    replay("fmt", tmp_path / "a.deal")
    assert "> A note.\ndealer: W\n" in (tmp_path / "a.deal").read_text()
