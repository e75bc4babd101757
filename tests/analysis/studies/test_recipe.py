"""The recipe is frozen. If this fails, a figure has changed its meaning: undo the change, or name a new recipe."""

from hashlib import sha256

import pytest

from replay.analysis.studies import measuring, recipe
from replay.core.cards import spread
from replay.core.versions import resolve
from replay.notation.writer import write_cards, write_move

DIGESTS = {
    "bela": "7ef2d98924b6",
    "bela-three": "2bdfc16e1fc5",
    "bela-two": "ba01e79ff119",
    "bid-euchre": "aa0fd1d735b7",
    "bid-euchre-kokomo": "854ac39cd6e2",
    "bid-euchre-pepper": "12109fe9d958",
    "back-alley": "b17d7e28b6c1",
}


def digest_of(game):
    shuffles, words = recipe.Shuffles(game, (), len(resolve(game).table.seats), (), None), []
    for number in range(recipe.BATCH):
        words += [write_cards(spread(hand)) for hand in shuffles.start(number).deal.hands]
        for onlooker in list(shuffles.positions(number, with_play=True))[:1]:
            words += [f"{seat} {write_move(move)}" for seat, move in onlooker.deal.log]
    return sha256("\n".join(words).encode()).hexdigest()[:12]


@pytest.mark.parametrize("game", DIGESTS)
def test_the_first_deals_are_those_of_the_recipe(game, monkeypatch):
    monkeypatch.setenv("REPLAY_CACHE", "off")
    assert (recipe.RECIPE, digest_of(game)) == ("plain-1", DIGESTS[game])


def test_the_sample_is_as_large_as_the_manual_says():
    assert (measuring._CASES, measuring._CASES_OF_LARGE_HANDS, recipe.MOST_DEALS) == (1000, 300, 6000)
