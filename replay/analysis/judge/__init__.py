"""The one judge, which values cards, calls and discards by what their player could see and hear.

Each move is tried in the same layouts of the unseen cards, and the results are averaged. A hint, the coach, a drill,
the strong player, a claim and a fact differ only in the ``Effort`` that they ask for.
"""

from replay.analysis.judge.efforts import FULL, PROMPT, QUICK, Effort
from replay.analysis.judge.judges import Judge
from replay.analysis.judge.positions import (
    Chances,
    Position,
    can_judge,
    chances_at,
    contract_judge,
    judge_at,
    obstacle_to_call,
)
from replay.analysis.judge.verdicts import Appraisal, MoveFigures

# How advice may read the calls: by the model of a club player, or not at all.
INFERENCES = ("club", "none")

__all__ = [
    "FULL",
    "INFERENCES",
    "PROMPT",
    "QUICK",
    "Appraisal",
    "Chances",
    "Effort",
    "Judge",
    "MoveFigures",
    "Position",
    "can_judge",
    "chances_at",
    "contract_judge",
    "judge_at",
    "obstacle_to_call",
]
