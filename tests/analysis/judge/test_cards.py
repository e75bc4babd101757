from collections import defaultdict
from math import comb
from random import Random

import pytest

import replay
from replay.analysis.judge import Position, judge_at
from replay.analysis.judge.efforts import LOOKS
from replay.analysis.judge.estimates import Estimate, average, is_within
from replay.analysis.layouts import Layouts
from replay.core.cards import CARD_NAMES, spread
from replay.core.deal import Phase
from replay.core.moves import Play
from replay.core.versions import resolve
from replay.core.view import view_of
from tests.support.random_play import random_deal


def best_finish(deal, side):
    """The finished deal after best play, by trying every line through the engine."""
    if deal.phase is Phase.OVER:
        return deal
    mover = deal.sides.side_of[deal.turn]
    return max((best_finish(after(deal, card), side) for card in spread(deal.play.legal())), key=merit_for(mover))


def merit_for(side):
    def merit(end):
        tricks = end.tricks_by(end.sides)
        return end.counts_by(end.sides)[side], (not tricks[1 - side]) - (not tricks[side])

    return merit


def after(deal, card):
    deal = deal.copy()
    assert deal.make(deal.turn, Play(card)) is None
    return deal


@pytest.mark.parametrize("game", ["bela", "bela-two", "bid-euchre", "bid-euchre-barrie", "back-alley"])
def test_the_figures_are_those_of_trying_every_layout_and_line(game):
    rng, rules, done = Random(game), resolve(game), 0
    while done < 3:
        whole = random_deal(rules, rng, size=max(rules.schedule))
        if len(whole.tricks) < 3:
            continue
        deal = whole.positions()[-1 - rng.randint(1, 2) - len(whole.play.playing)]
        view, side = view_of(deal, deal.turn), deal.sides.side_of[deal.turn]
        if (layouts := Layouts(view)).count > 2000:
            continue
        sums, done = defaultdict(float), done + 1
        for layout, times in layouts.every().items():
            for card in spread(deal.play.legal()):
                end = best_finish(after(view.imagine(layout), card), side)
                sums[card, "mean"] += times * end.counts_by(end.sides)[side]
                sums[card, "margin"] += times * (end.outcome.score[side] - end.outcome.score[1 - side])
                sums[card, "makes"] += times * (end.outcome.result == "made")
        advice = judge_at(Position.of(deal, listens=False)).appraise()
        assert (advice.sample.exact, advice.sample.layouts) == (True, layouts.count)
        for (card, _), choice in advice.choices.items():
            for name, figure in choice.figures().items():
                if name != "makes" or game != "back-alley":
                    assert figure == pytest.approx(sums[card, name] / layouts.count)
            best = max(sums[other, "margin"] for other, _ in advice.choices)
            assert choice.sound == ((best - sums[card, "margin"]) / layouts.count <= rules.tolerance + 1e-9)


GUIDE = """
game: bela
dealer: W
S: 9H JH AH JS 7C 8C + QC KD
E: 7H 9S 10S AD 10D 9C + KS QS
N: 8H 8S 7D 8D 9D JC + KC AC
W: 10H KH QH AS 7S JD + QD 10C
"""


def test_shuffling_the_hidden_cards_changes_no_figure():
    play = "bids: S hearts\ntrick 1: S JH; E 7H; N 8H; W QH\ntrick 2: S 9H; E 9C; N 7D; W KH\n"
    moved = (
        GUIDE.replace("10S AD", "10S AC").replace("KC AC", "KC AD").replace("8S 7D", "7S 7D").replace("AS 7S", "AS 8S")
    )
    advice = replay.Deal.from_script(GUIDE + play).advice(layouts=50)
    assert (advice.exact, advice.layouts) == (False, 50)
    assert replay.Deal.from_script(moved + play).advice(layouts=50) == advice
    seen_by = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C + QC KD\n"
    assert replay.Deal.from_script(seen_by + play).advice(layouts=50) == advice


def test_a_call_is_judged_on_six_cards():
    moved = GUIDE.replace("+ QC KD", "+ KS QS").replace("9C + KS QS", "9C + QC KD")
    advice = replay.Deal.from_script(GUIDE).advice(layouts=25)
    assert list(advice) == ["spades", "hearts", "diamonds", "clubs"]
    assert replay.Deal.from_script(moved).advice(layouts=25) == advice
    assert advice["hearts"].makes > 0.5 > advice["diamonds"].makes
    with pytest.raises(ValueError, match="calls on 6 cards"):
        replay.Deal.from_script(GUIDE.replace(" +", "")).advice()


@pytest.mark.parametrize(("game", "cards"), [("bid-euchre-pepper", None), ("bela-three", None), ("back-alley", 3)])
def test_a_higher_bid_is_never_easier(game, cards):
    advice = replay.Deal(game, seed=3, cards=cards).advice(layouts=10)
    by_trumps = defaultdict(list)
    for contract, choice in advice.items():
        number, _, trumps = contract.partition(" ")
        assert 0 <= choice.makes <= 1
        by_trumps[trumps] += [choice.makes] if number.isdigit() else []
    assert len(advice) > 2
    assert all(chances == sorted(chances, reverse=True) for chances in by_trumps.values())


def test_an_ending_has_no_margin_and_goes_by_the_mean():
    ending = "game: bela\ncontract: S hearts\nlead: S\nS: JH 7S\nE: AS 8C\nN: 8S 7C\nW: 9H 10S\n"
    advice = replay.Deal.from_script(ending).advice()
    assert advice.layouts == 90  # six cards, two to each of three players
    assert {(choice.margin, choice.makes) for choice in advice.values()} == {(None, None)}
    best = max(choice.mean for choice in advice.values())
    assert all(choice.sound == (best - choice.mean <= 2.5) for choice in advice.values())


def test_three_sides_get_no_advice():
    deal = replay.Deal("bid-euchre-cutthroat", seed=1)
    while deal.turn and not any(move in CARD_NAMES for move in deal.legal_moves()):
        deal.make(deal.legal_moves()[-1])
    assert deal.turn
    assert deal.advice() is None


def test_a_verdict_from_a_sample_is_rarely_wrong():
    """A card gives away a little over 5, all of it in a few layouts that cost 300. Many samples have none of them."""
    share, wrong = 5.1 / 300, 0
    for size, *_ in LOOKS[:3]:
        for costly in range(40):
            shortfall = average([(300, costly), (0, size - costly)], exact=False, span=300)
            if is_within([shortfall], 5, 0.01 / len(LOOKS)):
                wrong += comb(size, costly) * share**costly * (1 - share) ** (size - costly)
    assert 0 < wrong < 0.01


def test_a_shortfall_on_the_limit_is_sound():
    assert is_within([Estimate(0.1 + 0.15, 0)], 0.25, 0.01) is True
    assert is_within([Estimate(0.25, 0.01)], 0.25, 0.01) is None
