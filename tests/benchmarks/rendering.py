"""Weighs the guide's deal as a page, and times ``replay render`` on ever longer matches of Back Alley.

    python -m tests.benchmarks.rendering [ROUNDS]

Every card of the matches is played. The times are CPU seconds for rendering a verified script, the least of the
rounds. The analysis is timed apart, and only once, because the solver remembers a deal. All the deals of a match share
one budget, so its cost has a ceiling.
"""

import gzip
import sys
import time

from replay.walkthrough import render_page
from tests.support.scripts import verified
from tests.support.walkthroughs import GUIDE_EXAMPLE, generated_match

LANGUAGES = ("en", "hr", "fa")
# The last is a whole match.
DEALS = (1, 2, 4, 8, 18, 26)


def rendering(verdict, rounds, **options):
    """The seconds that it takes, and the page."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        page = render_page([verdict], **options).encode()
        times.append(time.process_time() - start)
    return min(times), page


def weigh_the_guide():
    verdict = verified(GUIDE_EXAMPLE)
    seconds, _ = rendering(verdict, rounds=1)
    print(f"the guide's deal takes {seconds:.2f} s with the analysis")
    print(f"{'language':8}{'KB':>8}{'gzipped':>9}")
    for language in LANGUAGES:
        page = render_page([verdict], language=language).encode()
        print(f"{language:8}{len(page) / 1000:8.1f}{len(gzip.compress(page)) / 1000:9.1f}")


def time_the_matches(rounds):
    """The last column counts only what a page adds to the shortest, which leaves out the styles, script and cards."""
    print(f"{'deals':>5}{'moves':>7}{'seconds':>9}{'ms a move':>11}{'KB':>8}{'bytes a further move':>22}")
    shortest = None
    for deals in DEALS:
        verdict = verified(generated_match("back-alley", deals))
        moves = sum(len(record.deal.log) for record in verdict.records)
        seconds, page = rendering(verdict, rounds, analysis=False)
        further = f"{(len(page) - shortest[1]) / (moves - shortest[0]):22.0f}" if shortest else ""
        shortest = shortest or (moves, len(page))
        print(f"{deals:5}{moves:7}{seconds:9.3f}{1000 * seconds / moves:11.2f}{len(page) / 1000:8.0f}{further}")
    seconds, page = rendering(verdict, rounds=1)
    size = f"{len(page) / 1000:.0f} KB, or {len(gzip.compress(page)) / 1000:.0f} gzipped"
    print(f"with the analysis, the whole match takes {seconds:.2f} s and weighs {size}")


def main(rounds=3):
    weigh_the_guide()
    print()
    time_the_matches(rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
