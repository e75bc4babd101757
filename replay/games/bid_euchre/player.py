"""A Bid Euchre player: bids what the hand usually takes, and goes alone when it needs no partner."""

from collections.abc import Iterator

from replay.analysis.habits.player import Player
from replay.analysis.habits.rarities import Rarity, scores_for, strong_hand
from replay.analysis.habits.rehearsal import REHEARSALS, Plan, likeliest, side_tricks, worst_first
from replay.analysis.habits.signs import Sign
from replay.core.cards import TRUMP_SUIT, Card, Strain
from replay.core.deal import Phase
from replay.core.moves import PASS, Bid, Exchange, Move, Name

from .deal import EuchreDeal
from .ladder import Rung
from .rules import EuchreRules

# A bid may fail in this many of the imagined deals.
_RISK = REHEARSALS // 4
# The most strength that any bid shows, and the strength that a pass denies while nobody has bid.
_HIGHEST_BID, _PASSED = 2.5, 2.2


class EuchrePlayer(Player[EuchreRules, EuchreDeal]):
    def before_play(self, deal: EuchreDeal, must_open: bool) -> Iterator[Move]:
        if deal.phase is Phase.EXCHANGE:
            yield _exchange(deal)
            return
        plans = _plans(deal)
        if deal.phase is Phase.NAMING:
            yield from (Name(plan.strain) for plan in plans)
            return
        for plan in plans:
            yield from (_say(deal, rung, plan.strain) for rung in _rungs(deal, plan))
        if not must_open:
            yield PASS
        yield from (_say(deal, rung, plan.strain) for rung in deal.rules.ladder.values() for plan in plans)

    def signs(self, deal: EuchreDeal) -> Iterator[Sign]:
        positions, size = deal.positions(), deal.setup.size
        for after, (seat, move) in zip(positions[1:], deal.log, strict=False):
            if type(move) is not Bid:
                continue
            if (high := after.auction.high) is None:
                yield from (Sign(seat, suit, most=_PASSED) for suit in deal.rules.strains if suit in TRUMP_SUIT)
            elif move != PASS and (strain := high.strain or (deal.strain if seat == deal.bidder else None)):
                beyond_a_fair_share = high.rung.tricks / size - 1 / len(deal.columns)
                yield Sign(seat, strain, least=min(1 + 4 * beyond_a_fair_share, _HIGHEST_BID))

    def slips(self, deal: EuchreDeal) -> Iterator[Move]:
        if deal.phase is Phase.EXCHANGE:
            verb, cards = _exchange(deal)
            yield Exchange(verb, cards[:-1] or tuple(_worst_first(deal)[:2]))
        elif deal.phase is Phase.BIDDING:
            plan, high, size = _plans(deal)[0], deal.auction.high, deal.setup.size
            if not any(_rungs(deal, plan)):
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


def _rungs(deal: EuchreDeal, plan: Plan) -> Iterator[Rung]:
    """The bids that a plan is good for, the most wanted first."""
    rules, high, safe = deal.rules, deal.auction.high, _safe_tricks(plan)
    if 3 * safe >= 2 * plan.size:
        alone = plan._replace(alone=True, kitty=plan.kitty if rules.settings.lone_kitty else 0)
        for rung in reversed(rules.ladder.values()):
            if rung.alone and _safe_tricks(alone._replace(exchange=rung.exchange)) >= rung.tricks:
                yield rung
    is_ordinary = safe * len(deal.sides) <= plan.size
    if is_ordinary or (high and high.seat in deal.sides.partners_of(plan.seat) and safe <= high.rung.tricks + 1):
        return
    # Double stakes are worth the risk only if the hand never fails.
    sure = min(side_tricks(plan))
    numbers = [it for it in rules.ladder.values() if not it.alone and it.tricks <= (sure if it.big else safe)]
    has_last_word = plan.seat == deal.setup.dealer and rules.settings.auction == "once"
    # Where extra tricks score anyway, the last to speak bids no more than it takes.
    bids_least = has_last_word and rules.settings.overtricks and not any(rung.value for rung in numbers)
    yield from numbers if bids_least else numbers[-1:]


def _say(deal: EuchreDeal, rung: Rung, strain: Strain) -> Bid:
    return rung.as_bid(strain if deal.rules.settings.name_trumps == "in-bid" else None, deal.setup.size)


def _worst_first(deal: EuchreDeal) -> list[Card]:
    assert deal.strain is not None
    return worst_first(deal.hands[deal.turn], deal.rules.ranking(deal.strain), deal.rules.pack)


def _exchange(deal: EuchreDeal) -> Exchange:
    owed, cards = deal.owed[0], _worst_first(deal)
    return Exchange(owed.verb, tuple((cards[::-1] if owed.verb == "gives" else cards)[: owed.cards]))
