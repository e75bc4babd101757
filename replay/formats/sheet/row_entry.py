"""Chooses the statements for one row: those that it has, or else those that the search completes it with."""

from copy import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from replay.core.deal import Deal
from replay.core.match import Match
from replay.core.problems import fault
from replay.core.table import Seat
from replay.formats.sheet.agreement import RowError, column_of, false_sweep
from replay.formats.sheet.row_search import explain
from replay.formats.sheet.row_statements import (
    RowStatement,
    figures_said,
    has_bidder,
    has_figures,
    is_bare,
    is_passed_out,
    readings,
    script_of,
    span_of,
)
from replay.formats.sheet.rows import Row, SheetFigure
from replay.formats.sheet.score_columns import ScoreColumns
from replay.notation.statements import Figures, WinnerClaim
from replay.verify.halt import HaltError
from replay.verify.outline import passages
from replay.verify.referee import Referee
from replay.verify.setting_out import set_out
from replay.verify.verdict import Verdict


class RowEntry(NamedTuple):
    """A row's statements, with the deal that they make and the match after it.

    There is no deal if they are refused, and ``refusal`` then has the code of the rule that stopped them.
    """

    said: list[RowStatement]
    deal: Deal | None
    match: Match
    is_filled_in: bool = False
    refusal: str = ""


class RowJudge:
    """``opening`` has the row's number, dealer and size. ``dealer`` is whose deal it is, as far as is known."""

    def __init__(
        self, row: Row, opening: list[RowStatement], dealer: Seat, match: Match, columns: ScoreColumns
    ) -> None:
        self.row, self.opening, self.dealer, self.match, self.columns = row, opening, dealer, match, columns
        self.rules, table = match.rules, match.rules.table
        self.order = [table.names[seat] for seat in table.round_from(table.after(dealer))]
        self.knows_dealer = bool(row.dealer) or match.dealer is not None
        self.agreed = self._agreed()
        self.score = None if self.agreed else columns.score(row)

    def entry(self) -> RowEntry:
        """Raises ``RowError`` if no statements will show what is wrong with the row."""
        row = self.row
        entry = self._judged(self.agreed) if self.agreed and is_bare(row) else self._read(row, self.agreed)
        fits = entry.deal and self.score in (None, entry.deal.score) and not false_sweep(row, entry.deal)
        if not (fits or is_passed_out(row)):
            entry = self._searched(entry)
        if entry.refusal == "must-bid" and is_bare(row) and not row.bids:
            raise RowError(fault("must-bid.no-score"), row.place)
        if entry.deal and (false := false_sweep(row, entry.deal)):
            raise RowError(*false)
        return entry

    def _searched(self, written: RowEntry) -> RowEntry:
        """Where the search does no better than the row as ``written``, that one's statements show the fault."""
        rules, sides = self.rules, self.rules.table.columns
        try:
            setup, _ = set_out(next(passages([each.statement for each in self.opening])), self.match)
        except HaltError:
            return written
        setup = setup._replace(dealer=self.dealer, score_only=True)
        row, aim = (self.row, self.score) if self.score else self._unscored()
        found = explain(row, aim, setup, self.match, knows_dealer=self.knows_dealer)
        score = found and found.deal.score
        if written.deal and not written.deal.thrown_in and score != self.score:
            return written
        has_contract = has_bidder(row) and (row.bid or row.bids or rules.unit == "points")
        has_calls = has_contract if "contract" in rules.statements else {*row.bids} == {*self.order}
        if not score and has_calls and (found is None or has_figures(row, rules.unit)):
            return written
        # The rules say what is wrong with a refused deal, unless that could be a bid that the search made up.
        if found is None or not (score or "contract" in rules.statements):
            raise RowError(fault("wrong-claim.no-deal"), row.place)
        if score and not (self.score or self.agreed or has_figures(row, rules.unit, "took")):
            raise RowError(fault("incomplete.row"), row.place)
        if score and self.score not in (None, score):
            nearest = tuple((name, self.columns.base[side] + score[side]) for side, name in enumerate(sides.names))
            raise RowError(fault("wrong-claim.no-deal", nearest=nearest), span_of(self.columns.shown(row)))
        first_out = [WinnerClaim((sides.names[side],)) for side in sides if side == found.deal.gone_out]
        closing = self.agreed or [RowStatement(claim, row.place) for claim in first_out]
        return self._read(found.row, closing)._replace(is_filled_in=found.is_filled_in)

    def _unscored(self) -> tuple[Row, list[int]]:
        """In a row without scores nothing was declared unless it says so, and each side likely keeps its own count."""
        row, sides = self.row, self.rules.table.columns
        own = [0] * len(sides)
        for owner, value, place, _ in (
            it for kind in (self.rules.unit, "declared") for it in row.figures.get(kind, ())
        ):
            own[column_of(owner, place, self.rules)] += value or 0
        nothing = [SheetFigure(name, None, row.place) for name in sides.names]
        return replace(row, figures={"declared": nothing} | row.figures), own

    def _read(self, row: Row, closing: list[RowStatement]) -> RowEntry:
        """The first reading of the row that the rules accept, or else the likeliest."""
        refused = []
        for way in readings(row, self.order, self.rules, knows_dealer=self.knows_dealer):
            if (entry := self._judged([*way, *closing])).deal:
                return entry
            refused.append(entry)
        return refused[0]

    def _judged(self, said: list[RowStatement]) -> RowEntry:
        said, match = [*self.opening, *said], copy(self.match)
        verdict = Verdict(script_of(said))
        try:
            Referee(verdict, match, next(passages(verdict.script.statements)), None, {}).run()
        except HaltError as halt:
            return RowEntry(said, None, match, refusal=halt.fault.code)
        return RowEntry(said, None if verdict.problems else verdict.records[0].deal, match)

    def _agreed(self) -> list[RowStatement]:
        """A mere mark in the column `Agreed` makes the row's own score the agreed one."""
        row = self.row
        figures = [figure for figure in row.figures.get("agreed", ()) if figure.is_written]
        if all(figure.value is None for figure in figures):
            if not row.agreed:
                return []
            if (score := self.columns.score(row)) is None:
                raise RowError(fault("incomplete.row"), row.place)
            names = self.rules.table.columns.names
            figures = [SheetFigure(name, own, row.agreed) for name, own in zip(names, score, strict=True)]
        return [figures_said(partial(Figures, "agreed"), figures, self.rules)]
