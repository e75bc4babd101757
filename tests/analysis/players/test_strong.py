from random import Random

import pytest

import replay
from replay.analysis.judge.likely import likely_layouts
from replay.analysis.players.strong import LEVELS, suggest
from replay.core.cards import spread
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Bid
from replay.core.versions import game_ids, resolve
from replay.core.view import view_of


def small_deal(game, seed):
    rules = resolve(game)
    size = min((size for size in rules.schedule if size >= 4), default=rules.schedule[0])
    return new_deal(rules, shuffled_setup(rules, Random(seed), number=rules.schedule.index(size) + 1, parted=True))


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr("replay.analysis.players.strong._NODES", 30_000)
    monkeypatch.setattr("replay.analysis.players.strong._CARDS_PLAYED_OUT", 100)
    monkeypatch.setattr("replay.analysis.players.strong._LAYOUTS", 16)


@pytest.mark.parametrize("game", game_ids())
def test_both_levels_finish_a_deal_of_every_game_with_legal_moves(game):
    deal = small_deal(game, 1)
    while deal.phase is not Phase.OVER:
        move = suggest(deal, LEVELS[deal.turn == 0])
        assert not deal.refusal(deal.turn, move)
        deal.make(deal.turn, move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["bela", "bid-euchre-barrie", "back-alley", "back-alley-individual"])
def test_moving_hidden_cards_changes_no_move(game, level):
    deal, rng = small_deal(game, 2), Random(0)
    while deal.phase is not Phase.OVER and not (deal.play and deal.play.trick):
        others = [seat for seat in deal.table.seats if seat != deal.turn]
        turned_round = dict(zip(others, others[1:] + others[:1], strict=True))
        twin = deal.copy()
        twin.hands[:] = [deal.hands[turned_round.get(seat, seat)] for seat in deal.table.seats]
        move = suggest(deal, level)
        assert suggest(twin, level) == move
        deal.make(deal.turn, move if type(move) is Bid else rng.choice(list(deal.moves())))


def test_the_caller_is_expected_to_hold_the_jack_of_trumps():
    deal = small_deal("bela", 0)
    caller = deal.turn
    deal.make(caller, call := next(move for move in deal.moves() if move.strain))
    jack = deal.rules.ranking(call.strain).suits[0][0]
    seat = next(seat for seat in deal.table.seats if seat != caller and jack not in spread(deal.hands[seat]))
    layouts = likely_layouts(view_of(deal, seat), 200)
    assert layouts.total() == 200
    # Without the call it would be one time in three.
    assert sum(times for layout, times in layouts.items() if jack in spread(layout[caller])) > 100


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
