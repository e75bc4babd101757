"""The review of one player's calls and cards, as data and in words."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from replay.analysis.judge import Appraisal, Chances, Effort, MoveFigures
from replay.analysis.judge.review import Reviewed, review_seat
from replay.core.deal import Deal
from replay.core.moves import PASS, Move, Play
from replay.core.problems import Fault
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker
from replay.i18n.faults import word_fault
from replay.i18n.sentence import joined
from replay.notation.writer import write_move
from replay.verify.verdict import Record

_DECIMALS = 4
_CALLS_SHOWN = 8
_SOUND = {True: "review.yes", False: "review.no", None: "review.open"}
# Gives the reason for a move, or for the advised one if that is None.
Reasoner: TypeAlias = Callable[[Appraisal, Move | None], Sentence]


class SeatReview(NamedTuple):
    """``skipped`` says why there is nothing in it: ``sides``, ``going-out``, ``no-hands`` or ``no-moves``."""

    deal: Deal
    seat: Seat
    calls: list[Reviewed]
    cards: list[Reviewed]
    skipped: str | None


class ReviewedMove(NamedTuple):
    """One call or card in words. ``table`` has a head, and may be empty."""

    heading: Sentence
    verdict: Sentence
    reason: Sentence
    table: list[tuple[Sentence, ...]]


def review(record: Record, seat: Seat, effort: Effort, budget: int, inference: str | None = None) -> SeatReview:
    deal = record.deal
    if deal.play and len(deal.sides) > 2:
        return SeatReview(deal, seat, [], [], "sides")
    if deal.may_end_early:
        return SeatReview(deal, seat, [], [], "going-out")
    if not deal.is_seen(seat):
        return SeatReview(deal, seat, [], [], "no-hands")
    found = list(review_seat(deal, seat, partial(record.position, inference=inference), effort, budget))
    calls = [it for it in found if not it.trick]
    cards = [it for it in found if it.trick]
    return SeatReview(deal, seat, calls, cards, None if found else "no-moves")


def as_data(found: SeatReview, reasoner: Reasoner, speaker: Speaker) -> dict[str, Any]:
    seat, rules = found.deal.table.names[found.seat], found.deal.rules

    def judged(it: Reviewed) -> dict[str, Any]:
        reason = speaker.plain(reasoner(it.appraisal, it.move)) if isinstance(it.appraisal, Appraisal) else None
        return {"verdict": it.verdict, "reason": reason}

    calls = [
        {"seat": seat, "call": it.move and write_move(it.move), **_sample(it.chances or it.appraisal), **judged(it)}
        | {"calls": _as_data(named_calls(it)) or None}
        for it in found.calls
    ]
    moves = [
        {
            "trick": it.trick,
            "seat": seat,
            "card": it.move and write_move(it.move),
            **_sample(it.appraisal),
            **judged(it),
        }
        | {"cost": it.cost}
        for it in found.cards
    ]
    return {"game": rules.game, "unit": rules.unit, "skipped": found.skipped, "calls": calls, "moves": moves}


def named_choices(found: Appraisal | Chances) -> dict[str, MoveFigures]:
    """By the move or the contract, as a script writes it."""
    return {write_move(move): choice for move, choice in found.choices.items()}


def named_calls(found: Reviewed) -> dict[str, MoveFigures]:
    """The same for each call, if calls were judged."""
    return named_choices(found.appraisal) if found.chances and isinstance(found.appraisal, Appraisal) else {}


def _sample(found: Appraisal | Chances | Fault) -> dict[str, Any]:
    if isinstance(found, Fault):
        return {"layouts": 0, "exact": False, "choices": None, "unsolved": found.code}
    sample = found.sample if isinstance(found, Appraisal) else found
    return {
        "layouts": sample.layouts,
        "exact": sample.exact,
        "choices": _as_data(named_choices(found)),
        "unsolved": None,
    }


def _as_data(choices: Mapping[str, MoveFigures]) -> dict[str, Any]:
    return {
        name: {**_rounded(choice.figures()), "sound": choice.sound, "intervals": _rounded(choice.intervals())}
        for name, choice in choices.items()
    }


def _rounded(figures: Mapping[str, float | tuple[float, float] | None]) -> dict[str, Any]:
    return {
        name: [round(end, _DECIMALS) for end in it] if isinstance(it, tuple) else it and round(it, _DECIMALS)
        for name, it in figures.items()
    }


def entries(found: SeatReview, reasoner: Reasoner, speaker: Speaker) -> Iterator[ReviewedMove]:
    """The speaker needs the domains of faults, and ``analysis``."""
    speaker, unit = speaker.for_game(found.deal.rules), found.deal.rules.unit
    for it in (*found.calls, *found.cards):
        kind, appraisal = "card" if it.trick else "call", it.appraisal
        facts = {"trick": it.trick, "player": found.deal.table.names[found.seat], "move": it.move}
        heading = speaker.say(f"review.{kind}" if it.move else f"review.{kind}-due", **facts)
        if isinstance(appraisal, Fault):
            yield ReviewedMove(heading, _unsolved(appraisal, speaker), (), [])
        elif it.verdict == "forced":
            yield ReviewedMove(heading, speaker.say("review.forced"), (), [])
        else:
            rows = [
                (_label(move, speaker), *_cells(choice, unit, speaker), speaker.say(_SOUND[choice.sound]))
                for place, (move, choice) in enumerate(appraisal.choices.items())
                if it.trick or place < _CALLS_SHOWN or move in (it.move, PASS)
            ]
            cost = speaker.show(it.cost or 0, "count", unit)
            verdict = speaker.say(f"review.{it.verdict or 'due'}", best=_label(appraisal.best, speaker), cost=cost)
            head = (*_head(kind, unit, speaker), speaker.say("review.head.sound"))
            said = joined([verdict, _basis(appraisal, speaker)], (" ",))
            yield ReviewedMove(heading, said, reasoner(appraisal, it.move), [head, *rows])


def _label(move: Move, speaker: Speaker) -> Sentence:
    return speaker.show([move.card], "row") if type(move) is Play else speaker.show(move, "move")


def _unsolved(why: Fault, speaker: Speaker) -> Sentence:
    message, helps = word_fault(speaker, why)
    return speaker.say("review.unsolved", why=joined([message, *helps], speaker.say("analysis.then")))


def _basis(found: Appraisal, speaker: Speaker) -> Sentence:
    said = [speaker.say("review.exact" if found.sample.exact else "review.sampled", n=found.sample.layouts)]
    return joined(said if found.sample.is_solved else [*said, speaker.say("review.played-out")], (" ",))


def _head(first: str, unit: str, speaker: Speaker) -> tuple[Sentence, ...]:
    return tuple(speaker.say(f"review.head.{key}") for key in (first, unit, "makes", "margin"))


def _cells(choice: MoveFigures, unit: str, speaker: Speaker) -> Iterator[Sentence]:
    places = "1" if unit == "points" else "2"
    for estimate, style in zip(choice[:3], ("decimal", "percent", "decimal"), strict=True):
        if not isinstance(estimate, tuple):
            yield ("–",)
            continue
        figure, error = (speaker.show(it, style, places) for it in (estimate.value, estimate.margin_of_error))
        yield speaker.say("review.give-or-take", figure=figure, error=error) if estimate.error else figure
