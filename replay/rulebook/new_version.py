"""Writes the TOML file that an author starts a version of their own from."""

import json
import re
from collections.abc import Iterator
from textwrap import wrap

from replay.core.ruleset import Ruleset
from replay.core.settings import FLAG, Reader, readers_of
from replay.i18n import Sentence, Speaker
from replay.rulebook.chapter import ChapterWriter
from replay.rulebook.comparison import name_of
from replay.rulebook.house_rules import values_of
from replay.rulebook.table_sizes import tables_like

_WIDTH = 100


def new_version(rules: Ruleset, speaker: Speaker, *, every_table: bool = True) -> str:
    """It has the table's house rules as settings, and every other setting as a comment with its present value."""
    return "\n".join(_lines(rules, speaker.for_game(rules), every_table)) + "\n"


def _lines(rules: Ruleset, speaker: Speaker, every_table: bool) -> Iterator[str]:
    writer, version, players = ChapterWriter(speaker, "rule"), rules.version, rules.settings.players

    def comment(sentence: Sentence) -> Iterator[str]:
        return (f"# {line}" for line in wrap(speaker.plain(sentence), _WIDTH, break_on_hyphens=False))

    name = speaker.say("book.new.name", name=name_of(version, speaker))
    yield from comment(speaker.say("book.new.how"))
    yield f"name = {_toml(''.join(it if isinstance(it, str) else it.text for it in name))}"
    yield f"based-on = {_toml(version.id)}"
    seats = [table.settings.players for table in tables_like(rules)] if every_table else [players]
    if tuple(seats) != version.tables:
        yield f"seats = {_toml(seats)}"
    yield from ("", *comment(speaker.say("book.new.rulings")), "rulings = []", "", "[settings]")
    readers, chosen = readers_of(version.settings_class), dict(rules.house_rules)
    if players != version.players:
        yield f"players = {players}"
    yield from (f"{rule} = {_toml(_typed(readers[rule], rules.settings.written(rule)))}" for rule in chosen)
    yield from ("", *comment(speaker.say("book.new.others")))
    for setting, value in version.values_at(players).items():
        if setting != "players" and setting not in chosen:
            effect, reader = writer.say(setting), readers[setting]
            if reader.values and not isinstance(value, bool | list | dict):
                effect = writer.say("entry", effect=effect, values=values_of(reader, writer))
            yield from ("", *comment(effect), f"# {setting} = {_toml(value)}")


def _typed(reader: Reader, written: str) -> object:
    """A house rule's value as TOML would have it."""
    if reader is FLAG:
        return written == "yes"
    return int(written) if re.fullmatch("-?[0-9]+", written) else written


def _toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        keys = (key if re.fullmatch("[A-Za-z0-9-]+", key) else _toml(key) for key in value)
        pairs = ", ".join(f"{key} = {_toml(each)}" for key, each in zip(keys, value.values(), strict=True))
        return f"{{ {pairs} }}" if pairs else "{}"
    return json.dumps(value, ensure_ascii=False)
