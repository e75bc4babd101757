from replay.analysis.players import generate
from replay.analysis.solver import review, values_of
from replay.core.cards import CARD_NAMES
from replay.core.versions import resolve
from tests.support.guide import guide_deal

NS, EW = 0, 1


def reviewed(deal):
    return review(deal, values_of(deal))


def test_the_guides_lead_loses_the_call():
    deal = guide_deal()
    found = reviewed(deal)
    lead = found.turning_points[0]
    assert (lead.position, lead.trick, deal.table.names[lead.seat]) == (0, 1, "S")
    assert (CARD_NAMES[lead.card], lead.value, CARD_NAMES[lead.best], lead.best_value) == ("JH", 65, "JS", 84)
    assert (lead.loss, lead.loses_contract, lead.concedes_contract) == (19, True, False)
    assert (found.total, found.needs) == (162, {NS: 82})
    assert (len(found.by_trick(NS)), found.by_trick(NS)[0], found.by_trick(EW)[-1]) == (9, 84, 97)


def test_the_better_line_is_legal_and_takes_what_it_promises():
    play = guide_deal(cards=0).play
    for seat, card in reviewed(guide_deal()).turning_points[0].line:
        assert seat == play.turn
        assert play.legal() >> card & 1
        play.play(card)
    assert sum(trick.points for trick in play.tricks if play.table.columns.side_of[trick.winner] == NS) == 84


def test_with_bela_announced_no_lead_was_enough():
    found = reviewed(guide_deal(bela=True))
    assert found.needs == {NS: 92}
    assert not found.turning_points[0].decisive


def test_the_losses_add_up_from_the_first_value_to_the_result():
    for seed in range(8):
        deal = generate(resolve("bid-euchre-shawn"), seed)
        found, side_of = reviewed(deal), deal.table.columns.side_of
        bidders = side_of[deal.bidder]
        swing = sum(-point.loss if side_of[point.seat] == bidders else point.loss for point in found.turning_points)
        start = found.by_trick(bidders)[0]
        assert start + swing == found.by_trick(bidders)[-1] == deal.tricks_by(deal.columns)[bidders]
        turns = sum(point.concedes_contract - point.loses_contract for point in found.turning_points)
        assert (start >= deal.rung.tricks) + turns == (deal.outcome.result == "made")


def test_what_the_budget_missed_stays_unknown():
    deal = guide_deal()
    found = review(deal, values_of(deal, 500))
    assert (found.by_trick(NS)[0], found.by_trick(NS)[-1]) == (None, 65)
    assert all(point.position for point in found.turning_points)
    assert review(deal, values_of(deal), budget=0).turning_points[0].line is None


def test_a_deal_without_cards_has_no_review():
    assert reviewed(guide_deal(cards=0)) is None
