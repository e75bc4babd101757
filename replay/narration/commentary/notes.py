"""A rule in full, as it stands at this table."""

from typing import Any

from replay.cards import CARD_BY_NAME
from replay.engine.ruleset import Ruleset
from replay.narration.commentary.step import RuleNote
from replay.narration.commentary.voice import Voice, in_a_row
from replay.narration.speaker import Speaker


def has_duty(rules: Ruleset, code: str) -> bool:
    return any(duty.code == code for duty in rules.play.duties)


def rule_note(code: str, rules: Ruleset, speaker: Speaker) -> RuleNote:
    """``code`` is one of this game's rules of play, or a topic that the narration brings up."""
    voice = Voice(speaker, rules)
    facts: dict[str, Any] = {name.replace("-", "_"): value for name, value in rules.settings.items()}
    facts["deuce"] = CARD_BY_NAME.get(facts.get("high_deuce", ""))
    text = in_a_row(*(voice.say(f"in-full.{code}.{part}", **facts) for part in _parts(code, rules) if part))
    return RuleNote(code, voice.say(f"in-full.{code}"), text)


def _parts(code: str, rules: Ruleset) -> list[str | bool]:
    """The messages that make up a note. False stands for one that this table has no use for."""
    settings, partners = rules.settings, rules.table.has_partners
    beats = has_duty(rules, "must-beat")
    match code:
        case "follow-suit":
            return ["text", not has_duty(rules, "must-trump") and "free"]
        case "must-trump":
            return ["text", partners and "partner"]
        case "must-overtrump":
            return ["text", "still" if beats else "free"]
        case "trump-lead" if settings["trump-lead"] == "deuce":
            return ["deuce"]
        case "trump-lead":
            return ["text", settings["board-kind"] != "none" and "board"]
        case "highest-trump" if not settings["jokers"]:
            return ["deuce"]
        case "highest-trump":
            return ["text", partners and f"partner-{settings['partner-blooper']}"]
        case "lowest-trump":
            return ["text", settings["partner-blooper"] == "lowest" and "partner"]
        case "declarations":
            return ["text", "contest"]
        case "stiglja":
            return ["text", settings["trickless"]]
        case "auction":
            return [settings["name-trumps"], "once" if settings["auction"] == "once" else "round"]
        case "bidding":
            shortfall = "short" if settings["failed-counts"] == "short" else "failed"
            return ["text", partners and settings["scoring"], "made", shortfall]
        case "high-deuce":
            return ["text", settings["second-deuce"] and "second"]
        case "board":
            rising = settings["board-kind"] == "rising"
            return ["text", rising and settings["boards"]]
    return ["text"]
