"""The ``+`` that parts a Bela hand into the cards seen at the call and those picked up after it."""

import pytest

from replay.core.cards import CARD_BY_NAME, gather
from replay.formats.clean_form import format_texts
from replay.notation.parser import parse
from replay.notation.source import split_texts
from replay.notation.writer import write_statement
from replay.verify import verify
from replay.verify.transcript import transcribe

OTHERS = "E: 7H 8H 10H QH KH 7D 8D 9D\nN: 10D QD KD AD 8C 9C 10C JC\ndealer: W\nbids: S hearts\nstop\n"


def verdict_of(south):
    return verify(parse(next(iter(split_texts(f"game: bela\nS: {south}\n{OTHERS}")))))


@pytest.mark.parametrize("south", ["9H JH AH JD 7C QC + JS KS", "♥9JA ♦J ♣7Q + ♠JK", "9H, JH, AH, JD, 7C, QC+JS KS"])
def test_the_cards_after_the_plus_are_picked_up(south):
    verdict = verdict_of(south)
    deal = verdict.records[0].deal
    later = dict(zip(deal.table.names, deal.setup.picked_up, strict=True))
    assert later == {"S": gather([CARD_BY_NAME["JS"], CARD_BY_NAME["KS"]]), "E": 0, "N": 0, "W": 0}
    assert not verdict.problems


def test_the_plus_is_written_back():
    line = "S: 9H JH AH JD 7C QC + JS KS"
    assert line in format_texts(split_texts(f"game: bela\n{line.lower()}\n")).text
    written = [write_statement(said) for said in transcribe(verdict_of(line[3:]).records[0].deal)]
    assert [text.partition(" + ")[2] for text in written if "+" in text] == ["KS JS"]


@pytest.mark.parametrize("south", ["9H JH AH JD 7C + QC JS KS", "9H + JH + AH + JD + 7C + QC + JS + KS"])
def test_a_plus_elsewhere_parts_nothing(south):
    verdict = verdict_of(south)
    assert verdict.ok
    assert verdict.records[0].deal.setup.picked_up == ()
