from random import Random

import pytest

import replay
from replay.analysis.judge import Effort, Position
from replay.analysis.players.strong import LEVELS, suggest
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Bid
from replay.core.versions import game_ids, resolve


def small_deal(game, seed):
    rules = resolve(game)
    size = min((size for size in rules.schedule if size >= 4), default=rules.schedule[0])
    return new_deal(rules, shuffled_setup(rules, Random(seed), number=rules.schedule.index(size) + 1, parted=True))


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr("replay.analysis.players.strong.QUICK", Effort(12, 30_000, 100))


@pytest.mark.parametrize("game", game_ids())
def test_both_levels_finish_a_deal_of_every_game_with_legal_moves(game):
    deal = small_deal(game, 1)
    while deal.phase is not Phase.OVER:
        move = suggest(Position.of(deal), LEVELS[deal.turn == 0])
        assert not deal.refusal(deal.turn, move)
        deal.make(deal.turn, move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["bela", "bid-euchre-barrie", "back-alley", "back-alley-individual"])
def test_moving_hidden_cards_changes_no_move(game, level):
    deal, rng = small_deal(game, 2), Random(0)
    while deal.phase is not Phase.OVER and all(type(move) is Bid for _, move in deal.log):
        others = [seat for seat in deal.table.seats if seat != deal.turn]
        turned_round = dict(zip(others, others[1:] + others[:1], strict=True))
        hands, picked_up = (
            tuple(it[turned_round.get(seat, seat)] for seat in deal.table.seats) if it else it
            for it in (deal.setup.hands, deal.setup.picked_up)
        )
        position = Position.of(deal)
        twin = position._replace(setup=deal.setup._replace(hands=hands, picked_up=picked_up))
        move = suggest(position, level)
        assert twin.deal().log == deal.log
        assert suggest(twin, level) == move
        deal.make(deal.turn, move if type(move) is Bid else rng.choice(list(deal.moves())))


LONE = """game: bid-euchre-barrie
before: NS {}, EW 0
dealer: E
S: JH JH JD JD AH AH KH KS
W: KH QH QH AD KD QD AC KC
N: AS AS KS QS QS JS JS QC
E: AD KD QD AC KC QC JC JC
"""


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_goes_alone_for_the_last_point_of_a_match(level):
    assert replay.Deal.from_script(LONE.format(0)).suggest("beginner").startswith("alone")
    target = resolve("bid-euchre-barrie").target
    assert replay.Deal.from_script(LONE.format(target - 1)).suggest(level)[0].isdigit()


def test_a_beginner_who_needs_every_trick_leads_the_card_most_likely_to_win():
    script = "game: back-alley\ndealer: E\nturned: 2H\nS: KS 3C\nW: 4S 5C\nN: 5S 6C\nE: 6S 7C\n"
    assert replay.Deal.from_script(script + "bids: S board; W pass; N pass; E pass").suggest("beginner") == "KS"


def test_a_beginner_keeps_a_run_out_of_the_discards():
    script = """game: bela-three
dealer: P3
P1: JH 9H AH 7S 8S 9S + 10S AC KC QD
P2: 7H 8H 10H JS QS KS + 7C 8C KD 8D
P3: QH KH AS 9C 10C JC + QC 9D 10D AD
kitty: JD 7D
bids: P1 hearts
"""
    discards = replay.Deal.from_script(script).suggest("beginner").split()[1:]
    assert not {"7S", "8S", "9S", "10S"} & set(discards)


def test_the_strong_player_draws_the_last_trump_before_cashing_an_ace():
    deal = replay.Deal.from_script(
        "game: bela\ncontract: S hearts\nlead: S\nS: AS JH\nE: 7H 7D\nN: 8C 9C\nW: 10S 8D\nstop\n"
    )
    assert deal.suggest(level="strong") == "JH"


def test_suggest_says_why_it_has_no_move():
    deal = replay.Deal("bela", seed=1)
    with pytest.raises(ValueError, match="The levels are beginner, strong"):
        deal.suggest("expert")
    while deal.legal_moves():
        deal.make(deal.suggest("beginner"))
    with pytest.raises(ValueError, match="over"):
        deal.suggest()
