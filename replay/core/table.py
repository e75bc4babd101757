"""Who sits where, and who counts with whom."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self, TypeAlias

Seat: TypeAlias = int
Side: TypeAlias = int


class Sides:
    """The seats, divided into groups. Iterating gives the groups' numbers.

    A deal's sides are who plays with whom. A table's columns are who scores with whom. Most games have the same
    groups for both, but where two players join against a third for one deal, each still has a column.
    """

    def __init__(self, seat_names: Sequence[str], side_of: Sequence[Side], names: Sequence[str] = ()) -> None:
        self.side_of = tuple(side_of)
        seats = range(len(side_of))
        self.members = tuple(tuple(seat for seat in seats if side_of[seat] == side) for side in range(max(side_of) + 1))
        self.names = tuple(names) or tuple("+".join(seat_names[seat] for seat in group) for group in self.members)
        self.has_own_names = False
        self._named = dict(zip(seat_names, side_of, strict=True)) | {name: side for side, name in enumerate(self.names)}

    def __len__(self) -> int:
        return len(self.members)

    def __iter__(self) -> Iterator[Side]:
        return iter(range(len(self.members)))

    @property
    def has_partners(self) -> bool:
        return len(self.members) < len(self.side_of)

    def team_of(self, seat: Seat) -> tuple[Seat, ...]:
        """A player and all of that player's partners."""
        return self.members[self.side_of[seat]]

    def partners_of(self, seat: Seat) -> list[Seat]:
        """The rest of a player's side, in order of play from that player."""
        team = self.team_of(seat)
        place = team.index(seat)
        return [*team[place + 1 :], *team[:place]]

    def renamed(self, names: Sequence[str]) -> Self:
        """The same groups under other names. They still answer to their old ones."""
        twin = copy(self)
        twin.names, twin._named = tuple(names), self._named | {name: side for side, name in enumerate(names)}
        twin.has_own_names = True
        return twin

    def named(self, name: str) -> Side | None:
        """The side that a name stands for: its own, or that of any of its members, alone or joined by ``+``."""
        if name in self._named:
            return self._named[name]
        sides = {self._named.get(member) for member in name.split("+")}
        return sides.pop() if len(sides) == 1 else None


class Table:
    """The seats, numbered in order of play, and the ``columns`` of the score sheet. Teams sit alternately."""

    def __init__(self, players: int, teams: int, names: Sequence[str] = (), *, clockwise: bool = True) -> None:
        self.seats = range(players)
        self._twice_round = [*self.seats, *self.seats]
        self.clockwise = clockwise
        self.named = bool(names)
        compass = not names and players == 4
        if compass:
            names = "NESW" if clockwise else "NWSE"
        self.names = tuple(names) or tuple(f"P{seat + 1}" for seat in self.seats)
        self.seat_named = {name: seat for seat, name in enumerate(self.names)}
        # Where a reader or a learner sits: South, or else first.
        self.usual_seat = self.seat_named.get("S", 0)
        team_names = ("NS", "EW") if compass and teams == 2 else ()
        self.columns = Sides(self.names, [seat % teams for seat in self.seats], team_names)

    def after(self, seat: Seat, places: int = 1) -> Seat:
        return (seat + places) % len(self.seats)

    def round_from(self, seat: Seat) -> list[Seat]:
        return self._twice_round[seat : seat + len(self.seats)]
