"""A deal of which only one hand is known. The engine takes the other players' moves on trust, and this doesn't."""

from collections.abc import Sequence

from replay.analysis.deductions import is_possible, reasons_about
from replay.core.cards import Card, gather
from replay.core.deal import Deal, Phase
from replay.core.holdings import ANY_NUMBER, Assumption, Holding
from replay.core.moves import Exchange, Move, Play
from replay.core.problems import Fault, fault
from replay.core.table import Seat
from replay.core.view import View, view_of


def pass_unseen_exchanges(deal: Deal) -> None:
    """Makes, without their cards, the exchanges that are due and that the known player takes no part in."""
    while deal.phase is Phase.EXCHANGE and deal.bidder is not None:
        if deal.is_seen(deal.turn) or deal.is_seen(deal.bidder) or type(due := next(deal.moves())) is not Exchange:
            return
        deal.make(deal.turn, Exchange(due.verb, ()))


def impossibility(deal: Deal, seat: Seat, move: Move, assumed: Sequence[Assumption]) -> Fault | None:
    """Why no layout allows a move that the engine has no reason to refuse."""
    assert deal.setup.only is not None
    viewer, names = deal.setup.only[0], deal.table.names
    if seat == viewer:
        return None
    before, facts = view_of(deal, viewer, assumed), {"player": names[seat], "viewer": names[viewer]}
    after = deal.copy()
    after.make(seat, move)
    laid_down = set(after.out_of_play()) - set(deal.out_of_play())
    shown = [move.card] if type(move) is Play else [*laid_down, *getattr(move, "cards", ())]
    if not gather(shown) & ~before.unseen and is_possible(view_of(after, viewer, assumed)):
        return None
    for card in shown:
        if not is_possible(before, Holding(seat, 1 << card, 1, ANY_NUMBER, "")):
            return _cannot_hold(before, seat, card, facts)
    if type(move) is not Play:
        return fault("false-declaration.no-layout", **facts)
    held = [Holding(seat, 1 << move.card, 1, ANY_NUMBER, "")]
    for code, cards in deal.cardplay.proofs(move.card):
        held.append(Holding(seat, cards, 0, 0, code))
        if not is_possible(before, *held):
            return fault(f"{code}.every-layout", card=move.card, cards=cards & before.unseen, **facts)
    return fault("false-declaration.no-layout", **facts)


def rests_on_hand(deal: Deal, seat: Seat, move: Move) -> bool:
    """Whether a move is allowed only because the player's hand is unseen, and another hand would have it refused."""
    if deal.is_seen(seat) or deal.refusal(seat, move):
        return False
    empty, full = deal.copy(), deal.copy()
    empty.seen = full.seen = True
    empty.hands[seat] = 0
    return bool(empty.refusal(seat, move) or full.refusal(seat, move))


def unseen_parts(deal: Deal) -> list[str]:
    """The parts of the set-up that were given though the known player never saw them. No move is held against them."""
    assert deal.setup.only is not None
    known = deal.as_seen_by(deal.setup.only[0]).setup
    return [part for part in ("kitty", "turned") if getattr(known, part) != getattr(deal.setup, part)]


def _cannot_hold(view: View, seat: Seat, card: Card, facts: dict[str, str]) -> Fault:
    if not view.deal.rules.pack >> card & 1:
        return fault("not-in-pack", card=card, game=view.deal.rules.game)
    if not view.unseen >> card & 1:
        return fault("not-in-hand.seen", card=card, **facts)
    for reason in reasons_about(view, seat):
        if reason.most <= 0 and reason.cards >> card & 1:
            key = "not-in-hand.proved" if reason.trick else "not-in-hand.assumed"
            return fault(key, card=card, trick=reason.trick, earlier=reason.card, **facts)
    return fault("not-in-hand.elsewhere", card=card, **facts)
