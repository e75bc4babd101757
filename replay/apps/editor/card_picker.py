"""Asks the reader to pick some cards. The page sends the ``request`` back with those ``cards`` added."""

from replay.apps.replies import PickData, RequestData
from replay.apps.request import Request, malformed
from replay.core.cards import CARD_BY_NAME, CARD_NAMES, Card, Cards, Strain, first_missing, is_joker, suit_of
from replay.core.ruleset import Ruleset
from replay.walkthrough.phrasebook import Phrase


def pick(prompt: Phrase, among: Cards, count: int | None, request: RequestData, rules: Ruleset) -> PickData:
    """The cards lie in a row for each suit. Without a ``count``, any number may be picked."""
    rows: dict[int | None, list[str]] = {}
    for card in rules.ranking(Strain.NO_TRUMP).sort(among):
        rows.setdefault(None if is_joker(card) else suit_of(card), []).append(CARD_NAMES[card])
    return {"prompt": prompt, "rows": list(rows.values()), "count": count, "request": request}


def cards_among(names: list[str], among: Cards) -> tuple[Card, ...]:
    if not CARD_BY_NAME.keys() >= set(names):
        raise malformed("cards")
    cards = tuple(CARD_BY_NAME[name] for name in names)
    if first_missing(among, cards) is not None:
        raise malformed("cards")
    return cards


def picked(request: Request, among: Cards) -> tuple[Card, ...]:
    return cards_among(request.cards or [], among)
