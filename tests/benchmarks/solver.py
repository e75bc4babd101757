"""The solver beside python-chess and DDS, in CPU time: ``python -m tests.benchmarks.solver``.

Exits with 1 if a bar is missed.
"""

import resource
import sys
from statistics import median
from time import process_time

from replay.analysis.players import generate
from replay.analysis.solver import DEFAULT_BUDGET, PAGE_BUDGET, Solver
from replay.core.versions import resolve
from tests.benchmarks.peers import chess_seconds
from tests.support.bridge import NO_TRUMP, SPADES, bridge_deal, dds_board, dds_values

DEALS, BRIDGE_DEALS = 50, 30


def timed(function, *arguments):
    start = process_time()
    return function(*arguments), process_time() - start


def solve(deal):
    """Finds every legal card's value at every move. Gives the seconds, the nodes, and whether all were found."""
    before, solver = deal.positions(), Solver()
    positions = [before[moves].play for moves in reversed(deal.cards_played())]
    found, seconds = timed(lambda: all(solver.values_of_each(positions)))
    return seconds, solver.nodes, found


def whole_deals(game, size):
    """The median time, and whether every deal was solved."""
    deals = (generate(resolve(game), seed, size=size) for seed in range(DEALS))
    seconds, nodes, found = zip(*map(solve, deals), strict=True)
    print(
        f"{game}, {size} cards: {sum(found)} of {DEALS} solved; median {median(seconds):.4f} s,"
        f" worst {max(seconds):.3f} s; most nodes {max(nodes):,} of {DEFAULT_BUDGET:,};"
        f" {sum(spent <= PAGE_BUDGET for spent in nodes)} within a page's budget",
        flush=True,
    )
    return median(seconds), all(found)


def against_dds(name, ranking):
    ours = theirs = 0
    for seed in range(BRIDGE_DEALS):
        play = bridge_deal(seed, ranking=ranking)
        values, seconds = timed(Solver().values, play)
        expected, peer = timed(dds_values, dds_board(play))
        assert values == expected
        ours, theirs = ours + seconds, theirs + peer
    print(f"every lead of {BRIDGE_DEALS} deals, {name}: {ours:.2f} s, {ours / theirs:.2f} × DDS (bar: 5)", flush=True)
    return ours <= 5 * theirs


def main():
    Solver().values(bridge_deal(0, size=2))  # loads the kernel
    before, (usual, _) = chess_seconds(1), whole_deals("bela", 8)
    moves = usual / ((before + chess_seconds(1)) / 2)
    print(f"in Bela's median, python-chess reads {moves:.0f} moves (bar: 500)")
    met = [moves <= 500, whole_deals("bid-euchre", 12)[1], whole_deals("back-alley", 13)[1]]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)
    print(f"peak memory {megabytes:.0f} MB (bar: 300)")
    return all([*met, megabytes < 300, against_dds("no-trump", NO_TRUMP), against_dds("with trumps", SPADES)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
