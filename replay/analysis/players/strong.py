"""The computer's move, at either level. Both are given only what the player in turn can see."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import TypeAlias

from replay.analysis.habits.player import player_for
from replay.analysis.judge.calls import contracts_open_to, started
from replay.analysis.judge.likely import likely_layouts
from replay.analysis.judge.playouts import lead_of, play_out
from replay.analysis.judge.results import Results, SideResult, finishes
from replay.analysis.layouts import Layout
from replay.analysis.solver.allowance import worths_within
from replay.core.cards import Card, spread
from replay.core.deal import Deal, Phase
from replay.core.holdings import Assumption
from replay.core.moves import PASS, Move, Play
from replay.core.view import View, view_of

LEVELS = ("beginner", "strong")
# A move's work is counted and not timed, so that it is the same on every machine.
_LAYOUTS = 64
_NODES = 1_500_000
_CARDS_PLAYED_OUT = 6000
# With fewer layouts solved than this, playing many out is the better guide.
_FEWEST_SOLVED = 8

# What each card came to in one layout, and how many of the sample that layout stands for.
_Trial: TypeAlias = tuple[dict[Card, float], int]


def suggest(deal: Deal, level: str, assumed: Sequence[Assumption] = ()) -> Move:
    """For the player in turn, whose hand must be known. The deal must not be over."""
    view, player = view_of(deal, deal.turn, assumed), player_for(deal.rules)

    def first_legal(moves: Iterable[Move]) -> Move:
        return next(move for move in moves if not deal.refusal(deal.turn, move))

    natural = first_legal(player.preferences(view.deal, False))
    if level == "beginner":
        return natural
    if type(natural) is Play:
        card = _best_card(view, natural.card)
        ways = (move for move in view.deal.moves() if type(move) is Play and move.card == card)
        return max(ways, key=lambda way: way.announces)
    if deal.phase is Phase.BIDDING and player.worth_of_a_pass is not None:
        return first_legal([*_best_calls(view, player.worth_of_a_pass), natural])
    return natural


def _best_card(view: View, natural: Card) -> Card:
    """Open hands make many cards look alike that are not. So the natural card stays unless another does better."""
    cards = spread(view.deal.cardplay.legal())
    if len(cards) == 1:
        return natural
    layouts = likely_layouts(view, _LAYOUTS)
    trials = [] if view.deal.solving_refusal() else _solved(view, layouts)
    doubt = 0.0
    if len(trials) < min(_FEWEST_SOLVED, len(layouts)):
        trials, doubt = list(_played_out(view, layouts, cards)), 1.0

    def gain(card: Card) -> float:
        """Less ``doubt`` times its standard error."""
        gains = [(worths[card] - worths[natural], times) for worths, times in trials]
        return sum(it * times for it, times in gains) - doubt * sqrt(sum((it * times) ** 2 for it, times in gains))

    return max([natural, *cards], key=gain)


def _solved(view: View, layouts: Counter[Layout]) -> list[_Trial]:
    side = view.deal.sides.side_of[view.seat]
    results, deals, trials = Results(view.deal, side), list(map(view.imagine, layouts)), []
    solved = worths_within(_NODES, view.deal.cardplay, [deal.hands for deal in deals], every_card=True)
    for deal, worths, times in zip(deals, solved, layouts.values(), strict=False):
        values = (_value(results[finish]) for finish in finishes(deal, side, list(worths.values())))
        trials.append((dict(zip(worths, values, strict=True)), times))
    return trials


def _value(result: SideResult) -> float:
    """The score decides. What is taken counts too, since it is a cushion against the layouts that weren't tried."""
    return result.taken + (result.margin or 0) / 4


def _played_out(view: View, layouts: Counter[Layout], cards: Sequence[Card]) -> Iterator[_Trial]:
    """Everyone plays naturally after each card, in as many layouts as there is time for."""
    work = len(cards) * sum(hand.bit_count() for hand in view.imagine(next(iter(layouts))).hands)
    for layout, times in list(layouts.items())[: max(_CARDS_PLAYED_OUT // work, 2)]:
        yield {card: _play_out(view.imagine(layout), card) for card in cards}, times


def _play_out(deal: Deal, card: Card) -> float:
    column = deal.columns.side_of[deal.turn]
    play_out(deal, card)
    return lead_of(deal, column)


def _best_calls(view: View, worth_of_a_pass: float) -> Iterator[Move]:
    """A pass if no contract promises more than that, and then the best contract. Nothing, if they are too hard."""
    layouts, prospects, margins = likely_layouts(view, _LAYOUTS // 2), list(contracts_open_to(view)), {}
    for _, calls, first in prospects:
        side, deals = first.sides.side_of[view.seat], [started(view.imagine(layout), calls) for layout in layouts]
        hands = [deal.hands for deal in deals]
        solved = worths_within(_NODES // len(prospects), first.cardplay, hands, every_card=False)
        if len(solved) < min(_FEWEST_SOLVED, len(layouts)) or not first.score_follows_count():
            return
        results = Results(first, side)
        ends = [finishes(deal, side, [max(it.values())])[0] for deal, it in zip(deals, solved, strict=False)]
        margins[calls[0][1]] = fmean([results[end].merit for end in ends], list(layouts.values())[: len(ends)])
    if margins and max(margins.values()) < worth_of_a_pass:
        yield PASS
    yield from sorted(margins, key=margins.__getitem__, reverse=True)
