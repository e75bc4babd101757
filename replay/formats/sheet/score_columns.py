"""The columns of a score sheet that hold its scores and its totals."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from replay.core.match import Match
from replay.formats.sheet.agreement import RowError, column_of
from replay.formats.sheet.row_statements import RowStatement, figures_said
from replay.formats.sheet.rows import Row, SheetFigure
from replay.notation.statements import Figures


class ScoreColumns:
    """``kinds`` says whether each kind of column is a ``score`` or a ``total``.

    ``totals`` are those so far as the sheet has them, with any slip that it carries on.
    """

    def __init__(self, kinds: Mapping[str, str], match: Match) -> None:
        self.kinds = dict(sorted(kinds.items(), key=lambda it: it[1]))
        self.has_scores = "score" in kinds.values()
        self.rules, self.totals = match.rules, list(match.totals)

    @property
    def base(self) -> list[int]:
        """What a row's ``shown`` figures add its score to."""
        return [0] * len(self.totals) if self.has_scores else self.totals

    def shown(self, row: Row) -> list[SheetFigure]:
        """The row's scores, or its totals if the sheet has no scores."""
        columns = (column for column, kind in self.kinds.items() if kind == "score" or not self.has_scores)
        return [figure for column in columns for figure in row.figures.get(column, ())]

    def score(self, row: Row) -> tuple[int, ...] | None:
        """What each side scored, by the row's own figures. It is None unless the row says so for all."""
        figures = dict(self._by_side(self.shown(row)))
        if len(figures) < len(self.totals) or not any(figure.is_written for figure in figures.values()):
            return None
        return tuple(0 if (it := figures[side].value) is None else it - base for side, base in enumerate(self.base))

    def write_down(self, row: Row, score: Sequence[int]) -> int:
        """Goes on to the row's totals, and counts those of its figures that don't bear out this score."""
        slips, totals = 0, [total + own for total, own in zip(self.totals, score, strict=True)]
        for column, kind in self.kinds.items():
            for side, figure in self._by_side(row.figures.get(column, ())):
                if kind == "total" and figure.value is not None:
                    slips, totals[side] = slips + (figure.value != totals[side]), figure.value
                else:
                    slips += (figure.value or 0) != score[side]
        self.totals = totals
        return slips

    def claims(self, row: Row, score: Sequence[int] | None) -> Iterator[RowStatement]:
        """A row with no ``score`` only sums up. A side's total may be left out where the side scores nothing."""
        for column, kind in self.kinds.items():
            figures = row.figures.get(column, [])
            if score is None or kind == "total":
                if not any(it.is_written if score or row.is_sum else it.value for it in figures):
                    continue
                unchanged = [it for side, it in self._by_side(figures) if not (score[side] if score else it.is_dash)]
                figures = [it for it in figures if it.value is not None or it not in unchanged]
            if figures:
                yield figures_said(partial(Figures, kind if score else "total"), figures, self.rules)

    def _by_side(self, figures: Sequence[SheetFigure]) -> Iterator[tuple[int, SheetFigure]]:
        """A figure that is for no side at this table is left for its claim to report."""
        for figure in figures:
            with suppress(RowError):
                yield column_of(figure.owner, figure.place, self.rules), figure
