"""The house rules that a table can choose."""

from replay.engine.ruleset import Ruleset
from replay.games import family_of
from replay.games.options import Option
from replay.narration import Sentence, Speaker
from replay.rulebook.chapter import Chapter, Part, Scribe


def house_rules(rules: Ruleset, speaker: Speaker) -> Chapter:
    """Those that make sense at this table, each with its values, the value in force, and its effect."""
    scribe, family = Scribe(speaker, "rule"), family_of(rules.game)
    rows: list[list[Part]] = [["head.rule", "head.values", "head.value", "head.effect"]]
    for name, option in family.options.items():
        if not family.lacks(name, rules.settings):
            now = as_written(rules.settings[name], option)
            rows.append([speaker.show(name, "code"), _values(option, scribe), speaker.show(now, "code"), name])
    return scribe.chapter("house-rules", ["how"], table=rows)


def as_written(value: object, option: Option) -> str:
    if isinstance(value, bool) or (value == 0 and "no" in option.values):
        return "yes" if value else "no"
    return str(value)


def _values(option: Option, scribe: Scribe) -> Sentence:
    def shown(value: str) -> Part:
        low, is_range, high = value.partition("–")
        if is_range:
            return scribe.say("any-number" if int(high) >= 1_000_000 else "range", low=int(low), high=int(high))
        return "the-like" if value == "…" else scribe.speaker.show(value, "code")

    return scribe.either(map(shown, option.values))
