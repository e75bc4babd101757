from collections import Counter
from itertools import permutations
from random import Random

import pytest

from replay.analysis.calling.likely import seed_of
from replay.analysis.layouts import Layouts
from replay.core.cards import CARD_NAMES, gather, remove, spread
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.holdings import Holding
from replay.core.moves import Play
from replay.core.versions import resolve
from replay.core.view import among, view_of
from tests.support.random_play import random_deal
from tests.support.scripts import verified


def with_hands(deal, seat, layout):
    """The same moves with other hidden cards, or None if the engine refuses one of them."""
    played = [[move.card for mover, move in deal.log if mover == it and type(move) is Play] for it in deal.table.seats]
    hands = tuple(gather(played[it], deal.hands[it] if it == seat else layout[it]) for it in deal.table.seats)
    again = new_deal(deal.rules, deal.setup._replace(hands=hands))
    return None if any(again.make(mover, move) for mover, move in deal.log) else again


def by_trying_all(deal, seat):
    """Deals the hidden cards in every order, and keeps the layouts in which the engine allows the play so far."""
    sizes = [0 if it == seat else hand.bit_count() for it, hand in enumerate(deal.hands)]
    hidden = [card for it, hand in enumerate(deal.hands) if it != seat for card in spread(hand)]
    found = set()
    for order in permutations(range(len(hidden))):
        rest = iter(order)
        found.add(tuple(frozenset(next(rest) for _ in range(size)) for size in sizes))
    layouts = Counter(tuple(gather(hidden[index] for index in hand) for hand in layout) for layout in found)
    return Counter({layout: times for layout, times in layouts.items() if with_hands(deal, seat, layout)})


def late_positions(game, count, **setup):
    rng, rules = Random(game), resolve(game)
    while count:
        deal = random_deal(rules, rng, **setup)
        if deal.tricks and not deal.sitting_out:
            count -= 1
            yield deal.positions()[-rng.randint(6, 9)]


@pytest.mark.parametrize(
    ("game", "setup"), [("bela", {}), ("bid-euchre-barrie", {}), ("back-alley-spade-deuce", {"size": 13})]
)
def test_the_layouts_are_those_in_which_the_engine_allows_the_play(game, setup):
    for deal in late_positions(game, 12, **setup):
        assert Layouts(view_of(deal, deal.turn)).every() == by_trying_all(deal, deal.turn)


def test_moving_hidden_cards_changes_nothing():
    rng = Random(1)
    for _ in range(20):
        deal = rng.choice(random_deal(resolve("bela"), rng).positions()[8:-1])
        view = view_of(deal, deal.turn)
        other = view_of(with_hands(deal, deal.turn, Layouts(view).draw(b"", range(1))[0]), deal.turn)
        assert other[1:] == view[1:]
        assert (other.deal.setup, other.deal.log, other.deal.hands) == (view.deal.setup, view.deal.log, view.deal.hands)


def test_draws_are_uniform_under_tight_constraints():
    """Each other player holds nearly a whole suit, which few deals in a billion would give."""
    rules = resolve("bela")
    hands = tuple(gather(card for card in spread(rules.pack) if card // 13 == suit) for suit in range(4))
    deal = new_deal(rules, shuffled_setup(rules, Random(0))._replace(hands=hands))
    tight = [Holding(1, hands[1], 8, 8, ""), Holding(2, hands[2], 7, 8, ""), Holding(3, hands[3], 7, 8, "")]
    layouts = Layouts(view_of(deal, 0), tight)
    # Either nothing is swapped between the last two hands, or one of eight cards for one of eight.
    assert layouts.count == len(layouts.every()) == 1 + 8 * 8
    drawn = Counter(layouts.draw(b"seed", range(6500)))
    assert drawn.keys() == layouts.every().keys()
    assert sum((times - 100) ** 2 / 100 for times in drawn.values()) < 105  # chi-squared, 64 degrees, 99.9%


def test_draws_are_uniform_with_doubled_cards():
    deal = max(late_positions("bid-euchre-barrie", 8), key=lambda it: Layouts(view_of(it, it.turn)).count)
    layouts, expected = Layouts(view_of(deal, deal.turn)), by_trying_all(deal, deal.turn)
    drawn = Counter(layouts.draw(b"seed", range(40 * expected.total())))
    assert drawn.keys() == expected.keys()
    assert sum((drawn[it] - 40 * times) ** 2 / (40 * times) for it, times in expected.items()) < 2 * len(expected)


def test_a_layout_keeps_the_kitty_out_of_the_hands():
    rules = resolve("bid-euchre-cutthroat")
    view = view_of(new_deal(rules, shuffled_setup(rules, Random(0))), 0)
    for layout in Layouts(view).draw(b"", range(20)):
        imagined = view.imagine(layout)
        assert [hand.bit_count() for hand in imagined.hands] == [7, 7, 7]
        assert remove(rules.pack, [card for hand in imagined.hands for card in spread(hand)]) == imagined.setup.kitty


def test_contradictory_holdings_leave_no_layout():
    rules = resolve("bela")
    view = view_of(new_deal(rules, shuffled_setup(rules, Random(0))), 0)
    suit = among(view.unseen, gather(range(13)))
    assert Layouts(view, [Holding(seat, suit, 3, 8, "") for seat in (1, 2, 3)]).count == 0


def test_a_seed_draws_the_same_layouts_in_every_release():
    """Authors' figures rest on the draw. These hands are frozen, like a release's samples, and must never be edited."""
    deal = (
        verified("game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JD 7C QC JS KS\nbids: S hearts\nstop").records[0].deal
    )
    view = view_of(deal, deal.turn)
    norths = [layout[deal.table.seat_named["N"]] for layout in Layouts(view).draw(seed_of(view), range(2))]
    assert [" ".join(CARD_NAMES[card] for card in spread(hand)) for hand in norths] == [
        "8S 10S QS 7H 8H 10H 8D QD",
        "8S 8H 10H QH KH 8D 10D KC",
    ]
