"""How the sensible players fare in each game: ``python -m tests.benchmarks.contracts [DEALS]``."""

import sys
from collections import Counter

from replay.analysis.players import generate
from replay.core.versions import game_ids, resolve


def main(deals):
    for game in game_ids():
        items = (item for seed in range(deals) for item in generate(resolve(game), seed).outcome.items)
        keys = Counter(item.key for item in items)
        # Bela has an item only for a call that falls.
        failed = sum(n for key, n in keys.items() if key.endswith(("-failed", "-short", "fell")))
        made = sum(n for key, n in keys.items() if key.endswith("-made")) or deals - failed
        special = {key: n for key, n in sorted(keys.items()) if key.startswith(("lone", "moon", "board", "all"))}
        print(f"{game:26} {made / (made + failed):4.0%} of {made + failed:3} contracts made  {special or ''}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
