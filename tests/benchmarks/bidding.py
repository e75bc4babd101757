"""Our calls against another bidder's: ``python -m tests.benchmarks.bidding GAME DEALS [LEVEL]``.

Each deal is bid twice, with our player on one side and then on the other, and is scored as if played with open hands.
The other bidder is the course's rule in Bela, and the release's player elsewhere. Exits with 1 if a bar is missed.
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

from replay.analysis.judge import Position
from replay.analysis.judge.results import Results, finishes
from replay.analysis.players import player_for
from replay.analysis.players.strong import suggest
from replay.analysis.solver import worth_of_position
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.versions import resolve
from tests.support.bidders import as_released, by_the_course


def ours(level):
    return lambda deal: suggest(Position.of(deal), level)


def bid(rules, setup, bidders):
    """The deal once the calling is over. ``bidders`` has one for each side."""
    deal = new_deal(rules, setup)
    while deal.phase in (Phase.BIDDING, Phase.NAMING):
        deal.make(deal.turn, bidders[deal.columns.side_of[deal.turn]](deal))
    return deal


def with_open_hands(deal, side):
    """The side's result from here on, if everyone plays best."""
    (worth,) = worth_of_position(deal.cardplay, [deal.hands], keep=True)
    return Results(deal, side)[finishes(deal, side, [worth])[0]]


def margin(deal, side):
    if deal.play:
        player_for(deal.rules).declare_all(deal)
    if deal.phase is Phase.OVER:
        return deal.outcome.score[side] - deal.outcome.score[1 - side]
    return with_open_hands(deal, side).margin


def mean_and_error(figures):
    return fmean(figures), 1.96 * stdev(figures) / sqrt(len(figures))


def main(game="bela", deals=1500, level="strong"):
    rules, rng, us = resolve(game), Random(1), ours(level)
    them = by_the_course if game == "bela" else as_released
    setups = [shuffled_setup(rules, rng, parted=True) for _ in range(int(deals))]
    gains = [(margin(bid(rules, it, (us, them)), 0) + margin(bid(rules, it, (them, us)), 1)) / 2 for it in setups]
    gain, error = mean_and_error(gains)
    thrown_in = fmean(bool(bid(rules, it, (us, us)).thrown_in) for it in setups[:200]) if game != "bela" else 0
    print(f"{game}, {deals} deals: {level} gains {gain:.2f} ± {error:.2f} in margin, and throws in {thrown_in:.1%}")
    return gain < 3 if game == "bela" else gain < error or (game == "bid-euchre" and thrown_in >= 0.03)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
