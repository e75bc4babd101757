"""Turns the table of a script, so that another player sits South."""

from collections.abc import Sequence
from typing import Any

from replay.core.table import Seat, Table
from replay.notation.statements import Players, SideNames, Statement, WinnerClaim


def turned(statements: Sequence[Statement], table: Table, seat: Seat) -> list[Statement]:
    """The same deals with this seat's player as South, or as the first player where no seat is South.

    Players and sides that have names of their own keep them. Notes are left as they are.
    """
    turns = seat - table.usual_seat
    names = {} if table.named else {name: table.names[table.after(at, -turns)] for name, at in table.seat_named.items()}
    if "S" in names and turns % 2:
        names |= {"NS": "EW", "EW": "NS"}

    def renamed(name: str) -> str:
        return "+".join(names.get(part, part) for part in name.split("+"))

    def turn(said: Any) -> Any:
        if isinstance(said, Players | SideNames) and said.names:
            first = turns % len(said.names)
            return said._replace(names=(*said.names[first:], *said.names[:first]))
        if isinstance(said, WinnerClaim):
            return WinnerClaim(tuple(map(renamed, said.sides)))
        if "figures" in said._fields:
            return said._replace(figures=tuple((renamed(name), figure) for name, figure in said.figures))
        return said._replace(seat=renamed(said.seat)) if getattr(said, "seat", None) else said

    return list(map(turn, statements))
