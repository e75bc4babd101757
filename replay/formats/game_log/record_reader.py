"""Reads a record into the statements of a script, each with the path to the value that made it."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, BinaryIO

from replay.core import limits
from replay.core.problems import Fault, Place, Problem, fault, nearest
from replay.formats.game_log import fields
from replay.formats.game_log.decoding import decode, too_deep
from replay.formats.game_log.field_values import (
    BadValueError,
    figure,
    is_card,
    members_of,
    misshapen,
    value_reader,
    without_nulls,
)
from replay.formats.game_log.fields import COMPANIONS, Field, Shape
from replay.formats.game_log.json_places import Path, Places
from replay.formats.game_log.splitting import LogRecord, records_in
from replay.notation.encoding import decodable
from replay.notation.script import Script, Unread
from replay.notation.statements import Bids, DealNumber, End, Part, Players, SideNames, Statement, TrickNumber, WonBy

_OWN_FIELD = "x-"
_ID_CHARACTERS = 200
_MOST_HINTS = 20  # in one record, since each is slow to find


def read_log(file: BinaryIO) -> Iterator[Unread]:
    return (Unread(len(record.text) + 1, partial(read_record, record)) for record in records_in(file))


def read_record(record: LogRecord, bids: tuple[str, ...] = ()) -> Script:
    """``bids`` are the table's own words for bids."""
    places = Places(record)
    reader, value = _RecordReader(places, bids), decode(record, places)
    if type(value) is Problem:
        reader.problems.append(value)
    else:
        reader.record(value)
        # The fields that were read are of a known depth.
        if (reader.problems or reader.has_passed_over) and (nesting := too_deep(record.text, places)):
            reader.problems = [nesting]
    problems = sorted(reader.problems, key=lambda problem: problem.place[:2])
    return Script(record.line, reader.statements, problems, reader.place, has_headings=False, id=_id_of(value, places))


def _id_of(record: Any, places: Places) -> str | int | None:
    """Its ``x-id``. It is taken from the text, since a long number is cut short when it is decoded."""
    if type(record) is not tuple or (value := dict(record).get("x-id")) is None:
        return None
    text = value if type(value) is str else places.text_of(("x-id",))
    is_number = type(value) is int and len(text) <= _ID_CHARACTERS and text.removeprefix("-").isdecimal()
    return int(text) if is_number else decodable(text[:_ID_CHARACTERS])


class _Level:
    """The fields that one kind of object may have, and the order in which they are read."""

    def __init__(self, table: Mapping[str, Field], *companions: str) -> None:
        self.table = table
        self.rank = {name: position for position, name in enumerate([*table, *companions])}


_RECORD, _DEAL, _PROSE = _Level(fields.RECORD), _Level(fields.DEAL), _Level(fields.PROSE)
_ENTRY = _Level(fields.ENTRY, *COMPANIONS)


class _RecordReader:
    def __init__(self, places: Places, bids: tuple[str, ...]) -> None:
        self.statements: list[Statement] = []
        self.problems: list[Problem] = []
        self.has_passed_over = False
        self._paths: list[Path] = []
        self._places, self._values = places, value_reader((), bids)
        self._unknown: set[str] = set()
        self._in_play = self._in_bids = False
        self._side_lines = 0

    def place(self, index: int, part: Part) -> Place:
        return self._places.of_part(self._paths[index] if index < len(self._paths) else (), part)

    def record(self, value: Any) -> None:
        members = self._object(value, (), _RECORD)
        if members is not None and "game" not in members:
            self._report(fault("missing-header.log"), ())
        elif members is not None and "deals" not in members:
            self._report(fault("incomplete.log"), ())

    def _say(self, statement: Statement, path: Path) -> None:
        self.statements.append(statement)
        self._paths.append(path)

    def _report(self, problem: Fault, path: Path, *, at_name: bool = False) -> None:
        if len(self.problems) == limits.ERRORS:
            problem = fault("limit.errors", most=limits.ERRORS)
        if len(self.problems) <= limits.ERRORS:
            self.problems.append(Problem(problem, self._places.of_value(path, at_name=at_name)))

    def _refuse(self, error: BadValueError, path: Path) -> None:
        self._report(error.fault, path + error.below, at_name=error.at_name)

    def _object(self, value: Any, path: Path, level: _Level) -> dict[str, Any] | None:
        """Reads a record, a deal or an entry, and returns its fields. One that is ``null`` is as if left out."""
        try:
            members = members_of(value)
        except BadValueError as error:
            self._refuse(error, path)
            return None
        if None in members.values() or not level.rank.keys() >= members.keys():
            members = {name: it for name, it in members.items() if self._is_known(name, path, level) and it is not None}
        for name in sorted(members, key=level.rank.__getitem__):
            try:
                if field := level.table.get(name):
                    self._field(name, field, members, (*path, name), level)
                elif COMPANIONS[name] not in members:
                    raise BadValueError(fault("misplaced.field", word=name, other=COMPANIONS[name]), at_name=True)
            except BadValueError as error:
                self._refuse(error, (*path, name))
                if name == "players":  # every name would now fail too, and say nothing new
                    return None
        return members

    def _is_known(self, name: str, path: Path, level: _Level) -> bool:
        """A field that we don't know gets one warning in a record, however often it stands there."""
        if name in level.rank:
            return True
        self.has_passed_over = True
        if not name.startswith(_OWN_FIELD) and name not in self._unknown and (name, path) != ("$schema", ()):
            self._unknown.add(name)
            hint = (
                nearest(name.lower()[: limits.NAME_CHARACTERS], level.rank)
                if len(self.problems) < _MOST_HINTS
                else None
            )
            self._report(fault("unchecked.field", word=decodable(name), hint=hint), (*path, name), at_name=True)
        return False

    def _field(self, name: str, field: Field, members: dict[str, Any], path: Path, level: _Level) -> None:
        value, values = members[name], self._values
        if (field.is_keyed or field.shape is Shape.FIGURES) and (value := without_nulls(value)) is None:
            return
        if name in ("move", "not"):
            self._move(name, members, path)
        elif name == "legal" and "move" in members and not self._is_card(members["move"]):
            self._say(values.statement("legal moves", fields.ENTRY["legal moves"], value), path)
        elif name == "won by":
            said, points = values.statement(name, field, value), members.get("points")
            self._say(said._replace(points=points) if _is_of_a_trick(points) else said, path)
        elif name == "points" and level is _ENTRY and (type(value) is int or str(value).isdecimal()):
            if not _is_of_a_trick(figure(value)):
                raise BadValueError(fault("syntax.not-number", word=str(value)))
            if "won by" not in members:
                self._say(WonBy(None, value), path)
        elif name == "what if":
            self._side_line(field, members, path)
        elif field.shape is Shape.DEALS:
            self._deals(value, path)
        elif field.shape is Shape.ENTRIES:
            self._list(name, value, path)
        elif field.shape is Shape.TEXT:
            for line in values.texts(name, field, value):
                self._say(line, path)
        elif field.is_keyed:
            for key, member in members_of(value).items():
                try:
                    self._say(values.statement(name, field, member, key), (*path, key))
                except BadValueError as error:
                    self._refuse(error, (*path, key))
        elif value is not False or field.shape is not Shape.FLAG:
            self._say(said := values.statement(name, field, value), path)
            self._in_play |= type(said) is TrickNumber
            if type(said) in (Players, SideNames):
                self._values = value_reader((*values.names, *said.names), values.bids)

    def _deals(self, deals: Any, path: Path) -> None:
        if type(deals) is not list:
            raise misshapen("list")
        if not deals:
            raise BadValueError(fault("incomplete.log"))
        for position, deal in enumerate(deals):
            self._in_play = False
            if len(deals) > 1 and type(deal) is tuple and dict(deal).get("deal") is None:
                self._say(DealNumber(None), (*path, position))
            self._object(deal, (*path, position), _DEAL)

    def _list(self, name: str, entries: Any, path: Path) -> None:
        if type(entries) is not list:
            raise misshapen("list")
        if name.endswith("notes"):
            for position, entry in enumerate(entries):
                if type(entry) is str:
                    self._bare("note", entry, (*path, position))
                else:
                    self._object(entry, (*path, position), _PROSE)
        elif name == "bids":
            if self._in_bids:
                raise misshapen("move")
            self._say(Bids(), path)
            self._in_bids = True
            self._entries(entries, path)
            self._in_bids = False
        else:
            self._entries(entries, path)

    def _entries(self, entries: list[Any], path: Path) -> None:
        """Most entries are a seat and a card, and the same few hundred recur, so those are read only once."""
        for position, entry in enumerate(entries):
            if self._in_play and not self._in_bids and (card := self._values.plain_card(entry)):
                self.statements.append(card)
                self._paths.append((*path, position) if type(entry) is str else (*path, position, "move"))
            elif self._in_play and not self._in_bids and (closing := self._values.last_of_a_trick(entry)):
                self.statements += closing
                self._paths += (*path, position, "move"), (*path, position, "won by")
            elif type(entry) is str:
                self._bare("move", entry, (*path, position))
            else:
                self._object(entry, (*path, position), _ENTRY)

    def _bare(self, name: str, text: str, path: Path) -> None:
        """A move or a note that is only a string."""
        try:
            self._field(name, fields.ENTRY[name], {name: text}, path, _ENTRY)
        except BadValueError as error:
            self._refuse(error, path)

    def _read_move(self, name: str, value: Any) -> Any:
        values = self._values
        return values.call(name, value) if self._in_bids else values.move(name, value, in_play=self._in_play)

    def _is_card(self, move: Any) -> bool:
        try:
            return is_card(self._read_move("move", move))
        except BadValueError:  # which the move itself will report
            return self._in_play

    def _move(self, name: str, members: dict[str, Any], path: Path) -> None:
        """A ``move`` with its ``seat``, or a ``not`` with its ``because``."""
        said, other = self._read_move(name, members[name]), "seat" if name == "move" else "because"
        self._in_play = self._in_play or is_card(said)
        if other in members:
            try:
                added = (self._values.seat if name == "move" else self._values.because)(members[other])
                if getattr(said, other) not in (None, added):
                    raise BadValueError(fault("repeated.field", word=other))
            except BadValueError as error:
                self._refuse(error, (*path[:-1], other))
                return
            said = said._replace(**{other: added})
        self._say(said, path)

    def _side_line(self, field: Field, members: dict[str, Any], path: Path) -> None:
        if self._side_lines == limits.SIDE_LINE_DEPTH:
            raise BadValueError(fault("limit.side-lines", most=limits.SIDE_LINE_DEPTH))
        self._say(self._values.statement("what if", field, members["what if"]), path)
        before, moves = (self._in_play, self._in_bids, self._side_lines), (*path[:-1], "moves")
        self._in_bids, self._side_lines = False, self._side_lines + 1
        try:
            self._list("moves", members.get("moves", []), moves)
        except BadValueError as error:
            self._refuse(error, moves)
        self._in_play, self._in_bids, self._side_lines = before
        self._say(End(), path)


def _is_of_a_trick(points: Any) -> bool:
    return type(points) is int and points >= 0
