"""What the studies share: seeded deals, and two ways to put a rule to the test."""

from collections import defaultdict
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from replay.analysis.players import generate, player_for
from replay.analysis.solver import worth_of_cards, worth_of_position
from replay.core.cards import CARD_NAMES
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Contract
from replay.core.versions import resolve
from replay.core.view import view_of


class Figure(NamedTuple):
    """The average of some ``samples``. Those of a share are true or false."""

    label: str
    samples: list

    @property
    def is_share(self):
        return type(self.samples[0]) is bool

    def __str__(self):
        mean, error = fmean(self.samples), 1.96 * stdev(map(float, self.samples)) / sqrt(len(self.samples))
        figure = f"{mean:.0%} ± {error:.0%}" if self.is_share else f"{mean:.2f} ± {error:.2f}"
        return f"{self.label}: {figure}, in {len(self.samples):,} cases"


class Tally(defaultdict):
    def __init__(self):
        super().__init__(list)

    def figures(self):
        return [Figure(label, samples) for label, samples in sorted(self.items()) if len(samples) > 1]


class Position:
    """What the player in turn can see. Each list of cards has the highest first."""

    def __init__(self, deal):
        self.deal, self.play, self.ranking = deal, deal.cardplay, deal.cardplay.ranking
        self.view = view_of(deal, deal.turn)
        self.legal = self.ranking.sort(self.play.legal())
        self.trumps = [card for card in self.legal if self.ranking.is_trump(card)]
        self.plain = [card for card in self.legal if card not in self.trumps]
        self.opponents = [seat for seat in self.play.playing if seat not in deal.sides.team_of(deal.turn)]
        self.is_lead = not self.play.trick
        self.is_first_lead = self.is_lead and not any(trick.leader == deal.turn for trick in deal.tricks)

    def plain_of(self, rank):
        return [card for card in self.plain if rank_name(card) == rank]

    def unseen_of(self, card):
        """The cards of its suit."""
        return [it for it in self.ranking.sort(self.view.unseen) if self.ranking.same_suit[card] >> it & 1]

    def lacks(self, seat, card):
        """Whether that player has shown to have none of this card's suit."""
        shown = [it.cards for it in self.view.holdings if it.seat == seat and it.most <= 0]
        return all(any(cards >> other & 1 for cards in shown) for other in self.unseen_of(card))

    def natural(self, cards):
        """The beginner's choice among these."""
        return player_for(self.deal.rules).card(self.deal, sum(1 << card for card in set(cards)))


def rank_name(card):
    return CARD_NAMES[card][:-1]


@cache
def played(game, count, size=None):
    """Deals that beginners have bid and played."""
    return [generate(resolve(game), seed, size=size) for seed in range(count)]


def positions(game, count, size=None):
    for whole in played(game, count, size):
        for deal in whole.positions():
            if deal.phase is Phase.PLAY and deal.play and deal.play.legal().bit_count() > 1:
                yield Position(deal)


def compare(rule, game, count, size=None):
    """The rule yields a label, the card that it advises and a tempting other, for a position where it has a say.

    Each figure is what the advised card gains when the rest is played perfectly. It chooses from what one player can
    see, so the luck of the hidden cards averages out.
    """
    tally = Tally()
    for at in positions(game, count, size):
        if cases := list(rule(at)):
            (worths,) = worth_of_cards(at.play, [at.deal.hands])
            for label, advised, other in cases:
                tally[label].append(worths[advised].value - worths[other].value)
    return tally.figures()


def shuffles(game, count, size=None):
    rules, rng = resolve(game), Random(game)
    return (shuffled_setup(rules, rng, size, parted=True) for _ in range(count))


def under_contract(game, setup, seat, bid):
    (deal := new_deal(resolve(game), setup)).make(seat, Contract(bid))
    return deal


def taken_at_best(deal, seat):
    """What the seat's side ends with if everyone plays perfectly."""
    (worth,) = worth_of_position(deal.cardplay, [deal.hands])
    ours = deal.cardplay.taken_by(side := deal.sides.side_of[deal.turn]) + worth.value
    return ours if side == deal.sides.side_of[seat] else deal.total - ours
