"""Settles ``!``, ``?``, ``ask: best`` and ``best play``. A script without them never loads the solver."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from replay.core.cards import Card, gather
from replay.core.moves import Play
from replay.core.problems import Fault, fault
from replay.verify.verdict import Record

if TYPE_CHECKING:
    from replay.analysis.solver import Values


class Pending(NamedTuple):
    """``card`` is None for a question. ``statement`` counts statements, and ``position`` moves."""

    statement: int
    position: int
    card: Card | None = None
    mark: str = ""


def settle(record: Record, pending: Sequence[Pending], budget: int | None) -> Iterator[tuple[Fault, int]]:
    """Notes the values in the record, and yields each claim that is false or can't be settled, with its index.

    It also yields a warning for each question that can't be answered wrongly.
    """
    from replay.analysis.solver import DEFAULT_BUDGET, solvable, unsolved, values_at

    deal, budget = record.deal, budget or DEFAULT_BUDGET
    if not deal.seen:
        yield from ((fault("incomplete.open-hands"), claim.statement) for claim in pending)
        return
    found = values_at(deal, [claim.position for claim in pending], budget) if solvable(deal) else {}
    for index, position, card, mark in pending:
        if refusal := deal.solving_refusal():
            yield refusal, index
        elif (values := found[position]) is None:
            yield unsolved(budget), index
        else:
            record.values[position] = values
            if card is None and len(values.best) == len(values):
                yield fault("no-wrong-answer", cards=gather(values), n=len(values)), index
            if card is not None and (card in values.best) != (mark == "!"):
                yield _wrong_mark(card, values, deal.rules.unit), index


def _wrong_mark(card: Card, values: "Values", unit: str) -> Fault:
    most, best = max(values.values()), values.best
    ranked = tuple(sorted(values.items(), key=lambda valued: -valued[1]))
    facts = {"card": card, "n": values[card], "best": gather(best), "most": most, "values": ranked}
    if card in best:
        return fault(f"wrong-claim.is-best-{unit}", **facts)
    return fault(f"wrong-claim.{f'not-best-{unit}' if values[card] < most else values.sweep_slip(card)}", **facts)


def play_out(record: Record, budget: int | None) -> Fault | None:
    """Has the solver make the rest of the moves, or says why it can't."""
    from replay.analysis.solver import DEFAULT_BUDGET, Solver, unsolved

    deal, budget = record.deal, budget or DEFAULT_BUDGET
    if not deal.seen:
        return fault("incomplete.open-hands")
    if refusal := deal.solving_refusal():
        return refusal
    if (cards := Solver(budget).best_line(deal.cardplay.copy())) is None:
        return unsolved(budget)
    record.solved_from = len(deal.log)
    for card in cards:
        deal.make(deal.turn, Play(card))
    return None
