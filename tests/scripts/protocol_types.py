"""Prints the engine's requests and replies as TypeScript, so that the scripts are checked against the Python types."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from replay.apps.actions import ACTIONS, action_named
from replay.apps.game_menu import FamilyEntry
from replay.apps.replies import FrameData, RequestData
from replay.apps.request import Request
from replay.walkthrough.frames import Frame
from replay.walkthrough.table_data import TableData

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "unknown"}
PLAIN |= {FrameData: "Frame", RequestData: "Request"}
interfaces = {}


def type_of(hint):
    origin, args = get_origin(hint), get_args(hint)
    if hint in PLAIN:
        return PLAIN[hint]
    if origin in (Union, UnionType):
        return " | ".join(map(type_of, args))
    if origin is Literal:
        return " | ".join(map(json.dumps, args))
    if origin in (dict, Mapping):
        return f"Record<{type_of(args[0])}, {type_of(args[1])}>"
    if origin in (list, Sequence) or args[1:] == (...,):
        return f"({type_of(args[0])})[]"
    if origin is tuple:
        return f"[{', '.join(map(type_of, args))}]"
    return interface_of(hint)


def interface_of(kind):
    if kind.__name__ not in interfaces:
        interfaces[kind.__name__] = ""  # it may refer to itself
        fields = get_type_hints(kind, include_extras=True).items()
        interfaces[kind.__name__] = "".join(f"  {field_of(kind, name, hint)};\n" for name, hint in fields)
    return kind.__name__


def field_of(kind, name, hint):
    if get_origin(hint) is NotRequired:
        return f"{name}?: {type_of(get_args(hint)[0])}"
    if is_typeddict(kind):
        return f"{name}: {type_of(hint)}"
    # A frame is sent without its empty fields, and a request may leave out any.
    may_lack = NoneType in get_args(hint) or dataclasses.is_dataclass(kind)
    return f"{name}{'?' * may_lack}: {type_of(hint)}"


if __name__ == "__main__":
    for kind in (Request, Frame, TableData, FamilyEntry):
        interface_of(kind)
    replies = {action: type_of(get_type_hints(action_named(action))["return"]) for action in ACTIONS}
    interfaces["Replies"] = "".join(f'  "{action}": {reply};\n' for action, reply in replies.items())
    for name, fields in interfaces.items():
        print(f"export interface {name} {{\n{fields}}}")
