"""Follows one deal from the cards as dealt to its result. Each family adds its own bids, goals and score."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Generic, TypeVar, cast

from replay.engine.deal import Deal
from replay.engine.duties import EVERYONE
from replay.engine.table import Seat
from replay.moves import Move, Play, Taken
from replay.narration.commentary import cardplay
from replay.narration.commentary.goals import Goal
from replay.narration.commentary.narrator import Narrator
from replay.narration.commentary.outlook import held_by, play_of, sweeper, tricks_left
from replay.narration.commentary.step import Step
from replay.narration.commentary.tricks import why_it_wins
from replay.narration.sentence import Sentence
from replay.verify.verdict import Question, Record

D = TypeVar("D", bound=Deal)


def _asked(record: Record, kind: str) -> set[int]:
    """The numbers of the tricks that the reader is asked this question about."""
    if record.deal.play is None:
        return set()
    cards = list(accumulate((isinstance(move, Play) for _, move in record.deal.log), initial=0))
    questions = (aside for aside in record.asides if isinstance(aside, Question) and aside.kind == kind)
    return {cards[question.position] // len(record.deal.play.playing) for question in questions}


class Commentator(ABC, Generic[D]):
    def __init__(self, voice: Narrator, record: Record) -> None:
        self.voice = voice
        self.record = record
        self.settings = voice.rules.settings
        self.is_ending = record.deal.setup.leader is not None
        self._settled: set[Goal] = set()
        self._sweeper: Seat | None = None
        # Nothing may give an answer away before its question. What a card's step keeps back, its trick's step tells.
        self._asks_winner, self._asks_points = _asked(record, "winner"), _asked(record, "points")
        self._kept_back: list[cardplay.Reason] = []

    def steps(self) -> Iterator[Step]:
        positions = cast(Iterator[D], self.record.positions())
        before = next(positions)
        yield from self.opening(before)
        for (seat, move), after in zip(self.record.deal.log, positions, strict=True):
            if isinstance(move, Play):
                yield self.card(before, after, move)
                if len(after.tricks) > len(before.tricks):
                    yield self.trick(before, after)
            elif isinstance(move, Taken):
                yield self._taken(after)
            else:
                yield from self.before_play(before, after, seat, move)
            before = after

    @abstractmethod
    def opening(self, deal: D) -> Iterator[Step]:
        """The steps before the first move."""

    @abstractmethod
    def before_play(self, before: D, after: D, seat: Seat, move: Move) -> Iterator[Step]:
        """The steps for a move that is not a card."""

    @abstractmethod
    def first_lead(self, deal: D) -> Sentence:
        """Why it is this player's."""

    @abstractmethod
    def result(self, deal: D) -> Step:
        """For a deal that was played out and scored."""

    def goals(self, deal: D) -> Sequence[Goal]:
        return ()

    def dealt(self, deal: D) -> Sentence:
        """The first step's headline."""
        key = "dealt.ending" if self.is_ending else "dealt.by" if self.record.dealer_known else "dealt.each"
        # Where unrecorded hands are thrown in, the script needn't say how large they were.
        if self.record.deal.thrown_in and not deal.seen and deal.setup.number is None:
            key = "dealt.some"
        return self.voice.say(key, player=deal.setup.dealer, n=deal.setup.size)

    def gaps(self, deal: D) -> Sentence:
        """What the record leaves out."""
        if deal.seen:
            return ()
        return self.voice.once("dealt.score-only" if deal.setup.score_only else "dealt.unseen")

    def card(self, before: D, after: D, move: Play) -> Step:
        voice, play, seat, card = self.voice, play_of(before), before.turn, move.card
        number = len(play.tricks) + 1
        guarded = number in self._asks_winner
        reason = cardplay.reason(voice, before, card)
        if guarded and play.trick:
            self._kept_back += [reason] if len(reason.rules) > 1 else []
            reason = cardplay.reason(voice, before, card, guarded=True)
        opens = number == 1 and not play.trick and not self.is_ending
        adoption = () if guarded and play.trick else cardplay.adoption(voice, before, card)
        said = [*filter(None, [self.first_lead(before) if opens else (), adoption, reason.words])]
        # Two sentences are enough, and a duty to beat has already said what the card does.
        says_enough = len(said) > 1 or not {"must-beat", "must-overtrump"}.isdisjoint(reason.rules)
        says_enough &= bool(play.trick) or not cardplay.is_commanding(play, card)
        if not play.trick and guarded and not said:
            said.append(voice.say("leads.suit", suit=play.ranking.counts_as(card)))
        elif not says_enough and not guarded and not (play.trick and number in self._asks_points):
            said.append(cardplay.effect(voice, before, card))
        action = "plays" if guarded and play.trick else cardplay.action(play, card)
        headline = voice.say(f"played.{action}", player=seat, card=card)
        private = seat if reason.private else None
        return voice.step("card", after, seat, headline, *said, private=private, rules=reason.rules)

    def trick(self, before: D, after: D) -> Step:
        voice, trick = self.voice, after.tricks[-1]
        kept_back, self._kept_back = self._kept_back, []
        rules = [*(code for reason in kept_back for code in reason.rules), "trick-winner"]
        rules += ["equal-cards"] if trick.cards.count(trick.winning) > 1 else []
        said = why_it_wins(voice, after), self.tally(after)
        noticed = [reason.words for reason in kept_back]
        noticed += self._noticed(before, after) if tricks_left(after) else []
        return voice.step("trick", after, trick.winner, self.won(after), *said, rules=rules, noticed=noticed)

    def won(self, deal: D) -> Sentence:
        """A trick's headline."""
        winners = [trick.winner for trick in deal.tricks[-2:]]
        is_last = not tricks_left(deal) and len(winners) > 1
        key = "won.last" if is_last else "won.again" if winners.count(winners[-1]) > 1 else "won.trick"
        return self.voice.vary(key, player=winners[-1])

    def tally(self, deal: D) -> Sentence:
        """What the last trick adds to its winner's count."""
        winner = deal.tricks[-1].winner
        goal = next((goal for goal in self.goals(deal) if winner in goal.seats), None)
        if goal and tricks_left(deal) and goal not in self._settled and (taken := goal.taken(deal)) < goal.tricks:
            return self.voice.vary("tally.towards", side=goal.seats, n=taken, bid=goal.tricks, more=goal.tricks - taken)
        seats = goal.seats if goal else self.voice.team(winner)
        return self.voice.vary("tally.tricks", side=seats, n=sum(trick.winner in seats for trick in deal.tricks))

    def settled(self, deal: D, sweeper: Seat | None) -> Iterator[Sentence]:
        """The contracts that the last trick has made certain, one way or the other."""
        for goal in self.goals(deal):
            if goal not in self._settled and (made := goal.fate(deal, sweeper)) is not None:
                self._settled.add(goal)
                if goal.fate(deal, None) is None:
                    key = "goal.will" if made else "goal.wont"
                else:
                    key = f"goal.{'made' if made else 'lost'}-{goal.kind}"
                most = goal.taken(deal) + tricks_left(deal)
                yield self.voice.say(key, side=goal.seats, n=goal.tricks, most=most)

    def _noticed(self, before: D, after: D) -> Iterator[Sentence]:
        voice, was, play = self.voice, play_of(before), play_of(after)
        if was.openers != play.openers == EVERYONE and tricks_left(after) > 1:
            yield voice.say("noticed.broken")
        if self._sweeper is None and max(self._asks_winner, default=0) <= len(play.tricks):
            self._sweeper = sweeper(after)
            if self._sweeper is not None:
                yield voice.say("noticed.sweep", player=self._sweeper, n=tricks_left(after))
        drew_trumps = play.ranking.is_trump(play.tricks[-1].winning) and tricks_left(after) > 1
        if drew_trumps and self._sweeper is None and not held_by(play, play.playing) & play.ranking.trumps:
            yield voice.say("noticed.trumps-gone")
        yield from self.settled(after, self._sweeper)

    def _taken(self, deal: D) -> Step:
        voice = self.voice
        tricks = voice.by_side(deal.tricks_by_side())
        if deal.needs_tricks_by_seat() and deal.taken:
            show = voice.speaker.show
            tricks = [(show(name, "seat"), show(n)) for name, n in zip(deal.table.names, deal.taken, strict=True)]
        return voice.step("taken", deal, None, voice.say("taken.tricks", tricks=tricks))
