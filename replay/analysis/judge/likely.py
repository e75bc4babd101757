"""Layouts that fit the bidding as well as the play. Advice to authors reads nothing into a bid, but a player does."""

from collections import Counter
from itertools import accumulate
from math import prod

from replay.analysis.habits.player import player_for
from replay.analysis.habits.signs import strength_in
from replay.analysis.judge.sample import seed_of
from replay.analysis.layouts import Layout, Layouts
from replay.core.cards import spread
from replay.core.moves import Play
from replay.core.view import View

# So many layouts are drawn and weighed for each one that is kept.
_CANDIDATES = 6


def likely_layouts(view: View, wanted: int) -> Counter[Layout]:
    """So many layouts in all, each as often as the calls make it likely. Any first part of them is a fair sample."""
    deal, layouts = view.deal, Layouts(view)
    signs = [sign for sign in player_for(deal.rules).signs(deal) if sign.seat != view.seat and view.sizes[sign.seat]]
    size = wanted * (_CANDIDATES if signs else 1)
    drawn = layouts.every() if layouts.count <= size else Counter(layouts.draw(seed_of(view), range(size)))
    played = {
        sign.seat: [move.card for seat, move in deal.log if seat == sign.seat and type(move) is Play] for sign in signs
    }
    measures = [(sign, strength_in(deal.rules, sign.strain, deal.setup.size)) for sign in signs]

    def weight(layout: Layout) -> float:
        hands = {seat: cards + spread(layout[seat]) for seat, cards in played.items()}
        return drawn[layout] * prod(sign.likelihood(strength(hands[sign.seat])) for sign, strength in measures)

    # Evenly spaced picks along the running total of the weights add less chance than drawing again would.
    totals = list(accumulate(map(weight, drawn)))
    picks = [round(total / totals[-1] * wanted) for total in totals]
    return +Counter({layout: upto - before for layout, before, upto in zip(drawn, [0, *picks], picks, strict=False)})
