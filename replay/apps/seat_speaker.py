"""A speaker who talks to the player in one seat."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from replay.apps.request import Request
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker, Token
from replay.i18n.sentence import plain

# By the number of players: where each sits, clockwise from the reader.
_DIRECTIONS = {
    2: "S N",
    3: "S W E",
    5: "S W NW NE E",
    6: "S SW NW N NE SE",
    7: "S SW W NW NE E SE",
    8: "S SW W NW N NE E SE",
}
# No player's name has a space.
_OWN_SIDE = "own side"


class SeatSpeaker(Speaker):
    """Says "you", "your partner" and "your side", and gives a direction to each seat that has only a number.

    A message ``KEY`` about the reader gives way to ``you.KEY``, where there is one. Any message gives way to
    ``seated.KEY``, so that a bare "partner" is never taken for the reader's.
    """

    def __init__(self, base: Speaker, rules: Ruleset, seat: Seat) -> None:
        super().__init__(base.language, base._domains, rules.family, base._french)
        table, messages = rules.table, self._messages
        columns, own = table.columns, table.columns.side_of[seat]
        self._you, self._names_for_you = table.names[seat], set[Token]()
        self._own_side = {(columns.names[own],), tuple(table.names[it] for it in columns.members[own])}
        self._plates = {self._you: "you"}
        if columns.has_partners:
            self._plates |= dict.fromkeys(columns.names if len(columns) == 2 else (), "them")
            self._plates[columns.names[own]] = "us"
        for turns, direction in enumerate(() if table.named else _DIRECTIONS.get(len(table.seats), "").split()):
            name = table.names[table.after(seat, turns if table.clockwise else -turns)]
            messages[f"seat.{name}"] = messages.get(f"seat.{direction}") or messages[f"play.direction.{direction}"]
        if len(partners := columns.partners_of(seat)) == 1:
            messages[f"seat.{table.names[partners[0]]}"] = messages["play.your-partner"]
            self._plates[table.names[partners[0]]] = "partner"
        messages[f"seat.{_OWN_SIDE}"] = messages["play.your-side"]

    def for_game(self, rules: Ruleset | None) -> Speaker:
        return self

    def show(self, value: Any, style: str = "", form: str = "") -> Sentence:
        if style == "seat" and value in self._plates:
            return self.say(f"play.plate.{self._plates[value]}")
        return super().show(value, style, form)

    def inflect(self, key: str, form: str, facts: Mapping[str, Any]) -> Sentence:
        if key == f"seat.{self._you}":
            self._names_for_you.add(name := Token("text", plain(super().inflect(key, form, facts))))
            return (name,)
        if facts.get("side") in self._own_side:
            form, facts = "solo", {**facts, "side": (_OWN_SIDE,)}
        stem = key.rstrip(".23456789")  # the turns of phrase, ``KEY.2`` and so on, share one
        own = [f"you.{stem}"] * (facts.get("player") == self._you) + [f"seated.{stem}"]
        key = next(filter(self.knows, own), key)
        return super().inflect(key, form, facts)

    def names_you(self, sentence: Sentence) -> bool:
        """Whether it speaks of the reader as of somebody else."""
        return not self._names_for_you.isdisjoint(sentence)


_remembered = lru_cache(maxsize=16)(SeatSpeaker)


def speaker_at(rules: Ruleset, seat: Seat, request: Request) -> SeatSpeaker:
    return _remembered(request.speaker("play", "drills").for_game(rules), rules, seat)
