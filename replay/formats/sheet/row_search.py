"""Looks for values of a row's missing columns that would give its score. The family says what a row can be."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from heapq import merge
from itertools import islice
from math import inf
from typing import NamedTuple

from replay.core.completion import Completion, KnownRow
from replay.core.deal import Deal, Phase
from replay.core.family import family_named, load_part, new_deal
from replay.core.match import Match
from replay.core.moves import PASS, Bid, Contract
from replay.core.problems import fault
from replay.core.ruleset import Ruleset, Setup
from replay.formats.sheet.agreement import RowError, column_of, false_sweep, seats_of, side_of, tricks_of, with_contract
from replay.formats.sheet.row_statements import has_bidder, has_figures, span_of
from replay.formats.sheet.rows import Placed, Row, SheetFigure

# This keeps the work on a row within bounds. The completions come nearest first, so one that fits is among the first.
_MOST_ATTEMPTS = 3_000


class FilledRow(NamedTuple):
    """A row with its missing values filled in, and the deal that it makes. That has no score if the rules refuse it."""

    row: Row
    deal: Deal
    is_filled_in: bool


class _Attempt(NamedTuple):
    """One completion of a row that has been given a bidder, and the deal before its first move."""

    completion: Completion
    row: Row
    known: KnownRow
    start: Deal


def explain(row: Row, score: Sequence[int], setup: Setup, match: Match, *, knows_dealer: bool) -> FilledRow | None:
    """The deal that fits the row, and comes nearest to this score. If none is legal, it is the first that was tried."""
    rules = match.rules
    _refuse_tricks(row, setup.size, rules)
    names = rules.table.columns.names if "contract" in rules.statements and not has_bidder(row) else ()
    rows = [replace(row, bidder=Placed(name, row.place)) for name in names] or [row]
    each = (_attempts(it, score, setup, rules, knows_dealer=knows_dealer) for it in rows)
    best, least = None, inf
    for attempt in islice(merge(*each, key=lambda it: it.completion.miss), _MOST_ATTEMPTS):
        if attempt.completion.miss >= least:
            break
        deal = _played(attempt.start, attempt.completion)
        miss = attempt.known.miss(deal.score) + _doubt(row, deal, match) if deal.score else inf
        if best is None or miss < least:
            best, least = (attempt, deal), miss
    if best is None:
        return None
    attempt, deal = best
    is_whole = not names and None not in attempt.known.declared and attempt.known.points.count(None) < 2
    return FilledRow(_filled(attempt.row, attempt.completion, deal), deal, not is_whole)


def _attempts(
    row: Row, score: Sequence[int], setup: Setup, rules: Ruleset, *, knows_dealer: bool
) -> Iterator[_Attempt]:
    order = [rules.table.names[seat] for seat in rules.table.round_from(rules.table.after(setup.dealer))]
    known = _known(with_contract(row, order, rules), score, rules)
    if known.contract and not knows_dealer:
        setup = setup._replace(dealer=rules.table.after(known.contract[0], -1))  # in case the first to call must do so
    deal, completions = new_deal(rules, setup), load_part(rules.family, family_named(rules.family).completions)
    return (_Attempt(completion, row, known, deal) for completion in completions(deal, known))


def _known(row: Row, score: Sequence[int], rules: Ruleset) -> KnownRow:
    """An empty cell of tricks or points is a missing value. One of bids or declarations means that there were none."""

    def by_column(kind: str) -> tuple[int | None, ...]:
        written = (it for it in row.figures.get(kind, ()) if kind == "declared" or it.is_written)
        figures = {column_of(it.owner, it.place, rules): it.amount for it in written}
        return tuple(map(figures.get, rules.table.columns))

    contract = None
    if row.bidder and "contract" in rules.statements:
        seat, *partners = seats_of(*row.bidder, rules)
        bid = row.bid.value if row.bid else Bid("bid")
        contract = seat, Contract(bid._replace(strain=row.trumps.value) if row.trumps else bid, bool(partners))
    bids = {seats_of(owner, place, rules): said for owner, (said, place) in row.bids.items()}
    tricks = {seats: figure.amount for seats, figure in tricks_of(row, rules).items()}
    says_no_sweep = "sweep" in row.figures and not has_figures(row, "sweep")
    return KnownRow(contract, bids, tricks, by_column("points"), by_column("declared"), tuple(score), says_no_sweep)


def _played(start: Deal, completion: Completion) -> Deal:
    deal = start.copy()
    if not any(deal.make(seat, move) for seat, move in completion.calls):
        while deal.phase is Phase.BIDDING and not deal.make(deal.turn, PASS):
            pass
        if not deal.make(deal.turn, completion.taken):
            return deal
    return start


def _doubt(row: Row, deal: Deal, match: Match) -> float:
    """Settles between deals with the same score. One that ends the match is the less likely, since rows may follow."""
    assert deal.outcome is not None
    (after := copy(match)).record(deal)
    is_contradicted = false_sweep(row, deal) or (row.result and row.result.value != deal.outcome.result)
    return 0.5 * bool(is_contradicted) + 0.25 * bool(after.winners)


def _filled(row: Row, completion: Completion, deal: Deal) -> Row:
    """A value that the row has keeps its cell. One that it lacks has the place of the whole row."""
    rules, table, taken, bid, bids = deal.rules, deal.table, completion.taken, row.bid, dict(row.bids)

    def filled(kind: str, owners: Sequence[str], values: Sequence[int | None]) -> list[SheetFigure]:
        places = {side_of(it.owner, rules): it.place for it in row.figures.get(kind, ())}
        return [SheetFigure(it, n, places.get(it, row.place)) for it, n in zip(owners, values, strict=False)]

    if type(contract := completion.calls[0][1]) is not Contract:
        said = [[it for by, it in completion.calls if by == seat and type(it) is Bid] for seat in table.seats]
        bids = {name: bids.get(name, Placed(tuple(said[seat]), row.place)) for seat, name in enumerate(table.names)}
    elif not (bid or bids):
        bid = Placed(contract.bid, row.place)
    sides, figures = table.columns.names, dict(row.figures)
    figures["points"] = filled("points", sides, taken.points)
    figures["declared"] = filled("declared", sides, taken.declared if any(taken.declared) else ())
    written = tricks_of(row, rules)
    is_too_coarse = deal.needs_tricks_by_seat() and len(written) < len(table.seats)
    if taken.tricks and (is_too_coarse or sum(map(len, written)) != len(table.seats)):
        by_side = [sum(taken.tricks[seat] for seat in seats) for seats in table.columns.members]
        owners, tricks = (table.names, taken.tricks) if deal.needs_tricks_by_seat() else (sides, tuple(by_side))
        figures |= {"tricks": filled("tricks", owners, tricks), "took": []}
    return replace(row, bid=bid, bids=bids, figures=figures)


def _refuse_tricks(row: Row, size: int, rules: Ruleset) -> None:
    tricks = tricks_of(row, rules)
    found, is_all = sum(it.amount for it in tricks.values()), sum(map(len, tricks)) == len(rules.table.seats)
    if found > size or (is_all and found < size):
        raise RowError(fault("hand-size.taken", found=found, n=size), span_of(list(tricks.values())))
