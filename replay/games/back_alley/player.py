"""A Back Alley player: bids the hand's own tricks, and a board, Boston or rainbow when it is nearly sure."""

from collections.abc import Iterator
from math import sqrt

from replay.analysis.habits.player import Player
from replay.analysis.habits.rarities import Rarity, scores_for, strong_hand
from replay.analysis.habits.rehearsal import REHEARSALS, Plan, rehearse, side_tricks
from replay.analysis.habits.signs import Sign
from replay.core.cards import SUITS
from replay.core.duties import NOBODY
from replay.core.moves import PASS, Bid, Move

from .deal import FREE_RAINBOW, REDEAL, AlleyDeal
from .rules import AlleyRules

# In how many of the imagined deals a number may fail, and in how many a bid with a large stake.
_RISK, _LARGE_RISK = REHEARSALS // 3, REHEARSALS // 5
# A number is usually this much below the hand's tricks. Those vary by this much for each root of the hand's size.
_CAUTION, _SPREAD = 0.35, 0.45


class AlleyPlayer(Player[AlleyRules, AlleyDeal]):
    def before_play(self, deal: AlleyDeal, must_open: bool) -> Iterator[Move]:
        rules, seat, size = deal.rules, deal.turn, deal.setup.size
        is_blind, board = size == rules.settings.blind_cards, Bid(rules.settings.board_word)
        plan = Plan(rules, size, seat, 0 if is_blind else deal.hands[seat], deal.ranking.strain, seat, False, NOBODY)
        own = sorted(sum(trick.winner == seat for trick in tricks) for tricks in rehearse(plan))
        partners = [call for call in deal.calls if call.seat in deal.sides.partners_of(seat)]
        number = min(own[_RISK], rules.highest_number(size), size - sum(call.tricks for call in partners))
        if not is_blind:
            yield REDEAL
            if deal.is_rainbow(seat):
                yield FREE_RAINBOW
                if own[_LARGE_RISK] >= (least := size // len(SUITS)):
                    yield Bid("rainbow", max(number - least, 0) or None)
            # After another's board, the cards that this hand lacks are likely to be in that one.
            risk = 0 if any(call.kind == "board" for call in deal.calls) else _LARGE_RISK
            if (
                2 * own[_RISK] >= size
                and side_tricks(plan._replace(calls_trumps=True, openers=1 << seat))[risk] == size
            ):
                yield board
            if _wins_the_first_tricks(plan, rules.settings.boston_tricks):
                yield Bid("boston")
        if number > 0 and not any(call.kind in ("board", "boston") for call in partners):
            yield Bid("bid", number)
        yield from (Bid("bid", 1), board) if must_open else ()
        yield PASS

    def signs(self, deal: AlleyDeal) -> Iterator[Sign]:
        size, strain = deal.setup.size, deal.ranking.strain
        for call in deal.calls if size != deal.rules.settings.blind_cards else ():
            if call.kind in ("pass", "number"):
                strength = (call.tricks + _CAUTION - size / len(deal.table.seats)) / (_SPREAD * sqrt(size))
                yield Sign(call.seat, strain, strength - 0.3, strength + 0.3)
            elif call.kind != "rainbow":
                yield Sign(call.seat, strain, least=1)

    def slips(self, deal: AlleyDeal) -> Iterator[Move]:
        if deal.play:
            return
        rules, size, hand = deal.rules, deal.setup.size, deal.hands[deal.turn]
        trumps = (hand & deal.ranking.trumps).bit_count()
        if 2 * trumps >= size:
            yield from (Bid("bid", size), Bid("board"), Bid("board", 2))
        if rules.settings.redeal and size >= rules.settings.redeal_cards and not trumps:
            yield REDEAL
        lengths = [(hand & deal.ranking.same_suit[suit[0]]).bit_count() for suit in deal.ranking.suits]
        if max(lengths) - min(lengths) == 2:
            yield from [Bid("rainbow")] if size in rules.rainbow_sizes else []
            yield from [FREE_RAINBOW] if size in rules.rainbow_bonus else []

    def slip_codes(self, rules: AlleyRules) -> Iterator[str]:
        yield "bid-not-allowed"
        checks_rainbows = rules.rainbow_bonus and rules.settings.false_rainbow == "refused"
        if rules.settings.redeal or rules.rainbow_sizes or checks_rainbows:
            yield "false-declaration"

    def rarities(self, rules: AlleyRules) -> dict[str, Rarity]:
        has_board = any(map(rules.has_board, rules.schedule))
        return {"board": Rarity(scores_for("board-made", "board-failed"), strong_hand)} if has_board else {}


def _wins_the_first_tricks(plan: Plan, count: int) -> bool:
    side_of = plan.rules.table.columns.side_of
    lost = (any(side_of[trick.winner] != side_of[plan.seat] for trick in tricks[:count]) for tricks in rehearse(plan))
    return sum(lost) <= _LARGE_RISK
