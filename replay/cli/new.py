"""``replay new``."""

import secrets
import shlex
from collections.abc import Iterator, Mapping, Sequence
from random import Random

import click

from replay.analysis.players import NotFoundError, generate, play_sensibly, player_for, showable, showing, with_rarity
from replay.cli import game_options, options
from replay.cli.forms import FORMS, print_all
from replay.core.cards import Card
from replay.core.deal import Deal
from replay.core.dealing import shuffled_setup
from replay.core.match import Match
from replay.core.problems import ALL_CODES, fault, nearest
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.formats.game_log.vectors import as_vector
from replay.i18n import Speaker, faults, speaker_for
from replay.i18n.sentence import plain
from replay.notation.folding import fold
from replay.notation.statements import Ask, Comment, Counter, Language, Note, Section, Statement
from replay.rulebook import DOMAINS, explain
from replay.verify.transcript import transcribe

_SEEDS = 1_000_000
_SHUFFLES = 50
_MOST_DEALS = 100  # so that a match to a far target stays within the limit on a script


@click.command("new")
@click.argument("game")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal. Without it, one is picked.")
@game_options.house_rules
@game_options.players
@click.option("--cards", type=int, metavar="N", help="The size of the hands, in a game where it varies.")
@click.option(
    "--hand", "hands", multiple=True, metavar="'SEAT: CARDS'", help="Fix some cards. May be given for each seat."
)
@click.option("--showing", "code", metavar="WHAT", help="Find a deal in which this rule bites, or with this outcome.")
@click.option("--match", "is_match", is_flag=True, help="Play a whole match, with its totals and its winner.")
@click.option(
    "--count", type=click.IntRange(min=1), default=1, metavar="N", help="Print N deals, from N seeds in a row."
)
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMS),
    default="script",
    help="JSON adds the legal moves at every turn and the items of the score, to test another engine with.",
)
@options.language
def command(
    game: str,
    seed: int | None,
    house_rules: tuple[str, ...],
    players: str | None,
    cards: int | None,
    hands: tuple[str, ...],
    code: str | None,
    is_match: bool,
    count: int,
    form: str,
    language: str | None,
) -> None:
    """Print a new deal, sensibly bid and played.

    `--showing` takes the code of a rule, or one of the outcomes stiglja, belot, fall-by-one, alone and board.
    """
    speaker = speaker_for(language or "en", *faults.DOMAINS, *DOMAINS, "commands")
    rules, headers = game_options.choose(speaker, game, house_rules, players)
    if cards is not None and cards not in rules.schedule:
        game_options.refuse(speaker, fault("call.cards", allowed=sorted(set(rules.schedule)), found=cards))
    given = [("players", players), *(("rule", rule) for rule in house_rules), ("cards", cards)]
    if hands and code:
        raise click.UsageError("--hand doesn't go with --showing.")
    if is_match and (hands or code or cards):
        raise click.UsageError("--match doesn't go with --hand, --showing or --cards.")
    held = game_options.held_cards(speaker.for_game(rules), rules, hands, cards or max(rules.schedule))
    given += [("hand", hand) for hand in hands]
    given += ("showing", code), ("lang", language)
    flags = [word for flag, value in given if value is not None for word in (f"--{flag}", " ".join(str(value).split()))]
    flags += ["--match"] * is_match
    if language:
        headers.append(Language(language))

    def statements(seed: int) -> list[Statement]:
        again = Comment(f" {shlex.join(['replay', 'new', rules.game, '--seed', str(seed), *flags])}")
        if is_match:
            return [again, *headers, *(it for played in _match(rules, seed) for it in _written(*played, {}, form))]
        deal, lesson = (
            (_around(held, rules, seed, cards), {})
            if held
            else _deal(speaker.for_game(rules), rules, code, seed, cards)
        )
        return [again, *headers, *_written(deal, None, lesson, form)]

    first = secrets.randbelow(_SEEDS) if seed is None else seed
    print_all(map(statements, range(first, first + count)), form)


def _written(deal: Deal, match: Match | None, lesson: dict[int, list[Statement]], form: str) -> Iterator[Statement]:
    if form == "script":
        return transcribe(deal, match, lesson)
    refused = {position: [it for it in said if type(it) is Counter] for position, said in lesson.items()}
    return (it for it in as_vector(deal, match, refused) if not isinstance(it, Section))


def _match(rules: Ruleset, seed: int) -> Iterator[tuple[Deal, Match]]:
    """Each deal, with the match as it stands after it."""
    rng, match = Random(f"match {seed}"), Match(rules)
    for _ in range(_MOST_DEALS):
        if match.winners or rules.size_of(number := match.number or 1) is None:
            return
        setup = shuffled_setup(rules, rng, number=number, dealer=match.dealer, totals=match.totals)
        match.record(deal := play_sensibly(rules, setup))
        yield deal, match


def _around(held: Mapping[Seat, Sequence[Card]], rules: Ruleset, seed: int, cards: int | None) -> Deal:
    """The rest of the pack is dealt around these cards. It is thrown in only if it is so every time."""
    rng, longest = Random(seed), max(map(len, held.values()))
    size = cards or min(size for size in rules.schedule if size >= longest)
    for _ in range(_SHUFFLES):
        try:
            setup = shuffled_setup(rules, rng, size, parted=True, held=held)
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="--hand") from error
        if not (deal := play_sensibly(rules, setup)).thrown_in:
            break
    return deal


def _deal(
    speaker: Speaker, rules: Ruleset, wanted: str | None, seed: int, cards: int | None
) -> tuple[Deal, dict[int, list[Statement]]]:
    """A deal, and what to write in before some of its moves."""
    if wanted is None:
        return generate(rules, seed, size=cards), {}
    code, rarities = fold(wanted), player_for(rules).rarities(rules)
    known = (*showable(rules), *rarities)
    if code not in known:
        key = "call.no-such-rule" if code in ALL_CODES else "call.not-showable"
        hint = None if code in ALL_CODES else nearest(code, known)
        game_options.refuse(speaker, fault(key, game=rules.game, word=code, codes=known, hint=hint))
    try:
        if code in rarities:
            return with_rarity(rules, code, seed, size=cards), {}
        deal, position, seat, move, _ = showing(rules, code, seed, size=cards)
    except NotFoundError as error:
        game_options.refuse(speaker, fault("call.not-found", word=code, n=error.tries))
    lesson: dict[int, list[Statement]] = {asked: [Ask("legal")] for asked in _worth_asking(deal, position)[:1]}
    # The question comes first, or the counter-example would give its answer away.
    lesson.setdefault(position, []).append(Counter(deal.table.names[seat], move, code))
    lesson[position].append(Note(plain(explain(code, speaker).text)))
    return deal, lesson


def _worth_asking(deal: Deal, start: int) -> list[int]:
    """The positions of the cards played from here on, first those at which a rule narrows the choice."""
    positions, later = deal.positions(), [position for position in deal.cards_played() if position >= start]
    return sorted(later, key=lambda position: not any(positions[position].cardplay.narrowings()))
