"""A Bela player: calls on a good suit, and never forgets a declaration or bela."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from replay.analysis.calling import usual_call
from replay.analysis.habits.player import Player
from replay.analysis.habits.rarities import Rarity, scores_for, whole_suit
from replay.analysis.habits.rehearsal import likeliest, worst_first
from replay.core.cards import Card, Cards, Strain, gather, rank_of, spread, suit_of
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Bid, Declare, Exchange, Move, Play

from .calling import turned_suit
from .deal import SWAP, BelaDeal
from .rules import BelaRules


class BelaPlayer(Player[BelaRules, BelaDeal]):
    def preferences(self, deal: BelaDeal, totals: Sequence[int], must_open: bool) -> Iterator[Move]:
        if deal.play:
            if not deal.tricks:
                yield SWAP
                yield from deal.declarable(deal.turn)
            yield Play(self.card(deal), announces="bela")
        yield from super().preferences(deal, totals, must_open)

    def calls(self, deal: BelaDeal, totals: Sequence[int], must_open: bool) -> Iterator[Move]:
        yield usual_call(deal, must_bid=must_open)

    def is_lively(self, deal: BelaDeal) -> bool:
        return True

    def usual_exchange(self, deal: BelaDeal) -> Exchange:
        return _discards(deal)

    def exchanges(self, deal: BelaDeal) -> Iterator[Exchange]:
        hand = deal.hands[deal.turn]
        sparing = _discards(
            deal, gather({it for cards in deal.rules.declarations if not cards & ~hand for it in spread(cards)})
        )
        yield sparing
        yield from (it for it in super().exchanges(deal) if gather(it.cards) != gather(sparing.cards))

    def declare_all(self, deal: BelaDeal) -> None:
        for seat in deal.table.seats if deal.setup.turned else ():
            deal.make(seat, SWAP)
        for seat in deal.table.seats:
            for declaration in deal.declarable(seat):
                deal.make(seat, declaration)
            if deal.bela_cards and not deal.bela_cards & ~deal.hands[seat]:
                deal.bela = seat

    def slips(self, deal: BelaDeal) -> Iterator[Move]:
        hand = deal.hands[deal.turn]
        if deal.phase is Phase.EXCHANGE:
            yield Exchange("discards", _discards(deal).cards[1:] or tuple(spread(hand)[:2]))
        elif not deal.play:
            if turned_suit(deal):
                yield Bid(
                    "bid", strain=likeliest(deal.rules, hand & ~deal.face_down_for(deal.turn), deal.rules.strains)
                )
            if self.move(deal) == PASS:
                yield Bid("bid", strain=Strain.NO_TRUMP)
            elif deal.refusal(deal.turn, PASS):
                yield PASS
        elif not deal.tricks:
            if deal.setup.turned and hand >> deal.seven & 1:
                yield SWAP
            # Three of a suit that lack only a card between them to be a run.
            for low, middle, high in combinations(spread(hand), 3):
                if suit_of(low) == suit_of(high) and rank_of(high) - rank_of(low) == 3:
                    yield Declare((low, middle, high))

    def slip_codes(self, rules: BelaRules) -> Iterator[str]:
        yield from ("must-bid", "false-declaration")
        if rules.settings.calling == "round":
            yield "bid-not-allowed"
        if rules.settings.undealt != "aside":
            yield "wrong-exchange"

    def rarities(self, rules: BelaRules) -> dict[str, Rarity]:
        belot = {"belot": Rarity(scores_for("belot"), whole_suit)} if rules.settings.belot_points else {}
        return {"stiglja": Rarity(scores_for("stiglja")), "fall-by-one": Rarity(_falls_by_one), **belot}


def _falls_by_one(deal: Deal) -> bool:
    fallen = (item for item in deal.outcome.items if item.key == "fell") if deal.outcome else ()
    return any(-item.points == item.facts["needs"] - 1 for item in fallen)


def _discards(deal: BelaDeal, spared: Cards = 0) -> Exchange:
    """The cards to put aside. Their points are safe, so a ten without its ace goes before the worthless cards.

    Of the ``spared`` cards, one goes only if it would otherwise take a trump or an ace.
    """
    assert deal.strain is not None
    rules, hand = deal.rules, deal.hands[deal.turn]
    ranking = rules.ranking(deal.strain)
    plain = [suit for suit in ranking.suits if not ranking.is_trump(suit[0])]
    bare_tens = [card for suit in plain if not hand >> suit[0] & 1 for card in suit[1:2] if hand >> card & 1]
    cards: list[Card] = list(dict.fromkeys([*bare_tens, *worst_first(hand, ranking, rules.pack)]))
    if spared:
        winners = ranking.trumps | gather(suit[0] for suit in plain)
        cards.sort(key=lambda card: (winners >> card & 1, spared >> card & 1))
    return Exchange("discards", tuple(cards[: rules.kitty_size(deal.setup.size)]))
