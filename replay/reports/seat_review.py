"""The review of one player's calls and cards, as data and in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from replay.analysis.judge.calls import Chances
from replay.analysis.judge.cards import CardAdvice
from replay.analysis.judge.choices import Figures
from replay.analysis.judge.review import CallReviewed, CardReviewed, review_seat
from replay.core.cards import CARD_NAMES
from replay.core.deal import Deal
from replay.core.problems import Fault
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker
from replay.i18n.faults import word_fault
from replay.i18n.sentence import joined
from replay.notation.writer import write_move
from replay.verify.verdict import Record

_DECIMALS = 4
_SOUND = {True: "review.yes", False: "review.no", None: "review.open"}


class SeatReview(NamedTuple):
    """``skipped`` says why there is nothing in it: ``sides``, ``no-hands`` or ``no-moves``."""

    deal: Deal
    seat: Seat
    calls: list[CallReviewed]
    cards: list[CardReviewed]
    skipped: str | None


class ReviewedMove(NamedTuple):
    """One call or card in words. ``table`` has a head, and may be empty."""

    heading: Sentence
    verdict: Sentence
    table: list[tuple[Sentence, ...]]


def review(record: Record, seat: Seat, layouts: int, budget: int) -> SeatReview:
    deal = record.deal
    if deal.play and len(deal.sides) > 2:
        return SeatReview(deal, seat, [], [], "sides")
    if deal.may_end_early:
        return SeatReview(deal, seat, [], [], "going-out")
    if not deal.is_seen(seat):
        return SeatReview(deal, seat, [], [], "no-hands")
    found = list(review_seat(deal, seat, record.assumed_at, layouts, budget))
    calls = [it for it in found if isinstance(it, CallReviewed)]
    cards = [it for it in found if isinstance(it, CardReviewed)]
    return SeatReview(deal, seat, calls, cards, None if found else "no-moves")


def as_data(found: SeatReview) -> dict[str, Any]:
    seat, rules = found.deal.table.names[found.seat], found.deal.rules
    calls = [{"seat": seat, "call": it.call and write_move(it.call), **_sample(it.chances)} for it in found.calls]
    moves = [
        {"trick": it.trick, "seat": seat, "card": None if it.card is None else CARD_NAMES[it.card]}
        | _sample(it.advice)
        | {"verdict": it.verdict, "cost": it.cost}
        for it in found.cards
    ]
    return {"game": rules.game, "unit": rules.unit, "skipped": found.skipped, "calls": calls, "moves": moves}


def named_choices(found: CardAdvice | Chances) -> dict[str, Figures]:
    """By the card or the contract, as a script writes it."""
    if isinstance(found, CardAdvice):
        return {CARD_NAMES[card]: choice for card, choice in found.choices.items()}
    return {write_move(bid): choice for bid, choice in found.choices.items()}


def _sample(found: CardAdvice | Chances | Fault) -> dict[str, Any]:
    if isinstance(found, Fault):
        return {"layouts": 0, "exact": False, "choices": None, "unsolved": found.code}
    choices = {
        name: {**_rounded(choice.figures()), "sound": choice.sound, "intervals": _rounded(choice.intervals())}
        for name, choice in named_choices(found).items()
    }
    return {"layouts": found.layouts, "exact": found.exact, "choices": choices, "unsolved": None}


def _rounded(figures: Mapping[str, float | tuple[float, float] | None]) -> dict[str, Any]:
    return {
        name: [round(end, _DECIMALS) for end in it] if isinstance(it, tuple) else it and round(it, _DECIMALS)
        for name, it in figures.items()
    }


def entries(found: SeatReview, speaker: Speaker) -> Iterator[ReviewedMove]:
    """The speaker needs the domains of faults, and ``analysis``."""
    speaker, unit = speaker.for_game(found.deal.rules), found.deal.rules.unit
    player = found.deal.table.names[found.seat]
    for call, chances in found.calls:
        heading = speaker.say("review.call" if call else "review.call-due", player=player, call=call)
        if isinstance(chances, Fault):
            yield ReviewedMove(heading, _unsolved(chances, speaker), [])
        else:
            rows = [(speaker.show(bid, "bid"), *_cells(it, unit, speaker)) for bid, it in chances.choices.items()]
            yield ReviewedMove(heading, _basis(chances, speaker), [_head("contract", unit, speaker), *rows])
    for it in found.cards:
        key = "review.card-due" if it.card is None else "review.card"
        heading = speaker.say(key, trick=it.trick, player=player, card=it.card)
        if isinstance(it.advice, Fault):
            yield ReviewedMove(heading, _unsolved(it.advice, speaker), [])
        elif it.verdict == "forced":
            yield ReviewedMove(heading, speaker.say("review.forced"), [])
        else:
            rows = [
                (speaker.show([card], "row"), *_cells(choice, unit, speaker), speaker.say(_SOUND[choice.sound]))
                for card, choice in it.advice.choices.items()
            ]
            verdict = joined([_verdict(it, it.advice, unit, speaker), _basis(it.advice, speaker)], (" ",))
            yield ReviewedMove(
                heading, verdict, [(*_head("card", unit, speaker), speaker.say("review.head.sound")), *rows]
            )


def _unsolved(why: Fault, speaker: Speaker) -> Sentence:
    message, helps = word_fault(speaker, why)
    return speaker.say("review.unsolved", why=joined([message, *helps], speaker.say("analysis.then")))


def _basis(found: CardAdvice | Chances, speaker: Speaker) -> Sentence:
    return speaker.say("review.exact" if found.exact else "review.sampled", n=found.layouts)


def _verdict(found: CardReviewed, advice: CardAdvice, unit: str, speaker: Speaker) -> Sentence:
    cost = speaker.show(found.cost or 0, "count", unit)
    return speaker.say(f"review.{found.verdict or 'due'}", best=advice.best, cost=cost)


def _head(first: str, unit: str, speaker: Speaker) -> tuple[Sentence, ...]:
    return tuple(speaker.say(f"review.head.{key}") for key in (first, unit, "makes", "margin"))


def _cells(choice: Figures, unit: str, speaker: Speaker) -> Iterator[Sentence]:
    places = "1" if unit == "points" else "2"
    for estimate, style in zip(choice[:3], ("decimal", "percent", "decimal"), strict=True):
        if not isinstance(estimate, tuple):
            yield ("–",)
            continue
        figure, error = (speaker.show(it, style, places) for it in (estimate.value, estimate.margin_of_error))
        yield speaker.say("review.give-or-take", figure=figure, error=error) if estimate.error else figure
