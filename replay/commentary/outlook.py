"""What can be said for certain about the cards that are still to come."""

from collections.abc import Iterable

from replay.core.cards import ONE_OF_EACH, Card, Cards, remove, spread
from replay.core.deal import Deal
from replay.core.moves import Exchange
from replay.core.play import Cardplay
from replay.core.table import Seat


def held_by(play: Cardplay, seats: Iterable[Seat]) -> Cards:
    cards = 0
    for seat in seats:
        cards |= play.hands[seat]
    return cards & ONE_OF_EACH


def unplayed(deal: Deal, seat: Seat | None = None) -> Cards:
    """The cards that may still turn up, as far as the whole table knows. An ending has only those in the hands.

    Given a ``seat``, they are those that may turn up in another hand, as far as that player knows.
    """
    play = deal.cardplay
    if deal.setup.leader is not None:
        return held_by(play, (it for it in play.playing if it != seat))
    gone = [card for trick in play.tricks for card in trick.cards] + play.trick
    discards = {mover: move.cards for mover, move in deal.log if type(move) is Exchange and move.verb == "discards"}
    # Of the cards that are out of play, the turned ones are there for all to see.
    gone += [card for card in deal.turned[:1] if card in deal.out_of_play()]
    gone += [] if seat is None else [*spread(deal.hands[seat]), *discards.get(seat, ())]
    return remove(deal.rules.pack, gone) & ONE_OF_EACH


def higher_in_suit(play: Cardplay, card: Card, among: Cards) -> Cards:
    return among & play.ranking.same_suit[card] & play.ranking.beaters[card]


def tricks_left(deal: Deal) -> int:
    return deal.setup.size - len(deal.tricks)


def sweeper(deal: Deal) -> Seat | None:
    """The player on lead, if no card of theirs can be beaten: the rest are theirs, however anyone plays."""
    play = deal.cardplay
    if tricks_left(deal) < 2:
        return None
    others = held_by(play, (seat for seat in play.playing if seat != play.turn))
    return None if any(play.ranking.beaters[card] & others for card in spread(play.hands[play.turn])) else play.turn
