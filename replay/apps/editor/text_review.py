"""The coach's review of one player in a deal of the editor's text, a move at a time."""

from collections.abc import Sequence
from typing import TypedDict

from replay.apps.editor.rationed_check import moves_checked, scripts_in
from replay.apps.play.coach import positions_to_review, review_of
from replay.apps.play.hidden_hands import with_all_hands
from replay.apps.replies import ReviewReply
from replay.apps.request import Request
from replay.core.deal import Deal, Phase
from replay.core.table import Seat
from replay.i18n import Speaker
from replay.i18n.sentence import plain
from replay.verify import Record, Verdict


class SeatToReview(TypedDict):
    seat: Seat
    name: str
    positions: list[int]


class DealToReview(TypedDict):
    deal: int
    name: str
    seats: list[SeatToReview]
    nearest: Seat | None


def reviewable(verdicts: Sequence[Verdict], speaker: Speaker) -> list[DealToReview]:
    """Each deal that can be reviewed, with the players whose hands are known and the positions of their choices."""
    found: list[DealToReview] = []
    for number, deal in enumerate(record.deal for record in _records(verdicts)):
        seats = [
            SeatToReview(seat=seat, name=plain(speaker.show(name, "seat")), positions=positions)
            for seat, name in enumerate(deal.table.names)
            if (positions := _choices(deal, seat))
        ]
        if seats:
            name = speaker.text("editor.deal", number=number + 1)
            found.append({"deal": number, "name": name, "seats": seats, "nearest": deal.table.seat_named.get("S")})
    return found


def review(request: Request) -> ReviewReply:
    """Of the move from the position ``at`` in one ``deal``, which are counted through the whole text.

    A deal that was played out has shown every hand, and so luck can be judged even if the text gives only one.
    """
    records = _records(moves_checked(scripts_in(request)))
    record = records[request.one_of("deal", range(len(records)))]
    deal = record.deal
    position = request.one_of("at", [at for seat in deal.table.seats for at in _choices(deal, seat)])
    is_played_out = deal.phase is Phase.OVER and len(deal.tricks) == deal.setup.size
    return review_of((with_all_hands(record) if is_played_out else None) or deal, position, record.before, request)


def _records(verdicts: Sequence[Verdict]) -> list[Record]:
    return [record for verdict in verdicts for record in verdict.records]


def _choices(deal: Deal, seat: Seat) -> list[int]:
    return positions_to_review(deal, seat) if deal.is_seen(seat) else []
