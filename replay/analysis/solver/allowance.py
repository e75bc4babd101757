"""Solves as many layouts as a number of nodes allows, for a player who must answer promptly."""

from collections.abc import Sequence
from itertools import repeat, takewhile

from replay.analysis.solver.driver import Asked, Layout, Search, Worth, situation
from replay.core.cards import Card
from replay.core.play import Cardplay

_AT_A_TIME = 2
# One layout may use this part of all the nodes.
_LARGEST_SHARE = 3


def worths_within(
    nodes: int, play: Cardplay, layouts: Sequence[Layout], *, every_card: bool
) -> list[dict[Card, Worth]]:
    """The answers for the first layouts, up to one that is too hard or until the nodes are spent.

    Each has the worth of every legal card, or else of one best card.
    """
    search = Search(play, nodes // _LARGEST_SHARE, apart=True)
    asked = Asked.EVERY_CARD if every_card else Asked.POSITION
    found: list[dict[Card, Worth]] = []
    for start in range(0, len(layouts), _AT_A_TIME):
        if len(found) < start or search.nodes >= nodes:
            break
        answers = list(search.answers(asked, zip(repeat(situation(play)), layouts[start : start + _AT_A_TIME])))
        found += filter(None, takewhile(bool, answers))
    return found
