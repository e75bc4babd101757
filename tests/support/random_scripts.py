"""Scripts of random legal play, with all their claims."""

from itertools import cycle, islice
from random import Random

from replay.analysis.dealing import pick, shuffled_setup
from replay.engine.deal import Phase
from replay.games import resolve
from replay.moves import PASS
from replay.notation.layout import write_script
from replay.notation.statements import Header
from replay.verify.transcript import transcribe


def random_deal(rules, rng):
    """Players pass half the time that they may, or every auction would end at the top of the ladder."""
    deal = rules.deal(shuffled_setup(rules, rng))
    while deal.phase is not Phase.OVER:
        passes = deal.phase is Phase.BIDDING and not deal.refusal(deal.turn, PASS) and rng.random() < 0.5
        assert deal.make(deal.turn, PASS if passes else pick(rng, list(islice(deal.moves(), 200)))) is None
    return deal


def random_scripts(games, count, seed=0):
    """Each script with its number of moves. The games take turns."""
    rng = Random(seed)
    for game in islice(cycle(games), count):
        deal = random_deal(resolve(game), rng)
        yield write_script([Header("game", game), *transcribe(deal)]), len(deal.log)
