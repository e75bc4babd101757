"""The chapters of a game's rules in order: first what players need, and then what only authors do."""

from replay.core.ruleset import Ruleset
from replay.i18n import Sentence, Speaker
from replay.rulebook.book import rulebook_of
from replay.rulebook.chapter import Chapter
from replay.rulebook.comparison import name_of
from replay.rulebook.house_rules import house_rules
from replay.rulebook.rulings import further_rulings, own_rulings, rulings
from replay.rulebook.table_sizes import other_tables, tables_like


def describe(rules: Ruleset, speaker: Speaker) -> list[Chapter]:
    """The rules at this one table."""
    return list(rulebook_of(rules, speaker).chapters())


def for_players(rules: Ruleset, speaker: Speaker, *, every_table: bool = True) -> list[Chapter]:
    """With ``every_table`` they name each number of players that the version is meant for."""
    chapters = describe(rules, speaker)
    if every_table and (others := other_tables(rules, speaker)):
        chapters.insert([chapter.anchor for chapter in chapters].index("players"), others)
    decided = rulings(rules, speaker)
    return [*chapters, *filter(None, (own_rulings(rules.version, speaker), decided))]


def for_authors(rules: Ruleset, speaker: Speaker, *, every_table: bool = True) -> list[Chapter]:
    """The first chapter has the house rules."""
    tables = tables_like(rules) if every_table else [rules]
    further = further_rulings(rules, speaker)
    return [house_rules(rules, speaker, tables), *([further] if further else [])]


def credit(rules: Ruleset, speaker: Speaker) -> Sentence:
    """Where the rules come from."""
    book = rulebook_of(rules, speaker)
    ours = [version for version in reversed(rules.version.lineage) if not version.is_own]
    if rules.version.is_own or rules.house_rules:
        return book.say("credit.own", name=name_of(ours[0], speaker))
    return book.say(next((key for version in ours if book.knows(key := f"credit.{version.id}")), "credit"))
