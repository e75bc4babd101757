"""A Bela player: calls on a good suit, and never forgets a declaration or bela."""

from collections.abc import Iterator
from itertools import combinations

from replay.analysis.habits.player import Player
from replay.analysis.habits.rarities import Rarity, scores_for, whole_suit
from replay.analysis.habits.rehearsal import Plan, likeliest, rehearse, worst_first
from replay.analysis.habits.signs import Sign
from replay.core.cards import Strain, gather, rank_of, spread, suit_of
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Bid, Declare, Exchange, Move, Play

from .calling import callable_suits, compulsion, turned_suit
from .deal import SWAP, BelaDeal
from .rules import BelaRules

# A call needs more than half the points; a sensible one expects this share of them.
_CALLING_SHARE = 0.65
# Of two players, one must call in the end, and then with less choice.
_CALLING_SHARE_OF_TWO = 0.57
# The strength that a free call shows, that a forced one shows, and that a pass denies.
_CALLED, _FORCED, _PASSED = 1.6, 0.6, 2.1


class BelaPlayer(Player[BelaRules, BelaDeal]):
    worth_of_a_pass = 0

    def preferences(self, deal: BelaDeal, must_open: bool) -> Iterator[Move]:
        if deal.play:
            if not deal.tricks:
                yield SWAP
                yield from deal.declarable(deal.turn)
            yield Play(self.card(deal), announces="bela")
        yield from super().preferences(deal, must_open)

    def before_play(self, deal: BelaDeal, must_open: bool) -> Iterator[Move]:
        rules, seat, side_of = deal.rules, deal.turn, deal.sides.side_of
        if deal.phase is Phase.EXCHANGE:
            yield _discards(deal)
            return
        hand = deal.hands[seat] & ~deal.face_down_for(seat)
        strain = likeliest(rules, hand, callable_suits(deal))
        # A script needn't say which cards came last. Taking the least keeps the call true to the hand as printed.
        seen = gather(worst_first(hand, rules.ranking(strain), rules.pack)[-rules.settings.seen :])
        leader, size = deal.table.after(deal.setup.dealer), deal.setup.size
        plan = Plan(rules, size, seat, seen, strain, leader, kitty=rules.kitty_size(size))
        tricks = [trick for imagined in rehearse(plan) for trick in imagined]
        ours = sum(trick.points for trick in tricks if side_of[trick.winner] == side_of[seat])
        share = _CALLING_SHARE_OF_TWO if len(deal.table.seats) == 2 else _CALLING_SHARE
        if not must_open and ours < share * sum(trick.points for trick in tricks):
            yield PASS
        yield Bid("bid", strain=strain)

    def signs(self, deal: BelaDeal) -> Iterator[Sign]:
        for before, (seat, move) in zip(deal.positions(), deal.log, strict=False):
            if move == PASS:
                yield from (Sign(seat, suit, most=_PASSED) for suit in callable_suits(before))
            elif type(move) is Bid and move.strain:
                yield Sign(seat, move.strain, least=_FORCED if compulsion(before, deal.rules) else _CALLED)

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
            elif next(self.before_play(deal, must_open=False)) == PASS:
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


def _discards(deal: BelaDeal) -> Exchange:
    """The points of a discard are safe, so a ten without its ace goes before the worthless cards."""
    assert deal.strain is not None
    rules, hand = deal.rules, deal.hands[deal.turn]
    ranking = rules.ranking(deal.strain)
    suits = (suit for suit in ranking.suits if not ranking.is_trump(suit[0]) and not hand >> suit[0] & 1)
    bare_tens = [card for suit in suits for card in suit[1:2] if hand >> card & 1]
    cards = list(dict.fromkeys([*bare_tens, *worst_first(hand, ranking, rules.pack)]))
    return Exchange("discards", tuple(cards[: rules.kitty_size(deal.setup.size)]))
