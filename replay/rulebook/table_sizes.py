"""The numbers of players that a version is meant for."""

from contextlib import suppress

from replay.core.ruleset import Ruleset
from replay.core.settings import RuleError
from replay.core.versions import ruleset_of
from replay.i18n import Speaker
from replay.rulebook.book import rulebook_of
from replay.rulebook.chapter import Chapter, Part


def tables_like(rules: Ruleset) -> list[Ruleset]:
    """The same version and house rules for each number of players that they suit."""
    tables = []
    for players in sorted({*rules.version.tables, rules.settings.players}):
        with suppress(RuleError):
            tables.append(ruleset_of(rules.version, rules.house_rules, players))
    return tables


def other_tables(rules: Ruleset, speaker: Speaker) -> Chapter | None:
    """Says whom the rules are written for, with a row for each table of the figures in which they differ."""
    if len(tables := tables_like(rules)) < 2:
        return None
    book, figures = rulebook_of(rules, speaker), [rulebook_of(table, speaker).table_figures() for table in tables]
    keys = [key for key in figures[0] if len({it.get(key) for it in figures}) > 1]
    rows: list[list[Part]] = [[f"head.{key}" for key in keys]]
    for cells in figures:
        rows.append([cells[key] for key in keys])
    opening = book.say("tables", counts=[table.settings.players for table in tables])
    return book.chapter("tables", [opening], table=rows if len(keys) > 1 else ())
