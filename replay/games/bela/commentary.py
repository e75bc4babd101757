"""The commentary on a deal of Bela."""

from collections.abc import Iterator
from typing import Any

from replay.commentary.commentator import Commentator
from replay.commentary.step import Step
from replay.commentary.tricks import worth
from replay.core.cards import gather, spread
from replay.core.moves import Bid, Declare, Exchange, Move, Play
from replay.core.ranking import Ranking
from replay.core.table import Seat
from replay.i18n.sentence import Sentence

from .calling import compulsion, turned_suit
from .deal import SWAP, BelaDeal
from .declarations import Declaration, Declared
from .result_words import Count, count_of, result_words
from .rules import BelaRules

# What each place of a declaration's strength compares. Equals go by their seats.
_TIE_BREAKS = ("points", "four", "longer", "higher")


def _callers(deal: BelaDeal) -> int:
    assert deal.bidder is not None
    return deal.sides.side_of[deal.bidder]


def _ranking(deal: BelaDeal) -> Ranking:
    assert deal.strain is not None
    return deal.rules.ranking(deal.strain)


def _target(deal: BelaDeal) -> dict[str, Any]:
    """The facts of what the callers need: who they are, the points that they need, and of how many."""
    (goal,) = deal.goals()
    return {"side": goal.seats, "needs": goal.needs, "n": deal.total + sum(deal.declared_by(deal.sides))}


class BelaCommentator(Commentator[BelaRules, BelaDeal]):
    _decided = False
    _silent_bela: Seat | None = None

    @classmethod
    def rule_parts(cls, code: str, rules: BelaRules) -> list[str | bool]:
        settings = rules.settings
        match code:
            case "must-beat":
                return ["text", rules.table.columns.has_partners and "partner", "trumped"]
            case "calling" if settings.calling == "first":
                return ["first"]
            case "calling" if settings.undealt == "turned":
                return ["turned"]
            case "declarations":
                return ["text", "contest", settings.columns > 2 and "three"]
            case "stiglja":
                return ["three"] if settings.columns > 2 else ["text", settings.trickless]
        return super().rule_parts(code, rules)

    def opening(self, deal: BelaDeal) -> Iterator[Step]:
        speaker, settings = self.speaker, self.rules.settings
        about = (
            "bela.about-three" if settings.columns > 2 else "bela.about-two" if settings.players == 2 else "bela.about"
        )
        kitty = 0 if self.is_ending or deal.setup.score_only else self.rules.kitty_size(deal.setup.size)
        undealt = speaker.once("bela.kitty", n=kitty) if kitty else ()
        if deal.turned and not self.is_ending:
            undealt = speaker.say("bela.turned", card=deal.turned[0])
        said = self.about_the_game(about), undealt, self.gaps(deal)
        totals = speaker.by_column(deal.setup.before) if deal.may_end_early and not deal.setup.score_only else ()
        race = speaker.say("bela.race", totals=totals, target=self.rules.target) if totals else ()
        yield self.step("deal", deal, None, self.dealt(deal), *said, race)

    def before_play(self, before: BelaDeal, after: BelaDeal, seat: Seat, move: Move) -> Iterator[Step]:
        match move:
            case Declare():
                yield self._declaration(before, after)
            case Exchange("swaps"):
                yield self._swap(after, seat)
            case Exchange():
                yield self._discards(after, seat)
            case Bid("pass"):
                yield self._pass(after, seat)
            case _ if after.setup.score_only:
                yield self._noted(after, seat)
            case _:
                yield self._call(before, after, seat)
                yield self._contract(before, after, seat)
                yield from [self._kitty(after, seat)] if after.took_kitty else []

    def _pass(self, deal: BelaDeal, seat: Seat) -> Step:
        speaker, suit = self.speaker, turned_suit(deal)
        if suit and len(deal.log) == len(deal.table.seats):
            said = speaker.say("bela.second-round", player=deal.turn, suit=suit)
        else:
            said = speaker.vary("bela.dealer-next" if compulsion(deal, self.rules) else "bela.pass", player=deal.turn)
        return self.step("bid", deal, seat, speaker.say("call.pass", player=seat), said, rules=["calling"])

    def _noted(self, deal: BelaDeal, seat: Seat) -> Step:
        """The call as a score pad has it, which may name neither the player nor the suit."""
        side = deal.columns.team_of(seat) if deal.is_bid_by_side else (seat,)
        headline = self.speaker.say("bela.noted-suit" if deal.strain else "bela.noted", side=side, suit=deal.strain)
        return self.step("contract", deal, None if deal.is_bid_by_side else seat, headline)

    def _call(self, before: BelaDeal, deal: BelaDeal, seat: Seat) -> Step:
        speaker, ranking = self.speaker, _ranking(deal)
        forced = None if self.is_ending else compulsion(before, self.rules)
        key = "bela.forced-first" if forced == "first" else "bela.forced" if forced and before.log else "bela.call"
        said = speaker.say(key, player=seat, suit=deal.strain)
        hand = before.hands[seat] & ~before.face_down_for(seat) if deal.is_seen(seat) and not self.is_ending else 0
        trumps = ranking.sort(hand & ranking.trumps)
        holding = speaker.say("holds.trumps", player=seat, n=len(trumps), cards=trumps) if trumps else ()
        headline = speaker.say("bela.calls", player=seat, suit=deal.strain)
        rules = [] if self.is_ending else ["calling"]
        return self.step("bid", deal, seat, headline, said, rules=rules, noticed=[holding])

    def _contract(self, before: BelaDeal, deal: BelaDeal, seat: Seat) -> Step:
        speaker = self.speaker
        said = [self.picking_up(before), speaker.say("bela.ranking", trumps=_ranking(deal).suits[0])]
        if len(deal.columns) > 2:
            said.append(speaker.say("bela.allies", side=deal.sides.members[1 - _callers(deal)], player=seat))
        if not self.is_ending:
            said.append(
                speaker.say("bela.needs", **_target(deal)) if deal.is_total_known else speaker.say("bela.needs-half")
            )
        headline = speaker.say("trumps.are", suit=deal.strain)
        return self.step("contract", deal, seat, headline, *said, rules=["card-points"])

    def _kitty(self, deal: BelaDeal, seat: Seat) -> Step:
        speaker = self.speaker
        found = speaker.say("bela.kitty-holds", cards=deal.setup.kitty) if deal.setup.kitty else ()
        return self.step("kitty", deal, seat, speaker.say("bela.takes-kitty", player=seat), found, private=seat)

    def _discards(self, deal: BelaDeal, seat: Seat) -> Step:
        speaker, worth = self.speaker, deal.cardplay.put_aside[seat]
        headline = speaker.say("bela.discards", player=seat, n=self.rules.kitty_size(deal.setup.size))
        which = speaker.say("bela.discarded", cards=deal.discards, n=worth) if deal.discards else ()
        counts = speaker.say("bela.discards-count")
        return self.step("exchange", deal, seat, headline, which, counts, private=seat, public=[counts])

    def _swap(self, deal: BelaDeal, seat: Seat) -> Step:
        headline = self.speaker.say("bela.swaps", player=seat, seven=deal.seven, card=deal.setup.turned[0])
        return self.step("exchange", deal, seat, headline, self.speaker.say("bela.swapped"))

    def _unswapped(self, deal: BelaDeal) -> Sentence:
        """For the first declaration or card, which ends the time for it."""
        seats = (seat for seat in deal.table.seats if deal.turned and deal.is_seen(seat))
        if (seat := next((seat for seat in seats if not deal.refusal(seat, SWAP)), None)) is None:
            return ()
        return self.speaker.say("bela.unswapped", player=seat, seven=deal.seven, card=deal.turned[0])

    def taken(self, deal: BelaDeal) -> Step:
        assert deal.row is not None
        speaker, row = self.speaker, deal.row
        if row.belot is not None:
            return self.step("taken", deal, None, speaker.say("bela.counted-belot"))
        headline = speaker.say("bela.counted", figures=speaker.by_column(row.points))
        declared = speaker.say("bela.counted-declared", figures=speaker.by_column(row.declared))
        tricks = super().taken(deal).headline if deal.knows_tricks else ()
        return self.step("taken", deal, None, headline, declared if any(row.declared) else (), tricks)

    def _named(self, declaration: Declaration) -> Sentence:
        return self.speaker.phrase(f"bela.a-{declaration.kind}", cards=declaration.cards)

    def _declaration(self, before: BelaDeal, after: BelaDeal) -> Step:
        speaker, made = self.speaker, after.declared[-1]
        seat, declaration = made
        headline = speaker.say("bela.declares", player=seat, declaration=self._named(declaration))
        if declaration.kind == "belot":
            return self.step("declare", after, seat, headline, speaker.say("bela.belot", n=declaration.points))
        said = speaker.say("bela.worth", n=declaration.points), self._contest(made, before.best_declaration(), after)
        return self.step(
            "declare", after, seat, headline, *said, rules=["declarations"], noticed=[self._unswapped(before)]
        )

    def _contest(self, made: Declared, best: Declared | None, deal: BelaDeal) -> Sentence:
        if best is None:
            return self.speaker.say("bela.contest-open")
        if best.seat in deal.sides.team_of(made.seat):
            return self.speaker.say("bela.contest-adds")
        pairs = zip(_TIE_BREAKS, made.declaration.strength, best.declaration.strength, strict=True)
        why = next((name for name, ours, theirs in pairs if ours != theirs), "seat")
        key = "bela.contest-won" if deal.best_declaration() == made else "bela.contest-lost"
        return self.speaker.say(key, player=best.seat, why=self.speaker.phrase(f"bela.by-{why}"))

    def first_lead(self, deal: BelaDeal) -> Sentence:
        return self.speaker.say("bela.first-lead", player=deal.turn)

    def card(self, before: BelaDeal, after: BelaDeal, move: Play) -> Step:
        speaker, seat, step = self.speaker, before.turn, super().card(before, after, move)
        noticed, pair = [self._unswapped(before), self._undeclared(before, seat)], before.bela_cards
        facts = {"player": seat, "card": move.card, "cards": spread(pair)[::-1], "n": self.rules.settings.bela}
        if move.announces:
            headline, said = speaker.say("bela.announces", **facts), speaker.say("bela.announced", **facts)
            announcing = self.step("card", after, seat, headline, said, *step.explanation[:1], rules=["bela"])
            public = (said, *step.public[:1]) if step.private is not None else ()
            step = announcing._replace(private=step.private, public=public, rules=announcing.rules + step.rules)
            noticed += [self._needs_now(after)] if before.tricks and not self.is_ending else []
        elif before.is_seen(seat) and pair >> move.card & 1 and not pair & ~before.hands[seat] and not self.is_ending:
            self._silent_bela = seat
            noticed.append(speaker.say("bela.unannounced", **facts))
        return step._replace(noticed=tuple(filter(None, noticed)))

    def _undeclared(self, deal: BelaDeal, seat: Seat) -> Sentence:
        if deal.tricks or not deal.is_seen(seat) or not (unsaid := deal.declarable(seat)):
            return ()
        best = deal.rules.declarations[gather(unsaid[0].cards)]
        return self.speaker.say("bela.undeclared", player=seat, declaration=self._named(best), n=best.points)

    def _needs_now(self, deal: BelaDeal) -> Sentence:
        return self.speaker.say("bela.needs-now", **_target(deal)) if deal.goals() else ()

    def won(self, deal: BelaDeal) -> Sentence:
        return self.speaker.vary("won.points", player=deal.tricks[-1].winner, n=deal.tricks[-1].points)

    def tally(self, deal: BelaDeal) -> Sentence:
        return worth(self.speaker, deal)

    def settled(self, deal: BelaDeal, sweeper: Seat | None) -> Iterator[Sentence]:
        if self._decided or not deal.goals() or deal.gone_out is not None:
            return
        speaker, callers = self.speaker, _callers(deal)
        declared, facts = deal.declared_by(deal.sides), _target(deal)
        if len(deal.tricks) == 1 and (best := deal.best_declaration()):
            counted = sum(item.points for item in deal.announced() if item.key != "bela")
            yield speaker.say("bela.contest-over", side=deal.sides.team_of(best.seat), n=counted)
        if len(deal.tricks) == 1 and (any(declared) or not deal.is_total_known):
            yield self._needs_now(deal)
        if deal.may_end_early:
            return  # Nobody falls if someone goes out, so nothing is certain.
        own = [points + bonus for points, bonus in zip(deal.points_by(deal.sides), declared, strict=True)]
        left, has_trick = facts["n"] - sum(own), [bool(tricks) for tricks in deal.tricks_by(deal.sides)]
        if sweeper is not None:
            own[deal.sides.side_of[sweeper]] += left
            left = 0
        # A side without a trick can still lose its declarations, and a bela can still be announced.
        most = [points + left + self._bela_to_come(deal, side) for side, points in enumerate(own)]
        tricks, opponents = deal.tricks_by(deal.columns), deal.sides.members[1 - callers]
        trickless = {column for seat in opponents if not tricks[column := deal.columns.side_of[seat]]}
        at_risk = sum(item.points for item in deal.announced() if item.column in trickless)
        if has_trick[callers] and own[callers] > most[1 - callers]:
            self._decided = True
            yield speaker.say("bela.safe" if sweeper is None else "bela.will-pass", own=own[callers], **facts)
        elif has_trick[1 - callers] and most[callers] <= own[1 - callers] - at_risk:
            self._decided = True
            is_exact = most[callers] == own[callers] + left
            yield speaker.say("bela.doomed" if is_exact else "bela.doomed-anyway", most=most[callers], **facts)

    def _bela_to_come(self, deal: BelaDeal, side: int) -> int:
        hands = [deal.hands[seat] for seat in deal.sides.members[side]]
        return self.rules.settings.bela if any(not deal.bela_cards & ~hand for hand in hands) else 0

    def result(self, deal: BelaDeal) -> Step:
        assert deal.outcome is not None
        speaker, outcome = self.speaker, deal.outcome
        if deal.belot is not None:
            headline = speaker.say("bela.belot-scores", side=deal.columns.team_of(deal.belot), n=max(outcome.score))
            return self.step("end", deal, None, headline)
        if deal.gone_out is not None and outcome.result == "played":
            facts = {"side": deal.columns.members[deal.gone_out], "target": self.rules.target}
            each = speaker.say("bela.nobody-falls", figures=speaker.by_column(outcome.score))
            return self.step("end", deal, None, speaker.say("bela.goes-out", **facts), each)
        said = result_words(speaker, deal, outcome)
        if any(item.key == "stiglja" for item in outcome.items):
            return self.step("end", deal, None, *said, rules=["stiglja"])
        return self.step("end", deal, None, *said, noticed=[self._cost_of_silence(deal, count_of(deal, outcome))])

    def about_the_match(self, deal: BelaDeal) -> Sentence:
        return super().about_the_match(deal) if deal.gone_out is None else self.speaker.say("bela.out-first")

    def _cost_of_silence(self, deal: BelaDeal, count: Count) -> Sentence:
        seat, bela = self._silent_bela, self.rules.settings.bela
        if seat is None or not deal.tricks_by(deal.columns)[deal.columns.side_of[seat]]:
            return ()
        with_bela = Count(count.own + (bela if deal.sides.side_of[seat] == _callers(deal) else 0), count.total + bela)
        return self.speaker.say("bela.costly", player=seat) if with_bela.is_enough != count.is_enough else ()
