"""A study's words, held against a position worked out by hand, and against the view that the judge is given."""

import pytest

from replay.analysis.studies.cases import count_of
from replay.analysis.studies.plain_player import plain_move
from replay.analysis.studies.recipe import Shuffles
from replay.analysis.studies.sight import Onlooker
from replay.core.cards import CARD_NAMES, ONE_OF_EACH, spread
from replay.core.family import new_deal
from replay.core.versions import resolve
from replay.core.view import view_of
from tests.support.scripts import GUIDE, verified
from tests.support.studies import study_of


def sight_after(moves):
    whole = verified(GUIDE).records[0].deal
    onlooker = Onlooker(new_deal(whole.rules, whole.setup))
    for seat, move in whole.log[:moves]:
        onlooker.make(seat, move)
    return onlooker.sight()


# South has called hearts and led three. East had none, North had two, and all eight are gone. South has JD 7C QC JS KS.
AT_TRICK_4 = "caller; leading; trick 4; trick 2+; no trumps out; opponents lack trumps; has 2 spades; has JD; 3 A out"
NOT_AT_TRICK_4 = "defender; caller's partner; dealer; first lead; last; has trump; has master card; partner has AS"
# West is last to that trick, which South's king is winning, and holds AD AC 10S QS AS.
FOR_WEST = "defender; dealer; last; opponent winning; K led; has 5 masters; has 2 winning cards; an opponent bid"
NOT_FOR_WEST = "partner winning; trump led; third; partner bid; opponents lack spades; has small card"


@pytest.mark.parametrize(
    ("moves", "conditions", "expected"),
    [(13, AT_TRICK_4, True), (13, NOT_AT_TRICK_4, False), (16, FOR_WEST, True), (16, NOT_FOR_WEST, False)],
)
def test_conditions_in_the_guides_deal(moves, conditions, expected):
    sight, verdict = sight_after(moves), study_of(f"game: bela\nplay: card\nwhen: {conditions}")
    assert [it.text for it in verdict.written.phrases["when"] if sight.holds(it.meaning) != expected] == []


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ("trump", "9H JH AH"),
        ("master", "9H JH AH"),
        ("small", "7C"),
        ("side J-Q", "JS JD QC"),
        ("J not trump", "JS JD"),
    ],
)
def test_kinds_of_card(words, cards):
    sight, kind = sight_after(1), study_of(f"game: bela\nplay: {words}").study.advised
    assert [CARD_NAMES[card] for card in spread(sight.cards(kind, sight.hand))] == cards.split()


def test_a_card_counts_under_the_first_term_that_it_fits():
    terms = study_of("game: bela\ncount: J; every 2 trumps; every 2 side cards\ncall: count").study.counted
    assert count_of(terms, sight_after(1)) == 3 + 1 + 1


@pytest.mark.parametrize("game", ["bela", "bela-two", "bela-three", "bid-euchre-kokomo", "back-alley-blind"])
def test_it_sees_just_what_the_seat_sees(game):
    shuffles = Shuffles(game, (), len(resolve(game).table.seats), (), None)
    for number in range(3):
        onlooker = shuffles.start(number)
        while (deal := onlooker.deal).outcome is None:
            sight, view = onlooker.sight(), view_of(deal, deal.turn)
            assert (sight.hand, spread(sight.unseen)) == (view.hand, spread(view.unseen))
            for seat in set(deal.table.seats) - {deal.turn}:
                barred = [it.cards for it in view.holdings if it.seat == seat and it.most <= 0]
                for card in spread(view.unseen & onlooker.lacks[seat] & ONE_OF_EACH):
                    assert any(cards >> card & 1 for cards in barred)
            onlooker.make(*plain_move(onlooker))
