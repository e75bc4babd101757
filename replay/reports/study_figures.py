"""What a study measured, in words and as data."""

from collections.abc import Iterator
from typing import Any

from replay.analysis.studies.measuring import SHARES
from replay.analysis.studies.recipe import RECIPE
from replay.i18n import Sentence, Speaker
from replay.verify.study_check import StudyVerdict


def findings_of(verdict: StudyVerdict, speaker: Speaker) -> Iterator[Sentence]:
    """A sentence for each figure, and then what they were measured on."""
    if (measured := verdict.measured) is None:
        yield speaker.say("study.put-off")
        return
    for name, (value, low, high, cases) in measured.figures.items():
        if name == "wins" and "gain" in measured.figures:  # it would only distract
            continue
        key = f"study.gain-{verdict.unit}" if name == "gain" else f"study.{name}"
        if name == "gain" and value < 0:
            key, value, low, high = f"study.loss-{verdict.unit}", -value, -high, -low
        yield speaker.say(key, value=value, low=low, high=high, n=cases)
    if verdict.study.totals:
        yield speaker.say("study.match", n=(verdict.shuffles.rules.target or 0) // 2)
    key = "study.method" if measured.figures.keys() - {"wins"} else "study.method-plain"
    yield speaker.say(key, deals=measured.deals, recipe=RECIPE)
    if not measured.is_whole:
        yield speaker.say("study.cut-short")


def study_as_data(verdict: StudyVerdict) -> dict[str, Any]:
    """The ``interval`` and the ``cases`` are those of the chief figure, and ``intervals`` has every figure's."""
    assert verdict.measured is not None
    figures = verdict.measured.figures
    chief = next(iter(figures.values()))
    return {
        "version": 1,
        "game": verdict.game,
        "line": verdict.script.line,
        **{name: figures[name].value if name in figures else None for name in ("gain", "score", *SHARES)},
        "unit": verdict.unit,
        "interval": [chief.low, chief.high],
        "cases": chief.cases,
        "intervals": {name: [figure.low, figure.high] for name, figure in figures.items()},
        "deals": verdict.measured.deals,
        "recipe": RECIPE,
    }
