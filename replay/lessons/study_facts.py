"""The facts that quote a study, such as ``study gain`` and ``study 2 makes``."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.analysis.studies.measuring import SHARES
from replay.core.problems import Fault, fault, nearest
from replay.i18n import Speaker
from replay.i18n.sentence import plain
from replay.lessons.truths import FactError, Figure, Truth, doubt
from replay.lessons.wording import estimate_in
from replay.notation.folding import fold
from replay.verify.study_check import StudyVerdict

_FIGURES = ("gain", "loss", "makes", "score", "wins", "cases")
# A written figure may lie this far outside the interval, since authors round.
_ROUNDING = {"points": 0.5, "tricks": 0.05, "share": 0.01}


class Quoted(NamedTuple):
    name: str
    unit: str
    value: float
    low: float
    high: float

    def words(self, speaker: Speaker) -> str:
        return plain(speaker.show(self.value, *(("percent",) if self.unit == "share" else ("decimal", "1"))))

    def contradiction(self, text: str) -> Fault | None:
        is_share, slack = self.unit == "share", _ROUNDING[self.unit]
        n = round(100 * self.value) if is_share else round(self.value, 2 if self.unit == "tricks" else 1)
        if (said := estimate_in(text, is_share=is_share)) is None:
            return fault("bad-fact.no-estimate", word=text, n=n)
        if self.low - slack <= said.n <= self.high + slack if said.is_exact else said.relation(self.value, said.n):
            return doubt(said.unread)
        return fault("wrong-claim.chance" if is_share else "wrong-claim.mean", word=self.name, n=n, found=text)


class Awaited:
    """Stands for a figure of a study that is at fault and has said so, or that isn't measured yet."""

    def words(self, speaker: Speaker) -> str:
        return "…"

    def contradiction(self, text: str) -> None:
        return None


def look_up_study(name: str, studies: Sequence[StudyVerdict]) -> Truth:
    """``studies`` are those of the nearest fence above. Without a number it is the last. Raises ``FactError``."""
    match fold(name).split():
        case [_, figure] if figure in _FIGURES:
            number = len(studies)
        case [_, digits, figure] if figure in _FIGURES and digits.isdecimal() and len(digits) < 9:
            number = int(digits)
        case _:
            facts = [*(f"study {figure}" for figure in _FIGURES), "study 2 gain"]
            raise FactError("bad-fact.unknown", word=name, hint=nearest(name, facts), facts=facts)
    if not 1 <= number <= len(studies):
        raise FactError("bad-fact.no-such-study" if studies else "bad-fact.no-study", number=number)
    verdict = studies[number - 1]
    if (measured := verdict.measured) is None:
        return Awaited()
    if figure == "cases":
        return Figure(name, measured.cases)
    if (found := measured.figures.get("gain" if figure == "loss" else figure)) is None:
        raise FactError("bad-fact.not-measured", word=figure, figures_had=[*measured.figures, "cases"])
    if figure == "loss":
        return Quoted(name, verdict.unit, -found.value, -found.high, -found.low)
    return Quoted(name, "share" if figure in SHARES else verdict.unit, *found[:3])
