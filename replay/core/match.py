"""The running totals of the score sheet's columns, and whose deal comes next."""

from collections.abc import Sequence
from operator import add

from replay.core.deal import Deal
from replay.core.ruleset import Ruleset, sole_highest
from replay.core.table import Seat, Side


class Match:
    """``number`` and ``dealer`` are those due next; None until a deal has settled them."""

    def __init__(self, rules: Ruleset, totals: Sequence[int] | None = None) -> None:
        self.rules = rules
        self.totals = tuple(totals) if totals else (0,) * len(rules.table.columns)
        self.winners: tuple[Side, ...] = rules.won_already(totals) if totals else ()
        self.number: int | None = None
        self.dealer: Seat | None = None

    def record(self, deal: Deal) -> None:
        """Enter a deal that has a score."""
        assert deal.score is not None
        setup = deal.setup
        self.dealer = setup.dealer if deal.same_dealer else deal.table.after(setup.dealer)
        if setup.number is not None:
            self.number = setup.number if deal.thrown_in else setup.number + 1
        if not deal.thrown_in:
            self.totals = tuple(map(add, self.totals, deal.score))
            self.winners = deal.winners(self.totals) or self.ahead_after(setup.number or 1)
        elif deal.agreed:
            self.totals = tuple(map(add, self.totals, deal.agreed))
            self.winners = self.rules.won_already(self.totals)

    def ahead_after(self, deals: int) -> tuple[Side, ...]:
        """The column with the highest total, if so many deals end the match. Equal totals play on."""
        is_over = 0 < self.rules.most_deals <= deals
        return sole_highest(self.totals, list(self.rules.table.columns), min(self.totals)) if is_over else ()
