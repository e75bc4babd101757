"""Prints scripts in the form that was asked for: as they are, or as the records of a game log."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from replay.cli.terminal import Output
from replay.formats.game_log.record_writer import dump, write_record
from replay.notation.layout import write_scripts
from replay.notation.statements import Statement

FORMS = ("script", "json", "jsonl")


def print_all(scripts: Iterable[Iterable[Statement]], form: str) -> None:
    """Each is printed as it comes, so their number is no object."""
    output = Output("utf-8")
    for text in _texts(iter(scripts), form):
        output.write(text)
        if output.closed:
            break
    output.flush()


def _texts(scripts: Iterator[Iterable[Statement]], form: str) -> Iterator[str]:
    """In ``json``, one record stands alone and several are a list."""
    if form == "script":
        yield from write_scripts(scripts)
        return
    records = map(write_record, scripts)
    if form == "jsonl":
        yield from (json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n" for record in records)
    elif len(first := list(islice(records, 2))) < 2:
        yield from (f"{dump(record)}\n" for record in first)
    else:
        for position, record in enumerate(chain(first, records)):
            yield f"{',' if position else '['}\n  {dump(record, 2)}"
        yield "\n]\n"
