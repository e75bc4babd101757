"""A program written for the second release. It uses every name, argument and field that was new in it."""

import copy
import pickle
from collections.abc import Mapping

import replay
from replay import Advice, Choice, Deal, Trick

ENDING = "game: bela\ncontract: S hearts\nlead: S\nS: KS JD\nE: 9S 10D\nN: 8S 8D\nW: 10S QS\ntrick 1: S KS"


def raised(kind, function, *args, **options):
    try:
        function(*args, **options)
    except kind as error:
        return error
    raise AssertionError(f"{function} did not raise {kind}")


def check():
    assert replay.check_file("sheets/euchre.csv").results[0].deals[1].score == {"NS": 6, "EW": -7}
    for file in ("logs/record.deal.json", "pages/page.html", "pages/page.rst", "own/deals.deal"):
        assert replay.check_file(file).ok, file
    assert "<html" in replay.render_file("sheets/bela.csv", analysis=False)


def look():
    deal = Deal.from_script(ENDING)
    assert (deal.trumps, deal.trick, deal.tricks) == ("hearts", (("S", "KS"),), ())
    for card in ("9S", "8S", "10S"):
        deal.make(card)
    (trick,) = deal.tricks
    assert isinstance(trick, Trick)
    assert trick == Trick(cards=(("S", "KS"), ("E", "9S"), ("N", "8S"), ("W", "10S")), winner="W", points=14)
    assert Deal("bela", seed=1).trumps is None


def take_back():
    deal = Deal.from_script(ENDING)
    for twin in (deal.copy(), copy.copy(deal), copy.deepcopy(deal), pickle.loads(pickle.dumps(deal))):
        assert twin.undo() == "S KS"
        assert (twin.turn, deal.turn) == ("S", "E")
    raised(IndexError, Deal("bela", seed=1).undo)


def judge():
    deal = Deal.from_script(ENDING)
    deal.undo()
    assert dict(deal.values(budget=100_000)) == {"KS": 0, "JD": 0}
    assert Deal("bela", seed=1).values() is None
    assert deal.suggest() in deal.legal_moves()
    assert deal.suggest(level="beginner") in deal.legal_moves()
    raised(ValueError, deal.suggest, "wizard")

    advice = deal.advice(20, budget=100_000)
    assert isinstance(advice, Advice)
    assert isinstance(advice, Mapping)
    assert (advice.seat, advice.exact, set(advice), set(advice.choices)) == ("S", True, {"KS", "JD"}, {"KS", "JD"})
    assert advice.layouts > 0
    best = next(iter(advice.values()))
    assert isinstance(best, Choice)
    assert best.sound is True
    low, high = best.intervals["mean"]
    assert low <= best.mean <= high
    assert (best.makes, best.margin) == (None, None)
    twin = Choice(mean=best.mean, makes=None, margin=None, sound=True, intervals=best.intervals)
    assert Advice(seat="S", layouts=1, exact=True, choices={"KS": twin})["KS"].mean == best.mean
    assert Deal("bid-euchre-cutthroat", seed=1).advice(layouts=10) is None


def deal_the_new_games():
    assert Deal("bela-three", seed=1).hand("P1") == ["AS", "KS", "10H", "KH", "KD", "9D", "8D", "KC", "8C", "7C"]
    assert Deal("bela-two", seed=1).hand("P1") == ["AS", "KS", "10H", "KH", "KD", "9D", "8D", "KC", "8C", "7C"]
    assert Deal("bid-euchre-pepper", seed=1).hand("N") == ["AH", "10H", "9H", "AD", "KC", "9C"]


check()
look()
take_back()
judge()
deal_the_new_games()
