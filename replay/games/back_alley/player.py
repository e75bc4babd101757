"""A Back Alley player: bids as a club player does, and a Boston or a rainbow when it is nearly sure."""

from collections.abc import Iterator, Sequence

from replay.analysis.calling import usual_call
from replay.analysis.habits.player import Player
from replay.analysis.habits.rarities import Rarity, scores_for, strong_hand
from replay.analysis.habits.rehearsal import REHEARSALS, Plan, rehearse, side_tricks
from replay.core.cards import SUITS
from replay.core.deal import Phase
from replay.core.duties import NOBODY
from replay.core.moves import PASS, Bid, Move

from .deal import FREE_RAINBOW, REDEAL, AlleyDeal
from .rules import AlleyRules

# In how many of the imagined deals a number may fail, and in how many a bid with a large stake.
_RISK, _LARGE_RISK = REHEARSALS // 3, REHEARSALS // 5


class AlleyPlayer(Player[AlleyRules, AlleyDeal]):
    def calls(self, deal: AlleyDeal, totals: Sequence[int], must_open: bool) -> Iterator[Move]:
        yield from _rare_calls(deal)
        yield usual_call(deal, must_bid=must_open)

    def is_lively(self, deal: AlleyDeal) -> bool:
        """Nobody may ask for a new deal, and someone must have a bid that usually succeeds in the imagined deals."""
        has_a_bid = False
        for _ in deal.table.seats if deal.phase is Phase.BIDDING else ():
            if not deal.face_down_for(deal.turn) and not deal.refusal(deal.turn, REDEAL):
                return False
            has_a_bid = has_a_bid or any(not deal.refusal(deal.turn, bid) for bid in _safe_bids(deal))
            deal.make(deal.turn, PASS)
        return has_a_bid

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


def _plan(deal: AlleyDeal) -> Plan:
    seat, hand = deal.turn, deal.hands[deal.turn] & ~deal.face_down_for(deal.turn)
    return Plan(deal.rules, deal.setup.size, seat, hand, deal.ranking.strain, seat, False, NOBODY)


def _own_tricks(plan: Plan) -> list[int]:
    """In each imagined deal, the fewest first."""
    return sorted(sum(trick.winner == plan.seat for trick in tricks) for tricks in rehearse(plan))


def _rare_calls(deal: AlleyDeal) -> Iterator[Bid]:
    """The calls that only some tables have. A hand that is bid blind has none."""
    rules, plan = deal.rules, _plan(deal)
    if not plan.hand:
        return
    yield REDEAL
    if deal.is_rainbow(plan.seat):
        yield FREE_RAINBOW
        if rules.rainbow_sizes and (own := _own_tricks(plan))[_LARGE_RISK] >= (least := plan.size // len(SUITS)):
            yield Bid("rainbow", max(min(own[_RISK], rules.highest_number(plan.size)) - least, 0) or None)
    if rules.settings.boston and _wins_the_first_tricks(plan, rules.settings.boston_tricks):
        yield Bid("boston")


def _safe_bids(deal: AlleyDeal) -> Iterator[Bid]:
    plan = _plan(deal)
    yield from (bid for bid in _rare_calls(deal) if bid != FREE_RAINBOW)
    if number := min(tricks := _own_tricks(plan)[_RISK], deal.rules.highest_number(plan.size)):
        yield Bid("bid", number)
    leading = plan._replace(calls_trumps=True, openers=1 << plan.seat)
    if plan.hand and 2 * tricks >= plan.size and side_tricks(leading)[_LARGE_RISK] == plan.size:
        yield Bid(deal.rules.settings.board_word)


def _wins_the_first_tricks(plan: Plan, count: int) -> bool:
    side_of = plan.rules.table.columns.side_of
    lost = (any(side_of[trick.winner] != side_of[plan.seat] for trick in tricks[:count]) for tricks in rehearse(plan))
    return sum(lost) <= _LARGE_RISK
