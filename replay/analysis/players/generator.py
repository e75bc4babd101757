"""Deals made to order: shuffled from a seed, then bid and played sensibly."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from replay.analysis.calling.club import Turn, own_promises
from replay.analysis.habits.player import player_for
from replay.analysis.habits.rarities import Rarity
from replay.core.deal import Deal, Phase
from replay.core.dealing import pick, shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import PASS, Move, Play
from replay.core.problems import ALL_CODES, Fault
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat

DEFAULT_TRIES = 300
_TRIES_FOR_A_RARITY = 5_000

# Smaller deals have little play in them, and are made only when asked for.
_FEWEST_CARDS = 4
# House rules can make every hand too weak to bid. After so many such shuffles the next is dealt regardless.
_PATIENCE = 20


class Showing(NamedTuple):
    """A whole deal, and a move that is refused in place of ``deal.log[position]``."""

    deal: Deal
    position: int
    seat: Seat
    move: Move
    fault: Fault


class NoSuchRuleError(LookupError):
    """No move can break this rule in this game. ``codes`` are those that can be shown."""

    def __init__(self, code: str, codes: tuple[str, ...]) -> None:
        super().__init__(code)
        self.code, self.codes = code, codes


class NotFoundError(LookupError):
    """The game has the rule, but it bit in none of the deals tried."""

    def __init__(self, code: str, tries: int) -> None:
        super().__init__(code)
        self.code, self.tries = code, tries


def generate(
    rules: Ruleset, seed: int, *, size: int | None = None, number: int | None = None, dealer: Seat | None = None
) -> Deal:
    """A deal played to its end. Raises ``ValueError`` for a size or number that the schedule lacks."""
    return next(_deals(rules, seed, size, number, dealer))


def showable(rules: Ruleset) -> tuple[str, ...]:
    """The codes of the rules that a move can break in this game."""
    codes = {*player_for(rules).slip_codes(rules), *rules.duties.codes}
    if rules.duties.lead_bar:
        codes.add("trump-lead")
    return tuple(code for code in ALL_CODES if code in codes)


def showing(
    rules: Ruleset,
    code: str,
    seed: int,
    tries: int = DEFAULT_TRIES,
    *,
    size: int | None = None,
    number: int | None = None,
    dealer: Seat | None = None,
) -> Showing:
    """The first deal from this seed in which a rule bites. Raises ``NoSuchRuleError`` or ``NotFoundError``."""
    if code not in showable(rules):
        raise NoSuchRuleError(code, showable(rules))
    for deal in islice(_deals(rules, seed, size, number, dealer, shy=code == "must-bid"), tries):
        for position, before in enumerate(deal.positions()[:-1]):
            for move in _temptations(before, code):
                if (refusal := before.refusal(before.turn, move)) and refusal.code == code:
                    return Showing(deal, position, before.turn, move, refusal)
    raise NotFoundError(code, tries)


def with_rarity(rules: Ruleset, name: str, seed: int, *, size: int | None = None) -> Deal:
    """The first deal from this seed that has one of the game's ``rarities``. Raises ``NotFoundError``."""
    rarity = player_for(rules).rarities(rules)[name]
    for deal in islice(_deals(rules, seed, size, None, None, rarity), _TRIES_FOR_A_RARITY):
        if rarity.is_in(deal):
            return deal
    raise NotFoundError(name, _TRIES_FOR_A_RARITY)


def play_sensibly(rules: Ruleset, setup: Setup, *, dealer_opens: bool = False, shy: bool = False) -> Deal:
    """Have beginners bid and play these cards. If all pass, the deal is thrown in, unless the ``dealer_opens``.

    ``shy`` players pass with any hand on which someone might.
    """
    deal, player = new_deal(rules, setup), player_for(rules)
    while deal.phase is not Phase.OVER:
        must_open = dealer_opens and deal.turn == setup.dealer and all(move == PASS for _, move in deal.log)
        if (
            shy
            and not must_open
            and deal.phase is Phase.BIDDING
            and PASS in Turn(deal).plausible(own_promises(deal), 1)
        ):
            deal.make(deal.turn, PASS)
            continue
        deal.make(*next(deal.moves_out_of_turn(), None) or (deal.turn, player.move(deal, must_open=must_open)))
    return deal


def _deals(
    rules: Ruleset,
    seed: int,
    size: int | None,
    number: int | None,
    dealer: Seat | None,
    rarity: Rarity | None = None,
    *,
    shy: bool = False,
) -> Iterator[Deal]:
    # Random drops a seed's sign, so the negative seeds are folded in among the others.
    rng = Random(2 * abs(seed) + (seed < 0))
    sizes = [cards for cards in rules.schedule if cards >= _FEWEST_CARDS] or rules.schedule
    while True:
        cards = pick(rng, sizes) if size is None and number is None else size
        stack = rarity.stack(rules, rng, cards) if rarity and rarity.stack and cards else ()
        setups = (shuffled_setup(rules, rng, cards, number=number, dealer=dealer, stack=stack) for _ in count())
        for tried, setup in enumerate(setups):
            is_due = tried >= _PATIENCE or player_for(rules).is_lively(new_deal(rules, setup))
            if is_due and not (deal := play_sensibly(rules, setup, dealer_opens=True, shy=shy)).thrown_in:
                yield deal
                break


def _temptations(deal: Deal, code: str) -> Iterator[Move]:
    player = player_for(deal.rules)
    if deal.play:
        yield from (Play(player.card(deal, barred)) for rule, barred in deal.play.narrowings() if rule == code)
    if code in player.slip_codes(deal.rules):
        yield from player.slips(deal)
