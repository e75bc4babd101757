"""Entering a deal by tapping, up to its first call: the hands, and the cards that were turned."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from replay.apps.editor.card_picker import cards_among, pick
from replay.apps.editor.move_entry import book_for, shown
from replay.apps.game_choice import rules_of
from replay.apps.play.game import PlayedGame
from replay.apps.replies import EntryReply, RequestData
from replay.apps.request import Request, malformed
from replay.apps.scene import table_of
from replay.core.cards import Card, Cards, gather, is_joker, remove, spread
from replay.core.family import new_deal
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat
from replay.i18n.sentence import plain


class _Due(NamedTuple):
    """The cards that are to be picked next. ``key`` ends the name of their message."""

    key: str
    among: Cards
    n: int
    player: str = ""
    may_skip: bool = False


class _Piles:
    """The cards that the reader has picked so far, in the order that they were asked for."""

    def __init__(self, piles: list[list[str]]) -> None:
        self._piles: Iterator[list[str]] = iter(piles)

    def take(self, due: _Due) -> tuple[Card, ...] | None:
        if (names := next(self._piles, None)) is None:
            return None
        cards = cards_among(names, due.among)
        if len(cards) != due.n and (cards or not due.may_skip):
            raise malformed("cards")
        return cards


class SeatsReply(TypedDict):
    seats: list[str]
    usual: Seat


def seats(request: Request) -> SeatsReply:
    """The players' names at a table, and the seat that a reader usually takes."""
    table, speaker = rules_of(request).table, request.speaker()
    return {"seats": [plain(speaker.show(it, "seat")) for it in table.names], "usual": table.usual_seat}


def deal_out(request: Request) -> EntryReply:
    """Asks for the next of the ``piles``, or gives the script once it has them all.

    The reader sat in the ``seat``, and knows only that hand unless it is a deal with ``all_hands``.
    """
    rules = rules_of(request)
    size, dealer = request.one_of("size", rules.schedule), request.one_of("dealer", rules.table.seats)
    piles = request.piles if request.cards is None else [*request.piles, request.cards]
    seat, all_hands = request.one_of("seat", rules.table.seats), request.all_hands
    found = _set_up(rules, Setup(dealer, size, None), seat, _Piles(piles), all_hands=all_hands)
    if isinstance(found, Setup):
        deal = new_deal(rules, found)
        return shown(deal, PlayedGame(rules, [deal], seat).script(), request)
    book = book_for(rules, request)
    prompt = book.say(f"editor.pick.{found.key}", n=found.n, player=found.player)
    again: RequestData = {"action": "deal-out", "game": rules.game, "players": len(rules.table.seats), "size": size}
    again |= {"dealer": dealer, "seat": seat, "all_hands": all_hands, "piles": piles}
    return {
        "pick": {**pick(prompt, found.among, found.n, again, rules), "may_skip": found.may_skip},
        "table": table_of(new_deal(rules, Setup(dealer, size, None)), book, seat),
    }


def _set_up(rules: Ruleset, setup: Setup, first: int, piles: _Piles, *, all_hands: bool) -> Setup | _Due:
    left, hands, later = rules.pack, [0] * len(rules.table.seats), [0] * len(rules.table.seats)
    for seat in rules.table.round_from(first) if all_hands else [first]:
        due = _Due("hand", left, setup.size, rules.table.names[seat])
        if (cards := spread(left) if left.bit_count() == setup.size else piles.take(due)) is None:
            return due
        hands[seat], left = gather(cards), remove(left, cards)
        if rules.seen_at_call and (seat == first or rules.parts_hands):
            due = _Due("later", hands[seat], setup.size - rules.seen_at_call, due.player, not rules.parts_hands)
            if (cards := piles.take(due)) is None:
                return due
            later[seat] = gather(cards)
    setup = setup._replace(picked_up=tuple(later) if any(later) else ())
    if all_hands:
        setup = setup._replace(hands=tuple(hands), kitty=left if "kitty" in rules.statements else 0)
    else:
        setup = setup._replace(only=(first, hands[first]))
    return _turned(rules, setup, left, piles) if "turned" in rules.statements else setup


def _turned(rules: Ruleset, setup: Setup, left: Cards, piles: _Piles) -> Setup | _Due:
    """Cards are turned until the rules are content. If the whole pack is dealt, one is cut from it instead."""
    if not rules.undealt(setup.size):
        left = gather(card for card in spread(rules.pack) if not is_joker(card))
    while not setup.turned or (rules.turned_refusal(setup) and len(setup.turned) < rules.undealt(setup.size)):
        due = _Due("next-turned" if setup.turned else "turned", left, 1)
        if (cards := piles.take(due)) is None:
            return due
        setup, left = setup._replace(turned=(*setup.turned, *cards)), remove(left, cards)
    return setup
