"""Finds the deals that teach a study: the advice is sound, the other move isn't, and the play shows why."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from replay.analysis.judge import QUICK, Effort, Judge, Position, can_judge, judge_at
from replay.analysis.judge.efforts import LOOKS
from replay.analysis.solver import Solver, values_at
from replay.analysis.studies.cases import Case, cases_in, totals_at
from replay.analysis.studies.outcomes import begun, gain_of, solvable_play, solved
from replay.analysis.studies.plain_player import as_played, free_move, plain_card
from replay.analysis.studies.recipe import MOST_DEALS, Shuffles
from replay.analysis.studies.sight import Onlooker
from replay.core.cards import gather
from replay.core.deal import Deal, Phase
from replay.core.family import new_deal
from replay.core.moves import PASS, Bid, Move, Play
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.notation.study import Study

# The deals are put in order of clarity so many at a time, and the clearest half of them are judged.
_SHORTLIST = 16
# Enough to put deals in order, and to settle a claim that isn't close.
_GLANCE, _PROOF = Effort(16, 300_000, 2_000), LOOKS[:3]
# A smaller difference in card points is lost among the rest.
_FEWEST_POINTS = 5
# A line may stop once it has shown this much of the difference, and goes on showing it.
_SHOWN = 2 / 3


class TeachingDeal(NamedTuple):
    """``played`` has the advised move at ``position`` of its log, and ``aside`` has the other. Both may stop early.

    ``gain`` is what the advice gains as the cards lie.
    """

    case: Case
    played: Deal
    aside: Deal
    gain: float

    @property
    def position(self) -> int:
        return len(self.case.onlooker.deal.log)

    @property
    def tricks(self) -> range:
        """The numbers of those that matter."""
        return range(len(self.case.onlooker.deal.tricks) + 1, len(self.played.tricks) + 1)


class DealSearch:
    """It may raise ``UnsolvedError``. ``troubles`` counts the reasons for which promising deals were turned down."""

    def __init__(self, study: Study, shuffles: Shuffles, rules: Ruleset, budget: int, *, is_unlucky: bool) -> None:
        self._study, self._shuffles, self._rules, self._budget = study, shuffles, rules, budget
        self._sign = -1 if is_unlucky else 1
        self.deals = self.cases = 0
        self.troubles = Counter[str]()

    def found(self, seed: int, patience: int, passes: Callable[[TeachingDeal], bool]) -> Iterator[TeachingDeal]:
        """The clearest that pass the caller's own check. It gives up after turning down ``patience`` in a row."""
        showing, turned_down = self._showing(seed * MOST_DEALS), 0
        while shortlist := sorted(islice(showing, _SHORTLIST), key=self._clarity, reverse=True):
            for rough in shortlist[: _SHORTLIST // 2]:
                if isinstance(polished := self._polished(rough.case), TeachingDeal) and passes(polished):
                    turned_down = 0
                    yield polished
                else:
                    self.troubles[polished if isinstance(polished, str) else "also-sound"] += 1
                    if (turned_down := turned_down + 1) >= patience:
                        return

    def _showing(self, first: int) -> Iterator[TeachingDeal]:
        """The deals in which the advice comes out as it should."""
        tried_since = 0
        for self.deals in range(1, MOST_DEALS + 1):
            for case in cases_in(self._study, self._shuffles, first + self.deals - 1)[:1]:
                self.cases, tried_since = self.cases + 1, tried_since + 1
                if len((case := self._seated(case)).moves) == 2 and (shown := self._shown(case, is_judged=False)):
                    tried_since = 0
                    yield shown
            if tried_since > 10 * _SHORTLIST or (not self.cases and self.deals >= MOST_DEALS // 8):
                return

    def _seated(self, case: Case) -> Case:
        """The same case with the learner in South's seat, or else in the first. A call is compared with a pass."""
        deal, table = case.onlooker.deal, self._rules.table
        turns, setup = table.usual_seat - deal.turn, deal.setup
        hands, picked_up = (
            tuple(it[table.after(seat, -turns)] for seat in table.seats if it) for it in (setup.hands, setup.picked_up)
        )
        turned = setup._replace(dealer=table.after(setup.dealer, turns), hands=hands, picked_up=picked_up)
        onlooker = Onlooker(new_deal(self._rules, turned))
        for seat, move in deal.log:
            onlooker.make(table.after(seat, turns), move)
        may_pass = len(case.moves) == 1 and PASS not in case.moves and not deal.refusal(deal.turn, PASS)
        return case._replace(onlooker=onlooker, moves=(*case.moves, PASS) if may_pass else case.moves)

    def _shown(self, case: Case, *, is_judged: bool) -> TeachingDeal | None:
        before = case.onlooker.deal
        seat, (advised, other) = before.turn, case.moves
        played, aside = self._line(case, advised, seat if is_judged else None), self._line(case, other, None)
        if type(advised) is Bid:
            gain = gain_of(case, played, aside)
        else:
            leads = [ours - theirs for ours, theirs in zip(_running(played, seat), _running(aside, seat), strict=False)]
            gain = leads[-1] if leads else 0
        if not played.tricks or gain * self._sign < (_FEWEST_POINTS if before.rules.unit == "points" else 1):
            return None
        if type(advised) is Play and type(other) is Play:
            # The reader wants to see what becomes of each card that was kept.
            fates = max(
                _trick_of(played, seat, other, len(before.log)), _trick_of(aside, seat, advised, len(before.log))
            )
            last = next(
                it for it in range(fates, len(leads) + 1) if all(lead / gain >= _SHOWN for lead in leads[it - 1 :])
            )
            played, aside = (_cut(line, last) for line in (played, aside))
        return TeachingDeal(case, played, aside, gain)

    def _line(self, case: Case, move: Move, learner: Seat | None) -> Deal:
        """Everyone plays the most natural of the best cards, but a ``learner`` plays none that is unsound."""
        onlooker, solver = begun(case, move), Solver(self._budget)
        while (deal := onlooker.deal).phase is not Phase.OVER:
            if free := free_move(deal):
                onlooker.make(*free)
                continue
            legal = solvable_play(deal).legal()
            best = gather(solved(solver.values(deal.cardplay), self._budget).best) if legal & legal - 1 else legal
            card = plain_card(onlooker.sight(), best)
            better = self._better(deal, Play(card)) if deal.turn == learner else None
            onlooker.make(deal.turn, as_played(deal, better.card if type(better) is Play else card))
        return deal

    def _clarity(self, shown: TeachingDeal) -> float:
        """A large difference that the learner could foresee, and that comes soon. Earlier slips take from it."""
        before, (advised, other) = shown.case.onlooker.deal, map(_bare, shown.case.moves)
        foreseen = float(abs(shown.gain))
        if judge := self._judge(before, only=(advised, other)):
            choices = judge.appraise(_GLANCE).choices
            foreseen = choices[other].loss.value - 3 * choices[advised].loss.value
        cards = before.cards_played()
        values = values_at(before, cards, self._budget)
        slips = sum(max(it.values()) - it[cards[position]] for position, it in values.items() if it)
        # A huge swing teaches no more than a good one, and is less like the usual deal.
        seen = min(abs(shown.gain), shown.played.total / 6)
        return foreseen * seen * seen / (seen + slips) / (len(shown.tricks) + 3)

    def _polished(self, case: Case) -> TeachingDeal | str:
        """The deal with all the learner's moves judged, or else the reason why it won't do."""
        before, (advised, other) = case.onlooker.deal, map(_bare, case.moves)
        if judge := self._judge(before, only=(advised, other) if before.phase is Phase.EXCHANGE else ()):
            if (choices := judge.appraise(QUICK).choices)[advised].sound is False:
                return "not-sound"
            if choices[other].sound:
                return "also-sound"
        earlier = zip(before.positions(), before.log, strict=False)
        if any(seat == before.turn and self._better(deal, move) for deal, (seat, move) in reversed(list(earlier))):
            return "slip"
        if judge and judge.prove(advised, _PROOF).choices[advised].sound is not True:
            return "not-sound"
        if judge and judge.prove(other, _PROOF).choices[other].sound is not False:
            return "also-sound"
        return self._shown(case, is_judged=True) or "slip"

    def _better(self, deal: Deal, move: Move) -> Move | None:
        """The best move, if a quick look shows that this card or call is a mistake."""
        if type(move) not in (Play, Bid) or deal.keeps_turn(move) or (deal.play and deal.play.legal().bit_count() < 2):
            return None
        appraisal = judge.appraise(QUICK) if (judge := self._judge(deal)) else None
        return appraisal.best if appraisal and appraisal.choices[_bare(move)].sound is False else None

    def _judge(self, deal: Deal, only: Sequence[Move] = ()) -> Judge | None:
        totals = totals_at(self._study.totals, deal)
        return judge_at(Position.of(deal, totals=totals), self._budget, only=only) if can_judge(deal) else None


def _bare(move: Move) -> Move:
    return Play(move.card) if type(move) is Play else move


def _running(deal: Deal, seat: Seat) -> list[int]:
    """What a player's side has after each trick."""
    side, is_in_points = deal.sides.side_of[seat], deal.rules.unit == "points"
    won = [(it.points if is_in_points else 1) * (deal.sides.side_of[it.winner] == side) for it in deal.tricks]
    return list(accumulate(won, initial=deal.counts_by(deal.sides)[side] - sum(won)))[1:]


def _trick_of(deal: Deal, seat: Seat, move: Play, after: int) -> int:
    """The number of the trick to which a player next plays this card."""
    positions = deal.positions()
    played = (
        at for at, card in deal.cards_played().items() if at > after and (deal.log[at][0], card) == (seat, move.card)
    )
    return len(positions[next(played, after)].tricks) + 1


def _cut(deal: Deal, last: int) -> Deal:
    """Up to the end of this trick. One more trick would end the deal, so that is never left out."""
    return deal if last >= len(deal.tricks) - 1 else next(it for it in deal.positions() if len(it.tricks) == last)
