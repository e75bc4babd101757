from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from replay.analysis.calling import usual_call
from replay.analysis.calling.likely import LikelyLayouts
from replay.analysis.layouts import Layouts
from replay.core.cards import CARD_BY_NAME, spread
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Play
from replay.core.versions import game_ids, resolve
from replay.core.view import among, view_of
from tests.support.random_play import random_deal
from tests.support.scripts import view_at_the_end_of

LEAD = "game: bela\ndealer: W\nseen by: S\nS: 10H 9S 10C QD KS KH + 7H AH\nbids: S pass; E pass; N spades\n"


def share(view, layouts, player, card):
    seat = view.deal.table.seat_named[player]
    return sum(layout[seat] >> CARD_BY_NAME[card] & 1 for layout in layouts) / len(layouts)


def called(game, seed):
    rules = resolve(game)
    deal = new_deal(rules, shuffled_setup(rules, Random(seed), parted=True))
    while deal.phase in (Phase.BIDDING, Phase.NAMING):
        assert not deal.make(deal.turn, usual_call(deal))
    return deal


def test_the_caller_is_expected_to_hold_the_jack_and_a_player_who_passed_is_not():
    view = view_at_the_end_of(LEAD)
    heard, unheard = (LikelyLayouts(view, listens=listens).first(2000) for listens in (True, False))
    assert share(view, unheard, "N", "JS") == pytest.approx(1 / 3, abs=0.07)
    assert share(view, heard, "N", "JS") > 0.75
    assert share(view, heard, "E", "JH") < share(view, heard, "W", "JH")


def test_a_caller_who_does_not_lead_the_jack_is_less_likely_to_hold_it():
    views = (view_at_the_end_of(f"{LEAD}trick 1: S QD; E 7D; N AD; W 8D\n{lead}") for lead in ("", "trick 2: N 7C"))
    before, after = (share(view, LikelyLayouts(view, listens=True).first(2000), "N", "JS") for view in views)
    assert 0.3 < after / (1 - after) / (before / (1 - before)) < 0.7


def test_no_hand_is_ruled_out():
    view = view_at_the_end_of(LEAD + "assume N lacks spades")
    layouts = LikelyLayouts(view, listens=True).first(50)
    assert len(set(layouts)) == 50
    assert share(view, layouts, "N", "JS") == 0


@pytest.mark.parametrize("game", ["bela", "bela-three", "bid-euchre-barrie", "bid-euchre-cutthroat"])
def test_the_walk_finds_each_card_where_the_weights_of_all_the_layouts_put_it(game):
    rng, rules = Random(game), resolve(game)
    views = (view_of(it, it.turn) for _ in range(50) for it in random_deal(rules, rng).positions()[:-1] if it.play)
    view = next(it for it in views if 100 < Layouts(it).count < 1500 and LikelyLayouts(it, listens=True).has_heard)
    likely = LikelyLayouts(view, listens=True)

    def places(weights):
        found = Counter()
        for layout, weight in weights.items():
            for seat, hand in enumerate(layout):
                found.update({(seat, card): weight / weights.total() for card in set(spread(hand))})
        return found

    exact, walked = places(likely.every()), places(Counter(likely.first(2500)))
    assert max(abs(exact[place] - walked[place]) for place in exact | walked) < 0.05


@pytest.mark.parametrize("game", game_ids())
def test_every_layout_fits_all_that_the_seat_knows(game):
    rng = Random(game)
    positions = random_deal(resolve(game), rng).positions()
    deal = positions[len(positions) // 2]
    view = view_of(deal, deal.turn)
    for layout in LikelyLayouts(view, listens=True).first(10):
        assert tuple(hand.bit_count() for hand in layout) == view.sizes
        assert not Counter(card for hand in layout for card in spread(hand)) - Counter(spread(view.unseen))
        for it in view.holdings:
            assert it.least <= among(layout[it.seat], it.cards).bit_count() <= it.most


def test_a_larger_draw_begins_with_a_smaller_one():
    view = view_at_the_end_of(LEAD)
    grown = LikelyLayouts(view, listens=True)
    assert grown.first(5) == grown.first(20)[:5]
    assert grown.first(20) == LikelyLayouts(view, listens=True).first(20)


def test_few_deals_of_bid_euchre_are_thrown_in():
    assert sum(bool(called("bid-euchre", seed).thrown_in) for seed in range(200)) < 6


def test_the_model_is_frozen():
    """Lessons quote figures that rest on these calls and layouts. A better model needs a new name, not a new digest."""
    deals = [called(game, seed) for game in sorted(game_ids()) for seed in range(3)]
    views = [view_of(deal, deal.turn) for deal in deals if deal.phase is not Phase.OVER]
    for deal in (deal.copy() for deal in deals if deal.play):
        while deal.phase is Phase.PLAY and 2 * len(deal.tricks) < deal.setup.size - 1:
            deal.make(deal.turn, Play(spread(deal.play.legal())[0]))
        views += [view_of(deal, deal.turn)] if deal.phase is Phase.PLAY else []
    said = [[(seat, str(call)) for seat, call in deal.log] for deal in deals]
    found = repr((said, [LikelyLayouts(view, listens=True).first(1) for view in views]))
    assert sha256(found.encode()).hexdigest()[:16] == "fe443398e0818c26"
