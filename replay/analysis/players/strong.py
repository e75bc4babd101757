"""The computer's move, at either level. Both are given only what the player in turn can see."""

from collections.abc import Sequence

from replay.analysis.calling.club import Turn, own_promises
from replay.analysis.habits.player import player_for
from replay.analysis.judge import QUICK, Appraisal, Position, can_judge, judge_at
from replay.analysis.judge.estimates import average
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Move, Play

LEVELS = ("beginner", "strong")
# The calls that are compared are those of players who think more or less of the hand by up to so many spreads.
_REACH, _REACH_NEAR_THE_END = 0.7, 1.6
# A habit gives way to a move that does better by so many standard errors. Choosing by the averages alone would favour
# whichever move the sample happens to flatter.
_FOR_A_CARD, _FOR_A_CALL = 1.0, 1.2


def suggest(position: Position, level: str) -> Move:
    """The move of the player in turn, whose hand must be known. The deal must not be over."""
    deal = position.deal()
    habit = habit_of(deal.as_seen_by(deal.turn), position.totals)
    if level == "beginner" or deal.keeps_turn(habit) or not can_judge(deal):
        return habit
    only = () if deal.phase in (Phase.PLAY, Phase.EXCHANGE) else _shortlist(deal, habit, position.totals)
    if len(only) == 1 or (deal.play and deal.play.legal().bit_count() == 1):
        return habit
    return with_announcement(deal, recommended(judge_at(position, only=only).appraise(QUICK), position.totals))


def habit_of(known: Deal, totals: Sequence[int] = ()) -> Move:
    """The beginner's move, in a deal as the player in turn sees it."""
    return player_for(known.rules).move(known, totals)


def recommended(appraisal: Appraisal, totals: Sequence[int] = ()) -> Move:
    """The move to make, given the judge's figures. It is never one that those mark as unsound."""
    deal = appraisal.view.deal
    wanted = player_for(deal.rules).preferences(deal, totals, False)
    habit = next((move for move in wanted if move in appraisal.choices), appraisal.best)
    if type(habit) is Play and appraisal.sample.is_solved:
        # Open hands make many cards look alike, and what is taken is a cushion against the layouts that weren't tried.
        cushions = {
            move: it.mean.value + (it.margin.value / 4 if it.margin else 0)
            for move, it in appraisal.choices.items()
            if it.sound
        } or {appraisal.best: 0}
        return max(cushions, key=lambda it: (cushions[it], it == habit))
    errors = _FOR_A_CARD if deal.play else _FOR_A_CALL
    allowed = [it for it in (habit, *appraisal.choices) if appraisal.choices[it].sound is not False]
    gains = {it: average(appraisal.gaps(it, habit), exact=appraisal.sample.exact, span=0) for it in allowed}
    return max(gains, key=lambda it: gains[it].value - errors * gains[it].error)


def with_announcement(deal: Deal, move: Move) -> Move:
    """A card with the word that may be said as it is played, such as bela. Any other move stays as it is."""
    ways = (way for way in deal.moves() if type(way) is Play and type(move) is Play and way.card == move.card)
    return max(ways, key=lambda way: way.announces) if type(move) is Play else move


def _shortlist(deal: Deal, habit: Move, totals: Sequence[int]) -> list[Move]:
    target, scheduled = deal.rules.target, len(deal.rules.schedule)
    is_near = bool(totals) and (4 * max(totals) >= 3 * target if target else deal.setup.number == scheduled)
    calls = Turn(deal).plausible(own_promises(deal), _REACH_NEAR_THE_END if is_near else _REACH)
    return list(dict.fromkeys([habit, *calls, *[PASS] * (is_near and not deal.refusal(deal.turn, PASS))]))
