"""``replay rules``."""

import click

from replay import rulebook
from replay.cli import choosing, options
from replay.cli.printing import Printer
from replay.engine.ruleset import Ruleset
from replay.narration import Token, diagnosis, speaker
from replay.problems import fault


@click.command("rules")
@click.argument("game", required=False)
@choosing.house_rules
@choosing.players
@options.language
def command(game: str | None, house_rules: tuple[str, ...], players: str | None, language: str | None) -> None:
    """List the games, or print the rules of one."""
    voice = speaker(language or "en", *diagnosis.DOMAINS, *rulebook.DOMAINS, "commands")
    if game is not None:
        _print_rules(Printer(voice), choosing.choose(voice, game, house_rules, players).rules)
    elif house_rules or players:
        choosing.refuse(voice, fault("call.no-game"))
    else:
        _print_games(Printer(voice))


def _print_games(printer: Printer) -> None:
    voice = printer.speaker
    for games in rulebook.families().values():
        printer.heading(rulebook.name_of(games[0], voice))
        printer.table([(voice.show(game, "code"), rulebook.summary(game, voice)) for game in games], has_head=False)
    printer.paragraph(voice.say("book.games"))


def _print_rules(printer: Printer, rules: Ruleset) -> None:
    voice = printer.speaker
    printer.heading(rulebook.name_of(rules.game, voice), "=")
    for chapter in rulebook.describe(rules, voice):
        printer.chapter(chapter)
    _print_house_rules(printer, rulebook.house_rules(rules, voice))
    printer.chapter(rulebook.rulings(rules.game, voice, rules))
    printer.paragraph(rulebook.credit(rules, voice))


def _print_house_rules(printer: Printer, chapter: rulebook.Chapter) -> None:
    """Four columns are too many for a terminal, so each rule is set as the line that would choose its value."""
    voice, rows = printer.speaker, []
    for name, values, value, effect in chapter.table[1:]:
        line = ": ".join(piece.text for piece in (*name, *value) if isinstance(piece, Token))
        rows.append((voice.show(line, "code"), voice.say("book.rule.entry", effect=effect, values=values)))
    printer.chapter(chapter._replace(table=()))
    printer.table(rows, has_head=False)
