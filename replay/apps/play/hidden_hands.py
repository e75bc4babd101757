"""Deals the hands that a record doesn't give, so that it can be played on."""

from replay.analysis.layouts import Layouts, UnsolvedError
from replay.core.deal import Deal
from replay.core.holdings import holds_all
from replay.core.view import view_of
from replay.verify import Record


def with_all_hands(record: Record) -> Deal | None:
    """For a deal with one hand, the others are one layout that fits all that was seen and assumed.

    It is None if there are no cards to go by, or if cards changed hands in a way that the record doesn't settle.
    """
    deal = record.deal
    if deal.setup.score_only or not (deal.seen or deal.setup.only):
        return None
    if deal.setup.only is None:
        return deal
    viewer, _ = deal.setup.only
    view = view_of(deal, viewer, record.assumed_at(len(deal.log)))
    try:
        (layout,) = Layouts(view, holds_all(viewer, deal.face_down_for(viewer), "")).draw(b"play on", range(1))
    except UnsolvedError:
        return None
    return view._replace(deal=deal).imagine_from_start(layout)
