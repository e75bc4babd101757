"""A fault in words: one sentence, and lines of help."""

from replay.core.problems import Fault
from replay.i18n.sentence import Sentence
from replay.i18n.speaker import Speaker

# A speaker needs these for any fault of a script.
DOMAINS = ("problems", "refusals", "published", "game_log", "lessons", "advice")
_HELPFUL_FACTS = ("hint", "legal", "figures", "nearest", "strange", "values", "choices", "origin", "original")
_OF_A_TRICK = ("leading", "following", "exactly")


def word_fault(speaker: Speaker, fault: Fault) -> tuple[Sentence, tuple[Sentence, ...]]:
    """The message, which has no capital and no full stop, as is usual in a diagnostic; and the lines of help."""
    key, facts = fault
    helps = [f"help.{name}" for name in _HELPFUL_FACTS + _OF_A_TRICK if facts.get(name)]
    is_shared = facts.get("rules") or "unheard" in facts
    if speaker.knows(own := f"help.{key}") or (is_shared and (own := f"help.{fault.code}")):
        helps.append(own)
    return speaker.say(key, **facts), tuple(speaker.say(name, **facts) for name in helps)
