"""The courses' rules of thumb for bidding, which stand in for people in a benchmark."""

from replay.core.cards import CARD_NAMES, SUIT_STRAINS, is_joker, spread
from replay.core.deal import Phase
from replay.core.moves import PASS, Bid, Name


def course_call(deal):
    """What the course on this family tells the player in turn to call, or to name as trumps."""
    hand = spread(deal.hands[deal.turn] & ~deal.face_down_for(deal.turn))
    wishes = {"bela": _bela, "bid-euchre": _bid_euchre, "back-alley": _back_alley}[deal.rules.family](deal, hand)
    return next(move for move in (*wishes, PASS, *deal.moves()) if not deal.refusal(deal.turn, move))


def _ranks(deal, hand, strain):
    """The ranks of the hand's trumps, and its number of side aces."""
    is_trump = deal.rules.ranking(strain).is_trump
    trumps = ["joker" if is_joker(card) else CARD_NAMES[card][:-1] for card in hand if is_trump(card)]
    return trumps, sum(CARD_NAMES[card][0] == "A" for card in hand if not is_trump(card))


def _bela(deal, hand):
    """The jack and two more; or with a side ace the jack and one more, or the nine and two more."""

    def standing(strain):
        trumps, aces = _ranks(deal, hand, strain)
        jack, nine, length = "J" in trumps, "9" in trumps, len(trumps)
        is_enough = (jack and length >= 3) or bool(aces and ((jack and length == 2) or (nine and length >= 3)))
        return is_enough, length + 1.5 * jack + 0.5 * nine

    best_first = sorted(SUIT_STRAINS, key=standing, reverse=True)
    yield from (Bid("bid", strain=strain) for strain in best_first if standing(strain)[0])
    yield PASS
    yield from (Bid("bid", strain=strain) for strain in best_first)


def _bid_euchre(deal, hand):
    """Bowers, side aces and half the other trumps of the longest suit; and two for partner, or one with no bower."""
    held = {strain: _ranks(deal, hand, strain) for strain in SUIT_STRAINS}
    strain = max(held, key=lambda it: (len(held[it][0]), held[it][0].count("J")))
    if deal.phase is Phase.NAMING:
        yield Name(strain)
    trumps, aces = held[strain]
    bowers = trumps.count("J")
    extra = int(bowers == 2) if deal.setup.size <= 6 else 2 if bowers else 1
    most = min(bowers + aces + (len(trumps) - bowers) // 2 + extra, deal.setup.size)
    # The dealer has the last word, and bids only as high as it takes.
    for number in range(1, most + 1) if deal.turn == deal.setup.dealer else [most]:
        yield from (Bid("bid", number, strain), Bid("bid", number))


def _back_alley(deal, hand):
    """Bloopers, trumps from the queen up, side aces and half the other trumps. A short hand of trumps bids board."""
    (trumps, aces), size = _ranks(deal, hand, deal.strain), deal.setup.size
    if size <= 2 and len(trumps) == size:
        yield Bid("board")
    high = sum(rank in ("joker", "A", "K", "Q") for rank in trumps)
    has_partner_bid = any(seat in deal.sides.partners_of(deal.turn) for seat, _ in deal.log)
    count = high + aces + (len(trumps) - high) // 2 - (size >= 8 and has_partner_bid)
    yield from (Bid("bid", number) for number in range(count, 0, -1))
