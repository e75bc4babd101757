"""The house rules that the reader can choose for a game."""

from replay import rulebook
from replay.apps.game_choice import rules_of
from replay.apps.request import Reply, Request
from replay.core.versions import house_rule_readers


def house_rules(request: Request) -> Reply:
    """Each has its ``usual`` value, and either the ``choices`` or else words on what is ``allowed``."""
    rules = rules_of(request)
    speaker, found = request.speaker(*rulebook.DOMAINS).for_game(rules), []
    readers = {name: it for name, it in house_rule_readers(rules.family).items() if not rules.settings.lacks(name)}
    rows = rulebook.house_rules(rules, speaker).table[1:]
    for (name, reader), (_, allowed, _, effect) in zip(readers.items(), rows, strict=True):
        usual, is_open = rules.settings.written(name), any("–" in value or value == "…" for value in reader.values)
        choices = reader.values if usual in reader.values and len(reader.values) > 1 and not is_open else None
        words = {"allowed": speaker.plain(allowed), "effect": speaker.plain(effect)}
        found.append({"name": name, "usual": usual, "choices": choices} | words)
    return {"rules": found}
