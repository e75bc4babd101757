"""Checks what a script says from one player's seat. The referee loads this only for a script that needs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

from replay.analysis.deductions import deduce, is_certain, is_possible, most_telling, trumps_out
from replay.analysis.layouts import UnsolvedError
from replay.analysis.one_hand import impossibility, pass_unseen_exchanges, rests_on_hand
from replay.core import limits
from replay.core.cards import Strain, spread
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
    from replay.analysis.judge import Appraisal, Judge
    from replay.verify.verdict import Answer

_CALLS_SHOWN = 5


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
        if soundness:
            self._judge(Play(move.card) if type(move) is Play else move, soundness == "sound")

    def _judge(self, move: Move, claim: bool) -> None:
        with self._halting():
            judge = self._judge_of_turn(move)
            if not judge.is_solvable:
                raise HaltError(self._deal.solving_refusal() or fault("unsettled.score"), self._index)
            proof = judge.prove(move)
            if proof.choices[move].sound != claim and not is_hurried():
                deaf = self._judge_of_turn(move, "none") if proof.has_heard and not self._record.inference else None
                if deaf is None or (unheard := deaf.prove(move)).choices[move].sound != claim:
                    self._report(_false_claim(move, proof))
                    return
                facts = _figures(move, proof) | {"unheard": _figures(move, unheard)["gap"]}
                self._report(fault(f"calls-ignored.{'sound' if claim else 'unsound'}", **facts))
                judge, proof = deaf, unheard
        asides = self._record.asides
        for place, aside in enumerate(asides):
            # The claim rests on more layouts than a question here does.
            if isinstance(aside, SeatQuestion) and aside.position == self._position and aside.kind in ("sound", "call"):
                answer = cast("Appraisal", aside.answer)
                if move in answer.choices and (answer.view, answer.has_heard) == (proof.view, proof.has_heard):
                    asides[place] = aside._replace(answer=answer.with_verdict(move, claim))
        asides.append(Soundness(self._position, move, claim, judge, proof.with_verdict(move, claim)))

    def _judge_of_turn(self, move: Move | None = None, inference: str | None = None) -> "Judge":
        from replay.analysis.judge import can_judge, judge_at, obstacle_to_call

        deal = self._deal
        self._view_of_turn()
        if deal.phase in (Phase.BIDDING, Phase.NAMING) and (obstacle := obstacle_to_call(deal)):
            raise HaltError(obstacle, self._index)
        if not can_judge(deal) or (move and deal.keeps_turn(move)):
            raise HaltError(fault("unsettled.move"), self._index)
        return judge_at(self._record.position(self._position, inference), self._budget, also=move)

    def ask(self, question: Ask) -> None:
        with self._halting():
            view = self._view_of_turn() if question.kind in ("sound", "call") else self._view(self._viewer())
            answer = self._answer(question, view)
        self._record.asides.append(SeatQuestion(self._position, question.kind, view, answer, {}))

    def _answer(self, question: Ask, view: View) -> "Answer":
        deal = self._deal
        if question.kind == "call":
            if deal.phase not in (Phase.BIDDING, Phase.NAMING):
                raise HaltError(fault("misplaced.no-call-due"), self._index)
            return self._judge_of_turn().appraise()
        if deal.play is None or deal.phase is not Phase.PLAY:
            raise HaltError(fault("misplaced.no-card-due"), self._index)
        if question.kind == "sound":
            appraisal = self._judge_of_turn().appraise()
            if all(choice.sound is not False for choice in appraisal.choices.values()) and not is_hurried():
                self._report(fault("no-wrong-answer.sound"))
            return appraisal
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


def _false_claim(move: Move, proof: "Appraisal") -> Fault:
    sound = proof.choices[move].sound
    key = "unsettled.close" if sound is None else "wrong-claim.is-sound" if sound else "wrong-claim.not-sound"
    return fault(key, **_figures(move, proof))


def _figures(move: Move, proof: "Appraisal") -> dict[str, Any]:
    """The facts of a message about a move: what it gives away, and the figures of the best few moves."""

    def rounded(figure: float) -> float:
        return round(figure, 1 if proof.view.deal.rules.unit == "points" else 2)

    rows = tuple(
        (each, rounded(it.mean.value), it.makes and it.makes.value, it.margin and rounded(it.margin.value))
        for place, (each, it) in enumerate(proof.choices.items())
        if type(each) is Play or place < _CALLS_SHOWN or each == move
    )
    facts = {"move": move, "best": proof.best, "gap": rounded(proof.choices[move].loss.value)}
    return facts | {"tolerance": proof.tolerance, "n": proof.sample.layouts, "choices": rows}
