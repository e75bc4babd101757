"""Bidders for the standard games that owe nothing to our model: the courses' rules of thumb, and the release's own."""

from replay.analysis.habits.rehearsal import Plan, likeliest, rehearse, side_tricks
from replay.core.cards import ACE, JACK, KING, NINE, QUEEN, SUIT_STRAINS, Strain, is_joker, rank_of, spread
from replay.core.duties import NOBODY
from replay.core.moves import PASS, Bid


def first_legal(deal, calls):
    return next(call for call in calls if not deal.refusal(deal.turn, call))


def by_the_course(deal):
    """The call by a simple count of the hand, much as the first lesson of the game's course teaches it."""
    hand = spread(deal.hands[deal.turn] & ~deal.face_down_for(deal.turn))
    rule = {"bela": _bela_rule, "bid-euchre": _euchre_rule, "back-alley": _alley_rule}[deal.rules.family]
    return first_legal(deal, rule(deal, hand))


def _split(deal, hand, strain):
    """The ranks of the trumps, and the number of side aces."""
    is_trump = deal.rules.ranking(strain).is_trump
    aces = sum(rank_of(card) == ACE and not is_trump(card) for card in hand)
    return ["blooper" if is_joker(card) else rank_of(card) for card in hand if is_trump(card)], aces


def _bela_rule(deal, hand):
    def grade(strain):
        trumps, aces = _split(deal, hand, strain)
        is_call = (JACK in trumps and len(trumps) >= 3 - bool(aces)) or (NINE in trumps and len(trumps) >= 3 and aces)
        return bool(is_call), 2 * (JACK in trumps) + (NINE in trumps) + len(trumps) + bool(aces)

    strain = max(SUIT_STRAINS, key=grade)
    return [*([] if grade(strain)[0] else [PASS]), Bid("bid", strain=strain)]


def _euchre_rule(deal, hand):
    splits = {strain: _split(deal, hand, strain) for strain in SUIT_STRAINS}
    strain = max(splits, key=lambda it: (len(splits[it][0]), splits[it][0].count(JACK)))
    trumps, aces = splits[strain]
    bowers, high = trumps.count(JACK), deal.auction.high
    most = min(bowers + aces + (len(trumps) - bowers) // 2 + 1 + bool(bowers), deal.setup.size)
    if high and high.seat in deal.sides.partners_of(deal.turn) and most <= high.rung.tricks + 1:
        return [PASS]
    numbers = range(1, most + 1) if deal.turn == deal.setup.dealer else [most]
    return [*(Bid("bid", number, strain) for number in numbers), PASS]


def _alley_rule(deal, hand):
    trumps, aces = _split(deal, hand, deal.ranking.strain)
    size, high = deal.setup.size, sum(rank in ("blooper", ACE, KING, QUEEN) for rank in trumps)
    partners = [call for call in deal.calls if call.seat in deal.sides.partners_of(deal.turn)]
    if any(call.kind == "board" for call in partners):
        return [PASS]
    board = [Bid("board")] if size <= 2 and len(trumps) == size else []
    count = high + aces + (len(trumps) - high) // 2 - (size >= 8 and bool(partners))
    return [*board, *(Bid("bid", number) for number in range(count, 0, -1)), PASS]


def as_released(deal):
    """The bid of either level in release ``baf0a04``, which played ten imagined deals out."""
    return first_legal(deal, (_euchre_release if deal.rules.family == "bid-euchre" else _alley_release)(deal))


def _euchre_release(deal):
    rules, seat, size, high = deal.rules, deal.turn, deal.setup.size, deal.auction.high
    strains = likeliest(rules, deal.hands[seat], SUIT_STRAINS), Strain.NO_TRUMP
    plans = [Plan(rules, size, seat, deal.hands[seat], strain, seat) for strain in strains]
    for plan in sorted(plans, key=lambda it: (side_tricks(it)[2], sum(side_tricks(it))), reverse=True):
        safe = side_tricks(plan)[2]
        is_partners = high and high.seat in deal.sides.partners_of(seat)
        if 2 * safe > size and not (is_partners and safe <= high.rung.tricks + 1):
            yield from (Bid("bid", n, plan.strain) for n in range(1 if seat == deal.setup.dealer else safe, safe + 1))
    yield PASS


def _alley_release(deal):
    seat, size = deal.turn, deal.setup.size
    plan = Plan(deal.rules, size, seat, deal.hands[seat], deal.ranking.strain, seat, False, NOBODY)
    own = sorted(sum(trick.winner == seat for trick in tricks) for tricks in rehearse(plan))[3]
    partners = [call for call in deal.calls if call.seat in deal.sides.partners_of(seat)]
    risk = 0 if any(call.kind == "board" for call in deal.calls) else 2
    if 2 * own >= size and side_tricks(plan._replace(calls_trumps=True, openers=1 << seat))[risk] == size:
        yield Bid("board")
    number = min(own, deal.rules.highest_number(size), size - sum(call.tricks for call in partners))
    if number > 0 and not any(call.kind == "board" for call in partners):
        yield Bid("bid", number)
    yield PASS
