"""Reads one value of a record as one statement. The grammar of scripts does it, so all their spellings work."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from replay.core import limits
from replay.core.cards import CARD_BY_NAME, Card
from replay.core.moves import Play
from replay.core.problems import Fault, fault
from replay.formats.game_log.fields import ENTRY, Field, Shape, field_of
from replay.formats.game_log.json_places import Path
from replay.notation.encoding import UNDECODED, decodable
from replay.notation.grammar import read_line
from replay.notation.move_reader import BIDS, NO_SECTION, TRICK
from replay.notation.statements import Act, Counter, Hand, Legal, LegalMoves, Statement, WonBy

_SAID_ALIKE: dict[str, str] = {Shape.WORDS: Shape.TEXT, Shape.FLAG: Shape.ANSWER}
_REMEMBERED = 20_000
_SHORT = 100  # characters, past which a line is unlikely to recur
# `10S` may be a card or a bid in a script, and its section says which. A record has no sections.
_COMPACT_CARD = re.compile(r"(?<!\w)\d+[^\d\s](?!\w)")
_ENDS_A_NAME = re.compile("[#;>]")


class BadValueError(Exception):
    """``below`` leads from the value that was being read to the one at fault."""

    def __init__(self, problem: Fault, *below: str | int, at_name: bool = False) -> None:
        super().__init__(problem.key)
        self.fault, self.at_name = problem, at_name
        self.below: Path = below


def misshapen(shape: str, *below: str | int) -> BadValueError:
    return BadValueError(fault(f"syntax.json-{_SAID_ALIKE.get(shape, shape)}"), *below)


def members_of(value: Any) -> dict[str, Any]:
    """The fields of an object."""
    if type(value) is not tuple:
        raise misshapen("object")
    members = dict(value)
    if len(members) < len(value):
        seen = set()
        name = next(name for name, _ in value if name in seen or seen.add(name))  # type: ignore[func-returns-value]
        raise BadValueError(fault("repeated.field", word=decodable(name)), name, at_name=True)
    return members


class ValueReader:
    """Reads values for a table with these names and these words of its own for bids. It remembers what it has read."""

    def __init__(self, names: tuple[str, ...], bids: tuple[str, ...]) -> None:
        self.names, self.bids = names, bids
        self._values: dict[tuple[str, ...], Any] = {}
        self._cards_played: dict[Any, Act] = {}

    def statement(self, name: str, field: Field, value: Any, key: str = "") -> Any:
        """``key`` is the name of this member, in a field that is an object of several statements."""
        if name == "hands":
            return self._hand(key, value)
        match field.shape, value:
            case Shape.CARDS, list() if name == "legal" and " " in "".join(map(str, value)):
                return self._legal(value)
            case Shape.CARDS, list():
                return self._line(name, field, "JH")._replace(cards=self._cards(value))
            case Shape.FIGURES, tuple():
                return self._line(name, field, "N 0", key)._replace(figures=self._figures(value))
            case Shape.LIST, list():
                return self._listed(name, field, value)
            case Shape.SETTING, list() if all(type(each) in (int, str) for each in value):
                return self._line(name, field, ", ".join(map(str, value)), key)
            case Shape.ANSWER | Shape.SETTING, bool():
                return self._line(name, field, "yes" if value else "no", key)
            case Shape.FLAG, True:
                return self._line(name, field, "", section=BIDS)
        may_be_number = field.shape in (Shape.NUMBER, Shape.SETTING) or name == "players"
        if (type(value) is str and field.shape is not Shape.FLAG) or (type(value) is int and may_be_number):
            return self._line(name, field, str(value), key)
        raise misshapen(field.shape)

    def texts(self, name: str, field: Field, value: Any) -> Iterator[Statement]:
        """A statement for each line of a note or a comment. A title has one line, so its breaks become spaces."""
        if type(value) is not str:
            raise misshapen(field.shape)
        if name in ENTRY:
            yield from (self._read(field.line.format(value=line)) for line in f"{value}\n".splitlines())
        else:
            yield self._line(name, field, "x")._replace(text=_checked(" ".join(value.splitlines()).strip()))

    def move(self, name: str, value: Any, *, in_play: bool) -> Act | Counter:
        """A ``move``, or the move after ``not``. Until the first card, what may be a call is one."""
        if type(value) not in (str, int):
            raise misshapen("move")
        text, field = str(value), ENTRY[name]
        if not in_play and not _COMPACT_CARD.search(text):
            try:
                return self._line(name, field, text, section=BIDS)  # type: ignore[no-any-return]
            except BadValueError as error:
                if error.fault.key != "misplaced.card":
                    raise
        return self._line(name, field, text, section=TRICK)  # type: ignore[no-any-return]

    def plain_card(self, entry: Any) -> Act | None:
        """The move of an entry in the play that has a move, perhaps a seat, nothing else, and no mistake."""
        try:
            return self._cards_played[entry]
        except TypeError:  # it has a list in it
            return None
        except KeyError:
            pass
        match entry:
            case str(move):
                seat = None
            case tuple([("seat", str(seat)), ("move", str(move))] | [("move", str(move)), ("seat", str(seat))]):
                pass
            case _:
                return None
        try:
            act = self.move("move", move, in_play=True)
            if type(act) is not Act or act.seat:
                return None
            act = act._replace(seat=None if seat is None else self.seat(seat))
        except BadValueError:
            return None
        if len(self._cards_played) < _REMEMBERED and len(str(entry)) < _SHORT:
            self._cards_played[entry] = act
        return act

    def last_of_a_trick(self, entry: Any) -> tuple[Act, WonBy] | None:
        """Likewise for such an entry that goes on to give the trick's winner, and perhaps its points."""
        match entry:
            case tuple([seat, move, ("won by", str(winner))]):
                points = None
            case tuple([seat, move, ("won by", str(winner)), ("points", int(points))]):
                if type(points) is bool or not 0 <= points < 10**limits.DIGITS:
                    return None
            case _:
                return None
        try:
            card = self.plain_card((seat, move))
            return card and (card, WonBy(self.seat(winner), points))
        except BadValueError:
            return None

    def call(self, name: str, value: Any) -> Act | Counter:
        """Likewise among ``bids``, where ``10S`` is a call."""
        if type(value) not in (str, int):
            raise misshapen("move")
        return self._line(name, ENTRY[name], str(value), section=BIDS)  # type: ignore[no-any-return]

    def seat(self, value: Any) -> str:
        if type(value) not in (str, int):
            raise misshapen(Shape.WORDS)
        return self._line("dealer", Field(Shape.WORDS), str(value)).seat  # type: ignore[no-any-return]

    def because(self, value: Any) -> str:
        if type(value) is not str:
            raise misshapen(Shape.WORDS)
        return self._line("not", Field(Shape.WORDS, "not pass because {value}"), value).because  # type: ignore[no-any-return]

    def _hand(self, key: str, value: Any) -> Hand:
        try:
            seat = self.seat(key)
        except BadValueError as error:
            raise BadValueError(error.fault, at_name=True) from error
        if type(value) is str:
            return self._line("hands", Field(Shape.CARDS, "N: {value}"), value)._replace(seat=seat)  # type: ignore[no-any-return]
        if type(value) is not list:
            raise misshapen(Shape.CARDS)
        if "+" not in value:
            return Hand(seat, self._cards(value) if value else ())
        marks = [position for position, card in enumerate(value) if card == "+"]
        cards = tuple(self._card(card, position) for position, card in enumerate(value) if card != "+")
        return Hand(seat, cards, tuple(position - earlier for earlier, position in enumerate(marks)))

    def _cards(self, value: list[Any]) -> tuple[Card, ...]:
        if not value:
            raise BadValueError(fault("syntax.missing-card"))
        try:
            return tuple(map(CARD_BY_NAME.__getitem__, value))
        except (KeyError, TypeError):
            return tuple(self._card(card, position) for position, card in enumerate(value))

    def _legal(self, value: list[Any]) -> Legal:
        cards, announced = [], list[Play]()
        for position, member in enumerate(value):
            with suppress(BadValueError):
                said = self._line("legal", ENTRY["legal"], str(member))
                if said.announced and not said.cards:
                    announced += said.announced
                    continue
            cards.append(self._card(member, position))
        return Legal(tuple(cards), tuple(announced))

    def _card(self, value: Any, position: int) -> Card:
        if type(value) is not str:
            raise misshapen("card", position)
        return self._one_of("kitty", "{}", value, position)  # type: ignore[no-any-return]

    def _figures(self, value: tuple[Any, ...]) -> tuple[tuple[str, int], ...]:
        if not value:
            raise BadValueError(fault("syntax.missing-seat"))
        members = members_of(value).items()
        return tuple((self._one_of("before", "{} 0", side, side)[0], figure(number, side)) for side, number in members)

    def _listed(self, name: str, field: Field, value: list[Any]) -> Statement:
        """Each member is read alone, so that it is one thing and an error has its place."""
        for position, member in enumerate(value):
            if type(member) is not str:
                raise misshapen(Shape.WORDS, position)
            if name in ("players", "sides") and _ENDS_A_NAME.search(member):
                raise BadValueError(fault("bad-name.sign", word=decodable(member)), position)
        if name == "winner" and not value:
            return self._line(name, field, "none")  # type: ignore[no-any-return]
        members = [self._one_of(name, "{}", member, position) for position, member in enumerate(value)]
        return LegalMoves(tuple(members)) if name == "legal moves" else self._line(name, field, ", ".join(value))

    def _one_of(self, name: str, form: str, text: str, step: str | int) -> Any:
        """What the text reads as, when it is alone in the list that this statement has."""
        try:
            listed = self._line(name, Field(Shape.LIST), form.format(text))[-1]
            if len(listed) != 1:
                raise BadValueError(fault("syntax.not-one", word=text))
        except BadValueError as error:
            raise BadValueError(error.fault, step, at_name=type(step) is str) from error
        return listed[0]

    def _line(self, name: str, field: Field, value: str, key: str = "", section: str = NO_SECTION) -> Any:
        if (statement := self._values.get(asked := (name, field.line, value, key, section))) is not None:
            return statement
        statement = self._read(field.line.format(name=name, key=key, value=value), section)
        if statement is None or field_of(statement) != name:
            what = "move" if name == "move" else "value"
            raise BadValueError(
                fault(f"syntax.not-one-{what}", word=value) if value.strip() else fault(f"syntax.missing-{what}")
            )
        if len(self._values) > _REMEMBERED:
            self._values.clear()
        if len(value) + len(key) < _SHORT:
            self._values[asked] = statement
        return statement

    def _read(self, line: str, section: str = NO_SECTION) -> Any:
        """The line's statement. None unless it has just one."""
        reading = read_line(_checked(line), section, self.names, bids=self.bids)
        if reading.errors:
            raise BadValueError(reading.errors[0][0])
        return reading.statements[0] if len(reading.statements) == 1 else None


value_reader = lru_cache(maxsize=8)(ValueReader)


def without_nulls(value: Any, depth: int = 2) -> Any:
    """An object of rules, hands or figures without its nulls. One that has nothing else is null itself."""
    if type(value) is not tuple or not value or not depth:
        return value
    members = ((name, without_nulls(member, depth - 1)) for name, member in value)
    return tuple(member for member in members if member[1] is not None) or None


def figure(value: Any, *below: str) -> int:
    if type(value) is not int:
        raise misshapen(Shape.NUMBER, *below)
    if abs(value) >= 10**limits.DIGITS:
        raise BadValueError(fault("limit.number", most=limits.DIGITS), *below)
    return value


def is_card(said: Statement) -> bool:
    return type(said) is Act and type(said.move) is Play


def _checked(line: str) -> str:
    if len(line) > limits.LINE_CHARACTERS:
        raise BadValueError(fault("limit.line", most=limits.LINE_CHARACTERS))
    if UNDECODED.search(line):  # an escape such as \ud800 is half of a character
        raise BadValueError(fault("syntax.json-string"))
    return line
