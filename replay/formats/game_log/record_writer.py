"""Statements to a record. Reading it back gives the same statements, with the set-up of each deal in a fixed order."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, TypeAlias

from replay.core.moves import Play
from replay.formats.game_log.fields import CLOSING, ENTRY, HEADERS, PREAMBLE, PROSE, Field, Shape, field_of
from replay.notation.statements import (
    Act,
    Bids,
    Broken,
    Comment,
    Counter,
    Credit,
    DealNumber,
    End,
    Header,
    Legal,
    LegalMoves,
    Note,
    Players,
    Preamble,
    Prose,
    Rule,
    SideNames,
    Statement,
    Title,
    TricksTaken,
    WhatIf,
    WinnerClaim,
    WonBy,
)
from replay.notation.writer import write_move, write_statement

Object: TypeAlias = dict[str, Any]
# A statement, and the notes and comments that follow it.
_Noted: TypeAlias = tuple[Statement, list[Prose]]

_FIELDS = {**HEADERS, **PREAMBLE, **ENTRY}
_RANK = {name: position for position, name in enumerate(ENTRY)}
_WIDTH = 120
_PLAIN_NUMBER = re.compile("0|-?[1-9][0-9]{0,8}")


def write_record(statements: Iterable[Statement]) -> Object:
    """The script must not say any header, or any part of a deal's set-up, twice."""
    statements = list(statements)
    opening = [said for said in takewhile(lambda said: isinstance(said, Prose), statements) if isinstance(said, Prose)]
    noted = _with_their_notes(statements[len(opening) :])
    headers = [each for each in noted if isinstance(each[0], Header)]
    deals: list[list[_Noted]] = [[]]
    for each in noted:
        if type(each[0]) is DealNumber and any(type(said) is DealNumber for said, _ in deals[-1]):
            deals.append([])
        if not isinstance(each[0], Header):
            deals[-1].append(each)
    return _lifted(headers, HEADERS, "notes", opening) | {"deals": list(map(_deal, deals))}


def dump(value: Any, indent: int = 0, taken: int = 0) -> str:
    """As JSON for people to read: an object is on one line if it fits there, after the name that has ``taken`` some."""
    text, margin = json.dumps(value, ensure_ascii=False), " " * (indent + 2)
    is_object = isinstance(value, dict)
    has_objects = isinstance(value, list) and any(isinstance(member, dict) for member in value)
    if not has_objects and (not is_object or indent + taken + len(text) < _WIDTH):
        return text
    named = [(f"{dump(name)}: ", value[name]) for name in value] if is_object else [("", member) for member in value]
    lines = ",\n".join(f"{margin}{name}{dump(member, indent + 2, len(name))}" for name, member in named)
    return f"{text[0]}\n{lines}\n{' ' * indent}{text[-1]}"


def _with_their_notes(statements: Sequence[Statement]) -> list[_Noted]:
    noted: list[_Noted] = []
    for said in statements:
        if isinstance(said, Prose):
            noted[-1][1].append(said)
        else:
            noted.append((said, []))
    return noted


def _deal(noted: list[_Noted]) -> Object:
    """What is not about a single moment of the deal has a field of its own. The rest stays in order, in ``moves``."""
    deal = _lifted([each for each in noted if isinstance(each[0], Preamble)], PREAMBLE, "notes")
    rest, closing = [each for each in noted if not isinstance(each[0], Preamble)], list[_Noted]()
    if rest and field_of(rest[0][0]) == "contract" and not rest[0][1]:
        _put(deal, rest.pop(0)[0])
    while rest and _closes(rest[-1], closing):
        closing.insert(0, rest.pop())
    if rest:
        deal["moves"] = _entries(iter([said for first, prose in rest for said in (first, *prose)]))
    return deal | _lifted(closing, CLOSING, "closing notes")


def _closes(noted: _Noted, later: Sequence[_Noted]) -> bool:
    said, prose = noted
    if field_of(said) not in CLOSING or type(said) is WonBy or (type(said) is TricksTaken and prose):
        return False
    return all(_slot(said) != _slot(other) for other, _ in later)


def _lifted(noted: Sequence[_Noted], order: Mapping[str, Field], name: str, opening: Sequence[Prose] = ()) -> Object:
    """A field for each statement, and one of this name for all their notes, which are about the same thing."""
    lifted, prose = Object(), list(opening)
    for said, run in noted:
        _put(lifted, said)
        # Notes on different statements are different paragraphs.
        earlier = {note.language for note in prose if type(note) is Note}
        again = dict.fromkeys(note.language for note in run if type(note) is Note and note.language in earlier)
        prose += [*(Note("", language) for language in again), *run]
    lifted = {field: lifted[field] for field in order if field in lifted}
    return lifted | {name: _entries(iter(prose))} if prose else lifted


def _entries(statements: Iterator[Statement]) -> list[Object]:
    """Up to the end of a side line. Statements share an entry wherever its fields are read in the same order."""
    entries: list[Object] = []
    last = None
    for said in statements:
        name = "won by" if type(said) is WonBy else field_of(said)
        if type(said) is End:
            break
        if name == last and isinstance(said, Note | Comment):
            entries[-1][name] += f"\n{_value(said)}"
            continue
        if last is None or not _shares(entries[-1], last, said, name):
            entries.append({})
        _put(entries[-1], said)
        if type(said) is WhatIf:
            entries[-1]["moves"] = _entries(statements)
        elif name == "move" and "legal moves" in entries[-1]:
            entries[-1]["legal"] = entries[-1].pop("legal moves")
        last = name
    # People look for the move first.
    return [{name: entry[name] for name in ("seat", "move", "legal") if name in entry} | entry for entry in entries]


def _shares(entry: Object, last: str, said: Statement, name: str) -> bool:
    if name == "move":  # beside a move, `legal` lists moves of the same kind
        is_card = type(said) is Act and type(said.move) is Play
        if ("legal moves" if is_card else "legal") in entry:
            return False
    is_apart = "what if" in (name, last) or (name not in PROSE and not CLOSING.keys().isdisjoint((name, last)))
    return _RANK[last] < _RANK[name] and not is_apart


def _slot(said: Statement) -> tuple[str, object]:
    """Two statements with the same slot can't both be fields of one object."""
    name = field_of(said)
    return name, said[0] if _FIELDS[name].is_keyed else None  # type: ignore[misc]


def _put(target: Object, said: Statement) -> None:
    name, key = _slot(said)
    match said:
        case Act(seat) if name == "move":
            target |= (
                {"seat": seat, "move": write_statement(said._replace(seat=None))} if seat else {"move": _value(said)}
            )
        case Counter(because=str(because)):
            target |= {"not": _value(said._replace(because=None)), "because": because}
        case WonBy(seat, points):
            target |= {field: value for field, value in (("won by", seat), ("points", points)) if value is not None}
        case _ if key is not None:
            target.setdefault(name, {})[key] = _value(said, str(key))
        case _:
            target[name] = _value(said)


def _value(said: Statement, key: str = "") -> Any:
    match said:
        case Title(text) | Credit(text) | Note(text):
            return text
        case Comment(text):
            return text.removeprefix(" ")
        case Broken(is_broken):
            return is_broken
        case Players(number, names):
            return list(names) or number
        case SideNames(names) | WinnerClaim(names):
            return list(names)
        case Legal(cards, announced):
            return list(map(write_move, [*map(Play, cards), *announced]))
        case LegalMoves(moves):
            return list(map(write_move, moves))
        case Rule(_, value):
            return int(value) if _PLAIN_NUMBER.fullmatch(value) else {"yes": True, "no": False}.get(value, value)
        case Bids():
            return []
    field = _FIELDS[name := field_of(said)]
    before, _, after = map(str.strip, field.line.format(name=name, key=key, value="\n").partition("\n"))
    text = write_statement(said).removeprefix(before).removesuffix(after).strip()
    figures = getattr(said, "figures", ())
    match field.shape:
        case Shape.FLAG:
            return True
        case Shape.NUMBER:
            return int(text)
        case Shape.CARDS:
            return text.split()
        case Shape.FIGURES if len(dict(figures)) == len(figures):
            return dict(figures)
    return text
