"""Scripts of random legal play, with all their claims."""

from itertools import cycle, islice
from random import Random

from replay.games import resolve
from replay.notation.layout import write_script
from replay.notation.statements import Header
from replay.verify.transcript import transcribe
from tests.support.random_play import random_deal


def random_scripts(games, count, seed=0):
    """Each script with its number of moves. The games take turns."""
    rng = Random(seed)
    for game in islice(cycle(games), count):
        deal = random_deal(resolve(game), rng)
        yield write_script([Header("game", game), *transcribe(deal)]), len(deal.log)
