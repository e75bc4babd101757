"""Choosing a game on the command line: its id, house rules and players."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn, TypeVar

import click

from replay.cli.terminal import display_of
from replay.core.cards import Card, first_missing
from replay.core.problems import Fault, Place, Problem, fault
from replay.core.ruleset import Ruleset
from replay.core.settings import RuleError
from replay.core.table import Seat
from replay.core.versions import resolve
from replay.i18n import Speaker
from replay.i18n.faults import word_fault
from replay.notation.parser import parse
from replay.notation.source import Text
from replay.notation.statements import GameId, Hand, Players, Rule, Statement
from replay.project import own_versions
from replay.reports.results import diagnostic_of
from replay.reports.text import format_diagnostic

Kind = TypeVar("Kind", GameId, Hand, Players, Rule)

house_rules = click.option(
    "--rule", "house_rules", multiple=True, metavar="NAME=VALUE", help="A house rule. May be given more than once."
)
players = click.option("--players", metavar="N|NAMES", help="How many play, or their names with commas between.")


class ChosenGame(NamedTuple):
    """``headers`` are the statements that choose these rules in a script."""

    rules: Ruleset
    headers: list[Statement]


def refuse(speaker: Speaker, reason: Fault, status: int = 2) -> NoReturn:
    """End a command that can't do as it was asked."""
    display, (message, helps) = display_of(sys.stderr), word_fault(speaker, reason)
    if "within" in reason.facts:
        problem = diagnostic_of(Problem(reason, Place(1, 1, 1, "")), speaker)
        click.echo(format_diagnostic("", problem, display), err=True, color=display.colour)
        sys.exit(status)
    lines = [f"{display.paint('error', 'error')}: {display.show(speaker.plain(message))}"]
    lines += [f"  = {display.show(speaker.plain(line))}" for line in helps]
    click.echo("\n".join(lines), err=True)
    sys.exit(status)


def choose(speaker: Speaker, game: str, pairs: Sequence[str], table: str | None) -> ChosenGame:
    """The options are read as a script's headers would be, so they forgive and refuse the same things."""
    header = _read(speaker, f"game: {game}", game, GameId)
    seated = None if table is None else _read(speaker, f"players: {table}", table, Players)
    chosen = _house_rules(speaker, pairs)
    try:
        rules = resolve(header.game, tuple(chosen), *seated or (), own=own_versions(Path()))
    except RuleError as error:
        refuse(speaker, error.fault)
    return ChosenGame(rules, [header, *([seated] if seated else []), *chosen])


def given_headers(speaker: Speaker, game: str | None, pairs: Sequence[str]) -> tuple[Statement, ...]:
    """Headers for score sheets. Whether they make a game is judged for each sheet, along with its own."""
    games = [] if game is None else [_read(speaker, f"game: {game}", game, GameId)]
    return (*games, *_house_rules(speaker, pairs))


def held_cards(speaker: Speaker, rules: Ruleset, hands: Sequence[str], size: int) -> dict[Seat, tuple[Card, ...]]:
    """The cards that lines such as ``S: JH 9H`` give to each seat."""
    held, table = dict[Seat, tuple[Card, ...]](), rules.table
    for hand in (_read(speaker, line, line, Hand, table.names if table.named else ()) for line in hands):
        if (seat := table.seat_named.get(hand.seat)) is None:
            refuse(speaker, fault("unknown-seat", word=hand.seat, seats=table.names))
        held[seat] = (*held.get(seat, ()), *hand.cards)
        if len(held[seat]) > size:
            refuse(speaker, fault("call.cards", allowed=[size], found=len(held[seat])))
    cards = [card for hand in held.values() for card in hand]
    if (missing := first_missing(rules.pack, cards)) is not None:
        refuse(speaker, fault("call.no-such-card", card=cards[missing]))
    return held


def _house_rules(speaker: Speaker, pairs: Sequence[str]) -> list[Rule]:
    chosen: dict[str, Rule] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            refuse(speaker, fault("call.not-rule", word=pair))
        rule = _read(speaker, f"rule {name}: {value}", pair, Rule)
        if chosen.setdefault(rule.name, rule) != rule:
            refuse(speaker, fault("call.rule-twice", word=rule.name))
    return list(chosen.values())


def _read(speaker: Speaker, line: str, given: str, kind: type[Kind], names: tuple[str, ...] = ()) -> Kind:
    script = parse(Text(1, [line]), names)
    if script.problems:
        refuse(speaker, script.problems[0].fault)
    if len(script.statements) != 1 or not isinstance(statement := script.statements[0], kind):
        refuse(speaker, fault("call.unreadable", word=given))
    return statement
