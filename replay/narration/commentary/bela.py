"""The commentary on a deal of Bela."""

from collections.abc import Iterator

from replay.cards import gather, spread
from replay.engine.score import add_up
from replay.engine.table import Seat
from replay.games.bela.deal import BelaDeal
from replay.games.bela.declarations import Declaration, Declared
from replay.games.bela.scoring import announced
from replay.moves import PASS, Declare, Move, Play
from replay.narration.commentary.commentator import Commentator
from replay.narration.commentary.outlook import play_of
from replay.narration.commentary.step import Step
from replay.narration.commentary.tricks import worth
from replay.narration.sentence import Sentence

# What each place of a declaration's strength compares. Equals go by their seats.
_TIE_BREAKS = ("points", "four", "longer", "higher")


def _callers(deal: BelaDeal) -> int:
    assert deal.bidder is not None
    return deal.table.side_of[deal.bidder]


def _at_stake(deal: BelaDeal) -> int:
    """All that the tricks are worth, and what has been announced so far."""
    return sum(play_of(deal).ranking.points) + deal.rules.play.last_trick + sum(i.points for i in announced(deal))


def _over_half(total: int) -> int:
    return total // 2 + 1


class BelaCommentator(Commentator[BelaDeal]):
    _decided = False
    _silent_bela: Seat | None = None

    def opening(self, deal: BelaDeal) -> Iterator[Step]:
        yield self.voice.step("deal", deal, None, self.dealt(deal), self.voice.once("bela.about"), self.gaps(deal))

    def before_play(self, before: BelaDeal, after: BelaDeal, seat: Seat, move: Move) -> Iterator[Step]:
        voice = self.voice
        if isinstance(move, Declare):
            yield self._declaration(before, after)
        elif move == PASS:
            key = "bela.dealer-next" if after.turn == after.setup.dealer else "bela.pass"
            said = voice.vary(key, player=after.turn)
            yield voice.step("bid", after, seat, voice.say("call.pass", player=seat), said, rules=["calling"])
        else:
            yield self._call(before, after, seat)
            yield self._contract(after, seat)

    def _call(self, before: BelaDeal, deal: BelaDeal, seat: Seat) -> Step:
        voice, ranking = self.voice, play_of(deal).ranking
        forced = seat == deal.setup.dealer and before.log
        said = voice.say("bela.forced" if forced else "bela.call", player=seat, suit=deal.strain)
        trumps = ranking.sort(deal.hands[seat] & ranking.trumps) if deal.seen and not self.is_ending else []
        holding = voice.say("holds.trumps", player=seat, n=len(trumps), cards=trumps) if trumps else ()
        headline = voice.say("bela.calls", player=seat, suit=deal.strain)
        rules = [] if self.is_ending else ["calling"]
        return voice.step("bid", deal, seat, headline, said, rules=rules, noticed=[holding])

    def _contract(self, deal: BelaDeal, seat: Seat) -> Step:
        voice, total = self.voice, _at_stake(deal)
        needs = voice.say("bela.needs", side=voice.team(seat), needs=_over_half(total), n=total)
        ranking = voice.say("bela.ranking", trumps=play_of(deal).ranking.suits[0])
        headline = voice.say("trumps.are", suit=deal.strain)
        said = ranking, () if self.is_ending else needs
        return voice.step("contract", deal, seat, headline, *said, rules=["card-points"])

    def _named(self, declaration: Declaration) -> Sentence:
        return self.voice.phrase(f"bela.a-{declaration.kind}", cards=declaration.cards)

    def _declaration(self, before: BelaDeal, after: BelaDeal) -> Step:
        voice, made = self.voice, after.declared[-1]
        seat, declaration = made
        headline = voice.say("bela.declares", player=seat, declaration=self._named(declaration))
        if declaration.kind == "belot":
            return voice.step("declare", after, seat, headline, voice.say("bela.belot", n=declaration.points))
        said = voice.say("bela.worth", n=declaration.points), self._contest(made, before.best_declaration(), after)
        return voice.step("declare", after, seat, headline, *said, rules=["declarations"])

    def _contest(self, made: Declared, best: Declared | None, deal: BelaDeal) -> Sentence:
        if best is None:
            return self.voice.say("bela.contest-open")
        if best.seat in self.voice.team(made.seat):
            return self.voice.say("bela.contest-adds")
        pairs = zip(_TIE_BREAKS, made.declaration.strength, best.declaration.strength, strict=True)
        why = next((name for name, ours, theirs in pairs if ours != theirs), "seat")
        key = "bela.contest-won" if deal.best_declaration() == made else "bela.contest-lost"
        return self.voice.say(key, player=best.seat, why=self.voice.phrase(f"bela.by-{why}"))

    def first_lead(self, deal: BelaDeal) -> Sentence:
        return self.voice.say("bela.first-lead", player=deal.turn)

    def card(self, before: BelaDeal, after: BelaDeal, move: Play) -> Step:
        voice, seat, step = self.voice, before.turn, super().card(before, after, move)
        noticed, pair = [self._undeclared(before, seat)], before.bela_cards
        facts = {"player": seat, "card": move.card, "cards": spread(pair)[::-1], "n": self.settings["bela"]}
        if move.bela:
            headline, said = voice.say("bela.announces", **facts), voice.say("bela.announced", **facts)
            announcing = voice.step("card", after, seat, headline, said, *step.explanation[:1], rules=["bela"])
            step = announcing._replace(private=step.private, rules=announcing.rules + step.rules)
            noticed += [self._needs_now(after)] if before.tricks and not self.is_ending else []
        elif pair >> move.card & 1 and not pair & ~before.hands[seat] and not self.is_ending:
            self._silent_bela = seat
            noticed.append(voice.say("bela.unannounced", **facts))
        return step._replace(noticed=tuple(filter(None, noticed)))

    def _undeclared(self, deal: BelaDeal, seat: Seat) -> Sentence:
        if deal.tricks or not (unsaid := deal.declarable(seat)):
            return ()
        best = deal.rules.declarations[gather(unsaid[0].cards)]
        return self.voice.say("bela.undeclared", player=seat, declaration=self._named(best), n=best.points)

    def _needs_now(self, deal: BelaDeal) -> Sentence:
        total = _at_stake(deal)
        return self.voice.say(
            "bela.needs-now", side=deal.table.members[_callers(deal)], needs=_over_half(total), n=total
        )

    def won(self, deal: BelaDeal) -> Sentence:
        return self.voice.vary("won.points", player=deal.tricks[-1].winner, n=deal.tricks[-1].points)

    def tally(self, deal: BelaDeal) -> Sentence:
        return worth(self.voice, deal)

    def settled(self, deal: BelaDeal, sweeper: Seat | None) -> Iterator[Sentence]:
        if self.is_ending or self._decided:
            return
        voice, callers = self.voice, _callers(deal)
        declared = add_up(announced(deal), deal.table)
        total = _at_stake(deal)
        facts = {"side": deal.table.members[callers], "needs": _over_half(total), "n": total}
        if len(deal.tricks) == 1 and (best := deal.best_declaration()):
            counted = sum(item.points for item in announced(deal) if item.key != "bela")
            yield voice.say("bela.contest-over", side=voice.team(best.seat), n=counted)
        if len(deal.tricks) == 1 and any(declared):
            yield self._needs_now(deal)
        own = [points + bonus for points, bonus in zip(deal.points_by_side(), declared, strict=True)]
        left, has_trick = total - sum(own), [bool(tricks) for tricks in deal.tricks_by_side()]
        if sweeper is not None:
            own[deal.table.side_of[sweeper]] += left
            left = 0
        # A side without a trick can still lose its declarations, and a bela can still be announced.
        most = [points + left + self._bela_to_come(deal, side) for side, points in enumerate(own)]
        if has_trick[callers] and own[callers] > most[1 - callers]:
            self._decided = True
            yield voice.say("bela.safe" if sweeper is None else "bela.will-pass", own=own[callers], **facts)
        elif has_trick[1 - callers] and most[callers] <= own[1 - callers]:
            self._decided = True
            is_exact = most[callers] == own[callers] + left
            yield voice.say("bela.doomed" if is_exact else "bela.doomed-anyway", most=most[callers], **facts)

    def _bela_to_come(self, deal: BelaDeal, side: int) -> int:
        hands = [deal.hands[seat] for seat in deal.table.members[side]]
        return self.settings["bela"] if any(not deal.bela_cards & ~hand for hand in hands) else 0

    def result(self, deal: BelaDeal) -> Step:
        assert deal.outcome is not None
        voice, outcome, members = self.voice, deal.outcome, deal.table.members
        if deal.belot is not None:
            headline = voice.say("bela.belot-scores", side=voice.team(deal.belot), n=max(outcome.score))
            return voice.step("end", deal, None, headline)
        callers, total = _callers(deal), sum(outcome.score)
        own = sum(item.points for item in outcome.items if item.side == callers and item.key != "fell")
        facts = {"needs": outcome.needs, "own": own, "n": total}
        verdict = "made" if outcome.result == "made" else "tied" if 2 * own == total else "fell" if own else "blank"
        headline = voice.say("bela.passes" if verdict == "made" else "bela.falls", side=members[callers], n=own)
        said = [voice.say(f"bela.{verdict}", **facts)]
        if stiglja := next((item for item in outcome.items if item.key == "stiglja"), None):
            said.append(voice.say("bela.stiglja", side=members[stiglja.side], n=stiglja.points))
        if others := outcome.score[1 - callers]:
            key = "bela.others-keep" if verdict == "made" else "bela.others-take"
            said.append(voice.say(key, side=members[1 - callers], n=others))
        if stiglja:
            return voice.step("end", deal, None, headline, *said, rules=["stiglja"])
        return voice.step("end", deal, None, headline, *said, noticed=[self._cost_of_silence(deal, own, total)])

    def _cost_of_silence(self, deal: BelaDeal, own: int, total: int) -> Sentence:
        """``own`` is what the callers had of the ``total``."""
        if self._silent_bela is None:
            return ()
        bela = self.settings["bela"]
        with_bela = own + (bela if deal.table.side_of[self._silent_bela] == _callers(deal) else 0)
        differs = (own >= _over_half(total)) != (with_bela >= _over_half(total + bela))
        return self.voice.say("bela.costly", player=self._silent_bela) if differs else ()
