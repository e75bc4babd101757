"""What the Play page needs to play on from any step of a lesson. A site keeps it apart, so the lesson stays light."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from replay.apps.play.game import PlayedGame, first_position
from replay.apps.play.hidden_hands import with_all_hands
from replay.core.deal import Deal, Phase
from replay.core.table import Seat
from replay.verify import Record
from replay.walkthrough.moments import Moment


class Openings(NamedTuple):
    """``ids`` are the walkthroughs that can be played on from.

    In the JSON, each step's link leads to one of the ``scripts``, a position in it and a seat, or else to null.
    """

    ids: tuple[str, ...]
    json: bytes


def openings_of(walkthroughs: Iterable[tuple[str, Sequence[Moment]]]) -> Openings:
    scripts: dict[str, int] = {}
    steps: dict[str, tuple[int, int, Seat] | None] = {}
    ids: dict[str, None] = {}
    for id, moments in walkthroughs:
        lines = {record: _line(record) for record in dict.fromkeys(moment.record for moment in moments)}
        for step, record, position in moments:
            steps[f"{id}-{step}"] = None
            if line := lines[record]:
                script, positions = line
                steps[f"{id}-{step}"] = scripts.setdefault(script, len(scripts)), *_start(record, positions, position)
                ids[id] = None
    return Openings(tuple(ids), json.dumps({"scripts": list(scripts), "steps": steps}, separators=(",", ":")).encode())


def _line(record: Record) -> tuple[str, list[Deal]] | None:
    if (deal := with_all_hands(record)) is None:
        return None
    before = record.before
    return PlayedGame(deal.rules, [deal], 0, before if any(before) else None).script(), deal.positions()


def _start(record: Record, positions: Sequence[Deal], position: int) -> tuple[int, Seat]:
    """Where nothing is left to play, the line is played again. A deal with one hand is played from that seat."""
    if positions[position].phase is Phase.OVER:
        position = record.fork
    position = max(position, first_position(positions[-1]))
    only = record.deal.setup.only
    return position, only[0] if only else positions[position].turn
