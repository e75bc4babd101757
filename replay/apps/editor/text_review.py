"""The coach's review of one player in a deal of the editor's text, a move at a time."""

from collections.abc import Sequence
from typing import Any

from replay.apps.editor.rationed_check import moves_checked, scripts_in
from replay.apps.play.coach import review_of
from replay.apps.request import Reply, Request, malformed
from replay.apps.scene import table_of
from replay.core.deal import Deal
from replay.core.moves import Bid, Name, Play
from replay.core.table import Seat
from replay.i18n import Speaker
from replay.i18n.sentence import plain
from replay.verify import Verdict
from replay.walkthrough.phrasebook import Phrasebook


def reviewable(verdicts: Sequence[Verdict], speaker: Speaker) -> list[dict[str, Any]]:
    """Each deal that can be reviewed, with the players whose hands are known and the positions of their choices."""
    found = []
    for number, deal in enumerate(_deals(verdicts)):
        seats = [
            {"seat": seat, "name": plain(speaker.show(name, "seat")), "positions": positions}
            for seat, name in enumerate(deal.table.names)
            if (positions := _choices(deal, seat))
        ]
        if seats:
            name = speaker.text("editor.deal", number=number + 1)
            found.append({"deal": number, "name": name, "seats": seats, "nearest": deal.table.seat_named.get("S")})
    return found


def review(request: Request) -> Reply:
    """Of the move from the position ``at`` in one ``deal``, which are counted through the whole text."""
    deals = _deals(moves_checked(scripts_in(request)))
    deal = deals[request.number("deal", range(len(deals)))]
    position = request.number("at", range(len(deal.log)))
    if position not in _choices(deal, seat := deal.log[position][0]):
        raise malformed("at")
    book = Phrasebook(request.speaker("play").for_game(deal.rules))
    return review_of(deal, position, book) | {"table": table_of(deal, book, seat)}


def _deals(verdicts: Sequence[Verdict]) -> list[Deal]:
    return [record.deal for verdict in verdicts for record in verdict.records]


def _choices(deal: Deal, seat: Seat) -> list[int]:
    """The positions of the seat's calls, and of its cards that weren't forced."""
    if not deal.is_seen(seat):
        return []
    return [
        position
        for position, (before, (mover, move)) in enumerate(zip(deal.positions(), deal.log, strict=False))
        if mover == seat
        if type(move) in (Bid, Name) or (type(move) is Play and before.cardplay.legal().bit_count() > 1)
    ]
