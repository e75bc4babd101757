"""The statements that one row of a score sheet stands for, up to its result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from replay.core.cards import Strain
from replay.core.match import Match
from replay.core.moves import PASS, Bid, Contract
from replay.core.problems import Place
from replay.core.table import Seat
from replay.formats.sheet import Placed, Row, SheetFigure
from replay.notation.statements import (
    Act,
    AllPass,
    Bids,
    BySide,
    Dealer,
    DealNumber,
    Figures,
    HandSize,
    Part,
    Statement,
    TricksTaken,
)

# The kinds of figure that a deal's score is worked out from.
TAKEN = ("tricks", "points", "declared")
_PASSES = (PASS, Bid("bid", 0))


class RowStatement(NamedTuple):
    """A statement, with the cells that it and its parts came from."""

    statement: Statement
    place: Place
    parts: Mapping[Part, Place] = {}


def is_deal(row: Row) -> bool:
    """Whether the row says anything about how a deal went, beyond its score."""
    has_bids = row.bidder or row.bid or row.is_passed_out or any(bids.value for bids in row.bids.values())
    return not row.is_sum and bool(has_bids or row.trumps or row.result or _has_taken(row))


def lacks_bidder(row: Row) -> bool:
    """Whether the row has a bid or a result, and nobody who made it."""
    has_bids = any(said.value for said in row.bids.values())
    return not (row.bidder or has_bids or row.is_passed_out) and bool(row.bid or _has_taken(row))


def side_of(owner: str, match: Match) -> str:
    """The words for us and them are read as NS and EW, and mean the first and the second side at any table of two."""
    columns = match.rules.table.columns
    if owner in ("NS", "EW") and len(columns) == 2 and columns.named(owner) is None:
        return columns.names[owner == "EW"]
    return owner


def figures_said(kind: Callable[[BySide], Statement], figures: Sequence[SheetFigure], match: Match) -> RowStatement:
    parts: dict[Part, Place] = {}
    for at, figure in enumerate(figures):
        parts[at] = parts["seat", at] = figure.place
    first, last = figures[0].place, figures[-1].place
    whole = first._replace(width=last.column + last.width - first.column) if first.line == last.line else first
    return RowStatement(kind(tuple((side_of(it.owner, match), it.value or 0) for it in figures)), whole, parts)


def readings(row: Row, number: int, match: Match, dealer: Seat) -> Iterator[list[RowStatement]]:
    """The ways to take a row, the likeliest first. ``dealer`` is whose deal it is, unless the row says otherwise."""
    table, opening = match.rules.table, [RowStatement(DealNumber(number), row.deal.place if row.deal else row.place)]
    if row.dealer:
        opening.append(RowStatement(Dealer(row.dealer.value), row.dealer.place))
        dealer = table.seat_named.get(row.dealer.value, dealer)
    if row.cards:
        opening.append(RowStatement(HandSize(row.cards.value), row.cards.place))
    order = [table.names[seat] for seat in table.round_from(table.after(dealer))]
    bids = dict(sorted(row.bids.items(), key=lambda bid: order.index(bid[0]) if bid[0] in order else -1))
    is_bid = row.bidder or row.bid or any(bid not in _PASSES for said in bids.values() for bid in said.value)
    the_rest = RowStatement(AllPass(), row.place)
    if not is_bid and (row.is_passed_out or bids or not _has_taken(row)):
        taken = _taken(row, match, blanks=True) if _has_taken(row) else []
        yield [*opening, RowStatement(Bids(), row.place), the_rest, *taken]
    elif not bids or ("contract" in match.rules.statements and not _is_auction(row, match)):
        for blanks in (True, False):
            yield [*opening, *_contract(row, bids, match), *_taken(row, match, blanks=blanks)]
    else:
        calls = _calls(bids, row.place)
        for ending in ([], [the_rest]):
            yield from ([*opening, *calls, *ending, *_taken(row, match, blanks=blanks)] for blanks in (True, False))
            yield from [] if _has_taken(row) else [[*opening, *calls, *ending]]


def _is_auction(row: Row, match: Match) -> bool:
    """Whether the players' bids are written as fully as they were made, and in a known order."""
    bids = [bid for said in row.bids.values() for bid in said.value if bid not in _PASSES]
    is_in_order = (row.dealer or match.dealer is not None) and row.bids.keys() == set(match.rules.table.names)
    return bool(is_in_order) and not (row.bidder or row.bid or row.trumps) and all(bid.strain for bid in bids)


def _has_taken(row: Row) -> bool:
    return any(figure.value for kind in TAKEN for figure in row.figures.get(kind, ()))


def _taken(row: Row, match: Match, *, blanks: bool) -> list[RowStatement]:
    """An empty cell is a zero. Without ``blanks`` it is left out, for the other figures to imply."""
    said = []
    for kind in TAKEN:
        figures = row.figures.get(kind, [])
        written = [figure for figure in figures if figure.value is not None]
        if written or (figures and kind == match.rules.unit):
            make = TricksTaken if kind == "tricks" else partial(Figures, kind)
            said.append(figures_said(make, figures if blanks or not written else written, match))
    return said


def _calls(bids: Mapping[str, Placed[tuple[Bid, ...]]], place: Place) -> list[RowStatement]:
    """An empty cell is a pass. Those after the last bid are left out, since a bid may end the calling."""
    last = max((at for at, said in enumerate(bids.values()) if said.value), default=-1)
    cells = list(bids.items())[: last + 1]
    calls = [RowStatement(Act(name, bid), cell) for name, (made, cell) in cells for bid in made or [PASS]]
    return [RowStatement(Bids(), place), *calls]


def _contract(row: Row, bids: Mapping[str, Placed[tuple[Bid, ...]]], match: Match) -> list[RowStatement]:
    """Where each player's bid has a column, the highest is the contract, and of equals the later one."""
    bidder, bid = row.bidder, row.bid
    made = [(name, said) for name, said in bids.items() if said.value and said.value[-1] not in _PASSES]
    own = [(name, said) for name, said in made if bidder and name == bidder.value]
    if made and not (bidder and bid):
        name, said = max(reversed(own or made), key=lambda it: _height(it[1].value[-1]))
        bidder, bid = bidder or Placed(name, said.place), bid or Placed(said.value[-1], said.place)
    if bidder is None:
        return []
    undertaking, place = bid or Placed(Bid("bid"), row.trumps.place if row.trumps else bidder.place)
    parts: dict[Part, Place] = {"seat": bidder.place, "value": place}
    strains: list[Strain | None] = [undertaking.strain] if undertaking.strain else []
    strains += [row.trumps.value] if row.trumps and row.trumps.value not in strains else []
    # Two suits make two contracts, which the rules then refuse.
    contracts = (Contract(undertaking._replace(strain=strain)) for strain in strains or [None])
    return [RowStatement(Act(side_of(bidder.value, match), contract), bidder.place, parts) for contract in contracts]


def _height(bid: Bid) -> tuple[bool, int]:
    return bid.word != "bid", (bid.number or 0) if bid.word == "bid" else 0
