"""What the engine says about a deal, in a form that can be put into words or compared with an author's."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from replay.core.deal import Deal
from replay.core.play import PlayedTrick
from replay.core.problems import Fault, fault
from replay.i18n import Speaker
from replay.i18n.sentence import plain
from replay.lessons.wording import players_in, quantity_in


class Truth(Protocol):
    def words(self, speaker: Speaker) -> str:
        """What fills in empty brackets."""

    def contradiction(self, text: str) -> Fault | None:
        """What is false, or can't be checked, in the author's words."""


class FactError(Exception):
    """The deal has no such fact."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.fault = fault(key, **facts)


class Figure(NamedTuple):
    name: str
    n: int

    def words(self, speaker: Speaker) -> str:
        return plain(speaker.show(self.n))

    def contradiction(self, text: str) -> Fault | None:
        if (said := quantity_in(text)) is None:
            return fault("bad-fact.no-number", word=text, n=self.n)
        if said.relation(self.n, said.n):
            return doubt(said.unread)
        return fault("wrong-claim.fact", word=self.name, n=self.n, found=int(said.n) if said.is_exact else text)


class Winner(NamedTuple):
    deal: Deal
    number: int
    trick: PlayedTrick

    def words(self, speaker: Speaker) -> str:
        return plain(speaker.show(self.deal.table.names[self.trick.winner], "seat"))

    def contradiction(self, text: str) -> Fault | None:
        table, winner = self.deal.table, self.trick.winner
        said = players_in(text, table, self.deal.sides)
        if said.seats in ({winner}, {*self.deal.sides.team_of(winner)}):
            return doubt(said.unread)
        return fault("wrong-claim.won-by", player=table.names[winner], card=self.trick.winning, trick=self.number)


def doubt(unread: Sequence[str]) -> Fault | None:
    return fault("unchecked.words", word=" ".join(unread)) if unread else None
