"""The strong computer player against the beginner: ``python -m tests.benchmarks.strength [GAME [DEALS [MATCHES]]]``.

Each deal is bid once, by beginners, and played twice, with the strong player on one side and then on the other.
Matches are bid and played by both, each twice on the same shuffles. Exits with 1 if Bela misses a bar.
"""

import sys
from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from replay.analysis.judge import Position
from replay.analysis.players import generate
from replay.analysis.players.strong import suggest
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.match import Match
from replay.core.versions import resolve
from tests.benchmarks.peers import chess_seconds


def play_on(deal, strong, times, totals=()):
    """``strong`` is a column of the score sheet. The time of each move that was a choice is added to ``times``."""
    while deal.phase is not Phase.OVER:
        is_strong, start = deal.columns.side_of[deal.turn] == strong, process_time()
        is_choice = not deal.play or deal.play.legal().bit_count() > 1
        move = suggest(Position.of(deal, totals=totals), "strong" if is_strong else "beginner")
        times += [process_time() - start] if is_strong and is_choice else []
        deal.make(deal.turn, move)
    return deal


def gain(rules, seed, times):
    """What a side takes as the strong player, over its average with the levels one way round and the other."""
    whole = generate(rules, seed)
    start = next(position for position in whole.positions() if position.play)
    first, second = (play_on(start.copy(), strong, times) for strong in (0, 1))
    return (first.counts_by(first.columns)[0] - second.counts_by(second.columns)[0]) / 2


def match_won(rules, seed, strong, times):
    rng, match = Random(seed), Match(rules, None)
    while not match.winners:
        setup = shuffled_setup(rules, rng, number=match.number or 1, dealer=match.dealer, parted=True)
        match.record(play_on(new_deal(rules, setup), strong, times, match.totals))
    return match.winners == (strong,)


def main(game="bela", deals=400, matches=20):
    rules, times, before = resolve(game), [], chess_seconds(10_000)
    gains = [gain(rules, seed, times) for seed in range(int(deals))]
    error = 1.96 * stdev(gains) / sqrt(len(gains))
    print(
        f"{game}, {deals} deals: the strong player gains {fmean(gains):.2f} ± {error:.2f} {rules.unit} a deal",
        flush=True,
    )
    won = Counter(match_won(rules, seed // 2, seed % 2, times) for seed in range(int(matches)))
    print(f"it wins {won[True]} of {matches} matches")
    peer = (before + chess_seconds(10_000)) / 2
    usual, worst = median(times) / peer, max(times) / peer / 10
    print(f"a move takes {usual:.2f} of 10,000 chess moves in the median, {worst:.2f} of 100,000 at worst (bars: 1)")
    return game == "bela" and (fmean(gains) < 4 or max(usual, worst) > 1)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
