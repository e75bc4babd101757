"""A deal that a program sets up for itself."""

import pickle

import pytest

import replay
from tests.support.commands import replay as run
from tests.support.scripts import GUIDE, GUIDE_HANDS

HANDS = dict(line.split(": ") for line in GUIDE_HANDS.splitlines())


@pytest.mark.parametrize("game", ["bela", "bela-three", "bela-two", "bid-euchre", "back-alley"])
def test_the_rest_are_dealt_around_the_given_cards(game):
    first, *_, last = replay.Deal(game).seats
    size = {"cards": 13} if game == "back-alley" else {}
    deals = [replay.Deal(game, seed=seed, hands={last: "JH A♠", first: ["9D"]}, **size) for seed in range(8)]
    for deal in deals:
        assert {"JH", "AS"} <= set(deal.hand(last))
        assert "9D" in deal.hand(first)
        assert replay.check(deal.script())
    assert len({deal.script() for deal in deals}) == len(deals)


def test_the_longest_hand_gives_the_size_where_that_varies():
    assert len(replay.Deal("back-alley", hands={"S": "AS KS QS"}).hand("N")) == 3


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        ({"X": "JH"}, "no seat 'X'"),
        ({"S": "JH", "N": "JH"}, "no more JH"),
        ({"S": "2H"}, "has no 2H"),
        ({"S": "JH ZZ"}, "not a hand"),
        ({"S": HANDS["S"] + " AS"}, "9 cards"),
    ],
)
def test_hands_that_make_no_deal_are_refused(hands, message):
    with pytest.raises(ValueError, match=message):
        replay.Deal("bela", hands=hands)


def test_the_bidder_the_contract_and_who_is_winning():
    deal = replay.Deal("bela", hands=HANDS, dealer="W")
    assert "+ KS JS" in deal.script()
    assert (deal.bidder, deal.contract, deal.winning) == (None, None, None)
    deal.make("clubs")
    assert (deal.bidder, deal.contract, deal.winning) == ("S", "clubs", None)
    winning = [deal.make(card) or deal.winning for card in ("JD", "KD", "QD", "AD")]
    assert winning == ["S", "E", "E", None]


def test_a_game_log_that_breaks_off_is_played_on():
    script = GUIDE[: GUIDE.index("trick 2")] + "stop\n"
    log = run("convert", "--to", "json", "-", stdin=script).stdout.replace('"stop": true', '"stop": false')
    assert replay.Deal.from_script(log).script() == replay.Deal.from_script(script).script()


def test_a_deal_keeps_the_totals_that_it_can_go_out_from():
    start = GUIDE[: GUIDE.index("trick 1")].replace("dealer:", "rule going-out: at-once\nbefore: NS 990\ndealer:")
    deal = pickle.loads(pickle.dumps(replay.Deal.from_script(start)))
    assert (deal.values(), deal.advice()) == (None, None)
    while deal.turn:
        deal.make(deal.suggest())
    assert len(deal.tricks) == 1
    assert replay.check(deal.script())
