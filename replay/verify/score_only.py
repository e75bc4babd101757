"""Reads a record that has no cards, only what was taken: the tricks, or the card points and declarations."""

from replay.core.deal import Deal, Phase
from replay.core.moves import Bid, Taken
from replay.core.problems import fault
from replay.core.ruleset import Ruleset
from replay.core.table import Seat, Side
from replay.notation.statements import BySide, Figures, Part, TrickNumber, TricksTaken, WinnerClaim
from replay.verify.halt import HaltError, seat_at, side_at
from replay.verify.outline import Passage

# Where there are no cards, these claims are what the score is worked out from.
_GIVEN = ("points", "declared")


def gives_points(passage: Passage, rules: Ruleset) -> bool:
    """Whether the passage has figures from which a game for card points can be scored."""
    return rules.unit == "points" and ("taken" in passage.facts or not passage.figures.keys().isdisjoint(_GIVEN))


def is_score_only(passage: Passage, rules: Ruleset) -> bool:
    if "taken" in passage.facts:
        return True
    if passage.hands or not ("agreed" in passage.figures or gives_points(passage, rules)):
        return False
    return (
        passage.facts.keys().isdisjoint(("lead", "kitty"))
        and all(type(passage.act(index).move) is Bid for index in passage.acts)
        and not any(type(passage.statements[index]) is TrickNumber for index in passage.own())
    )


def enter_taken(deal: Deal, passage: Passage, index: int) -> None:
    """Ends the deal with all that the passage says was taken. ``index`` is the statement that needs it over."""
    if deal.phase is not Phase.PLAY:
        raise HaltError(deal.refusal(deal.turn, Taken(())) or deal.unfinished(), index)
    said = passage.said(TricksTaken)
    taken = Taken(_tricks(deal, said, passage.facts["taken"]) if said else ())
    if deal.rules.unit == "points":
        points, declared = (_by_column(deal, passage, name) for name in _GIVEN)
        columns = deal.columns
        taken = Taken(taken.tricks, tuple(map(points.get, columns)), tuple(declared.get(it, 0) for it in columns))
    if deal.setup.before:
        taken = taken._replace(first_out=_winner(deal, passage))
    if refusal := deal.make(deal.turn, taken):
        index = passage.figures.get(refusal.facts["claim"], index)
        raise HaltError(refusal, index, _figure_of(deal, _figures(passage, index), refusal.facts.get("side")))


def _winner(deal: Deal, passage: Passage) -> Side | None:
    for index in passage.own():
        if type(claim := passage.statements[index]) is WinnerClaim and claim.sides:
            return side_at(deal.table, claim.sides[0], index, "value")
    return None


def agreed_score(deal: Deal, passage: Passage) -> tuple[int, ...]:
    """Each column's figure after ``agreed:``. One that is left out has what the rules give it, or else nothing."""
    agreed = _by_column(deal, passage, "agreed")
    return tuple(agreed.get(column, deal.outcome.score[column] if deal.outcome else 0) for column in deal.columns)


def _figures(passage: Passage, index: int) -> BySide:
    claim = passage.statements[index]
    return claim.figures if type(claim) is Figures else ()


def _figure_of(deal: Deal, figures: BySide, side: str | None) -> Part:
    column = deal.columns.named(side or "")
    return next((at for at, (name, _) in enumerate(figures) if side and deal.columns.named(name) == column), "value")


def _by_column(deal: Deal, passage: Passage, claim: str) -> dict[Side, int]:
    found: dict[Side, int] = {}
    if (index := passage.figures.get(claim)) is not None:
        for position, (name, figure) in enumerate(_figures(passage, index)):
            if (column := side_at(deal.table, name, index, ("seat", position))) in found:
                raise HaltError(fault("repeated.figure", side=name), index, ("seat", position))
            found[column] = figure
    return found


def _tricks(deal: Deal, claim: TricksTaken, index: int) -> tuple[int, ...]:
    """Players left out took nothing, unless they are the whole of the other side, which then took the rest.

    A side's tricks are put down to its first member, where that can't matter.
    """
    table, size, taken = deal.table, deal.setup.size, dict[Seat, int]()
    for position, (name, tricks) in enumerate(claim.figures):
        part = ("seat", position)
        if name in table.seat_named or deal.needs_tricks_by_seat():
            seats = [seat_at(table, name, index, part)]
        else:
            seats = list(table.columns.members[side_at(table, name, index, part)])
        if any(seat in taken for seat in seats):
            raise HaltError(fault("repeated.figure", side=name), index, part)
        if tricks < 0:
            raise HaltError(fault("hand-size.negative"), index, position)
        taker = next((seat for seat in seats if seat not in deal.sitting_out), seats[0])
        if tricks and taker in deal.sitting_out and not deal.is_bid_by_side:
            raise HaltError(fault("out-of-turn.sitting-out", player=table.names[taker]), index, part)
        taken |= dict.fromkeys(seats, 0) | {taker: tricks}
    unnamed = [seats for seats in table.columns.members if taken.keys().isdisjoint(seats)]
    if len(table.columns) == 2 and unnamed and (len(unnamed[0]) == 1 or not deal.needs_tricks_by_seat()):
        taker = next(seat for seat in unnamed[0] if seat not in deal.sitting_out)
        taken[taker] = max(size - sum(taken.values()), 0)
    if (total := sum(taken.values())) != size:
        raise HaltError(fault("hand-size.taken", found=total, n=size), index, "value")
    return tuple(taken.get(seat, 0) for seat in table.seats)
