"""Writes the layout in which a reason is shown as a script, for a page that can render one."""

from replay.analysis.differences import Difference
from replay.core.cards import gather, spread
from replay.core.deal import Deal
from replay.core.family import new_deal
from replay.core.moves import PASS, Bid, Contract, Play
from replay.core.ruleset import Setup
from replay.core.view import View
from replay.notation.layout import write_script
from replay.notation.statements import Act, End, Statement, Stop, TrickNumber, WhatIf, WonBy
from replay.verify.transcript import headers_of, transcribe


def imagined_script(view: View, found: Difference) -> str:
    """The worse card is its main line, and the better a side line. It is empty if no script can give the layout.

    It is an ending from the start of the present trick. In the first trick it is a whole deal.
    """
    deal = view.imagine(found.layout)
    start = _ending(deal) if deal.tricks or deal.setup.leader is not None else view.imagine_from_start(found.layout)
    if start is None or any(start.hands[seat] != deal.hands[seat] for seat in deal.cardplay.playing):
        return ""
    better, worse = start.copy(), start.copy()
    for line, cards in zip((better, worse), found.lines, strict=True):
        for card in cards:
            line.make(line.turn, Play(card))
    told = [it for it in transcribe(better) if isinstance(it, Act | TrickNumber | WonBy | Stop)]
    fork = [place for place, it in enumerate(told) if type(it) is Act][len(start.log)]
    side_line: list[Statement] = [WhatIf(None), *told[fork:], End()]
    headers = headers_of(start.rules, start.setup.before)
    return write_script([*headers, *transcribe(worse, extras={len(start.log): side_line})])


def _ending(deal: Deal) -> Deal:
    play, hands = deal.cardplay, list(deal.hands)
    for seat, card in zip(play.order_from(play.leader), play.trick, strict=False):
        hands[seat] = gather([card], hands[seat])
    hands = [0 if seat in deal.sitting_out else hand for seat, hand in enumerate(hands)]
    is_broken = "broken" in deal.rules.statements and bool(play.openers >> play.leader & 1)
    size, turned = len(spread(hands[play.leader])), deal.turned
    start = new_deal(deal.rules, Setup(deal.setup.dealer, size, tuple(hands), 0, turned, play.leader, is_broken))
    if deal.bidder is not None:
        calls = (move.bid if type(move) is Contract else move for seat, move in deal.log if seat == deal.bidder)
        bid = [call for call in calls if type(call) is Bid and call != PASS][-1]
        start.make(deal.bidder, Contract(bid._replace(strain=deal.strain)))
    for card in play.trick:
        start.make(start.turn, Play(card))
    return start
