"""Goes down a score sheet, tells its deals from its other rows, and keeps the match."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from operator import add

from replay.core import limits
from replay.core.match import Match
from replay.core.problems import Place, Problem, fault
from replay.core.table import Seat
from replay.formats.sheet.agreement import RowError, column_of
from replay.formats.sheet.row_entry import RowJudge
from replay.formats.sheet.row_statements import RowStatement, figures_said, has_bid, has_figures, has_remarks, is_bare
from replay.formats.sheet.rows import Row, SheetFigure
from replay.formats.sheet.score_columns import ScoreColumns
from replay.notation.statements import Before, Dealer, DealNumber, HandSize, ResultClaim


@dataclass
class Stretch:
    """Rows that make one script, or else a row's ``error``. The deals at the positions ``filled_in`` were completed."""

    line: int
    error: Problem | None = None
    said: list[RowStatement] = field(default_factory=list)
    filled_in: list[int] = field(default_factory=list)


class Scorekeeper:
    """Reads a sheet in one way, with its columns of these ``kinds`` and this first ``dealer``.

    After a row that can't be, a new stretch begins from the totals that the sheet has there. ``used`` has the places of
    the cells that were checked, or skipped on purpose.
    """

    def __init__(self, rows: list[Row], match: Match, kinds: Mapping[str, str], dealer: Seat) -> None:
        self.rows, self.match, self.rules, self.dealer = rows, match, match.rules, dealer
        self.columns = ScoreColumns(kinds, match)
        self.stretches = [Stretch(rows[0].place.line)]
        self.warnings: list[Problem] = []
        self.used: set[Place] = set()
        # The last deal's number in the script, and on the sheet.
        self._number = 0
        self._numbered: int | None = None
        self._was_thrown_in = self._has_slipped = self._must_stop = False

    def follow(self) -> Iterator[int]:
        """For each deal, how many of its figures this way of reading leaves unexplained."""
        deals = self._deals()
        first = next((at for at, row in enumerate(self.rows) if at in deals or _is_dealt(row)), 0)
        last = max(deals, default=-1)
        self._open(self.rows[:first])
        for at, row in enumerate(self.rows[first:], first):
            if self._must_stop:
                self.warnings += [Problem(fault("unchecked.later-rows"), row.place)] if at <= last else []
                self.used.update(cell.place for each in self.rows[at:] for cell in each.cells)
                yield sum(later >= at for later in deals)
                return
            # An empty row that has its number or dealer was thrown in, unless it is still waiting to be played.
            if (at in deals and not self._is_subtotal(row)) or (at < last and _is_dealt(row)):
                slips = self._enter(row if at in deals else replace(row, is_passed_out=True))
                self._has_slipped = bool(slips)
                yield slips
            elif self._number:
                self._add(self.columns.claims(row, None))
            if not row.is_sum:  # No score depends on trumps.
                self.used.update(it.place for it in (row.match, row.deal, row.dealer, row.cards, row.trumps) if it)

    def _deals(self) -> set[int]:
        """The positions of the rows that tell of a deal. On a pad with no bids and no counts, a score is enough."""
        rows = {at: row for at, row in enumerate(self.rows) if not row.is_sum}
        found = {at for at, row in rows.items() if not is_bare(row) or has_remarks(row)}
        if not any(has_bid(row) or has_figures(row, "tricks", "took", "points") for row in rows.values()):
            above: list[int | None] = []
            for at, row in rows.items():
                if any(values := [it.value for it in self.columns.shown(row)]):
                    # The totals may be written out once more, in a row that is not numbered as a deal.
                    is_again = values == above and not (self.columns.has_scores or _is_dealt(row))
                    found.update(() if is_again else [at])
                    above = [] if is_again else values
        return found

    def _is_subtotal(self, row: Row) -> bool:
        may_be = (
            self._number > 1 and self.columns.has_scores and is_bare(row) and not (_is_dealt(row) or has_remarks(row))
        )
        return may_be and self.columns.score(row) == tuple(self.columns.totals)

    def _open(self, rows: list[Row]) -> None:
        """The last row of figures above the first deal has the totals to start from."""
        kinds = self.columns.kinds
        last = [row for row in rows if any(it.is_written for kind in kinds for it in row.figures.get(kind, ()))][-1:]
        groups = [row.figures[kind] for row in last for kind in kinds if has_figures(row, kind)]
        if groups:
            self._begin(groups[-1])
            same = (group for group in groups if [it[:2] for it in group] == [it[:2] for it in groups[-1]])
            self.used.update(figure.place for group in same for figure in group)

    def _begin(self, totals: Sequence[SheetFigure]) -> None:
        self._add([figures_said(Before, totals, self.rules)])
        with suppress(RowError):  # which verifying the statement will report
            figures = {column_of(it.owner, it.place, self.rules): it.value or 0 for it in totals}
            self.columns.totals = [figures.get(column, 0) for column in self.rules.table.columns]
            self.match = Match(self.rules, self.columns.totals)

    def _add(self, said: Iterable[RowStatement]) -> None:
        for each in said:
            self.stretches[-1].said.append(each)
            self.used.update(each.parts.values())

    def _enter(self, row: Row) -> int:
        self.dealer = self.dealer if self.match.dealer is None else self.match.dealer
        self.dealer = self.rules.table.seat_named.get(row.dealer.value if row.dealer else "", self.dealer)
        try:
            said, deal, match, is_filled_in, _ = RowJudge(
                row, self._opening(row), self.dealer, self.match, self.columns
            ).entry()
        except RowError as error:
            return self._refuse(row, error.problem)
        self.stretches[-1].filled_in += [len(self.stretches[-1].said)] * is_filled_in
        said += [RowStatement(ResultClaim(row.result.value), row.result.place)] if row.result else []
        self._add([*said, *self.columns.claims(row, (deal and deal.score) or match.totals)])
        if not (deal and deal.score):
            return self._refuse(row, None)
        # These were compared with the cells that the statements came from, or else given to the search.
        kinds = (
            "tricks",
            *["took"] * (deal.bidder is not None),
            *["points", "declared", "sweep"] * (self.rules.unit == "points"),
        )
        self.used.update(it.place for kind in kinds for it in row.figures.get(kind, ()))
        self.used.update(said.place for said in row.bids.values())
        self.match, self._was_thrown_in = match, bool(deal.thrown_in)
        return self.columns.write_down(row, deal.score)

    def _refuse(self, row: Row, error: Problem | None) -> int:
        """Ends the stretch. Without an ``error``, verifying the row's own statements will give one."""
        sides, nearest = self.rules.table.columns, error.fault.facts.get("nearest", ()) if error else ()
        if error and nearest and self._has_slipped and not self.columns.has_scores:
            self.warnings.append(Problem(fault("unchecked.after-slip"), error.place))
        elif error:
            self.stretches.append(Stretch(row.place.line, error))
        self.used.update(cell.place for cell in row.cells)
        was_over, written = bool(self.match.winners), [figure.value or 0 for figure in self.columns.shown(row)]
        # A wild score that would end the match is no reason to leave the later rows unchecked.
        score = self.columns.score(row) or ()
        is_wild = not score or self.rules.won_already(list(map(add, self.columns.totals, score)))
        self.columns.write_down(row, [0] * len(sides) if is_wild else score)
        self.stretches.append(Stretch(row.place.line + 1))
        self._begin([SheetFigure(name, self.columns.totals[side], row.place) for side, name in enumerate(sides.names)])
        self._must_stop = was_over or bool(self.match.winners) or len(self.stretches) > 2 * limits.ERRORS
        self.dealer, self._was_thrown_in = self.rules.table.after(self.dealer), False
        return max(sum(figure not in written for _, figure in nearest), 1) if nearest else len(sides)

    def _opening(self, row: Row) -> list[RowStatement]:
        """In a script a thrown-in deal's number is used again. A sheet may do that, or number its rows straight on."""
        schedule = self.rules.schedule
        if row.deal and self._numbered is not None:
            step = row.deal.value - self._numbered
            self._number += step - (self._was_thrown_in and step == 1)
        elif row.deal:
            self._number = row.deal.value
        elif self._number:
            self._number += not self._was_thrown_in
        else:
            self._number = schedule.index(row.cards.value) + 1 if row.cards and row.cards.value in schedule else 1
        self._numbered = row.deal.value if row.deal else None if self._numbered is None else self._numbered + 1
        said = [RowStatement(DealNumber(self._number), row.deal.place if row.deal else row.place)]
        said += [RowStatement(Dealer(row.dealer.value), row.dealer.place)] if row.dealer else []
        return said + ([RowStatement(HandSize(row.cards.value), row.cards.place)] if row.cards else [])


def _is_dealt(row: Row) -> bool:
    return not row.is_sum and bool(row.deal or row.dealer)
