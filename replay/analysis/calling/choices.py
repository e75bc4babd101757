"""What a freely chosen card says: its player probably holds none that it would have been more natural to play."""

from collections.abc import Iterable

from replay.analysis.habits.natural_play import Memory, natural_card
from replay.core.cards import LAYER, gather, spread
from replay.core.table import Seat
from replay.core.view import View

# Whoever keeps a card back this often has a reason to, so more times say nothing new.
_MOST_TIMES = 3


def times_passed_over(view: View, seats: Iterable[Seat]) -> dict[Seat, list[int]]:
    """By seat and unseen card: how often that seat, if it holds the card, chose a less natural one."""
    deal, unseen = view.deal, set(spread(view.unseen))
    times = {seat: [0] * LAYER for seat in seats}
    positions, played_since = deal.positions(), dict.fromkeys(times, 0)
    for position, card in reversed(deal.cards_played().items()):
        play = positions[position].cardplay
        if (seat := play.turn) not in times:
            continue
        played_since[seat] = gather([card], played_since[seat])
        memory = Memory.of(play, deal.rules.pack)
        for other in unseen - {card}:
            play.hands[seat], both = gather([other], played_since[seat]), gather([card, other])
            if not both & ~play.legal() and natural_card(play, memory, deal.bidder, both) == other:
                times[seat][other] = min(times[seat][other] + 1, _MOST_TIMES)
    return times
