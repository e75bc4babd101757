"""Checks what a script says from one player's seat. The referee loads this only for a script that needs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from replay.analysis.deductions import deduce, is_certain, is_possible, most_telling, trumps_out
from replay.analysis.layouts import UnsolvedError
from replay.analysis.one_hand import impossibility, pass_unseen_exchanges, rests_on_hand
from replay.core import limits
from replay.core.cards import Card, Strain, spread
from replay.core.deal import Deal, Phase
from replay.core.holdings import in_brief
from replay.core.moves import Exchange, Move, Play
from replay.core.problems import Fault, fault
from replay.core.progress import is_hurried
from replay.core.table import Seat
from replay.core.view import View, among, holdings_assumed, view_of
from replay.notation.statements import Ask, Assume, Known
from replay.verify.halt import HaltError, require_hand, seat_at
from replay.verify.verdict import Assumed, Record, SeatQuestion, Soundness

if TYPE_CHECKING:
    from replay.analysis.judge.cards import CardAdvice
    from replay.verify.verdict import Answer


class OneSeat:
    """Works on one statement, at ``index``, where the record now stands. A false claim goes to ``report``."""

    def __init__(self, record: Record, index: int, budget: int | None, report: Callable[[Fault], None]) -> None:
        self._report = report
        self._record, self._deal, self._index, self._budget = record, record.deal, index, budget
        self._position = len(record.deal.log)
        self._assumed = record.assumed_at(self._position)

    def assume(self, statement: Assume) -> None:
        deal, seat = self._deal, self._holder(statement)
        if len(self._assumed) >= limits.ASSUMPTIONS:
            raise HaltError(fault("limit.assumptions", most=limits.ASSUMPTIONS), self._index)
        assumed = in_brief([*self._assumed, (seat, statement.holds)])
        with self._halting():
            if not is_possible(_blank_view(deal), *holdings_assumed(deal, assumed)):
                key = "wrong-claim.contradiction" if self._assumed else "wrong-claim.impossible"
                raise HaltError(fault(key), self._index, "value")
            if deal.setup.only and not is_possible(view_of(deal, deal.setup.only[0], assumed)):
                viewer = deal.table.names[deal.setup.only[0]]
                raise HaltError(fault("wrong-claim.seen-otherwise", viewer=viewer), self._index, "value")
        aside = Assumed(self._position, seat, statement.holds, self._index, {})
        if deal.play and (false := _untrue(deal, aside)):
            self._report(false)
        else:
            self._record.assumptions += (aside,)
            self._record.asides.append(aside)

    def check_if_early(self, assumed: Assumed) -> None:
        """An assumption that was made before the play can be checked only once the line is over."""
        if assumed.statement in self._record.statements and (false := _untrue(self._deal, assumed)):
            self._report(false)

    def known(self, claim: Known) -> None:
        deal, seat = self._deal, self._holder(claim)
        if claim.holds.suit == "trumps" and deal.strain is None:
            raise HaltError(fault("misplaced.no-trumps-yet"), self._index, "value")
        with self._halting():
            view = self._view(self._viewer())
            holdings = list(claim.holds.holdings(seat, deal.rules.ranking(deal.strain or Strain.NO_TRUMP), ""))
            if all(is_certain(view, holding) for holding in holdings):
                return
            may_be = seat != view.seat and is_possible(view, *holdings)
        key, names = "wrong-claim.not-known" if may_be else "wrong-claim.known-false", deal.table.names
        self._report(fault(key, viewer=names[view.seat], player=names[seat]))

    def before_move(self, seat: Seat, move: Move, soundness: str) -> None:
        """Judges what the engine can't. A move that the engine refuses is left to it."""
        deal = self._deal
        if deal.refusal(seat, move):
            if type(move) is Exchange and move.cards and (seat, Exchange(move.verb, ())) in deal.log:
                raise HaltError(
                    fault("misplaced.unseen-exchange", viewer=deal.table.names[self._viewer()]), self._index
                )
            return
        with self._halting():
            if deal.setup.only and (refusal := impossibility(deal, seat, move, self._assumed)):
                raise HaltError(refusal, self._index, "value")
        if soundness and type(move) is Play:
            self._judge(move.card, soundness)

    def _judge(self, card: Card, claim: str) -> None:
        from replay.analysis.judge.advisers import card_adviser

        with self._halting():
            view = self._view_of_turn()
            advice = card_adviser(self._deal, self._assumed, self._budget).settled([card])
        if is_hurried():
            advice = advice._replace(
                choices=advice.choices | {card: advice.choices[card]._replace(sound=claim == "sound")}
            )
        if (sound := advice.choices[card].sound) == (claim == "sound"):
            self._record.asides.append(Soundness(self._position, card, view, advice))
            return
        key = "unsettled.close" if sound is None else "wrong-claim.is-sound" if sound else "wrong-claim.not-sound"
        self._report(_with_figures(key, self._deal, card, advice))

    def ask(self, question: Ask) -> None:
        with self._halting():
            view = self._view_of_turn() if question.kind in ("sound", "call") else self._view(self._viewer())
            answer = self._answer(question, view)
        self._record.asides.append(SeatQuestion(self._position, question.kind, view, answer, {}))

    def _answer(self, question: Ask, view: View) -> "Answer":
        deal = self._deal
        if question.kind == "call":
            from replay.analysis.judge.advisers import call_adviser
            from replay.analysis.judge.calls import obstacle_to_call

            if obstacle := obstacle_to_call(deal):
                raise HaltError(obstacle, self._index)
            return call_adviser(deal, self._assumed, self._budget).chances()
        if deal.play is None or deal.phase is not Phase.PLAY:
            raise HaltError(fault("misplaced.no-card-due"), self._index)
        if question.kind == "sound":
            from replay.analysis.judge.advisers import card_adviser

            advice = card_adviser(deal, self._assumed, self._budget).for_a_question()
            if all(choice.sound is not False for choice in advice.choices.values()):
                self._report(fault("no-wrong-answer.sound"))
            return advice
        if question.kind == "trumps":
            if not deal.play.ranking.trumps:
                raise HaltError(fault("misplaced.no-trumps"), self._index, "value")
            return trumps_out(view)
        seat = most_telling(view) if question.seat is None else seat_at(deal.table, question.seat, self._index)
        if seat == view.seat or seat in deal.sitting_out:
            raise HaltError(fault("misplaced.own-hand", player=deal.table.names[seat]), self._index, "seat")
        return deduce(view, seat)

    def after_move(self) -> None:
        """For a deal with one known hand."""
        deal = self._deal
        if deal.took_kitty and deal.bidder is not None and deal.is_seen(deal.bidder) and not deal.setup.kitty:
            raise HaltError(fault("incomplete.kitty", player=deal.table.names[deal.bidder]), self._index)
        pass_unseen_exchanges(deal)
        if unknowable := deal.unknowable():
            raise HaltError(unknowable, self._index)

    def refusal(self, seat: Seat, move: Move) -> Fault | None:
        """What refuses a move in a deal with one known hand. It halts if that depends on cards which are unseen."""
        deal = self._deal
        if not rests_on_hand(deal, seat, move):
            return deal.refusal(seat, move)
        with self._halting():
            if (refusal := impossibility(deal, seat, move, self._assumed)) is None:
                require_hand(deal, seat, self._index)
        return refusal

    def require_known_moves(self) -> None:
        """Halts if the moves that are open to the player in turn depend on cards which are unseen."""
        deal = self._deal
        if any(rests_on_hand(deal, deal.turn, move) for move in deal.moves()):
            require_hand(deal, deal.turn, self._index)

    def _holder(self, statement: Assume | Known) -> Seat:
        deal = self._deal
        for position, card in enumerate(statement.holds.cards):
            if not deal.rules.pack >> card & 1:
                raise HaltError(fault("not-in-pack", card=card, game=deal.rules.game), self._index, position)
        if not deal.seen and not deal.setup.only:
            raise HaltError(fault("incomplete.hands"), self._index)
        return seat_at(deal.table, statement.seat, self._index)

    def _viewer(self) -> Seat:
        return self._deal.setup.only[0] if self._deal.setup.only else self._deal.turn

    def _view_of_turn(self) -> View:
        if self._deal.play and (refusal := self._deal.solving_refusal()):
            raise HaltError(refusal, self._index)
        return self._view(self._deal.turn)

    def _view(self, seat: Seat) -> View:
        require_hand(self._deal, seat, self._index)
        view = view_of(self._deal, seat, self._assumed)
        if not is_possible(view):
            raise HaltError(fault("wrong-claim.seen-otherwise", viewer=self._deal.table.names[seat]), self._index)
        return view

    @contextmanager
    def _halting(self) -> Iterator[None]:
        try:
            yield
        except UnsolvedError as error:
            raise HaltError(error.fault, self._index) from error


def _untrue(deal: Deal, assumed: Assumed) -> Fault | None:
    """How the real hand differs from an assumption, when the play began or else now."""
    if not deal.is_seen(assumed.seat):
        return None
    start = next(position for position in deal.positions() if position.play or position is deal)
    hand = start.hands[assumed.seat]
    for holding in holdings_assumed(start, [(assumed.seat, assumed.holds)]):
        if not holding.least <= (held := among(hand, holding.cards)).bit_count() <= holding.most:
            key = "wrong-claim.assumed" if held else "wrong-claim.assumed-none"
            return fault(key, player=deal.table.names[assumed.seat], cards=spread(held))
    return None


def _blank_view(deal: Deal) -> View:
    """What is known before any card is seen."""
    return View(deal, 0, 0, 0, deal.rules.pack, (deal.setup.size,) * len(deal.table.seats), ())


def _with_figures(key: str, deal: Deal, card: Card, advice: "CardAdvice") -> Fault:
    def rounded(figure: float) -> float:
        return round(figure, 1 if deal.rules.unit == "points" else 2)

    gap = rounded(advice.choices[advice.best].merit.value - advice.choices[card].merit.value)
    rows = tuple(
        (each, rounded(it.mean.value), it.makes and it.makes.value, it.margin and rounded(it.margin.value))
        for each, it in advice.choices.items()
    )
    facts = {"card": card, "best": advice.best, "gap": gap}
    return fault(key, tolerance=advice.tolerance, n=advice.layouts, choices=rows, **facts)
