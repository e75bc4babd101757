"""How the checking of a score sheet grows with its rows, in CPU time: ``python -m tests.benchmarks.sheets``.

Exits with 1 if ten times the rows take more than twelve times as long.
"""

import sys
from itertools import count, islice
from time import process_time

from tests.support.sheets import as_csv, random_sheet, verdicts_of

ROWS = 1_000
MATCHES = 40
# Each game, with the endings of the columns that are kept.
LAYOUTS = {
    "Bela, every column": ("bela", ("",)),
    "Bela, only totals": ("bela", ("Deal", " total")),
    "Bid Euchre, no tricks": ("bid-euchre", ("Deal", "Bidder", "Bid", " score")),
    "Back Alley, no tricks": ("back-alley", ("Deal", "Dealer", " bid", " score")),
}


def seconds_for(game, kept, length):
    """Matches of random play, one after another."""
    matches = [random_sheet(game, seed, 26)[0] for seed in range(MATCHES)]
    names = [name for name in matches[0][0] if name.endswith(kept)]
    rows = ([at + 1, *(row[name] for name in names)] for at in count() for row in matches[at % MATCHES])
    sheet = as_csv([[f"game: {game}"], ["Game", *names], *islice(rows, length)])
    start = process_time()
    assert not any(verdict.problems for verdict in verdicts_of(sheet))
    return process_time() - start


if __name__ == "__main__":
    ratios = []
    for name, layout in LAYOUTS.items():
        few, many = (seconds_for(*layout, length) for length in (ROWS, 10 * ROWS))
        ratios.append(many / few)
        print(
            f"{name}: {few:.1f} s for {ROWS:,} rows, {many:.1f} s for {10 * ROWS:,}, {ratios[-1]:.1f} times", flush=True
        )
    sys.exit(max(ratios) > 12)
