"""The text of a record to its values, or else to the reason why it is not JSON."""

import json
import re
from typing import Any

from replay.core import limits
from replay.core.problems import Fault, Problem, fault
from replay.formats.game_log.json_places import Places
from replay.formats.game_log.splitting import LogRecord
from replay.notation.encoding import UNDECODED, undecodable

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_WORD = re.compile(r"\w{1,20}|.")


def _whole_number(digits: str) -> int:
    """A long number is cut to one that is still over the limit, since Python refuses to read a very long one."""
    return int(digits[: limits.DIGITS + 2])


def _number(written: str) -> int | float:
    """Some programs write every number with a fraction, as in ``162.0``."""
    number = float(written)
    return int(number) if number.is_integer() else number


# An object becomes a tuple of its fields, so that a field which is given twice can be seen.
DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=_whole_number, parse_float=_number)


def decode(record: LogRecord, places: Places) -> Any:
    """The record's value, or a ``Problem``."""
    text = record.text
    if record.fault:
        return Problem(record.fault, places.of_span(0, 1))
    if not text.isascii() and (found := UNDECODED.search(text)):
        return Problem(undecodable(text.split("\n"), record.encoding), places.of_span(*found.span()))
    try:
        value = DECODER.decode(text)
    except json.JSONDecodeError as error:
        slip, start = _slip(text, error)
        if slip.key != "syntax.json-cut" or len(text) <= limits.SCRIPT_CHARACTERS:
            return too_deep(text[:start], places) or Problem(slip, places.of_span(start, start + 1))
    except RecursionError:
        return too_deep(text, places) or Problem(fault("limit.json-nesting", most=limits.NESTING), places.of_span(0, 1))
    if len(text) > limits.SCRIPT_CHARACTERS:
        return Problem(fault("limit.record", most=limits.SCRIPT_CHARACTERS), places.of_span(0, 1))
    return value


def too_deep(text: str, places: Places) -> Problem | None:
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > limits.NESTING:
            return Problem(fault("limit.json-nesting", most=limits.NESTING), places.of_span(*found.span()))
    return None


def _slip(text: str, error: json.JSONDecodeError) -> tuple[Fault, int]:
    """What is wrong and where. Python's own words are in English alone, and differ from one version to the next."""
    before, after = text[: error.pos].rstrip(), text[error.pos :]
    if error.msg.startswith("Unterminated") or not after.strip():
        return fault("syntax.json-cut"), len(text.rstrip())
    if before.endswith(",") and after[0] in "]}":
        return fault("syntax.json-comma"), len(before) - 1
    if error.msg.startswith("Illegal trailing comma"):
        return fault("syntax.json-comma"), error.pos
    if error.msg.startswith("Invalid"):
        return fault("syntax.json-string"), error.pos
    if "','" in error.msg and after[0] in '"[{':
        return fault("syntax.json-no-comma"), error.pos
    word = _WORD.match(after)
    return fault("syntax.json", word=word[0] if word else after[0]), error.pos
