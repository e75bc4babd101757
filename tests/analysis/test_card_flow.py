from itertools import permutations
from random import Random

import pytest

import replay
from replay.analysis.card_flow import can_share
from replay.core import limits
from replay.core.cards import gather, spread
from replay.core.holdings import Holding
from replay.core.view import among

SUITS = ("spades", "hearts", "diamonds", "clubs")
BELA = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C + QC KD\nbids: S hearts\n"
EIGHT = (
    "game: bid-euchre-racehorse\nplayers: 8\ndealer: P8\nseen by: P1\nP1: JH JD AH AS KS AC\ncontract: P1 3 no-trump\n"
)


def problems_of(script):
    return [(problem.code, problem.line) for problem in replay.check(script + "stop").problems]


def test_cards_can_be_shared_just_when_some_order_of_dealing_them_fits():
    rng, sizes, answers = Random(1), (2, 2, 1), []
    for _ in range(400):
        cards = spread(pack := gather(rng.sample([0, 1, 2, 3, 4] * 2, 5)))
        some = [among(pack, rng.getrandbits(5) | rng.getrandbits(5)) for _ in range(6)]
        allowed = [rng.choice([pack, it]) for it in some[:3]]
        holdings = [Holding(rng.randrange(2), it, *sorted(rng.choices(range(3), k=2)), "") for it in some[3:]]
        fits = any(
            all(not hand & ~may for hand, may in zip(hands, allowed, strict=True))
            and all(it.least <= (hands[it.seat] & it.cards).bit_count() <= it.most for it in holdings)
            for hands in ((gather(order[:2]), gather(order[2:4]), gather(order[4:])) for order in permutations(cards))
        )
        assert can_share(cards, sizes, allowed, holdings) == fits
        answers.append(fits)
    assert 100 < sum(answers) < 300


@pytest.mark.parametrize(
    ("lines", "problems"),
    [
        (["has 1+ spades", "has 0-2 spades", "has 2+ spades", "has 2 spades"], []),
        (["has 2+ spades", "has 0-4 spades", "has 0-1 spades"], [("wrong-claim", 8)]),
        (["lacks AS KS", "lacks AD", "has KS"], [("wrong-claim", 8)]),
        (["has AS", "has KS", "has 0-1 spades"], [("wrong-claim", 8)]),
    ],
)
def test_assumptions_about_one_hand_add_up(lines, problems):
    assert problems_of(BELA + "".join(f"assume W {line}\n" for line in lines)) == problems


def test_there_is_a_limit_to_assumptions(monkeypatch):
    monkeypatch.setattr(limits, "ASSUMPTIONS", 3)
    assert problems_of(BELA + "assume W has hearts\n" * 4) == [("limit", 9)]


def test_every_length_at_a_table_of_eight_may_be_assumed_but_is_too_much_for_advice():
    lengths = "".join(f"assume P{seat} has 1-2 {suit}\n" for seat in range(2, 9) for suit in SUITS)
    assert problems_of(EIGHT + lengths) == []
    assert problems_of(EIGHT + lengths + "trick 1: P1 AH sound\n") == [("limit", 35)]


def test_lengths_that_need_more_cards_than_there_are_are_refused():
    """P1 holds two of the twelve hearts, so five others can have two each, and a sixth can't."""
    assert problems_of(EIGHT + "".join(f"assume P{seat} has 2+ hearts\n" for seat in range(2, 9))) == [
        ("wrong-claim", 12)
    ]
