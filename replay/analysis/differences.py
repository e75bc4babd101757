"""Finds why one card does better than another: the event in the play that accounts for most of the gap between them.

Both cards are played to the end of the deal in some of the judge's own layouts, in the way that the judge played them.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import fsum, sqrt
from typing import NamedTuple

from replay.analysis.calling.valuation import depth_of
from replay.analysis.habits.natural_play import play_out
from replay.analysis.judge import Appraisal
from replay.analysis.judge.results import SideResult
from replay.analysis.judge.verdicts import Trial
from replay.analysis.layouts import Layout
from replay.analysis.solver import Solver
from replay.core.cards import Card, gather
from replay.core.deal import Deal
from replay.core.moves import Play
from replay.core.play import PlayedTrick
from replay.core.view import View

# How much a teacher would rather name each kind of event. A bid that is made explains any gap, and so teaches little.
_GAINS = {
    "ruffs": 1.05,
    "wins": 1,
    "trick": 0.95,
    "catches": 0.95,
    "home": 0.9,
    "partner-ruffs": 0.9,
    "partner-home": 0.85,
    "partner-wins": 0.8,
    "all-tricks": 0.8,
    "last": 0.6,
    "lead": 0.6,
    "made": 0.45,
    "set": 0.45,
}
_HARMS = {"ruffed": 1.1, "caught": 1, "stranded": 0.9, "their-ruff": 0.9, "their-win": 0.8, "no-tricks": 0.8}
_EASY, _NEAR_THE_END = 1.2, 3
# An event must account for this share of the gap, after its kind's weight.
_STANDS_OUT = 0.3
# Both cards are played out in at most so many layouts where the better one gains, and in half as many others.
_MOST_LAYOUTS = 10
# What is said of an event's frequency is this many standard errors below the estimate.
_CAUTION = 1.4
# Card points that a teacher would remark on.
_FAT = 10


class Event(NamedTuple):
    """Something that may happen in the play. ``kind`` is one of ``_GAINS`` or ``_HARMS``."""

    kind: str
    card: Card | None = None

    @property
    def is_harm(self) -> bool:
        return self.kind in _HARMS


class Difference(NamedTuple):
    """The ``event`` follows the better card or, if it is a harm, the worse one. It is None if no event stands out.

    It does so in at ``least`` this share of layouts, which is 1 only if all were tried. The ``layout`` is typical,
    and ``lines`` are the cards played there from the better card and from the worse, as far as they show the event.
    """

    event: Event | None
    least: float
    layout: Layout
    lines: tuple[Sequence[Card], Sequence[Card]]


class _Pair(NamedTuple):
    """One layout played both ways. ``share`` is the part of all the layouts that it stands for.

    The events of each line come with the number of tricks that are over once they have happened.
    """

    layout: Layout
    share: float
    gap: float
    after_better: dict[Event, int]
    after_worse: dict[Event, int]

    def has(self, event: Event) -> bool:
        return event in (self.after_worse if event.is_harm else self.after_better)

    def swing(self, event: Event) -> int:
        """1 if the event favours the better card here, and -1 if it favours the worse."""
        return ((event in self.after_better) - (event in self.after_worse)) * (-1 if event.is_harm else 1)


def difference(appraisal: Appraisal, better: Card, worse: Card) -> Difference | None:
    """It is None if the better card gains in none of the layouts."""
    places = appraisal.moves.index(Play(better)), appraisal.moves.index(Play(worse))
    trials, total = appraisal.sample.trials, sum(it.weight for it in appraisal.sample.trials)
    most = _MOST_LAYOUTS if appraisal.sample.exact else min(max(len(trials) // 5, 4), _MOST_LAYOUTS)

    def gap(trial: Trial) -> float:
        return trial.row[places[0]].merit - trial.row[places[1]].merit

    def pair(trial: Trial, weight: float) -> _Pair:
        ends = _ends(appraisal, trial.layout, (better, worse))
        events = (_events(appraisal.view, ended, trial.row[at]) for ended, at in zip(ends, places, strict=True))
        return _Pair(trial.layout, weight / total, gap(trial), *events)

    groups = [it for it in trials if gap(it) > 0], [it for it in trials if gap(it) <= 0]
    gaining, others = (
        [pair(*it) for it in _some_of(group, n)] for group, n in zip(groups, (most, most // 2), strict=True)
    )
    if not gaining:
        return None
    events = dict.fromkeys(event for it in gaining for event in (*it.after_better, *it.after_worse))
    scores = {event: _score(event, gaining, others, better) * _weight(event, appraisal.view, worse) for event in events}
    event = max(scores, key=scores.__getitem__, default=None)
    if event is None or scores[event] < _STANDS_OUT:
        return _shown(appraisal, (better, worse), None, 0, gaining)
    least = fsum(it.share for it in (*gaining, *others) if it.has(event))
    if not appraisal.sample.exact or len(gaining) + len(others) < len(trials):
        least -= _CAUTION * _error(event, (gaining, others), len(trials))
    elif all(it.has(event) for it in (*gaining, *others)):
        least = 1
    return _shown(appraisal, (better, worse), event, least, [it for it in gaining if it.swing(event) > 0])


def _some_of(trials: Sequence[Trial], most: int) -> list[tuple[Trial, float]]:
    """At most so many, picked evenly by weight, each with the weight that it stands for."""
    if len(trials) <= most:
        return [(it, it.weight) for it in trials]
    totals = list(accumulate(it.weight for it in trials))
    picks = [round(total * most / totals[-1]) for total in totals]
    counts = (upto - before for before, upto in zip([0, *picks], picks, strict=False))
    return [(trial, n * totals[-1] / most) for trial, n in zip(trials, counts, strict=True) if n]


def _score(event: Event, gaining: Sequence[_Pair], others: Sequence[_Pair], better: Card) -> float:
    """The share of the gap that goes with an event.

    One that differs even where the result doesn't explains less, most of all if it just says what the card does now.
    """
    if fsum(it.share * it.swing(event) for it in (*gaining, *others)) <= 0:
        return 0
    gained = fsum(it.share * it.gap * it.swing(event) for it in gaining) / fsum(it.share * it.gap for it in gaining)
    idle = fsum(it.share * it.swing(event) for it in others) / (fsum(it.share for it in others) or 1)
    return gained - max(idle, 0) / (2 if event.card == better or event.kind in ("trick", "lead") else 4)


def _weight(event: Event, view: View, worse: Card) -> float:
    """The fate of the card that one might have played is easiest to follow. So is the last trick, once it is near."""
    if event.kind == "last" and view.hand.bit_count() <= _NEAR_THE_END:
        return _EASY * _EASY
    return (_GAINS | _HARMS)[event.kind] * (_EASY if event.card == worse else 1)


def _error(event: Event, groups: Sequence[Sequence[_Pair]], size: int) -> float:
    """The standard error of an event's frequency. It allows for both the few lines and the sample behind them."""
    variance = 0.25 / size
    for group in filter(None, groups):
        share, chance = fsum(it.share for it in group), (sum(it.has(event) for it in group) + 1) / (len(group) + 2)
        variance += share * share * chance * (1 - chance) / len(group)
    return sqrt(variance)


def _shown(
    appraisal: Appraisal, cards: tuple[Card, Card], event: Event | None, least: float, pairs: Sequence[_Pair]
) -> Difference:
    """Of the layouts with a middling gap, it takes the one that shows the event soonest."""
    play, over = appraisal.view.deal.cardplay, len(appraisal.view.deal.tricks)

    def last_trick_of(pair: _Pair) -> int:
        # An event of the present trick needs the later ones too, to show that the loss isn't made good.
        last = (pair.after_better | pair.after_worse).get(event, 0) if event else 0
        return last if last > over + 1 else play.size

    extremes = len(pairs) // 4
    typical = min(sorted(pairs, key=lambda it: it.gap)[extremes : len(pairs) - extremes], key=last_trick_of)
    last = last_trick_of(typical)
    better, worse = (
        [card for trick in ended.tricks[over:last] for card in trick.cards][len(play.trick) :]
        for ended in _ends(appraisal, typical.layout, cards)
    )
    return Difference(event, least, typical.layout, (better, worse))


def _ends(appraisal: Appraisal, layout: Layout, cards: Sequence[Card]) -> Iterator[Deal]:
    """The deal played to its end after each card. One solver serves both, since their lines soon meet."""
    ends, solver = appraisal.sample.ends, Solver()
    for card in cards:
        if (layout, card) not in ends:
            deal = appraisal.view.imagine(layout)
            if appraisal.sample.is_solved:
                deal.play_unchecked(card)
                for later in solver.best_line(deal.cardplay) or ():
                    deal.play_unchecked(later)
            else:
                play_out(deal, card)
            ends[layout, card] = deal
        yield ends[layout, card]


def _events(view: View, ended: Deal, result: SideResult) -> dict[Event, int]:
    """All that happens from here on, each with the number of tricks that are over once it first has."""
    team, over, size = ended.sides.team_of(view.seat), len(view.deal.tricks), len(ended.tricks)
    found: list[tuple[Event, int]] = []
    for number, trick in enumerate(ended.tricks[over:], over + 1):
        on_the_table = len(view.deal.cardplay.trick) if number == over + 1 else 0
        found += [(event, number) for event in _in_trick(view, ended, trick, on_the_table)]
    ours = [trick.winner in team for trick in ended.tricks]
    found += [(Event("trick"), over + 1)] if ours[over] else []
    found += [(Event("lead"), over + 1)] if ended.tricks[over].winner == view.seat and size > over + 1 else []
    found += [(Event("last"), size)] if ours[-1] and ended.rules.last_trick else []
    if ended.rules.sweep_bonus and ended.setup.leader is None and len(set(ours)) == 1:
        found.append((Event("all-tricks" if ours[0] else "no-tricks"), size))
    is_ours = any(view.seat in goal.seats or goal.seats[0] in team for goal in ended.goals())
    if result.made is not None and result.made == is_ours:
        found.append((Event("made" if is_ours else "set"), size))
    return dict(reversed(found))


def _in_trick(view: View, ended: Deal, trick: PlayedTrick, on_the_table: int) -> Iterator[Event]:
    ranking, team = ended.cardplay.ranking, ended.sides.team_of(view.seat)
    is_ours, led = trick.winner in team, trick.cards[0]
    is_ruff = ranking.is_trump(trick.winning) and not ranking.is_trump(led)
    followers = gather(trick.cards) & ranking.same_suit[led]
    played = list(zip(ended.cardplay.order_from(trick.leader), trick.cards, strict=True))
    for seat, card in played[on_the_table:]:
        is_fat = ranking.points[card] >= _FAT
        is_high = is_fat if any(ranking.points) else depth_of(card, ranking) <= 2 * ranking.is_trump(card)
        if seat == trick.winner and seat == view.seat:
            yield from (Event(kind, card) for kind in ("wins", "ruffs")[: 1 + is_ruff])
        elif seat == trick.winner:
            yield Event("partner-wins" if is_ours else "their-win", card)
            yield from [Event("partner-ruffs" if is_ours else "their-ruff")] if is_ruff else []
        elif seat not in team:
            yield from [Event("catches", card)] if is_ours and is_high else []
        elif is_ours:
            yield from [Event("home" if seat == view.seat else "partner-home", card)] if is_fat else []
        elif is_high:
            yield Event("caught" if seat == view.seat else "stranded", card)
            is_best = ranking.same_suit[led] >> card & 1 and not ranking.beaters[card] & followers
            yield from [Event("ruffed", card)] if is_ruff and is_best and seat == view.seat else []
