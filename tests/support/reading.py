"""Short ways to read text without verifying it."""

from replay.notation.parser import parse
from replay.notation.source import split_texts
from replay.notation.writer import write_statement


def text_of(script):
    (text,) = split_texts(script, scripts=False)
    return text


def cleaned(script):
    """Its statements in the clean form, with ``|`` between them."""
    read = parse(text_of(script))
    assert read.problems == []
    return " | ".join(map(write_statement, read.statements))


def pointed_at(place):
    return place.source[place.column - 1 :][: place.width]


def errors_of(script):
    """Each as its key and the words that it points at."""
    return [(fault.key, pointed_at(place)) for fault, place in parse(text_of(script)).problems]


def facts_of(script):
    (problem,) = parse(text_of(script)).problems
    return problem.fault.facts
