"""A Bid Euchre player: bids as a club player does, but takes no larger stake than it needs to win the match."""

from collections.abc import Iterator, Sequence

from replay.analysis.calling import usual_call
from replay.analysis.habits.player import Player
from replay.analysis.habits.rarities import Rarity, scores_for, strong_hand
from replay.analysis.habits.rehearsal import REHEARSALS, Plan, likeliest, side_tricks, worst_first
from replay.core.cards import TRUMP_SUIT, Card, Strain
from replay.core.deal import Phase
from replay.core.moves import PASS, Bid, Exchange, Move

from .deal import EuchreDeal
from .ladder import Rung
from .rules import EuchreRules

# A bid may fail in this many of the imagined deals.
_RISK = REHEARSALS // 4


class EuchrePlayer(Player[EuchreRules, EuchreDeal]):
    def calls(self, deal: EuchreDeal, totals: Sequence[int], must_open: bool) -> Iterator[Move]:
        usual = usual_call(deal, must_bid=must_open)
        if totals and type(usual) is Bid and isinstance(rung := deal.rung_of(usual), Rung) and rung.value:
            needed = deal.rules.target - totals[deal.columns.side_of[deal.turn]]
            least = max(needed, 2 * deal.setup.size // 3)
            enough = (it for it in deal.rules.ladder.values() if not it.value and it.tricks >= least)
            yield from (it.as_bid(usual.strain, deal.setup.size) for it in enough)
        yield usual

    def is_lively(self, deal: EuchreDeal) -> bool:
        for _ in deal.table.seats:
            if deal.refusal(deal.turn, PASS) or any(_is_worth_opening(deal, plan) for plan in _plans(deal)):
                return True
            deal.make(deal.turn, PASS)
        return False

    def usual_exchange(self, deal: EuchreDeal) -> Exchange:
        return _exchange(deal)

    def slips(self, deal: EuchreDeal) -> Iterator[Move]:
        if deal.phase is Phase.EXCHANGE:
            verb, cards = _exchange(deal)
            yield Exchange(verb, cards[:-1] or tuple(_worst_first(deal)[:2]))
        elif deal.phase is Phase.BIDDING:
            plan, high, size = _plans(deal)[0], deal.auction.high, deal.setup.size
            if not _is_worth_opening(deal, plan):
                yield PASS
            tempting = high.rung.tricks if high else deal.rules.least_bid(plan.strain) - 1
            if tempting and _safe_tricks(plan) >= tempting - 1:
                yield _say(deal, Rung(tempting), plan.strain)
            if 2 * _safe_tricks(plan) >= size:
                yield _say(deal, Rung(size, alone=True), plan.strain)
                yield _say(deal, Rung(size, alone=True, exchange=deal.rules.settings.lone_exchange + 1), plan.strain)

    def slip_codes(self, rules: EuchreRules) -> Iterator[str]:
        yield from ("bid-too-low", "bid-not-allowed")
        if rules.settings.must_bid != "nobody":
            yield "must-bid"
        if "kitty" in rules.statements or any(rung.exchange for rung in rules.ladder.values()):
            yield "wrong-exchange"

    def rarities(self, rules: EuchreRules) -> dict[str, Rarity]:
        has_lone_bid = any(rung.alone for rung in rules.ladder.values())
        return {"alone": Rarity(scores_for("lone-made", "lone-failed"), strong_hand)} if has_lone_bid else {}


def _plans(deal: EuchreDeal) -> list[Plan]:
    """The best suit and the best way without trumps, the better first."""
    rules, seat, size = deal.rules, deal.turn, deal.setup.size
    hand, leader = deal.hands[seat], seat if rules.bidder_leads else deal.table.after(deal.setup.dealer)
    kinds = ([strain for strain in rules.strains if (strain in TRUMP_SUIT) == suited] for suited in (True, False))
    strains = (likeliest(rules, hand, kind) for kind in kinds)
    plans = [Plan(rules, size, seat, hand, strain, leader, kitty=rules.kitty_size(size)) for strain in strains]
    return sorted(plans, key=lambda plan: (_safe_tricks(plan), sum(side_tricks(plan))), reverse=True)


def _safe_tricks(plan: Plan) -> int:
    return side_tricks(plan)[_RISK]


def _is_worth_opening(deal: EuchreDeal, plan: Plan) -> bool:
    """Whether a plan is good for a lone bid, or for a bid that is both allowed and above the side's fair share."""
    rules, safe = deal.rules, _safe_tricks(plan)
    least = rules.least_bid(plan.strain if rules.settings.name_trumps == "in-bid" else None)
    if 3 * safe >= 2 * plan.size:
        alone = plan._replace(alone=True, kitty=plan.kitty if rules.settings.lone_kitty else 0)
        lone_bids = (rung for rung in rules.ladder.values() if rung.alone and rung.tricks >= least)
        if any(_safe_tricks(alone._replace(exchange=rung.exchange)) >= rung.tricks for rung in lone_bids):
            return True
    return safe * len(deal.sides) > plan.size and safe >= least


def _say(deal: EuchreDeal, rung: Rung, strain: Strain) -> Bid:
    return rung.as_bid(strain if deal.rules.settings.name_trumps == "in-bid" else None, deal.setup.size)


def _worst_first(deal: EuchreDeal) -> list[Card]:
    assert deal.strain is not None
    return worst_first(deal.hands[deal.turn], deal.rules.ranking(deal.strain), deal.rules.pack)


def _exchange(deal: EuchreDeal) -> Exchange:
    owed, cards = deal.owed[0], _worst_first(deal)
    return Exchange(owed.verb, tuple((cards[::-1] if owed.verb == "gives" else cards)[: owed.cards]))
