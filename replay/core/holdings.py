"""Something that is known about a hand, short of seeing it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from replay.core.cards import ONE_OF_EACH, Card, Cards, copies_of, gather, spread
from replay.core.ranking import Ranking
from replay.core.table import Seat

# More cards than any hand has.
ANY_NUMBER = 1000


class Holding(NamedTuple):
    """A player holds from ``least`` to ``most`` of these cards. Each copy of a card counts.

    ``why`` says how that is known: the code of a duty, ``declared``, ``assumed``, or a family's own word. For a duty,
    ``trick`` and ``card`` are the trick's number and the card whose play showed it.
    """

    seat: Seat
    cards: Cards
    least: int
    most: int
    why: str
    trick: int = 0
    card: Card = 0


class Holds(NamedTuple):
    """What an author says of a hand: it has from ``least`` to ``most`` of a suit, or else all or none of some cards.

    ``suit`` may be ``trumps``. A card belongs to the suit that it counts as, so a left bower is a trump.
    """

    cards: tuple[Card, ...]
    suit: str
    least: int
    most: int

    def holdings(self, seat: Seat, ranking: Ranking, why: str) -> Iterator[Holding]:
        if self.suit == "trumps":
            yield Holding(seat, ranking.trumps, self.least, self.most, why)
        elif self.suit:
            cards = gather(card for suit in ranking.suits for card in suit if ranking.counts_as(card) == self.suit)
            yield Holding(seat, cards, self.least, self.most, why)
        elif self.most:
            yield from holds_all(seat, gather(self.cards), why)
        else:
            yield Holding(seat, gather(set(self.cards)), 0, 0, why)


# What a seat is taken to have held when the play began.
Assumption: TypeAlias = tuple[Seat, Holds]


def in_brief(assumed: Iterable[Assumption]) -> list[Assumption]:
    """The same assumptions, with all that is said of one seat's suit made into one, and likewise the cards it lacks."""
    brief: dict[tuple[Seat, object], Holds] = {}
    for seat, holds in dict.fromkeys(assumed):
        subject = seat, holds.suit or (holds.most and holds.cards)
        cards, suit, least, most = brief.get(subject, holds)
        cards = cards if holds.most else tuple({*cards, *holds.cards})
        brief[subject] = Holds(cards, suit, max(least, holds.least), min(most, holds.most))
    return [(seat, holds) for (seat, _), holds in brief.items()]


def holds_all(seat: Seat, cards: Cards, why: str) -> Iterator[Holding]:
    for card in spread(cards & ONE_OF_EACH):
        yield Holding(seat, 1 << card, copies_of(cards, card), ANY_NUMBER, why)
