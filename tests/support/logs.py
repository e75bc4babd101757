"""Game logs."""

import json
from functools import cache

from replay.runner.file_verdicts import verdicts_in_text
from tests.support.commands import replay

# West takes both tricks of this ending, for 14 and 25 points.
ENDING = {
    "game": "bela",
    "deals": [
        {
            "contract": "S hearts",
            "lead": "S",
            "hands": {"S": ["KS", "JD"], "E": ["9S", "10D"], "N": ["8S", "8D"], "W": ["10S", "QS"]},
            "moves": [
                {"seat": "S", "move": "KS", "legal": ["KS", "JD"]},
                "9S",
                "8S",
                {"move": "10S", "legal": ["10S"], "won by": "W", "points": 14},
                *("QS", "JD", "10D", "8D"),
            ],
        }
    ],
}


@cache
def vector(game):
    return replay("new", game, "--seed", 1, "--format", "jsonl").stdout


def problems_in(text):
    """Each as its code and its pointer."""
    report = json.loads(replay("check", "--format", "json", "-", stdin=text).stdout)
    return [(problem["code"], problem.get("pointer")) for result in report["results"] for problem in result["problems"]]


def verdicts_of(text):
    return list(verdicts_in_text(text, "log.json"))


def leaves(value, path=()):
    """Each string, number or truth value, after the path to it."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def with_value(record, path, value):
    """A copy, with another value at this path."""
    if not path:
        return value
    copy = record.copy()
    copy[path[0]] = with_value(record[path[0]] if len(path) > 1 else None, path[1:], value)
    return copy
