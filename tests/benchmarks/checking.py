"""The checker beside python-chess, in CPU time: ``python -m tests.benchmarks.checking [moves] [start] [scale] [logs]``.

Exits with 1 if a bar is missed. ``scale`` and ``logs`` take a few minutes.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from replay.core.versions import game_ids
from replay.reports import FORMATS
from replay.runner import check_file
from tests.benchmarks.peers import chess_games, read_chess
from tests.support.random_scripts import scripts_as_people_write_them

FAMILIES = ("bela", "bid-euchre", "back-alley")
DEALS = 10_000
TIMED_DEALS = 4_000
FIRST_DEALS = 1_000
DEALS_A_TURN = 200
STARTS = 31
REPLAY = shutil.which("replay", path=sysconfig.get_path("scripts"))


def write_deals(path, games, count):
    """Returns each deal's number of moves."""
    moves = []
    with path.open("w", encoding="utf-8") as file:
        for script, made in scripts_as_people_write_them(games, count):
            file.write(f"{script}---\n")
            moves.append(made)
    return moves


def take_turns(path, moves):
    """Moves a second, ours and the peer's, after each turn. Short turns give both the same share of any noise."""
    results, games = check_file(path), cycle(chess_games())
    our_seconds = our_moves = their_seconds = their_moves = 0
    for first in range(0, len(moves), DEALS_A_TURN):
        start = process_time()
        for made in moves[first : first + DEALS_A_TURN]:
            assert next(results).ok
            our_moves += made
        our_seconds += process_time() - start
        start = process_time()
        while their_moves < our_moves / 3:
            their_moves += read_chess(next(games))
        their_seconds += process_time() - start
        yield our_moves / our_seconds, their_moves / their_seconds


def rates(*arguments):
    return list(take_turns(*arguments))


def measure_moves(folder):
    ratios = {}
    for family in FAMILIES:
        path = folder / f"{family}.deal"
        moves = write_deals(path, [game for game in game_ids() if game.startswith(family)], TIMED_DEALS)
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that every cache starts cold
            found = fresh.submit(rates, path, moves).result()
        (ours, theirs), first = found[-1], found[FIRST_DEALS // DEALS_A_TURN - 1]
        ratios[family] = ours / theirs
        print(
            f"{family}, {TIMED_DEALS:,} deals: {ours:,.0f} moves a second against {theirs:,.0f},"
            f" {ours / theirs:.2f} times (for bela, bar: 2, goal: 3);"
            f" over the first {FIRST_DEALS:,}, {first[0] / first[1]:.2f} times",
            flush=True,
        )
    return ratios["bela"] >= 2


def cost_of(*command):
    """A process's CPU seconds, seconds by the clock, and peak megabytes."""
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    megabytes = usage.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)
    return usage.ru_utime + usage.ru_stime, perf_counter() - start, megabytes


def measure_start(folder):
    write_deals(deal := folder / "one.deal", ["bela"], 1)
    runs = [
        (*cost_of(REPLAY, "check", deal), *cost_of(sys.executable, "-c", "import chess.pgn")) for _ in range(STARTS)
    ]
    ours, our_clock, _, theirs, their_clock, _ = map(median, zip(*runs, strict=True))
    print(
        f"one deal, whole process: {ours * 1000:.0f} ms against {theirs * 1000:.0f} ms, {ours / theirs:.2f} times"
        f" (bar: 1.25); by the clock, {our_clock / their_clock:.2f} times",
        flush=True,
    )
    return ours <= 1.25 * theirs


def measure_scale(folder):
    few, many, holds = folder / "few.deal", folder / "many.deal", []
    write_deals(few, game_ids(), DEALS)
    write_deals(many, game_ids(), 10 * DEALS)
    for form in FORMATS:
        before, (seconds, _, megabytes), after = (
            cost_of(REPLAY, "check", "-j1", "--format", form, path) for path in (few, many, few)
        )
        ratio = seconds / median([before[0], after[0]])
        print(
            f"{form}, {10 * DEALS:,} deals against {DEALS:,}: {seconds:.1f} s, {ratio:.1f} times (bar: 11),"
            f" at most {megabytes:.0f} MB (bar: 200)",
            flush=True,
        )
        holds.append(ratio <= 11 and megabytes < 200)
    return all(holds)


def measure_logs(folder):
    scripts, few, many = folder / "many.deal", folder / "few.jsonl", folder / "many.jsonl"
    write_deals(scripts, game_ids(), 10 * DEALS)
    with many.open("wb") as file:
        subprocess.run([REPLAY, "convert", scripts, "--to", "jsonl"], stdout=file, check=True)
    with many.open("rb") as file:
        few.write_bytes(b"".join(islice(file, DEALS)))
    before, (seconds, _, megabytes), after, as_scripts = (
        cost_of(REPLAY, "check", "-j1", path) for path in (few, many, few, scripts)
    )
    ratio = seconds / median([before[0], after[0]])
    print(
        f"{10 * DEALS:,} records against {DEALS:,}: {seconds:.1f} s, {ratio:.1f} times (bar: 11), at most"
        f" {megabytes:.0f} MB (bar: 200); {seconds / as_scripts[0]:.2f} times the same deals as scripts (bar: 2)",
        flush=True,
    )
    return ratio <= 11 and megabytes < 200 and seconds <= 2 * as_scripts[0]


MEASURES = {"moves": measure_moves, "start": measure_start, "scale": measure_scale, "logs": measure_logs}

if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        # Both sides run as they do once installed: from bytecode, and with buffered output.
        for setting in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
            os.environ.pop(setting, None)
        os.environ["PYTHONPYCACHEPREFIX"] = scratch
        held = [MEASURES[name](Path(scratch)) for name in sys.argv[1:] or MEASURES]
    sys.exit(0 if all(held) else 1)
