"""Follows one deal of a script, statement by statement."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import TYPE_CHECKING, Any

from replay.core.cards import gather
from replay.core.deal import Phase
from replay.core.family import new_deal
from replay.core.match import Match
from replay.core.moves import PASS, Contract, Play
from replay.core.play import Cardplay, PlayedTrick
from replay.core.problems import Fault, Problem, fault
from replay.notation.statements import (
    Act,
    AllPass,
    Ask,
    Assume,
    BestPlay,
    Claim,
    Comment,
    Counter,
    Figures,
    Known,
    Legal,
    LegalMoves,
    NeedsClaim,
    Note,
    Part,
    ResultClaim,
    ScoreItem,
    TrickNumber,
    TricksTaken,
    WhatIf,
    WinnerClaim,
    WonBy,
)
from replay.verify.claims import Falsehood, Slips, check_claim, check_won_by, require_statement
from replay.verify.halt import HaltError, require_hand, seat_at, side_at
from replay.verify.judgements import Pending, play_out, settle
from replay.verify.legal_moves import check_legal, check_legal_moves
from replay.verify.notes import add_notes
from replay.verify.outline import Passage
from replay.verify.score_only import agreed_score, enter_taken, gives_points
from replay.verify.setting_out import set_out
from replay.verify.side_lines import open_side_line
from replay.verify.table_rows import TableRows
from replay.verify.verdict import Judgement, Mistake, Question, Record, Verdict, depth_of

if TYPE_CHECKING:
    from replay.verify.seat_claims import OneSeat


class Referee:
    """Makes the moves and checks the claims. A false claim is noted in the verdict; anything else wrong halts."""

    def __init__(
        self,
        verdict: Verdict,
        match: Match,
        passage: Passage,
        budget: int | None,
        slips: Slips,
        rows: TableRows | None = None,
    ) -> None:
        self.verdict, self.match, self.passage, self.budget = verdict, match, passage, budget
        setup, dealer_known = set_out(passage, match)
        self.deal = new_deal(match.rules, setup)
        self.record = Record(self.deal, range(passage.start, passage.end), match.totals, dealer_known=dealer_known)
        self.record.is_filled_in = passage.facts.get("deal") in verdict.script.filled_in
        self.record.inference = verdict.inference
        verdict.records.append(self.record)
        self.slips, self.rows = slips, rows
        self.trick_number = 0
        self.is_side_line = False
        self.pending: list[Pending] = []

    def run(self) -> None:
        try:
            self._follow()
        finally:
            for assumed in self.record.assumptions:
                self._one_seat(assumed.statement).check_if_early(assumed)
            if self.pending:
                for unsound, index in settle(self.record, self.pending, self.budget):
                    self._report(unsound, index, "value")

    def _follow(self) -> None:
        passage, deal, statements = self.passage, self.deal, self.passage.statements
        stop = passage.facts.get("stop", passage.end)
        if "contract" in passage.facts:
            self._make(passage.act(passage.facts["contract"]), passage.facts["contract"])
        seat_named, seen = deal.table.seat_named, deal.seen
        for index in passage.own(stop):
            statement = statements[index]
            if type(statement) is Act:
                # A plain legal card, in a trick that has room for it, is most of any script.
                (name, move, mark, soundness), play = statement, deal.play
                has_room = play and len(play.tricks) < self.trick_number
                is_plain = type(move) is Play and has_room and seen and not mark and not soundness
                if is_plain and not deal.make(seat_named.get(name, -1) if name else deal.turn, move):
                    continue
                if type(move) is not Contract:
                    self._make(statement, index)
            elif handle := _HANDLERS.get(type(statement)):
                handle(self, statement, index)
        if deal.phase is Phase.OVER or (stop == passage.end and not self.is_side_line):
            self._close(passage.last if deal.phase is not Phase.OVER else stop)
        if stop < passage.end:
            self._after_stop(stop)
        if self.record.checked == "full" and not self.is_side_line and self._size_is_assumed():
            self._report(fault("size-assumed", n=deal.setup.size), passage.last, "whole")

    def _what_if(self, opening: WhatIf, index: int) -> None:
        """A copy of this referee follows the side line, so whatever it comes to hold ends with the line."""
        line = self.passage.lines[index]
        record = open_side_line(self.record, self.passage, index, opening.name)
        referee = copy(self)
        referee.passage, referee.record, referee.deal, referee.match = line, record, record.deal, copy(self.match)
        referee.is_side_line, referee.pending = True, []
        referee.run()

    def _best_play(self, statement: BestPlay, index: int) -> None:
        self._play(index)
        if unsolved := play_out(self.record, self.budget):
            raise HaltError(unsolved, index)
        self.trick_number = len(self.deal.tricks)

    def _after_stop(self, stop: int) -> None:
        statements = self.passage.statements
        for index in range(stop + 1, self.passage.end if self.is_side_line else len(statements)):
            if type(statements[index]) not in (Note, Comment):
                raise HaltError(fault("misplaced.after-stop"), index)
            if type(statements[index]) is Note:
                self._note(statements[index], index)

    def _size_is_assumed(self) -> bool:
        """Then a file that was cut off between two tricks would read as a smaller deal."""
        passage = self.passage
        is_stated = passage.hands or not passage.facts.keys().isdisjoint(("deal", "cards", "result"))
        return not is_stated and len(set(self.deal.rules.schedule)) > 1

    def _report(self, false: Fault, index: int, part: Part) -> None:
        self.verdict.problems.append(Problem(false, self.verdict.script.place(index, part)))

    def _judge(self, falsehood: Falsehood, index: int) -> None:
        if falsehood:
            self._report(falsehood[0], index, falsehood[1])

    def _seat(self, name: str | None, index: int) -> int:
        return self.deal.turn if name is None else seat_at(self.deal.table, name, index)

    def _make(self, act: Act, index: int) -> None:
        deal, move = self.deal, act.move
        if type(move) is Contract and deal.setup.score_only and act.seat not in (None, *deal.table.names):
            seat, *partners = deal.columns.members[side_at(deal.table, act.seat or "", index, "seat")]
            move = move._replace(by_side=bool(partners))
        else:
            seat = self._seat(act.seat, index)
        if deal.setup.score_only and type(move) is Play:
            raise HaltError(fault("misplaced.taken"), self.passage.facts.get("taken", index))
        if type(move) is Play and deal.phase is Phase.PLAY and len(deal.tricks) >= self.trick_number:
            if self.verdict.script.has_headings:
                raise HaltError(fault("trick-number.full", trick=self.trick_number, due=len(deal.tricks) + 1), index)
            self.trick_number = len(deal.tricks) + 1
        if (act.mark or act.soundness) and self._lacks_solver(index):
            act = Act(act.seat, move)
        if deal.setup.only or act.soundness:
            self._one_seat(index).before_move(seat, move, act.soundness)
        if refusal := deal.make(seat, move):
            raise HaltError(refusal, index, "seat" if refusal.code == "out-of-turn" else "value")
        if deal.setup.only:
            self._one_seat(index).after_move()
        if act.mark and type(move) is Play:
            self.record.asides.append(Judgement(len(deal.log) - 1, act.mark))
            self.pending.append(Pending(index, len(deal.log) - 1, move.card, act.mark))

    def _trick(self, heading: TrickNumber, index: int) -> None:
        deal, play = self.deal, self.deal.play
        if deal.phase is Phase.OVER:
            raise HaltError(deal.unfinished(), index)
        if play and play.trick:
            raise HaltError(deal.unfinished(), index)
        if heading.number != (due := len(play.tricks) + 1 if play else 1):
            raise HaltError(fault("trick-number", due=due, found=heading.number), index, "value")
        self.trick_number = heading.number
        if self.rows:
            self.rows.put_in_order(self.passage, index, deal)

    def _last_trick(self, index: int) -> PlayedTrick:
        """The trick of the open section, which must be complete."""
        play = self.deal.play
        if not self.trick_number:
            raise HaltError(fault("misplaced.no-trick"), index)
        if not play or len(play.tricks) < self.trick_number:
            raise HaltError(self.deal.unfinished(), index)
        return play.tricks[-1]

    def _play(self, index: int) -> Cardplay:
        """The play, in which a card must be due."""
        if self.deal.play is None or self.deal.phase is not Phase.PLAY:
            raise HaltError(fault("misplaced.no-card-due"), index)
        require_hand(self.deal, self.deal.turn, index)
        return self.deal.play

    def _won_by(self, claim: WonBy, index: int) -> None:
        if falsehood := check_won_by(self.deal, self._last_trick(index), claim, index):
            self._judge(falsehood, index)

    def _legal(self, claim: Legal, index: int) -> None:
        if self._play(index).legal() != gather(set(claim.cards)) or claim.announced:
            self._judge(check_legal(self.deal, claim), index)

    def _legal_moves(self, claim: LegalMoves, index: int) -> None:
        if self.deal.phase in (Phase.EXCHANGE, Phase.PLAY):
            require_hand(self.deal, self.deal.turn, index)
        if self.deal.setup.only:
            self._one_seat(index).require_known_moves()
        self._judge(check_legal_moves(self.deal, claim), index)

    def _counter(self, claim: Counter, index: int) -> None:
        deal, seat = self.deal, self._seat(claim.seat, index)
        if type(claim.move) is Play:
            require_hand(deal, seat, index)
        if (refusal := (self._one_seat(index) if deal.setup.only else deal).refusal(seat, claim.move)) is None:
            self._report(fault("wrong-claim.allowed", player=deal.table.names[seat], move=claim.move), index, "value")
            return
        if claim.because not in (None, refusal.code):
            self._report(fault("wrong-claim.because", rule=refusal.code, word=claim.because), index, "because")
        self.record.asides.append(Mistake(len(deal.log), seat, claim.move, refusal, {}))

    def _ask(self, ask: Ask, index: int) -> None:
        position = len(self.deal.log)
        if ask.kind in ("best", "sound", "call") and self._lacks_solver(index):
            return
        if ask.kind in ("sound", "call", "known", "trumps"):
            self._one_seat(index).ask(ask)
            return
        if ask.kind in ("legal", "best"):
            self._play(index)
            self.pending += [Pending(index, position)] if ask.kind == "best" else []
        else:
            self._last_trick(index)
            if ask.kind == "points":
                require_statement(self.deal, "points", index, "value")
        self.record.asides.append(Question(position, ask.kind, {}))

    def _lacks_solver(self, index: int) -> bool:
        """Whether this computer can't run the solver. The statement that needs it then gets a warning."""
        from replay.analysis.solver import has_solver

        if not has_solver():
            self._report(fault("unchecked.no-solver"), index, "whole")
        return not has_solver()

    def _one_seat(self, index: int) -> "OneSeat":
        from replay.verify.seat_claims import OneSeat

        return OneSeat(self.record, index, self.budget, lambda false: self._report(false, index, "value"))

    def _all_pass(self, passes: AllPass, index: int) -> None:
        self._make(Act(None, PASS), index)
        while self.deal.phase is Phase.BIDDING:
            self._make(Act(None, PASS), index)

    def _note(self, note: object, index: int) -> None:
        add_notes(self.verdict, self.record, self.passage.statements, index)

    def _taken(self, taken: TricksTaken, index: int) -> None:
        # Where the points are given first, they have brought the tricks in with them.
        if self.deal.taken is None or not self.deal.setup.score_only or self.deal.rules.unit != "points":
            enter_taken(self.deal, self.passage, index)

    def _claim(self, claim: Claim, index: int) -> None:
        if type(claim) is ResultClaim and claim.result == "thrown in":
            self.deal.throw_in_unseen()
        if self.deal.setup.score_only and self.deal.phase is Phase.PLAY and gives_points(self.passage, self.deal.rules):
            enter_taken(self.deal, self.passage, index)
        self._close(index)
        slips = self.slips.copy() if self.is_side_line else self.slips
        self._judge(check_claim(self.record, claim, index, slips), index)

    def _close(self, index: int) -> None:
        """Enters the deal in the match, once. It must be over by this statement, unless its score was agreed."""
        deal, record, match, passage = self.deal, self.record, self.match, self.passage
        if record.checked != "partial":
            return
        is_agreed = "agreed" in passage.figures and deal.setup.leader is None
        if deal.phase is not Phase.OVER:
            if max([*passage.acts[-1:], passage.facts.get("taken", 0) if is_agreed else 0]) > index:
                raise HaltError(fault("misplaced.result"), index)
            if not is_agreed:
                raise HaltError(deal.unfinished(), index)
        if is_agreed:
            deal.agreed = agreed_score(deal, passage)
        record.checked = depth_of(deal)
        if deal.setup.only and deal.play and not self.is_side_line:
            from replay.analysis.one_hand import unseen_parts

            for part in unseen_parts(deal):
                unseen = fault("unchecked.unseen", viewer=deal.table.names[deal.setup.only[0]])
                self._report(unseen, passage.facts[part], "whole")
        if deal.score is None:
            return
        match.record(deal)
        record.totals, record.winners = match.totals, match.winners
        if not record.dealer_known:
            match.dealer = None


_HANDLERS: Mapping[type, Callable[[Referee, Any, int], None]] = {
    TrickNumber: Referee._trick,
    WonBy: Referee._won_by,
    Legal: Referee._legal,
    LegalMoves: Referee._legal_moves,
    Counter: Referee._counter,
    Ask: Referee._ask,
    Assume: lambda referee, assume, index: referee._one_seat(index).assume(assume),
    Known: lambda referee, claim, index: referee._one_seat(index).known(claim),
    AllPass: Referee._all_pass,
    Note: Referee._note,
    WhatIf: Referee._what_if,
    BestPlay: Referee._best_play,
    TricksTaken: Referee._taken,
    **dict.fromkeys((Figures, ScoreItem, NeedsClaim, ResultClaim, WinnerClaim), Referee._claim),
}
