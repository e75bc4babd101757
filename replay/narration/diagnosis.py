"""A fault in words: one sentence, and lines of help."""

from typing import NamedTuple

from replay.narration.sentence import Sentence
from replay.narration.speaker import Speaker
from replay.problems import Fault

# A speaker needs these for any fault of a script. Refused moves alone need only "refusals".
DOMAINS = ("problems", "refusals", "published", "lessons")
_HELPFUL_FACTS = ("hint", "legal", "figures", "values", "origin")


class Diagnosis(NamedTuple):
    """The message has no capital and no full stop of its own, as is usual in a diagnostic."""

    message: Sentence
    help: tuple[Sentence, ...]


def diagnose(speaker: Speaker, fault: Fault) -> Diagnosis:
    key, facts = fault
    helps = [f"help.{name}" for name in _HELPFUL_FACTS if facts.get(name)]
    if speaker.knows(own := f"help.{key}") or (facts.get("rules") and (own := f"help.{fault.code}")):
        helps.append(own)
    return Diagnosis(speaker.say(key, **facts), tuple(speaker.say(name, **facts) for name in helps))
