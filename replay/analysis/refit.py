"""Fits a family's ``club.toml`` from solved deals: ``python -m replay.analysis.refit FAMILY``.

The deals come from fixed seeds, so it gives the same file each time. With ``--check`` it only compares, and exits
with 1 if the committed file differs.
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from replay.analysis.calling.club import club_for
from replay.analysis.calling.valuation import Fit, GameShape, depth_of, deviation_of_hands, fits_file
from replay.analysis.habits.natural_play import play_out
from replay.analysis.habits.rehearsal import likeliest, worst_first
from replay.analysis.solver import solvable, worth_of_position
from replay.core.cards import SUIT_STRAINS, Card, Strain, spread
from replay.core.deal import Deal, Phase
from replay.core.dealing import pick, shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import PASS, Bid, Exchange, Name
from replay.core.ranking import Ranking
from replay.core.ruleset import Ruleset
from replay.core.versions import resolve

# Each fit has about this many cards in all its deals, so that small deals, which are quick, are many.
_CARDS = {"suit": 100_000, "no-trump": 40_000}
_MOST_DEALS = 6000
_DEEPEST_TRUMP, _DEEPEST_PLAIN = 9, 5


class _Solved(NamedTuple):
    """The cards that the bidder saw, all the side's cards, and what the side took beyond its fair share."""

    ranking: Ranking
    seen: list[Card]
    held: list[Card]
    surplus: float


def fitted(family: str) -> str:
    """The text of the family's file."""
    lines = [f"# Made by `python -m replay.analysis.refit {family}`. Lessons rest on these figures: don't change them."]
    for game, players, size in club_for(resolve(family)).fitted_on:
        rules = resolve(game)
        if players != len(rules.table.seats):
            rules = resolve(game, (("hand", str(size)),), players)
        shape = ", ".join(f"{name} = {n}" for name, n in GameShape.of(rules, size)._asdict().items())
        lines += ["", "[[games]]", f"shape = {{ {shape} }}"]
        for kind in ("suit", "no-trump") if Strain.NO_TRUMP in rules.strains else ("suit",):
            deals = min(_CARDS[kind] // (players * size), _MOST_DEALS)
            fit = _fit(rules, list(islice(_solved(rules, size, in_a_suit=kind == "suit"), deals)))
            lines.append(f"fits.{kind} = {{ {', '.join(f'{name} = {it}' for name, it in fit._asdict().items())} }}")
    return "\n".join([*lines, ""])


def _solved(rules: Ruleset, size: int, *, in_a_suit: bool) -> Iterator[_Solved]:
    """Any one player gets the contract, in the strain that looks best to them."""
    rng, club = Random(size), club_for(rules)
    for _ in count():
        deal = new_deal(rules, shuffled_setup(rules, rng, size, parted=True))
        seat = pick(rng, rules.table.seats)
        while deal.phase is Phase.BIDDING and deal.turn != seat and not deal.make(deal.turn, PASS):
            pass
        strains = [strain for strain in club.strains(deal) if (strain in SUIT_STRAINS) == in_a_suit]
        if deal.turn != seat or not strains or deal.phase is not Phase.BIDDING:
            continue
        seen = deal.hands[seat] & ~deal.face_down_for(seat)
        _award(deal, likeliest(rules, seen, strains))
        if deal.play:
            side = deal.sides.side_of[seat]
            held = [card for member in deal.sides.members[side] for card in spread(deal.hands[member])]
            surplus = _taken(deal, side) - deal.total / len(deal.columns)
            yield _Solved(deal.play.ranking, spread(seen), held, surplus)


def _award(deal: Deal, strain: Strain) -> None:
    """The player in turn makes the least bid, the others pass, and the worst cards are discarded."""
    deal.make(
        deal.turn, next(it for it in deal.moves() if type(it) is Bid and it != PASS and it.strain in (strain, None))
    )
    while deal.phase is Phase.BIDDING and not deal.make(deal.turn, PASS):
        pass
    if deal.phase is Phase.NAMING:
        deal.make(deal.turn, Name(strain))
    if deal.phase is Phase.EXCHANGE:
        cards = worst_first(deal.hands[deal.turn], deal.rules.ranking(strain), deal.rules.pack)
        deal.make(deal.turn, Exchange("discards", tuple(cards[: -deal.setup.size])))


def _taken(deal: Deal, side: int) -> int:
    """With open hands, or by natural play where that can't be solved."""
    play = deal.cardplay
    if solvable(deal) and (worth := worth_of_position(play, [deal.hands])[0]):
        return play.taken_by(side) + (
            worth.value if deal.sides.side_of[deal.turn] == side else play.at_stake() - worth.value
        )
    play_out(ended := deal.copy())
    return ended.counts_by(ended.sides)[side]


def _fit(rules: Ruleset, solved: Sequence[_Solved]) -> Fit:
    """The worths come from all the side's cards, which leaves less to chance than the bidder's alone."""
    kinds = sorted({_kind(card, it.ranking) for it in solved for card in it.held})
    counts = [[[_kind(card, it.ranking) for card in it.held].count(kind) for kind in kinds] for it in solved]
    weights = dict(zip(kinds, _least_squares(counts, [it.surplus for it in solved]), strict=True))
    trumps, plain = (_falling([worth for kind, worth in weights.items() if kind[0] == it]) for it in (True, False))
    fit = Fit(trumps or plain[:1], plain, 0, 0, 0)
    worths = [fit.worth(card, solved[0].ranking) for card in spread(rules.pack)]
    seen = len(solved[0].seen)
    usual, deviation = seen * fsum(worths) / len(worths), deviation_of_hands(worths, seen)
    rows = [[1, (fsum(fit.worth(card, it.ranking) for card in it.seen) - usual) / deviation] for it in solved]
    base, slope = _least_squares(rows, [it.surplus for it in solved])
    misses = (it.surplus - base - slope * strength for it, (_, strength) in zip(solved, rows, strict=True))
    error = sqrt(fsum(miss * miss for miss in misses) / len(solved))
    return fit._replace(base=round(base, 2), slope=round(slope, 2), spread=round(error, 2))


def _kind(card: Card, ranking: Ranking) -> tuple[bool, int]:
    is_trump = ranking.is_trump(card)
    return is_trump, min(depth_of(card, ranking), _DEEPEST_TRUMP if is_trump else _DEEPEST_PLAIN)


def _least_squares(rows: Sequence[Sequence[float]], results: Sequence[float]) -> list[float]:
    """The weights of the columns that come closest to the results, by Gauss and Jordan's elimination."""
    columns = [*zip(*rows, strict=True), results]
    system = [[fsum(a * b for a, b in zip(own, it, strict=True)) for it in columns] for own in columns[:-1]]
    for place in range(len(system)):
        pivot = [it / system[place][place] for it in system[place]]
        system = [[it - row[place] * by for it, by in zip(row, pivot, strict=True)] for row in system]
        system[place] = pivot
    return [row[-1] for row in system]


def _falling(worths: Sequence[float]) -> list[float]:
    """A lower card is never worth more than a higher one. Where chance says so, the two share their average."""
    runs: list[list[float]] = []
    for worth in worths:
        runs.append([worth])
        while len(runs) > 1 and fsum(runs[-2]) / len(runs[-2]) < fsum(runs[-1]) / len(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    return [round(fsum(run) / len(run), 2) for run in runs for _ in run]


if __name__ == "__main__":
    text, path = fitted(sys.argv[1]), fits_file(sys.argv[1])
    if "--check" in sys.argv:
        sys.exit(text != path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
