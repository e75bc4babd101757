"""The rules of one game in chapters. Each family writes its own on this base."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from replay.core.cards import ONE_OF_EACH, RANK_NAMES, Strain, is_joker, rank_of, spread
from replay.core.family import family_named, load_part, new_deal
from replay.core.moves import Move, Taken
from replay.core.ruleset import Ruleset, Setup
from replay.i18n import Sentence, Speaker, Token
from replay.rulebook.chapter import Chapter, ChapterWriter, Part

Rules = TypeVar("Rules", bound=Ruleset)


class Rulebook(ChapterWriter, ABC, Generic[Rules]):
    """Writes about one ruleset. Its messages may use any of the settings as a fact."""

    # Rulings that hold only for the version that lists them, and not for those based on it.
    uninherited_rulings: ClassVar[tuple[str, ...]] = ()
    # The settings that a ruling decides. It is left out at a table that has changed any of them.
    rulings_about: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def __init__(self, rules: Rules, speaker: Speaker, **facts: Any) -> None:
        distinct = {rank_of(card) for card in spread(rules.pack & ONE_OF_EACH) if not is_joker(card)}
        ranks = (Token("signed", " ".join(RANK_NAMES[rank] for rank in sorted(distinct, reverse=True))),)
        common = {"pack": rules.pack.bit_count(), "ranks": ranks, "sides": len(rules.table.columns)}
        super().__init__(speaker.for_game(rules), **{**vars(rules.settings), **common, **facts})
        self.rules = rules

    @abstractmethod
    def chapters(self) -> Iterable[Chapter]: ...

    @abstractmethod
    def traits(self) -> Iterable[Part]:
        """A few words for each rule that a table would notice. Those of the standard game are left out later."""

    def can_arise(self, ruling: str) -> bool:
        """Whether the case that one of our rulings decides can come up in this game, if only with a house rule."""
        return True

    def concerns_players(self, ruling: str) -> bool:
        """Whether such a case comes up at this very table, and not just in the writing of a script."""
        return True

    def answers(self) -> dict[str, Sentence]:
        """How this table would answer the questions that tell versions apart, the most telling first."""
        return {"players": self.speaker.show(len(self.rules.table.seats)), **self.figures()}

    def figures(self) -> dict[str, Sentence]:
        """The cells that compare this version with others, by the keys of their headings."""
        rules = self.rules
        figures = {"pack": rules.pack.bit_count(), "hand": rules.schedule[0], "target": rules.target}
        return {key: self.speaker.show(figure) for key, figure in figures.items() if figure}

    def table_figures(self) -> dict[str, Sentence]:
        """Likewise the cells that compare this table with the same version's other tables."""
        table, show = self.rules.table, self.speaker.show
        teams, size = len(table.columns), len(table.columns.members[0])
        sides = self.say("tables.teams" if size > 1 else "tables.alone", teams=teams, size=size)
        return {"players": show(len(table.seats)), "sides": sides, **self.figures()}

    def seating(self) -> list[Part]:
        table = self.rules.table
        in_pairs = "pairs" if len(table.seats) == 4 else "more-pairs"
        sides = {1: "alone", 2: in_pairs}.get(len(table.columns.members[0]), "teams")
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
            deal = new_deal(self.rules, Setup(seats[-1], size, None, score_only=True))
            for move in (*moves, Taken((taken, size - taken, *(0 for _ in seats[2:])))):
                deal.make(deal.turn, move)
            assert deal.outcome is not None
            yield [show(bid), show(taken), show(deal.outcome.score[0], "signed")]


def rulebook_of(rules: Ruleset, speaker: Speaker) -> Rulebook[Any]:
    book: Rulebook[Any] = load_part(rules.family, family_named(rules.family).rulebook)(rules, speaker)
    return book
