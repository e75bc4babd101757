"""Who sits where, and who plays with whom."""

from collections.abc import Sequence
from typing import TypeAlias

Seat: TypeAlias = int
Side: TypeAlias = int


class Table:
    """Seats are numbered in order of play, and teams sit alternately."""

    def __init__(self, players: int, sides: int, names: Sequence[str] = (), *, clockwise: bool = True) -> None:
        self.seats = range(players)
        self._twice_round = [*self.seats, *self.seats]
        self.sides = range(sides)
        self.clockwise = clockwise
        self.named = bool(names)
        compass = not names and players == 4
        if compass:
            names = "NESW" if clockwise else "NWSE"
        self.names = tuple(names) or tuple(f"P{seat + 1}" for seat in self.seats)
        self.side_of = tuple(seat % sides for seat in self.seats)
        self.members = tuple(tuple(self.seats[side::sides]) for side in self.sides)
        teams = tuple("+".join(self.names[seat] for seat in members) for members in self.members)
        self.side_names = ("NS", "EW") if compass and sides == 2 else teams
        self.seat_named = {name: seat for seat, name in enumerate(self.names)}
        self._side_named = {name: self.side_of[seat] for name, seat in self.seat_named.items()}
        self._side_named.update((name, side) for side, name in enumerate(self.side_names))

    @property
    def has_partners(self) -> bool:
        return len(self.sides) < len(self.seats)

    def after(self, seat: Seat, places: int = 1) -> Seat:
        return (seat + places) % len(self.seats)

    def round_from(self, seat: Seat) -> list[Seat]:
        return self._twice_round[seat : seat + len(self.seats)]

    def partners_of(self, seat: Seat) -> list[Seat]:
        """The rest of a player's team, in order of play."""
        return [other for other in self.round_from(seat)[1:] if self.side_of[other] == self.side_of[seat]]

    def side_named(self, name: str) -> Side | None:
        """The side that a name stands for: its own, or that of any of its members, alone or joined by ``+``."""
        if name in self._side_named:
            return self._side_named[name]
        sides = {self._side_named.get(member) for member in name.split("+")}
        return sides.pop() if len(sides) == 1 else None
