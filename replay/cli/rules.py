"""``replay rules``."""

import sys
from pathlib import Path

import click

from replay import rulebook
from replay.cli import game_options, options
from replay.cli.printing import Printer
from replay.cli.terminal import in_utf8
from replay.core.problems import fault
from replay.core.ruleset import Ruleset
from replay.core.settings import RuleError
from replay.core.versions import families, version_of
from replay.i18n import Speaker, Token, faults, speaker_for
from replay.project import own_versions


@click.command("rules")
@click.argument("game", required=False)
@game_options.house_rules
@game_options.players
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "html", "markdown", "toml"]),
    default="text",
    help="html and markdown give the players a rule sheet. toml starts a version of your own.",
)
@options.language
def command(
    game: str | None, house_rules: tuple[str, ...], players: str | None, form: str, language: str | None
) -> None:
    """List the games, or print the rules of one."""
    speaker = speaker_for(language or "en", *faults.DOMAINS, *rulebook.DOMAINS, "commands")
    if game is not None:
        rules = game_options.choose(speaker, game, house_rules, players).rules
        if form == "text":
            _print_rules(Printer(speaker), rules, every_table=players is None)
        else:
            in_utf8(sys.stdout).write(_written(form, rules, speaker, every_table=players is None))
    elif house_rules or players:
        game_options.refuse(speaker, fault("call.no-game"))
    elif form != "text":
        game_options.refuse(speaker, fault("call.format-needs-game"))
    else:
        try:
            _print_games(Printer(speaker))
        except RuleError as error:
            game_options.refuse(speaker, error.fault)


def _written(form: str, rules: Ruleset, speaker: Speaker, *, every_table: bool) -> str:
    from replay.site.rule_sheet import sheet_in_html, sheet_in_markdown  # brings in the templates

    write = {"html": sheet_in_html, "markdown": sheet_in_markdown, "toml": rulebook.new_version}[form]
    return write(rules, speaker, every_table=every_table)


def _print_games(printer: Printer) -> None:
    speaker, own = printer.speaker, own_versions(Path())
    for games in families(own).values():
        versions = [version_of(game, own) for game in games]
        printer.heading(rulebook.name_of(versions[0], speaker))
        printer.table([(speaker.show(it.id, "code"), rulebook.summary(it, speaker)) for it in versions], has_head=False)
    printer.paragraph(speaker.say("book.games"))


def _print_rules(printer: Printer, rules: Ruleset, *, every_table: bool) -> None:
    speaker = printer.speaker
    printer.heading(rulebook.name_of(rules.version, speaker), "=")
    for chapter in rulebook.for_players(rules, speaker, every_table=every_table):
        printer.chapter(chapter)
    printer.paragraph(rulebook.credit(rules, speaker))
    house_rules, *others = rulebook.for_authors(rules, speaker, every_table=every_table)
    _print_house_rules(printer, house_rules)
    for chapter in others:
        printer.chapter(chapter)


def _print_house_rules(printer: Printer, chapter: rulebook.Chapter) -> None:
    """Four columns are too many for a terminal, so each rule is set as the line that would choose its value."""
    speaker, rows = printer.speaker, []
    for name, values, value, effect in chapter.table[1:]:
        line = ": ".join(piece.text for piece in (*name, *value) if isinstance(piece, Token))
        rows.append((speaker.show(line, "code"), speaker.say("book.rule.entry", effect=effect, values=values)))
    printer.chapter(chapter._replace(table=()))
    printer.table(rows, has_head=False)
