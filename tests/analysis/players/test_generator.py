from random import Random

import pytest

from replay.analysis.players import (
    NoSuchRuleError,
    NotFoundError,
    generate,
    play_sensibly,
    player_for,
    showable,
    showing,
)
from replay.core.cards import BIG_JOKER, CARD_BY_NAME, LITTLE_JOKER, Strain, gather, is_joker, spread
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import PASS, Bid, Declare, Play
from replay.core.ruleset import Setup
from replay.core.versions import game_ids, resolve

HOUSES = [
    ("bela", {"direction": "clockwise", "shared-cards": "no"}, None),
    ("bid-euchre", {"min-bid": "12"}, None),
    ("bid-euchre", {"hand": "1", "lone": "5"}, None),
    ("bid-euchre", {"hand": "6", "lone": "9", "lone-exchange": "6", "leader": "after-dealer"}, 6),
    ("bid-euchre-hoosier", {"hand": "7"}, 5),
    ("bid-euchre-racehorse", {"min-no-trump": "5"}, 8),
    ("back-alley", {"boards": "independent", "schedule": "1-2"}, None),
    ("back-alley", {"boston": "yes", "redeal": "yes", "rainbow": "four-eight-twelve", "trump": "spades"}, None),
    ("back-alley-solo", {"second-deuce": "yes"}, 2),
]
RULESETS = [pytest.param(resolve(game), id=game) for game in game_ids()]
RULESETS += [pytest.param(resolve(game, tuple(house.items()), n), id=f"{game} {house}") for game, house, n in HOUSES]


def replayed(deal, moves=None):
    again = new_deal(deal.rules, deal.setup)
    for seat, move in deal.log[:moves]:
        assert again.make(seat, move) is None
    return again


def hand(names):
    return gather(CARD_BY_NAME[name] for name in names.split())


def dealt_around(rules, first, size, **more):
    """A deal in which the first to call holds these cards, and the others share the rest."""
    rest = spread(rules.pack)
    for card in [*spread(hand(first)), *more.get("turned", ())]:
        rest.remove(card)
    return Setup(3, size, (hand(first), *(gather(rest[seat::3][:size]) for seat in range(3))), **more)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_deal_is_legal_whole_and_the_same_for_the_same_seed(rules):
    deal, twin = generate(rules, 1), generate(rules, 1)
    assert replayed(deal).outcome == deal.outcome
    assert deal.outcome.result != "thrown in"
    assert (twin.setup, twin.log) == (deal.setup, deal.log)


def test_seeds_differ_in_sign_too():
    assert len({generate(resolve("bela"), seed).setup for seed in (-1, 0, 1)}) == 3


@pytest.mark.parametrize("game", ["bela", "bid-euchre-barrie", "bid-euchre-cutthroat", "back-alley"])
def test_no_move_depends_on_another_hand(game):
    deal, rng = generate(resolve(game), 2), Random(0)
    for position, (seat, move) in enumerate(deal.log):
        state = replayed(deal, position)
        others = [other for other in state.table.seats if other != seat]
        hidden = [card for other in others for card in spread(state.hands[other])]
        rng.shuffle(hidden)
        for other in others:
            state.hands[other] = gather([hidden.pop() for _ in spread(state.hands[other])])
        assert player_for(deal.rules).move(state) == move


@pytest.mark.parametrize("game", ["bela", "bid-euchre-shawn", "bid-euchre-cutthroat"])
def test_most_contracts_are_made(game):
    results = [generate(resolve(game), seed).outcome.result for seed in range(20)]
    assert results.count("made") > 10


def test_a_strong_bela_hand_calls_declares_draws_trumps_and_announces_bela():
    rules = resolve("bela")
    deal = play_sensibly(rules, dealt_around(rules, "JH 9H AH KH QH AS 7C 7D", 8))
    moves = [move for seat, move in deal.log if seat == 0]
    assert moves[:3] == [
        Bid("bid", strain=Strain.HEARTS),
        Declare(tuple(spread(hand("JH QH KH AH")))),
        Play(CARD_BY_NAME["JH"]),
    ]
    assert deal.bela == 0


def test_a_weak_bela_hand_passes():
    rules = resolve("bela")
    assert play_sensibly(rules, dealt_around(rules, "7H 8H 7S QS 8D KD 7C 8C", 8)).log[0] == (0, PASS)


def test_a_hand_of_all_the_top_trumps_goes_alone():
    rules = resolve("bid-euchre-barrie")
    deal = play_sensibly(rules, dealt_around(rules, "JH JH JD JD AH AH KH KH", 8))
    assert deal.log[0] == (0, Bid("alone", strain=Strain.HEARTS))
    assert deal.outcome.score == (24, 0)


@pytest.mark.parametrize(
    ("house", "cards", "bid"),
    [
        ((), "BJ LJ AH KH", Bid("board")),
        ((), "2S 3S 2C 2D", PASS),
        ((("rainbow", "four"),), "BJ 2S 2C 2D", Bid("rainbow")),
        ((("rainbow", "free"),), "3H 2S 2C 2D", Bid("declares rainbow")),
        ((("redeal", "yes"),), "2S 3S 4S 2C 3C 2D", Bid("redeal")),
    ],
)
def test_back_alley_bids_fit_the_hand(house, cards, bid):
    rules = resolve("back-alley", house)
    setup = dealt_around(rules, cards, len(cards.split()), turned=(CARD_BY_NAME["2H"],))
    assert play_sensibly(rules, setup).log[0] == (0, bid)


def test_six_top_cards_without_trumps_bid_boston():
    rules = resolve("back-alley", (("boston", "yes"),))
    setup = dealt_around(rules, "AS KS QS JS AC KC 2D 3D 4D 2H 3H 4H 5H", 13, turned=(BIG_JOKER, LITTLE_JOKER))
    assert play_sensibly(rules, setup._replace(turned=(BIG_JOKER,))).log[0] == (0, Bid("boston"))


@pytest.mark.parametrize("game", ["back-alley", "back-alley-blind", "back-alley-small-pack", "back-alley-solo"])
def test_the_turned_cards_are_undealt_unless_cut_and_follow_the_rules_for_jokers(game):
    rules, rng = resolve(game), Random(3)
    setups = [shuffled_setup(rules, rng, max(rules.schedule)) for _ in range(200)]
    for setup in setups:
        assert rules.turned_refusal(setup) is None
        held = sum(setup.hands) & gather(setup.turned)
        assert bool(held) == (rules.undealt(setup.size) == 0)
    assert any(is_joker(setup.turned[0]) for setup in setups) == rules.settings.jokers


def test_the_size_follows_the_number_and_the_dealer_is_kept():
    deal = generate(resolve("back-alley"), 0, number=13, dealer=2)
    assert (deal.setup.size, deal.setup.number, deal.setup.dealer, deal.phase) == (1, 13, 2, Phase.OVER)


@pytest.mark.parametrize("wanted", [{"size": 14}, {"size": 0}, {"number": 27}, {"number": 0}, {"number": 1, "size": 5}])
def test_a_deal_that_the_schedule_lacks_is_refused(wanted):
    with pytest.raises(ValueError, match="has no deal"):
        generate(resolve("back-alley"), 0, **wanted)


SHOWN = {
    "bela": "bid-not-allowed must-bid false-declaration follow-suit must-beat must-trump must-overtrump",
    "bid-euchre-barrie": "bid-too-low bid-not-allowed wrong-exchange follow-suit",
    "bid-euchre-racehorse": "bid-too-low bid-not-allowed must-bid follow-suit",
    "back-alley": "bid-not-allowed follow-suit trump-lead highest-trump lowest-trump",
    "back-alley-solo-18": "bid-not-allowed false-declaration follow-suit must-trump must-overtrump",
}


@pytest.mark.parametrize("game", SHOWN)
def test_every_rule_of_a_game_can_be_shown(game):
    rules = resolve(game)
    assert showable(rules) == tuple(SHOWN[game].split())
    for code in showable(rules):
        found = showing(rules, code, 1)
        assert replayed(found.deal, found.position).make(found.seat, found.move).code == code


def test_a_rule_that_the_game_lacks_is_told_from_one_that_never_bit():
    with pytest.raises(NoSuchRuleError):
        showing(resolve("bela"), "trump-lead", 0)
    with pytest.raises(NotFoundError) as raised:
        showing(resolve("back-alley"), "follow-suit", 0, 3, size=1)
    assert raised.value.tries == 3
