"""How good the reasons for cards are: ``python -m tests.benchmarks.reasons GAME CARDS``.

It asks the coach about so many sound cards and as many unsound ones, in deals that beginners bid and play. Each event
that a reason names is then looked for in fresh layouts, drawn from another seed. Exits with 1 if a bar is missed.
"""

import sys
from collections import Counter
from itertools import count
from random import Random
from statistics import fmean
from time import process_time

from replay.analysis.calling.likely import LikelyLayouts
from replay.analysis.differences import _ends, _events
from replay.analysis.judge import PROMPT, Position, judge_at
from replay.analysis.judge.cards import CardTrials
from replay.analysis.judge.trials import Solving
from replay.analysis.players import generate
from replay.analysis.solver import DEFAULT_BUDGET
from replay.commentary import DOMAINS
from replay.commentary.reasons import FREQUENCIES, frequency_of
from replay.commentary.teacher import Teacher
from replay.core.versions import resolve
from replay.i18n import speaker_for

FRESH = 30


def frequency(appraisal, card, event):
    """In layouts that the judge never tried, played in the way that it played its own."""
    likely, trials = LikelyLayouts(appraisal.view, listens=True), CardTrials(appraisal.view)
    likely._seed += b"fresh"
    layouts, place = likely.first(FRESH), trials.moves.index(card)
    rows = [None] * FRESH
    if event.kind in ("made", "set"):
        is_solved = appraisal.sample.is_solved
        rows = trials.solved(layouts, Solving(DEFAULT_BUDGET)) if is_solved else map(trials.played_out, layouts)
    ends = (next(_ends(appraisal, layout, [card.card])) for layout in layouts)
    results = (row[place] if row else appraisal.sample.trials[0].row[0] for row in rows)
    return fmean(event in _events(appraisal.view, ended, result) for ended, result in zip(ends, results, strict=True))


def main(game="bela", cards=200):
    rules, rng, speaker = resolve(game), Random(1), speaker_for("en", *DOMAINS)
    found, seconds, words, tested = Counter(), Counter(), [], []
    positions = (it for seed in count() for it in generate(rules, seed).positions()[:-1] if it.play)
    for deal in (it for it in positions if it.play.legal().bit_count() > 1 and rng.random() < 0.5):
        start = process_time()
        appraisal = judge_at(Position.of(deal)).appraise(PROMPT)
        verdict_took = process_time() - start
        for sound in (False, True):
            moves = [move for move, it in appraisal.choices.items() if it.sound is sound]
            if not moves or found[sound, "all"] == int(cards):
                continue
            appraisal.sample.ends.clear()
            start, move = process_time(), rng.choice(moves)
            teacher = Teacher(appraisal, speaker, is_own=True, shows=True)
            words.append(len(speaker.plain(teacher.explain(move).words).split()))
            seconds.update({} if sound else {"reason": process_time() - start, "verdict": verdict_took})
            better, worse, difference = teacher.contrast(move) or (None, None, None)
            found.update(
                [(sound, "all"), (sound, "alike" if not better else "event" if difference.event else "several")]
            )
            if better and (event := difference.event):
                least = FREQUENCIES[frequency_of(difference)]
                tested.append((frequency(appraisal, worse if event.is_harm else better, event), least))
        if found[False, "all"] == found[True, "all"] == int(cards):
            break
    for sound, name in ((False, "unsound"), (True, "sound")):
        print(f"{name}:", ", ".join(f"{found[sound, kind]} {kind}" for kind in ("event", "several", "alike")))
    short = [least - share for share, least in tested if share < least]
    # Thirty layouts measure a frequency only to within about 0.18, 95 times in 100.
    clearly = sum(gap > 0.18 for gap in short)
    print(f"of {len(tested)} events, {len(short)} were rarer in fresh layouts than their words say, {clearly} clearly")
    print(
        f"at most {max(words)} words; a reason takes {seconds['reason'] / seconds['verdict']:.2f} of its verdict's time"
    )
    return found[False, "event"] < 0.85 * int(cards) or max(words) > 45 or seconds["reason"] > seconds["verdict"] / 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
