"""What is said from one seat. The expected facts are worked out by hand from the cards below."""

from random import Random

import pytest

from replay.analysis.deductions import deduce, trumps_out
from replay.analysis.judge.cards import CardAdviser
from replay.analysis.players import generate
from replay.commentary import DOMAINS
from replay.commentary.figures import explain_card
from replay.commentary.knowledge import explain_assumption, known_replies, trumps_replies
from replay.commentary.reasons import reason_for
from replay.core.cards import CARD_BY_NAME, spread
from replay.core.versions import game_ids, resolve
from replay.core.view import view_of
from replay.i18n import LANGUAGES, speaker_for
from replay.i18n.sentence import plain
from replay.walkthrough.audience import cards_in_words
from tests.support.scripts import verified

# Hearts are trumps. East has no clubs, trumps one, and leads to trick 2.
ENDING = """game: bela
contract: S hearts
lead: S
S: KC 10C 7D 8S
E: 7H 8H 9D 7S
N: 7C 8C AD 9S
W: AC QC KD AS
trick 1: S KC; E 7H; N 7C; W QC
"""
ONE_HAND = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C QC KD\nbids: S hearts\n"


def reader_of(deal, language="en"):
    return speaker_for(language, *DOMAINS).for_game(deal.rules)


def position(script, seat=None):
    (record,) = verified(f"{script}\nstop").records
    deal = record.deal
    return view_of(deal, deal.table.seat_named.get(seat, deal.turn), record.assumed_at(len(deal.log)))


@pytest.mark.parametrize(
    ("play", "card", "reason"),
    [
        ("trick 2: E 9D; N AD; W KD; S 7D", "8C", "East has shown no clubs, and may trump it."),
        ("trick 2: E 9D; N AD; W KD; S 7D; assume E has 8H", "8C", "East has shown no clubs, and will trump it."),
        ("trick 2: E 9D; N AD; W KD", "7D", "With it the side can be sure of this trick."),
        (
            "trick 2: E 7S; N 9S; W AS",
            "8S",
            "It leaves this trick to the opponents. The card itself is worth no points.",
        ),
        ("trick 2:", "8H", "With it the side can be sure of this trick. The opponents have no trumps left to draw."),
    ],
)
def test_a_reason_says_what_the_seat_can_tell_of_the_trick(play, card, reason):
    view = position(ENDING + play)
    said = reason_for(view, CardAdviser(view).advice(), CARD_BY_NAME[card], reader_of(view.deal))
    assert plain(said).startswith(reason)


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
def test_in_every_game_a_question_has_one_right_answer_and_a_reason_names_no_hidden_card(game):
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
    if len(deal.sides) == 2:
        advice = CardAdviser(view).advice(25)
        for card in spread(deal.play.legal()):
            assert set(cards_in_words([explain_card(view, advice, card, reader)])) <= {card}
