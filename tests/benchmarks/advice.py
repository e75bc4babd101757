"""Advice beside python-chess: ``python -m tests.benchmarks.advice``. Exits with 1 if the bar is missed.

Every card of a Bela first lead is solved in 1,000 layouts, with no cache. The time is that of the CPU, on all cores.
"""

import os
import sys
from statistics import median
from time import perf_counter, process_time

from replay.analysis.judge import Position, judge_at
from replay.analysis.players import generate
from replay.core.versions import resolve
from tests.benchmarks.peers import chess_seconds

CHESS_MOVES = 150_000
DEALS = 9


def seconds(seed):
    whole = generate(resolve("bela"), seed)
    deal = whole.positions()[min(whole.cards_played())]
    clock, cpu = perf_counter(), process_time()
    judge_at(Position.of(deal)).appraise()
    return process_time() - cpu, perf_counter() - clock


def main():
    os.environ["REPLAY_CACHE"] = "off"
    before = chess_seconds(CHESS_MOVES)
    cpu, clock = zip(*map(seconds, range(DEALS)), strict=True)
    peer = (before + chess_seconds(CHESS_MOVES)) / 2
    print(f"python-chess reads {CHESS_MOVES:,} moves in {peer:.2f} s")
    for name, times in {"CPU": cpu, "clock": clock}.items():
        print(f"1,000 layouts, {name}: median {median(times) / peer:.2f}, worst {max(times) / peer:.2f} (bar: 1)")
    return median(cpu) > peer


if __name__ == "__main__":
    sys.exit(main())
