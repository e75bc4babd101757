"""What the families' rulebooks have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from replay.cards import ONE_OF_EACH, RANK_NAMES, Strain, is_joker, rank_of, spread
from replay.engine.ruleset import Ruleset, Setup
from replay.moves import Move, Taken
from replay.narration import Sentence, Speaker, Token
from replay.rulebook.chapter import Chapter, Part, Scribe

Rules = TypeVar("Rules", bound=Ruleset)


class Author(Scribe, ABC, Generic[Rules]):
    """Writes about one ruleset. Each of its settings is a fact, with ``_`` for ``-``."""

    def __init__(self, rules: Rules, speaker: Speaker, **facts: Any) -> None:
        distinct = {rank_of(card) for card in spread(rules.pack & ONE_OF_EACH) if not is_joker(card)}
        ranks = (Token("signed", " ".join(RANK_NAMES[rank] for rank in sorted(distinct, reverse=True))),)
        common = {"pack": rules.pack.bit_count(), "ranks": ranks, "sides": len(rules.table.sides)}
        super().__init__(speaker.for_game(rules), rules.family, **{**rules.settings, **common, **facts})
        self.rules = rules
        self.settings = rules.settings

    @abstractmethod
    def chapters(self) -> Iterable[Chapter]: ...

    @abstractmethod
    def traits(self) -> Iterable[Part]:
        """A few words for each rule that a table would notice. Those of the standard game are left out later."""

    def figures(self) -> dict[str, Sentence]:
        """The cells that compare this version with others, by the keys of their headings."""
        rules = self.rules
        figures = {"pack": rules.pack.bit_count(), "hand": rules.schedule[0], "target": rules.target}
        return {key: self.speaker.show(figure) for key, figure in figures.items() if figure}

    def seating(self) -> list[Part]:
        table = self.rules.table
        sides = "alone" if not table.has_partners else "pairs" if len(table.seats) == 4 else "teams"
        return [f"seating.{sides}", "clockwise" if table.clockwise else "counterclockwise"]

    def suits_in(self, strain: Strain) -> Iterator[list[Part]]:
        """A table of the cards of each suit as they rank."""
        ranking, show = self.rules.ranking(strain), self.speaker.show
        yield ["head.suit", "head.order"]
        for suit in ranking.suits:
            name = "trumps" if ranking.is_trump(suit[0]) else show(ranking.counts_as(suit[0]), "strain")
            yield [name, show(suit, "row")]

    def worked_scores(self, size: int, bid: int, moves: Iterable[Move]) -> Iterator[list[Part]]:
        """A table of what the engine gives the first player for a bid. ``moves`` are the calls that secure it."""
        seats, moves, show = self.rules.table.seats, list(moves), self.speaker.show
        yield ["head.bid", "head.taken", "head.score"]
        for taken in (taken for taken in (bid + 2, bid, bid - 1, bid - 2) if 0 <= taken <= size):
            deal = self.rules.deal(Setup(seats[-1], size, None, score_only=True))
            for move in (*moves, Taken((taken, size - taken, *(0 for _ in seats[2:])))):
                deal.make(deal.turn, move)
            assert deal.outcome is not None
            yield [show(bid), show(taken), show(deal.outcome.score[0], "signed")]
