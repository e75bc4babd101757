"""The skills that can be drilled."""

from replay.core.family import new_deal
from replay.core.ruleset import Ruleset, Setup

SKILLS = ("legal", "winner", "points", "trumps", "known", "sound", "call")


def skills_of(rules: Ruleset) -> list[str]:
    """Only some games have card points. Advice needs two sides, and a call must be one that the whole side shares."""
    lacking = ["points"] * (rules.unit != "points") + ["sound", "call"] * (len(rules.table.columns) != 2)
    lacking += ["call"] * new_deal(rules, Setup(0, rules.schedule[0], None)).needs_tricks_by_seat()
    return [skill for skill in SKILLS if skill not in lacking]
