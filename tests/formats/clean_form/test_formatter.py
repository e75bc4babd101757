"""Formatting changes spelling and nothing else; filling adds true claims and moves no note."""

import re
from random import Random

import pytest

from replay.core.versions import game_ids
from replay.formats.clean_form import format_texts
from replay.notation.source import split_texts
from tests.support.commands import BAD
from tests.support.random_scripts import random_scripts
from tests.support.scripts import GUIDE, GUIDE_HANDS, verified

OPENING = f"game: bela\ndealer: W\n{GUIDE_HANDS}bids: S hearts\n"
RESULT = "points: NS 65, EW 97\nneeds: 82\nresult: failed\nscore: NS 0, EW 162\n"


def formatted(text, *, fill=False):
    once = format_texts(split_texts(text), fill=fill).text
    assert once is None or format_texts(split_texts(once), fill=fill).text == once
    return once


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("GAME : Bela;dealer:west", "game: bela; dealer: W\n"),
        ("South: ♠KJ ♥AJ9 ♦J ♣Q7\r\n", "S: KS JS AH JH 9H JD QC 7C\n"),
        ("1. štih: Jug dečko srce, Istok 7♦", "trick 1: S JH; E 7D\n"),
        ("trick 4:\n- S: ks\n\t- not W QS\nask: legal\n  stop", "trick 4:\n  S KS\n  not W QS\n  ask: legal\nstop\n"),
        ("trick 1: JH; won by South; 30 points", "trick 1: JH; won by S 30\n"),
        ("deal 2: dealer: n", "deal 2: dealer: N\n"),
        ("\n\ngame: bela\n\n\n\ndealer: W\n\n", "game: bela\n\ndealer: W\n"),
        ("game: bela\n\n -----\n\n\ngame: bela\n---\n# end", "game: bela\n\n---\n\ngame: bela\n---\n# end\n"),
        ("bids: S hearts#why; J♥\n    # inside\n# outside", "bids: S hearts  #why; J♥\n  # inside\n# outside\n"),
        (">[HR] J♥; # x\n>\n>     code", "> [hr] J♥; # x\n>\n>     code\n"),
        ("bids: S hearts; > on the bid", "bids: S hearts  > on the bid\n"),
        ("title:   A; b # c", "title: A; b # c\n"),
        ("", ""),
    ],
)
def test_spelling_is_made_clean_on_the_authors_own_lines(written, clean):
    assert formatted(written) == clean


def test_a_script_need_not_verify_to_be_formatted():
    assert formatted(BAD.lower()) == BAD


@pytest.mark.parametrize(
    ("text", "fill"),
    [
        (f"{GUIDE}---\ngame: bela\nwhat is this\n", False),
        ("trick 1: " + "TH " * 3000, False),
        (BAD, True),
        (GUIDE.replace("EW 162", "EW 161"), True),
    ],
    ids=["junk", "grows past a limit", "illegal card", "false claim"],
)
def test_what_cannot_be_trusted_is_left_alone(text, fill):
    assert formatted(text, fill=fill) is None


def test_filling_writes_in_the_guides_own_figures():
    full = formatted(GUIDE.removesuffix("score: NS 0, EW 162\n"), fill=True)
    assert re.findall("; won by (.*)", full) == ["S 30", "S 17", "S 18", "W 14", "W 23", "W 21", "W 17", "W 22"]
    assert full.endswith(f"won by W 22\n\n{RESULT}")


@pytest.mark.parametrize(
    ("written", "full"),
    [
        ("trick 1: JH 7D 10H 8H # c\n", "trick 1: JH; 7D; 10H; 8H; won by S 30  # c\n"),
        ("trick 1: JH; 7D; 10H; 8H; won by S\n", "trick 1: JH; 7D; 10H; 8H; won by S 30\n"),
        ("trick 1: JH; 7D; 10H; 8H\n> n\n# c\n", "trick 1: JH; 7D; 10H; 8H\n> n\n  won by S 30\n# c\n"),
        ("trick 1:\n  JH; 7D\n  10H; 8H\n", "trick 1:\n  JH; 7D\n  10H; 8H\n  won by S 30\n"),
        ("trick 1: JH; 7D\n", "trick 1: JH; 7D\n"),
    ],
)
def test_a_tricks_claim_goes_at_its_end(written, full):
    assert formatted(f"{OPENING}{written}stop\n", fill=True) == f"{OPENING}{full}stop\n"


def test_missing_claims_go_in_order_around_the_authors():
    written = GUIDE.replace("score: NS 0, EW 162\n", "\n# half and one\nneeds: 82\n> So close.\n")
    assert formatted(written, fill=True).endswith(
        "\n\npoints: NS 65, EW 97\n# half and one\nneeds: 82\n> So close.\nresult: failed\nscore: NS 0, EW 162\n"
    )


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("deal 1:", "total: NS 0, EW 162\n"),
        ("before: NS 900, EW 900", "total: NS 900, EW 1062\nwinner: EW\n"),
        ("deal 7:", ""),
    ],
)
def test_totals_are_written_only_where_their_start_is_known(start, end):
    assert formatted(GUIDE.replace("dealer", f"{start}\ndealer"), fill=True).endswith(RESULT + end)


def test_in_every_game_filling_restores_the_claims_that_were_taken_out():
    for script, _ in random_scripts(game_ids(), 66):
        bare = re.sub(r"(?m)(; |^  )won by .*|^(tricks|points|declared|needs|result|score):.*", "", script)
        assert formatted(script) == script
        assert re.split(r"[;\s]+", formatted(bare, fill=True)) == re.split(r"[;\s]+", script)


def test_in_every_game_notes_stay_on_their_moves_and_comments_are_kept():
    rng = Random(0)
    endings = ["\n", "\n", "\n\n", "; ", " # c{}\n", "\n# c{}\n", "\n> n{}\n", " > n{}\n  > [hr] more\n"]
    for script, _ in random_scripts(game_ids(), 66, seed=1):
        said = [
            s
            for s in re.split("[;\n]+", script.strip())
            if not (re.match(r" *won|needs|score", s) and rng.random() < 0.7)
        ]
        written = "".join(s + rng.choice(endings).format(number) for number, s in enumerate(said))
        full = formatted(written, fill=True)
        assert re.findall("[#>].*", full) == re.findall("[#>].*", written)
        assert verified(full).records[0].asides == verified(written).records[0].asides


def test_an_empty_trick_heading_before_the_bids_gets_no_claim():
    early = GUIDE.replace("bids:", "trick 1:\nbids:")
    assert formatted(early, fill=True) == formatted(GUIDE, fill=True).replace("bids:", "trick 1:\nbids:")
