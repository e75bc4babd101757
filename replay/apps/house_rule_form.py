"""The house rules that the reader can choose for a game."""

from replay.apps.game_choice import rules_of
from replay.apps.replies import HouseRuleData
from replay.apps.request import Request
from replay.core.settings import Reader
from replay.core.versions import house_rule_readers
from replay.i18n.sentence import capitalised


def house_rules(request: Request) -> list[HouseRuleData]:
    """List those that make sense at this table. A rule or a value that its family gives no label goes by its name."""
    rules = rules_of(request)
    speaker = request.speaker("play").for_game(rules)

    def label(word: str, *keys: str) -> str:
        return next((speaker.plain(capitalised(speaker.say(key))) for key in keys if speaker.knows(key)), word)

    def field(name: str, reader: Reader) -> HouseRuleData:
        usual, key = rules.settings.written(name), f"play.rule.{name}"
        values = {it: label(it, f"{key}.{it}", f"play.value.{it}", f"strain.{it}") for it in (*reader.values, usual)}
        return {
            "name": name,
            "label": label(name, key),
            "usual": usual,
            "choices": values if reader.is_choice else None,
            "span": reader.span,
            "optional": reader.optional,
        }

    return [field(name, it) for name, it in house_rule_readers(rules.family).items() if not rules.settings.lacks(name)]
