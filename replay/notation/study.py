"""What a study says, once its spelling is forgotten: where a rule of thumb applies, and what it advises there."""

from typing import NamedTuple

from replay.core.holdings import ANY_NUMBER
from replay.core.moves import Bid


class Trait(NamedTuple):
    """Something that a card is, or must not be. ``values`` go with the words ``ranks``, ``suit`` and ``card``."""

    word: str
    values: tuple[int, ...] = ()
    is_wanted: bool = True


class CardKind(NamedTuple):
    """Cards such as ``lowest trump``. ``pick`` is ``highest`` or ``lowest``, if the words say which of them."""

    traits: tuple[Trait, ...] = ()
    pick: str = ""


class Condition(NamedTuple):
    """One thing that the player in turn can see. It holds if what its ``word`` counts is from ``least`` to ``most``.

    ``who`` is ``partner``, ``opponent`` for any one opponent, or ``opponents``. It is empty for the player in turn.
    """

    word: str
    who: str = ""
    kind: CardKind = CardKind()
    least: int = 1
    most: int = ANY_NUMBER
    is_wanted: bool = True

    @property
    def is_about_that_suit(self) -> bool:
        return self.word == "longest suit" or any(trait.word == "that suit" for trait in self.kind.traits)


class CallKind(NamedTuple):
    """A call that may lack its suit. If it ``is_counted``, its number is what is added to the hand's count."""

    bid: Bid
    is_counted: bool = False


class CountTerm(NamedTuple):
    """A hand counts one trick for ``every`` so many cards of this kind."""

    kind: CardKind
    every: int = 1


class Study(NamedTuple):
    """``verb`` is ``play``, ``discard`` or ``call``. A study with no moves has ``count``, and only counts cards.

    ``totals`` are the match's, if the study gives them, beginning with those of the player's own side.
    """

    verb: str
    advised: CardKind | CallKind | None
    other: CardKind | CallKind | None
    conditions: tuple[Condition, ...]
    counted: tuple[CountTerm, ...]
    totals: tuple[int, ...] = ()
