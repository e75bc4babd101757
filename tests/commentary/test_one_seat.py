"""What is said from one seat. The expected facts are worked out by hand from the cards below."""

from random import Random

import pytest

from replay.analysis.deductions import deduce, trumps_out
from replay.analysis.players import generate
from replay.commentary import DOMAINS, narrate
from replay.commentary.knowledge import explain_assumption, known_replies, trumps_replies
from replay.core.versions import game_ids, resolve
from replay.core.view import view_of
from replay.i18n import LANGUAGES, speaker_for
from replay.i18n.sentence import plain
from tests.support.scripts import verified

ONE_HAND = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C QC KD\nbids: S hearts\n"


def reader_of(deal, language="en"):
    return speaker_for(language, *DOMAINS).for_game(deal.rules)


def position(script, seat=None):
    (record,) = verified(f"{script}\nstop").records
    deal = record.deal
    return view_of(deal, deal.table.seat_named.get(seat, deal.turn), record.assumed_at(len(deal.log)))


def test_the_trumps_are_counted_out_loud():
    view = position(ONE_HAND + "trick 1: S JH; E 7H; N 8H; W QH")
    replies = {plain(it.label): it for it in trumps_replies(view, trumps_out(view), reader_of(view.deal))}
    assert [label for label, it in replies.items() if it.right] == ["2"]
    assert plain(replies["2"].reply.words) == (
        "The pack has 8 trumps. Take away 4 gone, and 2 that South holds. That leaves 2: 10♥ K♥."
    )
    assert "South holds as well" in plain(replies["4"].reply.words)


def test_each_duty_that_rules_a_card_out_is_a_step_of_the_reasoning():
    play = "trick 1: S JS; E 8S; N AS; W 7S\ntrick 2: N AD; W 9D; S KD; E 9C"
    view = position(ONE_HAND.replace("7C 8C", "7D 8D") + play, "S")
    replies = known_replies(view, deduce(view, view.deal.table.seat_named["E"]), reader_of(view.deal))
    (right,) = (it for it in replies if it.right)
    assert plain(right.label) == "Any but hearts, 10♠, K♠, Q♠ and diamonds"
    assert plain(right.reply.words) == (
        "In trick 1 East had to play higher if possible, and played the 8♠. That rules out the 10♠, K♠ and Q♠. "
        "In trick 2 East didn't follow suit, and so has no diamonds. "
        "In trick 2 East had to trump if possible and didn't, and so has no trumps."
    )


@pytest.mark.parametrize(
    ("holds", "words"),
    [
        ("has 10H KH", "with the 10♥ and K♥"),
        ("lacks AS AD", "without the A♠ or A♦"),
        ("lacks trumps", "with no trumps"),
        ("has 1 hearts", "with exactly 1 card in hearts"),
        ("has 3+ hearts", "with at least 3 cards in hearts"),
        ("has 0-2 spades", "with at most 2 cards in spades"),
        ("has 2-3 spades", "with 2 to 3 cards in spades"),
    ],
)
def test_an_assumption_in_words(holds, words):
    (record,) = verified(f"{ONE_HAND}assume W {holds}\nstop").records
    (it,) = record.assumptions
    said = explain_assumption(it.seat, it.holds, record.deal, reader_of(record.deal))
    assert plain(said) == f"We assume that West began the play {words}."


@pytest.mark.parametrize("game", game_ids())
def test_in_every_game_a_question_has_one_right_answer(game):
    rng, whole = Random(game), generate(resolve(game), 1)
    if whole.play is None:
        whole = generate(resolve(game), 2)
    positions, language = whole.positions(), rng.choice(LANGUAGES)
    deal = positions[rng.choice(list(whole.cards_played())[-3 * len(whole.play.playing) :][:4])]
    view, reader = view_of(deal, deal.turn), reader_of(deal, language)
    other = deal.play.next_seat[deal.turn]
    for replies in known_replies(view, deduce(view, other), reader), trumps_replies(view, trumps_out(view), reader):
        assert sum(it.right for it in replies) == 1
        assert len({plain(it.label) for it in replies}) == len(replies)


def test_the_caller_is_not_warned_of_a_ten_that_they_discarded():
    hand = "seen by: P1\nP1: JH 9H AH AS KS 7C + 8C 9C 7D 8D\nkitty: 10S 9D\nbids: P1 hearts\nP1 discards 10S 9D"
    (steps,) = narrate(
        verified(f"game: bela-three\ndealer: P3\n{hand}\ntrick 1: P1 KS\nstop"), speaker_for("en", *DOMAINS)
    )
    (lead,) = (step for step in steps if step.kind == "card")
    assert "P1 knows that no other hand has a higher spade" in " ".join(map(plain, lead.explanation))
    assert "10♠" in " ".join(map(plain, lead.public))
