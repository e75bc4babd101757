"""What changes with the number of players, in a version that is meant for several."""

from collections import defaultdict
from contextlib import suppress

from replay.core.ruleset import Ruleset
from replay.core.settings import RuleError
from replay.core.versions import ruleset_of
from replay.i18n import Sentence, Speaker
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
    """A row of figures for each table, and then each rule that reads otherwise than it does for ``rules``."""
    if len(tables := tables_like(rules)) < 2:
        return None
    book, books = rulebook_of(rules, speaker), {it.settings.players: rulebook_of(it, speaker) for it in tables}
    figures = [each.table_figures() for each in books.values()]
    keys = [key for key in figures[0] if len({it.get(key) for it in figures}) > 1]
    rows: list[list[Part]] = [[f"head.{key}" for key in keys]]
    for cells in figures:
        rows.append([cells[key] for key in keys])

    usual = {sentence for chapter in book.chapters() for sentence in chapter.sentences}
    sizes: dict[Sentence, list[int]] = defaultdict(list)
    for players, other in books.items():
        said = [sentence for chapter in other.chapters() for sentence in chapter.sentences]
        in_figures = other.sentences_for(other.told_by_figures)
        for sentence in said:
            if sentence not in usual and sentence not in in_figures:
                sizes[sentence].append(players)
    changes: dict[tuple[int, ...], list[Part]] = defaultdict(list)
    for sentence, counts in sizes.items():
        changes[tuple(counts)].append(sentence)
    paragraphs = [[book.say("tables.with", counts=counts), *sentences] for counts, sentences in changes.items()]
    if keys == ["players"] and not paragraphs:
        return book.chapter("tables", [book.say("tables.alike", counts=list(books))])
    return book.chapter("tables", [book.say("tables", counts=list(books))], *paragraphs, table=rows)
