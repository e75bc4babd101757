"""Bela for three and for two. The expected figures are worked out by hand from the rules."""

from dataclasses import replace
from random import Random

import pytest

from replay.analysis.solver import values_at
from replay.core.cards import CARD_BY_NAME, gather, spread
from replay.core.ruleset import Game
from replay.core.settings import RuleError
from replay.core.versions import resolve
from replay.core.view import view_of
from replay.games.bela.rules import BelaRules
from tests.support.commentary import noticed, said, steps_of
from tests.support.random_play import random_deal
from tests.support.scripts import code_of, score_of, verdict_of, verified

THREE = """\
game: bela-three
dealer: P3
P1: JH 9H AH 10H KH AS + 10S AD 10D 7C
P2: 7H 7S 8S 9S JS QS + KS 7D 8D 9D
P3: 8H JD QD KD 8C 9C + JC QC KC AC
kitty: QH 10C
"""
CALLED = THREE + "bids: P1 hearts\n"
DISCARDED = CALLED + "P1 discards 7C 10C\n"
SWEEP = """\
trick 1: JH 7H 8H
trick 2: 9H 7S 8C
trick 3: AH 8S 9C
trick 4: 10H 9S JC
trick 5: KH JS QC
trick 6: QH 7D KC
trick 7: AS QS AC
trick 8: 10S KS JD
trick 9: AD 8D QD
trick 10: 10D 9D KD
"""
TWO = """\
game: bela-two
dealer: P2
P1: JH 9H AS 10S KS 7C + 8C 9C 7D 8D
P2: 7H KH AC 10C AD 10D + 7S 8S QD KD
turned: QH
"""


def cards(text):
    return gather(CARD_BY_NAME[name] for name in text.split())


def deal_of(script):
    return verified(script + "stop").records[0].deal


def key_of(script):
    (problem,) = verdict_of(script + "\nstop").problems
    return problem.fault.key


class TestThree:
    def test_the_caller_is_one_side_and_each_player_has_a_column(self):
        deal = deal_of(DISCARDED)
        assert (deal.sides.names, deal.columns.names) == (("P1", "P2+P3"), ("P1", "P2", "P3"))

    def test_the_discards_count_for_the_caller(self):
        assert score_of(DISCARDED + SWEEP + "points: P1 162") == {"P1": 162 + 90, "P2": 0, "P3": 0}

    def test_declarations_without_a_trick_go_to_nobody_but_still_win_the_contest(self):
        declared = "P1 declares QH KH AH\nP2 declares 7S 8S 9S\nP3 declares JC QC KC AC\n"
        assert score_of(DISCARDED + declared + SWEEP) == {"P1": 252, "P2": 0, "P3": 0}

    def test_the_solver_counts_the_discards(self):
        deal = verified(DISCARDED + SWEEP).records[0].deal
        assert values_at(deal, [2])[2][CARD_BY_NAME["JH"]] == 162

    def test_a_belot_scores_the_target(self):
        script = THREE.replace("AS + 10S", "7H + 8H").replace("P2: 7H", "P2: AS").replace("P3: 8H", "P3: 10S")
        script += "bids: P1 hearts\nP1 discards 7C 10C\nP1 declares 7H 8H 9H 10H JH QH KH AH\nwinner: P1"
        assert score_of(script)["P1"] == 701
        assert score_of("rule target: 301\n" + script)["P1"] == 301

    @pytest.mark.parametrize(
        ("script", "key"),
        [
            (THREE + "bids: P1 pass", "must-bid.first"),
            ("rule calling: round\n" + THREE + "bids: pass; pass; pass", "must-bid.dealer"),
            (THREE + "contract: P2 hearts", "out-of-turn.first-calls"),
            (CALLED + "P1 discards 7C", "wrong-exchange.discard-count"),
            (CALLED + "P1 discards 7C 7C", "not-in-hand"),
            (CALLED + "P2 discards 7S 8S", "out-of-turn.discards"),
            (CALLED + "P2 declares 7S 8S 9S", "false-declaration.undiscarded"),
            (CALLED + "trick 1: JH", "wrong-exchange.skipped"),
            (DISCARDED + "P1 discards AS 10S", "wrong-exchange.no-discards"),
            (DISCARDED + "P1 swaps", "not-in-game.move"),
            ("rule trickless: opponents\n" + THREE, "unknown-rule.two-sides-only"),
        ],
    )
    def test_refusals(self, script, key):
        assert key_of(script) == key

    def test_only_the_caller_sees_the_kitty_and_the_discards(self):
        assert view_of(deal_of(THREE), 0).seen == cards("JH 9H AH 10H KH AS")
        assert view_of(deal_of(CALLED), 0).hand == cards("JH 9H AH 10H KH AS 10S AD 10D 7C QH 10C")
        deal = deal_of(DISCARDED)
        assert view_of(deal, 0).unseen == deal.hands[1] | deal.hands[2]
        defender = view_of(deal, 1)
        assert defender.seen == deal.hands[1]
        assert (defender.deal.setup.kitty, defender.deal.points_by(deal.columns)) == (0, (0, 0, 0))

    def test_a_defender_who_imagines_the_hands_imagines_the_discards_too(self):
        deal = deal_of(DISCARDED)
        imagined = view_of(deal, 1).imagine([deal.hands[0], 0, deal.hands[2]])
        assert imagined.cardplay.taken_by(0) == 10

    def test_the_commentary_keeps_the_discards_from_the_others(self):
        (step,) = steps_of(DISCARDED + "stop", "exchange")
        assert "worth 10 points" in said(step)
        assert step.private == 0
        assert "P2 and P3 now play together against P1." in said(steps_of(CALLED + "stop", "contract")[0])


class TestTwo:
    def test_the_swap_changes_the_hand_and_the_turned_card(self):
        deal = deal_of(TWO + "bids: P1 hearts\nP2 swaps\ntrick 1: JH; QH bela\n")
        assert deal.turned == (CARD_BY_NAME["7H"],)
        assert deal.declared_by(deal.columns) == (0, 20)

    @pytest.mark.parametrize("swap", ["P2 swaps 7H", "P2 mijenja sedmicu", "P2 عوض می‌کند"])
    def test_spellings_of_the_swap(self, swap):
        assert deal_of(f"{TWO}bids: P1 hearts\n{swap}\n").swapper == 1

    def test_without_a_plus_any_seven_may_have_been_among_the_first_six(self):
        script = TWO.replace("7H KH", "7S KH").replace("+ 7S", "+ 7H") + "bids: P1 hearts\nP2 swaps\n"
        assert key_of(script) == "wrong-exchange.swap-picked-up"
        assert deal_of(script.replace("+", "")).swapper == 1

    @pytest.mark.parametrize(
        ("moves", "key"),
        [
            ("bids: spades", "bid-not-allowed.turned-suit"),
            ("bids: pass; pass; hearts", "bid-not-allowed.passed-suit"),
            ("bids: pass; pass; pass; pass", "must-bid.second-round"),
            ("bids: pass; P2 swaps", "wrong-exchange.swap-early"),
            ("bids: hearts; P1 swaps", "wrong-exchange.swap-not-held"),
            ("bids: hearts; P2 swaps; P2 swaps", "wrong-exchange.swap-not-held"),
            ("bids: hearts; P2 swaps KH", "wrong-exchange.swap-card"),
            ("bids: pass; pass; spades; P2 swaps", "wrong-exchange.swap-suit"),
            ("bids: hearts; P1 declares 7C 8C 9C; P2 swaps", "wrong-exchange.swap-late"),
            ("bids: hearts; trick 1: JH; P2 swaps", "wrong-exchange.swap-late"),
        ],
    )
    def test_refusals(self, moves, key):
        assert key_of(TWO + moves) == key

    def test_one_card_is_turned_and_it_is_in_no_hand(self):
        assert code_of(TWO.replace("QH", "QH 8H") + "stop") == "bad-turned"
        assert code_of(TWO.replace("QH", "JH") + "stop") == "duplicate-card"

    def test_an_ending_needs_no_turned_card(self):
        assert verified("game: bela-two\ncontract: P1 hearts\nlead: P1\nP1: JH\nP2: 7H\ntrick 1: JH 7H\npoints: P1 30")

    def test_the_turned_card_is_out_of_play_until_it_is_swapped(self):
        before, after = deal_of(TWO + "bids: hearts\n"), deal_of(TWO + "bids: hearts\nP2 swaps\n")
        assert not view_of(before, 0).unseen & cards("QH")
        view = view_of(after, 0)
        assert not view.unseen & cards("7H")
        assert [(it.seat, it.cards, it.least) for it in view.holdings] == [(1, cards("QH"), 1)]

    def test_no_player_is_told_the_total_while_it_depends_on_hidden_cards(self):
        (step,) = steps_of(TWO + "bids: hearts\nstop", "contract")
        assert "depends on the cards dealt" in said(step)

    def test_a_swap_that_was_missed_is_pointed_out(self):
        (step,) = steps_of(TWO + "bids: hearts\ntrick 1: JH\nstop", "card")
        assert "P2 could have swapped" in noticed(step)


@pytest.mark.parametrize("game", ["bela-three", "bela-two"])
def test_random_deals_score_as_a_plain_count_does(game):
    rng, rules = Random(game), resolve(game)
    for _ in range(150):
        deal = random_deal(rules, rng)
        seats, worth, caller = deal.table.seats, rules.ranking(deal.strain).points, deal.bidder
        won = [[card for trick in deal.tricks if trick.winner == seat for card in trick.cards] for seat in seats]
        own = [sum(worth[card] for card in taken) for taken in won]
        own[deal.tricks[-1].winner] += 10
        own[caller] += sum(worth[card] for card in spread(deal.discards))
        for seat, declared in enumerate(deal.declared_by(deal.columns)):
            own[seat] += 90 * (len(won[seat]) == 10 * len(seats))
            if won[seat] or len(seats) == 2:
                own[seat if won[seat] else 1 - seat] += declared
        if 2 * own[caller] <= sum(own):
            own = [0 if seat == caller else sum(own) if len(seats) == 2 else own[seat] for seat in seats]
        assert list(deal.outcome.score) == own


@pytest.mark.parametrize(
    ("game", "changes", "key"),
    [
        ("bela", {"hand": 9}, "short-pack"),
        ("bela", {"undealt": "kitty"}, "none-undealt"),
        ("bela", {"hand": 5}, "seen-above-hand"),
        ("bela", {"plain": {12: 11, 11: 4}}, "other-ranks"),
        ("bela", {"fours": {0: 100}}, "rank-not-in-pack"),
        ("bela-two", {"calling": "first"}, "turned-needs-round"),
        ("bela-three", {"trickless": "opponents"}, "no-single-opponent"),
    ],
)
def test_settings_that_contradict_each_other_are_refused(game, changes, key):
    with pytest.raises(RuleError) as refused:
        BelaRules(Game(resolve(game).version), replace(resolve(game).settings, **changes))
    assert refused.value.fault.key == f"bad-rule.{key}"
    assert set(changes) & set(refused.value.blame)
