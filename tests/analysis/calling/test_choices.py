from replay.analysis.calling.choices import times_passed_over
from replay.core.cards import CARD_BY_NAME
from tests.support.scripts import view_at_the_end_of

CALLED = "game: bela\ndealer: E\nseen by: S\nS: 10H 9S 10C QD KS KH + 7H AH\nbids: N spades\n"


def times(script, player, cards):
    view = view_at_the_end_of(script)
    (own,) = times_passed_over(view, [view.deal.table.seat_named[player]]).values()
    return [own[CARD_BY_NAME[card]] for card in cards.split()]


def test_a_caller_who_leads_a_small_card_has_passed_over_the_top_trump_and_the_side_aces():
    assert times(CALLED + "trick 1: N 7D; W 8D", "N", "JS AC AD KC") == [1, 1, 1, 0]


def test_a_card_that_was_not_allowed_was_not_passed_over():
    assert times(CALLED + "trick 1: N 7D; W 8D", "W", "JS AC 7C") == [0, 0, 0]
