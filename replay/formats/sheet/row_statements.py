"""The statements that one row of a score sheet stands for, up to its result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from replay.core.moves import PASS, Bid, Contract
from replay.core.problems import Place, Problem
from replay.core.ruleset import Ruleset
from replay.formats.sheet.agreement import PASSES, disagreement, side_of, tricks_of, with_contract
from replay.formats.sheet.rows import Placed, Row, SheetFigure
from replay.notation.script import Script
from replay.notation.statements import Act, AllPass, Bids, BySide, Figures, Part, Statement, TricksTaken

# The kinds of figure that a deal's score is worked out from.
TAKEN = ("tricks", "took", "points", "declared")


class RowStatement(NamedTuple):
    """A statement, with the cells that it and its parts came from."""

    statement: Statement
    place: Place
    parts: Mapping[Part, Place] = {}


def script_of(said: Sequence[RowStatement], problems: Sequence[Problem] = (), line: int = 1) -> Script:
    def place(index: int, part: Part) -> Place:
        return said[index].parts.get(part, said[index].place)

    return Script(line, [each.statement for each in said], problems, place)


def has_figures(row: Row, *kinds: str) -> bool:
    return any(figure.value for kind in kinds for figure in row.figures.get(kind, ()))


def has_bidder(row: Row) -> bool:
    return bool(row.bidder) or any(bid not in PASSES for said in row.bids.values() for bid in said.value)


def has_bid(row: Row) -> bool:
    return bool(row.bid) or has_bidder(row)


def has_remarks(row: Row) -> bool:
    """Whether the row says something of a deal besides its bid, its count and its score."""
    has_passes = row.is_passed_out or any(said.value for said in row.bids.values())
    return bool(has_passes or row.trumps or row.result or row.agreed) or has_figures(row, "sweep", "agreed")


def is_bare(row: Row) -> bool:
    """Whether the row has no bid, and nothing that was taken."""
    return not (has_bid(row) or has_figures(row, *TAKEN))


def is_passed_out(row: Row) -> bool:
    return not has_bid(row) and bool(row.is_passed_out or row.bids)


def span_of(figures: Sequence[SheetFigure]) -> Place:
    first, last = min(it.place for it in figures), max(it.place for it in figures)
    return first._replace(width=last.column + last.width - first.column) if first.line == last.line else first


def figures_said(kind: Callable[[BySide], Statement], figures: Sequence[SheetFigure], rules: Ruleset) -> RowStatement:
    parts: dict[Part, Place] = {}
    for at, figure in enumerate(figures):
        parts[at] = parts["seat", at] = figure.place
    return RowStatement(
        kind(tuple((side_of(it.owner, rules), it.value or 0) for it in figures)), span_of(figures), parts
    )


def readings(row: Row, order: list[str], rules: Ruleset, *, knows_dealer: bool) -> Iterator[list[RowStatement]]:
    """The ways to take a row as it is written, the likeliest first. The players call in this ``order``."""
    the_rest, has_taken = RowStatement(AllPass(), row.place), has_figures(row, *TAKEN)
    if is_passed_out(row) or is_bare(row):
        yield [RowStatement(Bids(), row.place), the_rest, *(_taken(row, rules, blanks=True) if has_taken else [])]
    elif not row.bids or ("contract" in rules.statements and not (knows_dealer and _is_auction(row, order))):
        row = with_contract(row, order, rules)
        yield from ([*contracts_of(row, rules), *_taken(row, rules, blanks=blanks)] for blanks in (True, False))
    else:
        bids = dict(sorted(row.bids.items(), key=lambda bid: order.index(bid[0]) if bid[0] in order else -1))
        calls = _calls(bids, row.place)
        for ending in ([], [the_rest]):
            yield from ([*calls, *ending, *_taken(row, rules, blanks=blanks)] for blanks in (True, False))


def contracts_of(row: Row, rules: Ruleset) -> list[RowStatement]:
    if (bidder := row.bidder) is None:
        return []
    undertaking, place = row.bid or Placed(Bid("bid"), row.trumps.place if row.trumps else bidder.place)
    parts: dict[Part, Place] = {"seat": bidder.place, "value": place}
    if row.trumps and undertaking.strain not in (None, row.trumps.value):
        raise disagreement(row.trumps.place, place)
    contract = Contract(undertaking._replace(strain=row.trumps.value) if row.trumps else undertaking)
    return [RowStatement(Act(side_of(bidder.value, rules), contract), bidder.place, parts)]


def _is_auction(row: Row, order: list[str]) -> bool:
    """Whether all the players' bids are written as fully as they were made."""
    bids = [bid for said in row.bids.values() for bid in said.value if bid not in PASSES]
    has_contract = row.bidder or row.bid or row.trumps or row.figures.get("took")
    return row.bids.keys() == set(order) and not has_contract and all(bid.strain for bid in bids)


def _taken(row: Row, rules: Ruleset, *, blanks: bool) -> list[RowStatement]:
    """An empty cell of points is a zero. Without ``blanks`` it is left out, for the other figures to imply."""
    tricks = list(tricks_of(row, rules).values())
    said = [figures_said(TricksTaken, tricks, rules)] if tricks else []
    for kind in ("points", "declared"):
        figures = row.figures.get(kind, [])
        if written := [figure for figure in figures if figure.value is not None]:
            said.append(figures_said(partial(Figures, kind), figures if blanks else written, rules))
    return said


def _calls(bids: Mapping[str, Placed[tuple[Bid, ...]]], place: Place) -> list[RowStatement]:
    """An empty cell is a pass. Those after the last bid are left out, since a bid may end the calling."""
    last = max((at for at, said in enumerate(bids.values()) if said.value), default=-1)
    cells = list(bids.items())[: last + 1]
    calls = [RowStatement(Act(name, bid), cell) for name, (made, cell) in cells for bid in made or [PASS]]
    return [RowStatement(Bids(), place), *calls]
