"""The open-hand analysis of a deal, as data and in words."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from replay.analysis.solver import Review, TurningPoint, Values, review, values_at
from replay.core.cards import CARD_NAMES, Card
from replay.core.deal import Deal, Phase
from replay.i18n import Sentence, Speaker
from replay.i18n.sentence import joined

_WORTH_KEYS = {0: "analysis.worth", 1: "analysis.worth.sweep", -1: "analysis.worth.swept"}


class CardValues(NamedTuple):
    """The values of the legal cards, the best first, if they are known. ``card`` is None if it is still due."""

    trick: int
    seat: str
    card: Card | None
    values: Values | None


class Analysis(NamedTuple):
    """``skipped`` says why it is empty: ``sides``, ``going-out``, ``thrown-in``, ``no-play`` or ``no-hands``."""

    deal: Deal
    choices: list[CardValues]
    due: CardValues | None
    review: Review | None
    skipped: str | None


class Description(NamedTuple):
    opening: Sentence
    table: list[tuple[Sentence, ...]]
    verdict: list[Sentence]


def turns_of(deal: Deal) -> dict[int, Card | None]:
    """Each card played, by the moves made before it, and None for the one that is due."""
    is_due = deal.play is not None and deal.phase is Phase.PLAY and deal.seen
    return {**deal.cards_played(), **({len(deal.log): None} if is_due else {})}


def analyse(deal: Deal, budget: int, progress: Callable[[], None]) -> Analysis:
    turns, positions = turns_of(deal), deal.positions()
    obstacles = {
        "sides": len(deal.sides) > 2,
        "thrown-in": deal.thrown_in,
        "no-play": not turns,
        "no-hands": not deal.seen,
        "going-out": deal.may_end_early,
    }
    skipped = next((reason for reason, holds in obstacles.items() if holds), None)
    found = {} if skipped else values_at(deal, turns, budget, progress)
    choices = []
    for moment, card in turns.items():
        play, values = positions[moment].cardplay, found.get(moment)
        values = values and values.best_first(play.ranking)
        choices.append(CardValues(len(play.tricks) + 1, deal.table.names[play.turn], card, values))
    due = choices.pop() if choices and choices[-1].card is None else None
    reviewed = None if skipped else review(deal, [choice.values for choice in choices], budget)
    return Analysis(deal, choices, due, reviewed, skipped)


def _choice_as_data(choice: CardValues) -> dict[str, Any]:
    trick, seat, card, values = choice
    return {
        "trick": trick,
        "seat": seat,
        "card": None if card is None else CARD_NAMES[card],
        "values": values and {CARD_NAMES[each]: value for each, value in values.items()},
        "sweeps": values and {CARD_NAMES[each]: sweep for each in values if (sweep := values.worth(each).sweep)},
    }


def as_data(analysis: Analysis) -> dict[str, Any]:
    deal, names = analysis.deal, analysis.deal.table.names
    moves, due = list(map(_choice_as_data, analysis.choices)), analysis.due and _choice_as_data(analysis.due)
    turning_points = [
        {
            "move": point.position,
            "best": CARD_NAMES[point.best],
            "loss": point.loss,
            "sweep": point.sweep,
            "decisive": point.decisive,
            "line": point.line and [{"seat": names[seat], "card": CARD_NAMES[card]} for seat, card in point.line],
        }
        for point in (analysis.review.turning_points if analysis.review else ())
    ]
    about = {"game": deal.rules.game, "unit": deal.rules.unit, "skipped": analysis.skipped}
    return about | {"moves": moves, "next": due, "turning_points": turning_points}


def describe(analysis: Analysis, speaker: Speaker, budget: int) -> Description:
    """The speaker needs the domain ``analysis``."""
    deal, speaker = analysis.deal, speaker.for_game(analysis.deal.rules)
    if analysis.skipped:
        return Description(speaker.say(f"analysis.skipped.{analysis.skipped}", n=len(deal.sides)), [], [])
    head = tuple(speaker.say(f"analysis.head.{key}") for key in ("trick", "player", "card", "loss", "values"))
    verdict = list(_verdict(analysis, analysis.review, speaker, budget)) if analysis.review else []
    if analysis.due and not analysis.review and not analysis.due.values:
        verdict = [speaker.say("analysis.out-of-budget", n=1, budget=budget)]
    return Description(speaker.say(f"analysis.unit.{deal.rules.unit}"), [head, *_rows(analysis, speaker)], verdict)


def _rows(analysis: Analysis, speaker: Speaker) -> Iterator[tuple[Sentence, ...]]:
    show, last_trick = speaker.show, 0
    for trick, seat, card, values in filter(None, [*analysis.choices, analysis.due]):
        loss = values[card] - max(values.values()) if values and card is not None else 0
        yield (
            show(trick) if trick != last_trick else (),
            show(seat, "seat"),
            speaker.say("analysis.due") if card is None else show([card], "row"),
            show(loss) if loss else (),
            _by_value(values, speaker) if values else speaker.say("analysis.unknown"),
        )
        last_trick = trick


def _by_value(values: Values, speaker: Speaker) -> Sentence:
    equals = groupby(values, key=values.worth)
    said = (speaker.say(_WORTH_KEYS[sweep], value=value, cards=list(cards)) for (value, sweep), cards in equals)
    return joined(said, speaker.say("analysis.then"))


def _verdict(analysis: Analysis, found: Review, speaker: Speaker, budget: int) -> Iterator[Sentence]:
    deal = analysis.deal

    def amount(figure: int) -> Sentence:
        return speaker.show(figure, "count", deal.rules.unit)

    for side, needs in found.needs.items():
        yield speaker.say("analysis.needs", side=deal.sides.names[side], needs=amount(needs))
    if unknown := sum(choice.values is None for choice in analysis.choices):
        yield speaker.say("analysis.out-of-budget", n=unknown, budget=budget)
    else:
        one, other = deal.sides.names
        value, others = (amount(course[0] or 0) for course in found.courses)
        yield speaker.say("analysis.start", side=one, value=value, other=other, others=others)
    for point in found.turning_points:
        yield _turning_point(point, deal, speaker, amount)
    if not found.turning_points and unknown < len(analysis.choices):
        yield speaker.say("analysis.no-slip-known" if unknown else "analysis.no-slip")


def _turning_point(point: TurningPoint, deal: Deal, speaker: Speaker, amount: Callable[[int], Sentence]) -> Sentence:
    facts = point._asdict() | {"player": deal.table.names[point.seat], "loss": amount(point.loss)}
    parts = {"slip" if point.loss else "even-slip": True, f"{point.sweep}": point.sweep is not None}
    parts |= {"loses": point.loses_contract, "concedes": point.concedes_contract}
    parts["line"] = (point.decisive or point.sweep is not None) and point.line is not None
    cards, size = [card for _, card in point.line or ()], len(deal.table.seats) - len(deal.sitting_out)
    tricks = groupby(enumerate(cards, point.position), key=lambda played: played[0] // size)
    rows = (speaker.show([card for _, card in trick], "row") for _, trick in tricks)
    facts["line"] = joined(rows, speaker.say("analysis.then"))
    return joined((speaker.say(f"analysis.{key}", **facts) for key, holds in parts.items() if holds), (" ",))
