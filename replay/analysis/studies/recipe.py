"""The deals that every study of a game is measured on. They are the same in every release, and on every machine."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from replay.analysis.studies.plain_player import plain_move
from replay.analysis.studies.sight import Onlooker
from replay.core.cards import Strain
from replay.core.deal import Phase
from replay.core.dealing import shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Bid, Declare, Exchange, Move, Name, Play
from replay.core.ration import is_rationed, spend
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.core.version_file import OwnVersions
from replay.core.versions import resolve

# The name of all that decides a figure: the shuffles, the calls, the plain player, and the sizes of the sample.
# A change to any of them needs a new name, and the old recipe stays.
RECIPE = "plain-1"
BATCH = 50
MOST_DEALS = 6000
# What a move costs, in the solver's nodes.
_NODES_A_MOVE = 300
_MOVES: dict[str, Any] = {kind.__name__: kind for kind in (Play, Bid, Name, Declare, Exchange)}


class Shuffles(NamedTuple):
    """One table's deals, numbered from 0. Without a ``size`` they are of all the sizes that its schedule has."""

    game: str
    house_rules: tuple[tuple[str, str], ...]
    players: int
    own: OwnVersions
    size: int | None

    @property
    def rules(self) -> Ruleset:
        return resolve(self.game, self.house_rules, self.players, own=self.own)

    def kept(self, question: object, work: Callable[[], Any]) -> Any:
        """An answer about these deals, from the cache if it is there. Rationed work isn't kept."""
        if is_rationed():
            return work()
        from replay.analysis.solver.cache import remembered  # a browser has no use for it

        return remembered(repr((_identity(self), question)).encode(), work)

    def start(self, number: int) -> Onlooker:
        """A deal before its first move."""
        rules = self.rules
        return Onlooker(new_deal(rules, shuffled_setup(rules, Random(number), self.size, parted=True)))

    def positions(self, number: int, *, with_play: bool) -> Iterator[Onlooker]:
        """One onlooker, before each of a deal's calls, and ``with_play`` before each later move too."""
        onlooker = self.start(number)
        for seat, move in _logs(self, number // BATCH, with_play)[number % BATCH]:
            yield onlooker
            onlooker.make(seat, move)


@lru_cache(maxsize=16)
def _identity(shuffles: Shuffles) -> str:
    """All that decides the deals. It goes by the settings, since a project's own version may be edited."""
    rules = shuffles.rules
    return repr((RECIPE, rules.family, sorted(vars(rules.settings).items()), shuffles.players, shuffles.size))


@lru_cache(maxsize=4)
def _logs(shuffles: Shuffles, batch: int, with_play: bool) -> list[list[tuple[Seat, Move]]]:
    def moves_of(number: int) -> Iterator[list[object]]:
        deal = (onlooker := shuffles.start(number)).deal
        while deal.phase is Phase.BIDDING or (with_play and deal.phase is not Phase.OVER):
            spend(_NODES_A_MOVE)
            seat, move = plain_move(onlooker)
            onlooker.make(seat, move)
            yield [seat, type(move).__name__, *move]

    numbers = range(batch * BATCH, (batch + 1) * BATCH)
    logs = shuffles.kept((batch, with_play), lambda: [list(moves_of(number)) for number in numbers])
    return [[(seat, _move(*written)) for seat, *written in log] for log in logs]


def _move(kind: str, *fields: object) -> Move:
    """A move that JSON has turned into plain values."""
    move: Move = _MOVES[kind](*(tuple(field) if type(field) is list else field for field in fields))
    return move._replace(strain=Strain(move.strain)) if isinstance(move, Bid | Name) and move.strain else move
