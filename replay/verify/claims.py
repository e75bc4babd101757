"""Claims about how a deal came out. Each gives the fault that it has, and the part at fault, or None if it is true."""

from collections.abc import Sequence
from typing import TypeAlias

from replay.core.deal import Deal
from replay.core.play import PlayedTrick
from replay.core.problems import Fault, fault
from replay.core.score import Outcome, add_up
from replay.core.table import Side
from replay.notation.statements import Claim, Figures, NeedsClaim, Part, ResultClaim, ScoreItem, WinnerClaim, WonBy
from replay.verify.halt import HaltError, seat_at, side_at
from replay.verify.verdict import Record

Falsehood: TypeAlias = tuple[Fault, Part] | None
# How far off each side's last `total:` was, and how far with the false scores since then added to it. A slip that is
# only carried forward has been reported already.
Slips: TypeAlias = dict[Side, tuple[int, int]]


def require_statement(deal: Deal, name: str, index: int, part: Part = "whole") -> None:
    if name not in deal.rules.statements:
        raise HaltError(fault("not-in-game", game=deal.rules.game, word=name), index, part)


def check_won_by(deal: Deal, trick: PlayedTrick, claim: WonBy, index: int) -> Falsehood:
    winner, seat, points = deal.table.names[trick.winner], claim.seat, claim.points
    if seat != winner and seat is not None:
        seat_at(deal.table, seat, index)
        return fault("wrong-claim.won-by", player=winner, card=trick.winning, trick=len(deal.tricks)), "seat"
    if points is not None and (points != trick.points or deal.rules.unit != "points"):
        require_statement(deal, "points", index, "points")
        number = len(deal.tricks)
        key = "wrong-claim.last-trick-points" if number == deal.setup.size else "wrong-claim.trick-points"
        return fault(key, n=trick.points, found=points, trick=number), "points"
    return None


def true_figures(record: Record, name: str) -> Sequence[int] | None:
    """Each side's ``tricks``, ``points``, ``declared``, ``score`` or ``total`` once a deal is over, if it has them."""
    deal = record.deal
    if name == "tricks":
        return deal.tricks_by(deal.columns) if deal.knows_tricks else None
    if name == "points":
        return deal.points_by(deal.columns)
    if name == "declared":
        return deal.outcome.tallies[name] if deal.outcome else None
    return record.totals if name == "total" and deal.score else deal.score


def _no_outcome(deal: Deal) -> Falsehood:
    return fault("wrong-claim.given-up" if deal.agreed else "wrong-claim.ending"), "whole"


def _check_figures(record: Record, claim: Figures, index: int, slips: Slips) -> Falsehood:
    table = record.deal.table
    if claim.name in ("points", "declared"):
        require_statement(record.deal, claim.name, index)
    if claim.name == "tricks" and not record.deal.knows_tricks:
        return fault("incomplete.taken"), "whole"
    if (true := true_figures(record, claim.name)) is None:
        return _no_outcome(record.deal)
    first: Falsehood = None
    for position, (name, figure) in enumerate(claim.figures):
        side = side_at(table, name, index, ("seat", position))
        slip, carried = figure - true[side], slips.get(side, (0, 0))
        if claim.name == "total":
            slips[side] = slip, slip
        elif claim.name == "score" and slip:
            slips[side] = carried[0], carried[1] + slip
        if slip and not first and not (claim.name == "total" and slip in carried):
            figures = tuple(zip(table.columns.names, true, strict=True))
            facts = {"side": table.columns.names[side], "n": true[side], "found": figure, "figures": figures}
            key = "agreed" if claim.name == "score" and record.deal.agreed else claim.name
            first = fault(f"wrong-claim.{key}", **facts), position
    return first


def check_claim(record: Record, claim: Claim, index: int, slips: Slips) -> Falsehood:
    if type(claim) is Figures:
        return _check_figures(record, claim, index, slips)
    deal = record.deal
    if type(claim) is NeedsClaim:
        require_statement(deal, "needs", index)
    if type(claim) is WinnerClaim and deal.score:
        is_true = {side_at(deal.table, name, index, "value") for name in claim.sides} == {*record.winners}
        return None if is_true else (_true_winners(deal, record.winners), "value")
    if (outcome := deal.outcome) is None:
        return _no_outcome(deal)
    match claim:
        case ScoreItem():
            return _check_item(deal, outcome, claim, index)
        case NeedsClaim(points) if points != outcome.needs:
            key = "wrong-claim.no-needs" if outcome.needs is None else "wrong-claim.needs"
            return fault(key, n=outcome.needs, found=points), "value"
        case ResultClaim(result) if result != outcome.result:
            return fault(f"wrong-claim.result-{outcome.result.replace(' ', '-')}"), "value"
    return None


def itemised(deal: Deal, outcome: Outcome) -> dict[str, tuple[int, ...]]:
    """Each column's points for each kind of item in the score."""
    keys = dict.fromkeys(item.key for item in outcome.items)
    return {key: add_up((item for item in outcome.items if item.key == key), deal.columns) for key in keys}


def _check_item(deal: Deal, outcome: Outcome, claim: ScoreItem, index: int) -> Falsehood:
    items, names = itemised(deal, outcome), deal.columns.names
    if (true := items.get(claim.key)) is None:
        return fault(
            "wrong-claim.no-item" if items else "wrong-claim.no-items", word=claim.key, items=list(items)
        ), "name"
    for position, (name, figure) in enumerate(claim.figures):
        if figure != true[side := side_at(deal.table, name, index, ("seat", position))]:
            return fault("wrong-claim.item", word=claim.key, side=names[side], n=true[side], found=figure), position
    return None


def _true_winners(deal: Deal, winners: Sequence[Side]) -> Fault:
    key = "no-winner" if not winners else "winner" if len(winners) == 1 else "shared-win"
    return fault(f"wrong-claim.{key}", sides=[deal.table.columns.names[side] for side in winners])
