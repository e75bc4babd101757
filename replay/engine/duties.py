"""The rules of play. Each is a code and a pure function that narrows the cards allowed, never to none.

The checker, the explanations, the questions, the generator and the solver all take legality from here.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from replay.cards import ONE_OF_EACH, Card, Cards
from replay.engine.ranking import Ranking
from replay.engine.table import Seat

# Arguments: the cards still allowed, the ranking, the card led, the card winning, and whether a partner led.
Narrow: TypeAlias = Callable[[Cards, Ranking, Card, Card, bool], Cards]

# A mask of the seats that may lead trumps.
Openers: TypeAlias = int
EVERYONE: Openers = -1
NOBODY: Openers = 0


class Duty(NamedTuple):
    """``binds`` spares a duty the calls where it would rule nothing out: it may bind only those who hold the suit
    led, who are ``following``, or only those who are ``void``."""

    code: str
    narrow: Narrow
    binds: Literal["following", "void", "all"] = "all"


def _follow_suit(cards: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
    return cards & ranking.same_suit[led] or cards


def _overtrump(cards: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
    if cards & ranking.same_suit[led] or not ranking.trumps >> winning & 1:
        return cards
    return cards & ranking.beaters[winning] or cards


FOLLOW_SUIT = Duty("follow-suit", _follow_suit, "following")
MUST_OVERTRUMP = Duty("must-overtrump", _overtrump, "void")


class TrumpLead(NamedTuple):
    """A bar on leading trumps from a hand that holds anything else."""

    # Arguments: the openers so far, the ranking, and a finished trick's leader, card led, winner and winning card.
    reopen: Callable[[Openers, Ranking, Seat, Card, Seat, Card], Openers]
    exempt: Cards = 0
    reason: str = "unbroken"


class PlayRules:
    """A game's duties in the order that they apply. The first to rule a card out is the one that names the refusal.

    ``commanding`` holds the cards whose lead changes what may be played: a solver can't treat them as equal to their
    neighbours. ``last_trick`` is the bonus that the last trick carries.
    """

    def __init__(
        self, duties: Sequence[Duty], trump_lead: TrumpLead | None = None, commanding: Cards = 0, last_trick: int = 0
    ) -> None:
        self.duties = tuple(duties)
        self.trump_lead = trump_lead
        self.commanding = commanding
        self.last_trick = last_trick
        self._following = tuple(duty.narrow for duty in duties if duty.binds != "void")
        self._void = tuple(duty.narrow for duty in duties if duty.binds != "following")

    def leads(self, hand: Cards, ranking: Ranking, seat: Seat, openers: Openers) -> Cards:
        cards = hand & ONE_OF_EACH
        if self.trump_lead is None or openers >> seat & 1 or not cards & ~ranking.trumps:
            return cards
        return cards & (~ranking.trumps | self.trump_lead.exempt)

    def follows(self, hand: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
        cards = hand & ONE_OF_EACH
        for narrow in self._following if cards & ranking.same_suit[led] else self._void:
            cards = narrow(cards, ranking, led, winning, partner_led)
        return cards

    def narrowings(
        self, hand: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool
    ) -> Iterator[tuple[str, Cards]]:
        """Each duty that bites here, with the cards that it rules out."""
        cards = hand & ONE_OF_EACH
        for code, narrow, _ in self.duties:
            left = narrow(cards, ranking, led, winning, partner_led)
            if left != cards:
                yield code, cards & ~left
            cards = left
