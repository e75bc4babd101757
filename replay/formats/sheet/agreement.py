"""Compares the cells of a row that say the same thing, and leaves one of them to speak for the others."""

from dataclasses import replace

from replay.core.completion import Seats
from replay.core.deal import Deal
from replay.core.moves import PASS, Bid
from replay.core.problems import Fault, Place, Problem, fault
from replay.core.ruleset import Ruleset
from replay.formats.sheet.rows import MARK, Placed, Row, SheetFigure

PASSES = (PASS, Bid("bid", 0))


class RowError(Exception):
    """A row that no statements can stand for."""

    def __init__(self, fault: Fault, place: Place) -> None:
        super().__init__(fault.key)
        self.problem = Problem(fault, place)


def side_of(owner: str, rules: Ruleset) -> str:
    """The words for us and them are read as NS and EW, and mean the first and the second side at any table of two."""
    columns = rules.table.columns
    if owner in ("NS", "EW") and len(columns) == 2 and columns.named(owner) is None:
        return columns.names[owner == "EW"]
    return owner


def column_of(owner: str, place: Place, rules: Ruleset) -> int:
    if (column := rules.table.columns.named(side_of(owner, rules))) is None:
        raise RowError(fault("unknown-seat.side", word=owner, sides=rules.table.columns.names), place)
    return column


def seats_of(owner: str, place: Place, rules: Ruleset) -> Seats:
    if owner in rules.table.seat_named:
        return (rules.table.seat_named[owner],)
    return rules.table.columns.members[column_of(owner, place, rules)]


def with_contract(row: Row, order: list[str], rules: Ruleset) -> Row:
    """Where each player's bid has a column, the highest is the contract, and of equals the later one in this order."""
    bids = {
        name: Placed(said[-1], place) for name, (said, place) in row.bids.items() if said and said[-1] not in PASSES
    }
    if not bids or "contract" not in rules.statements:
        return row

    def height(name: str) -> tuple[bool, int, int]:
        return bids[name].value.word != "bid", _tricks(bids[name], rules), order.index(name) if name in order else -1

    bidders = {*(seats_of(*row.bidder, rules) if row.bidder else rules.table.seats)}
    own = [name for name, said in row.bids.items() if bidders.intersection(seats_of(name, said.place, rules))]
    name = max(bids.keys() & own or bids, key=height)
    bid, bidder, contract = bids[name], row.bidder or Placed(name, bids[name].place), row.bid or bids[name]
    if name not in own and (own or not row.bid):
        raise disagreement(bid.place, bidder.place)
    has_two_suits = len({bid.value.strain, contract.value.strain} - {None}) > 1
    if name in own and (has_two_suits or _tricks(bid, rules) != _tricks(contract, rules)):
        raise disagreement(bid.place, contract.place)
    for other in bids.values():
        if other.value.word == contract.value.word == "bid" and _tricks(other, rules) > _tricks(contract, rules):
            raise disagreement(other.place, contract.place)
    return replace(row, bidder=bidder, bid=contract)


def tricks_of(row: Row, rules: Ruleset) -> dict[Seats, SheetFigure]:
    """The tricks that are written, by whose they are. A side's are left out where each of its players has their own."""
    figures, found = list(row.figures.get("tricks", ())), dict[Seats, SheetFigure]()
    if row.bidder:
        bidders = rules.table.columns.names[column_of(*row.bidder, rules)]
        figures += [figure._replace(owner=bidders) for figure in row.figures.get("took", ())]
    for figure in (it for it in figures if it.is_written):
        first = found.setdefault(seats_of(figure.owner, figure.place, rules), figure)
        if first.amount != figure.amount:
            raise disagreement(figure.place, first.place)
    for side in [seats for seats in found if len(seats) > 1 and all((seat,) in found for seat in seats)]:
        if (whole := found.pop(side)).amount != sum(found[seat,].amount for seat in side):
            raise disagreement(whole.place, found[side[:1]].place)
    return found


def false_sweep(row: Row, deal: Deal) -> Problem | None:
    """What is wrong with the row's marks for a side that took every trick, if it has a column for them."""
    if not (marks := row.figures.get("sweep")) or deal.rules.unit != "points" or not deal.outcome:
        return None
    counts = deal.tricks_by(deal.columns) if deal.knows_tricks else deal.points_by(deal.columns)
    takers = [column for column, count in enumerate(counts) if count]
    swept = takers if len(takers) == 1 and deal.outcome.result != "played" else []
    own = [it for it in marks for side in swept if not it.owner or column_of(it.owner, it.place, deal.rules) == side]
    if false := [it for it in marks if it.value and (it not in own or it.value not in (MARK, deal.rules.sweep_bonus))]:
        key = "sweep-bonus" if false[0] in own else "no-sweep"
        return Problem(fault(f"wrong-claim.{key}", n=deal.rules.sweep_bonus, found=false[0].value), false[0].place)
    if own and not any(it.value for it in own):
        return Problem(fault("wrong-claim.unmarked-sweep", side=deal.columns.names[takers[0]]), own[0].place)
    return None


def _tricks(bid: Placed[Bid], rules: Ruleset) -> int:
    """A word without a number is a bid for all the tricks."""
    return bid.value.number or rules.schedule[0]


def disagreement(place: Place, other: Place) -> RowError:
    words = [it.source[it.column - 1 : it.column - 1 + it.width] for it in (place, other)]
    return RowError(fault("repeated.cells", word=words[0], other=words[1]), place)
