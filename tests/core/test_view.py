from itertools import islice
from random import Random

import pytest

from replay.core.cards import CARD_BY_NAME, gather, spread
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.versions import resolve
from replay.core.view import among, view_of
from tests.support.random_play import ALL_GAMES, random_deal, tables_of
from tests.support.scripts import verified


def cards(text):
    return gather(CARD_BY_NAME[name] for name in text.split())


@pytest.mark.parametrize("game", ALL_GAMES)
def test_all_that_a_seat_knows_is_true_of_the_real_hands(game):
    rng = Random(game)
    for _, rules in rng.sample(list(tables_of(game, rng)), 8):
        positions = random_deal(rules, rng).positions()
        for deal in rng.sample(positions, min(6, len(positions))):
            seat = rng.choice(deal.table.seats)
            view = view_of(deal, seat)
            assert (view.deal.turn, view.deal.phase, view.deal.tricks) == (deal.turn, deal.phase, deal.tricks)
            assert view.hand == deal.hands[seat] & ~deal.face_down_for(seat)
            if deal.play:
                for holding in view.holdings:
                    hidden = 0 if holding.seat == seat else deal.hands[holding.seat]
                    assert holding.least <= among(hidden, holding.cards).bit_count() <= holding.most
                others = [card for it in deal.play.playing if it != seat for card in spread(deal.hands[it])]
                assert not gather(others) & ~view.unseen
                assert len(others) == sum(view.sizes)


@pytest.mark.parametrize("game", ["bela-two", "bela-three", "back-alley-solo", "bid-euchre-kokomo"])
def test_a_seat_knows_all_that_decides_its_own_moves(game):
    rules = resolve(game)
    for seed in range(150):
        deal = new_deal(rules, shuffled_setup(rules, rng := Random(seed), parted=True))
        while deal.phase is not Phase.OVER and not deal.cards_played():
            assert list(islice(deal.as_seen_by(deal.turn).moves(), 40)) == list(islice(deal.moves(), 40))
            deal.make(deal.turn, rng.choice(list(islice(deal.moves(), 3))))


BELA = """
game: bela
dealer: W
S: 9H JH AH JS 7C 8C + QC KD
E: 7H 9S 10S AD 10D 9C + KS QS
N: 8H 8S 7D 8D 9D JC + KC AC
W: 10H KH QH AS 7S JD + QD 10C
"""


def test_before_the_call_a_bela_player_has_seen_six_cards():
    view = view_of(verified(BELA + "stop").records[0].deal, 2)
    assert view.hand == view.seen == cards("9H JH AH JS 7C 8C")
    assert view.sizes == (8, 8, 2, 8)
    assert view.deal.setup.known_hands() == {2: view.hand}


def test_a_player_who_did_not_beat_holds_nothing_higher():
    deal = verified(BELA + "bids: S hearts\ntrick 1: S AH; E 7H\nstop").records[0].deal
    (holding,) = view_of(deal, deal.table.seat_named["N"]).holdings
    assert (holding.cards, holding.most, holding.why, holding.trick) == (cards("JH 9H"), 0, "must-beat", 1)


def test_declared_cards_are_seen_by_all():
    deal = verified(BELA + "bids: S hearts\nN declares 7D 8D 9D\nstop").records[0].deal
    assert view_of(deal, 2).seen == deal.hands[2] | cards("7D 8D 9D")
