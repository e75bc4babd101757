"""Follows one deal from the cards as dealt to its result. Each family adds its own bids, goals and score."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Generic, TypeVar, cast

from replay.commentary import cardplay
from replay.commentary.outlook import held_by, sweeper, tricks_left
from replay.commentary.step import RuleNote, Step
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.commentary.tricks import why_it_wins
from replay.core.cards import Card
from replay.core.deal import Deal
from replay.core.duties import EVERYONE
from replay.core.goals import Goal
from replay.core.moves import Move, Play, Taken
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.i18n.sentence import Sentence
from replay.verify.verdict import Question, Record, SeatQuestion

R = TypeVar("R", bound=Ruleset)
D = TypeVar("D", bound=Deal)


def _asked(record: Record, kind: str) -> set[int]:
    """The numbers of the tricks that the reader is asked this question about."""
    if record.deal.play is None:
        return set()
    cards = list(accumulate((isinstance(move, Play) for _, move in record.deal.log), initial=0))
    questions = (aside for aside in record.asides if isinstance(aside, Question) and aside.kind == kind)
    return {cards[question.position] // len(record.deal.play.playing) for question in questions}


def _fate(goal: Goal, deal: Deal, sweeper: Seat | None) -> bool | None:
    """Whether a goal of tricks is made, once that is certain. ``sweeper`` is sure to take all the tricks left."""
    taken, left = goal.tricks_taken(deal.tricks), max(goal.within - len(deal.tricks), 0)
    least = taken + (left if sweeper in goal.seats else 0)
    most = taken + left if sweeper is None else least
    return True if least >= goal.needs else False if most < goal.needs else None


class Commentator(ABC, Generic[R, D]):
    def __init__(self, speaker: TableSpeaker, record: Record) -> None:
        self.speaker = speaker
        # Says what the whole table can tell. It takes its own turns of phrase, which no hidden card can sway.
        self._onlooker = TableSpeaker(speaker.base, speaker.rules)
        self.record = record
        self.rules = cast(R, speaker.rules)
        self.is_ending = record.deal.setup.leader is not None
        self._settled: set[Goal] = set()
        self._sweeper: Seat | None = None
        # Nothing may give an answer away before its question. What a card's step keeps back, its trick's step tells.
        self._asks_winner, self._asks_points = _asked(record, "winner"), _asked(record, "points")
        self._kept_back: list[cardplay.Reason] = []

    def steps(self) -> Iterator[Step]:
        positions = iter(cast(D, self.record.deal).positions())
        before = next(positions)
        yield from self.opening(before)
        for (seat, move), after in zip(self.record.deal.log, positions, strict=True):
            if isinstance(move, Play):
                yield self.card(before, after, move)
                if len(after.tricks) > len(before.tricks):
                    yield self.trick(before, after)
            elif isinstance(move, Taken):
                yield self.taken(after)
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

    @classmethod
    def rule_parts(cls, code: str, rules: R) -> list[str | bool]:
        """The ends of the keys of the messages that give a rule in full. False stands for one that doesn't apply."""
        duties = rules.duties.codes
        match code:
            case "follow-suit":
                return ["text", "must-trump" not in duties and "free"]
            case "must-trump":
                return ["text", rules.table.columns.has_partners and "partner"]
            case "must-overtrump":
                return ["text", "still" if "must-beat" in duties else "free"]
        return ["text"]

    @classmethod
    def rule_note(cls, code: str, speaker: TableSpeaker) -> RuleNote:
        """A rule in full, as it stands at this table. Its messages may use any of the settings as a fact."""
        parts, facts = cls.rule_parts(code, cast(R, speaker.rules)), vars(speaker.rules.settings)
        text = in_a_row(*(speaker.say(f"in-full.{code}.{part}", **facts) for part in parts if part))
        return RuleNote(code, speaker.say(f"in-full.{code}"), text)

    def about_the_match(self, deal: D) -> Sentence:
        """Why the match is won by a side that isn't ahead, or is not yet won by one that is at the target."""
        return () if self.record.winners else self.speaker.say("standing.level")

    def step(
        self,
        kind: str,
        deal: Deal,
        seat: Seat | None,
        headline: Sentence,
        *explanation: Sentence,
        private: Seat | None = None,
        public: Iterable[Sentence] = (),
        rules: Iterable[str] = (),
        noticed: Iterable[Sentence] = (),
    ) -> Step:
        """Empty sentences are left out, and so are ``rules`` that have been given before."""
        notes = tuple(self.rule_note(code, self.speaker) for code in rules if self.speaker.is_news(code))
        said, seen = tuple(filter(None, explanation)), tuple(filter(None, noticed))
        return Step(kind, len(deal.log), deal, seat, headline, said, private, notes, seen, tuple(filter(None, public)))

    def dealt(self, deal: D) -> Sentence:
        """The first step's headline."""
        key = "dealt.ending" if self.is_ending else "dealt.by" if self.record.dealer_known else "dealt.each"
        # Where unrecorded hands are thrown in, the script needn't say how large they were.
        if self.record.deal.thrown_in and not deal.seen and deal.setup.number is None:
            key = "dealt.some"
        return self.speaker.say(key, player=deal.setup.dealer, n=deal.setup.size)

    def about_the_game(self, key: str) -> Sentence:
        """What the game is. A reader who is asked to think from one seat knows that already."""
        return () if any(isinstance(aside, SeatQuestion) for aside in self.record.asides) else self.speaker.once(key)

    def gaps(self, deal: D) -> Sentence:
        """What the record leaves out."""
        if deal.seen:
            return ()
        if self.record.is_filled_in:
            return self.speaker.say("dealt.filled-in")
        if deal.setup.only:
            return self.speaker.once("dealt.one-hand", player=deal.setup.only[0])
        return self.speaker.once("dealt.score-only" if deal.setup.score_only else "dealt.unseen")

    def picking_up(self, before: D) -> Sentence:
        """For the end of the bidding, if the players have bid without seeing all their cards."""
        face_down = any(before.face_down_for(seat) for seat in before.table.seats)
        return self.speaker.say("dealt.picked-up") if face_down else ()

    def card(self, before: D, after: D, move: Play) -> Step:
        speaker, play, seat, card = self.speaker, before.cardplay, before.turn, move.card
        guarded = bool(play.trick) and len(play.tricks) + 1 in self._asks_winner
        evident = cardplay.evident_reason(self._onlooker, before, card)
        said = public = self._about_card(self._onlooker, before, card, evident, sees_hand=False)
        reason = cardplay.reason(speaker, before, card) if before.is_seen(seat) else evident
        if guarded:
            self._kept_back += [reason] if len(reason.rules) > 1 else []
        elif before.is_seen(seat):
            said = self._about_card(speaker, before, card, reason, sees_hand=True)
        headline = speaker.say(f"played.{'plays' if guarded else cardplay.action(play, card)}", player=seat, card=card)
        rules = () if guarded else reason.rules
        if said == public or (not play.trick and reason == evident and not cardplay.knows_better(before, card)):
            return self.step("card", after, seat, headline, *public, rules=rules)
        return self.step("card", after, seat, headline, *said, private=seat, public=public, rules=rules)

    def _about_card(
        self, speaker: TableSpeaker, deal: D, card: Card, reason: cardplay.Reason, *, sees_hand: bool
    ) -> list[Sentence]:
        """``deal`` is as it stood before the card."""
        play = deal.cardplay
        number = len(play.tricks) + 1
        guarded = number in self._asks_winner
        opens = number == 1 and not play.trick and not self.is_ending
        adoption = () if guarded and play.trick else cardplay.adoption(speaker, deal, card, sees_hand=sees_hand)
        said = [*filter(None, [self.first_lead(deal) if opens else (), adoption, reason.words])]
        # Two sentences are enough, and a duty to beat has already said what the card does.
        says_enough = len(said) > 1 or not {"must-beat", "must-overtrump"}.isdisjoint(reason.rules)
        says_enough &= bool(play.trick) or not cardplay.is_commanding(play, card)
        if not play.trick and guarded and not said:
            said.append(speaker.say("leads.suit", suit=play.ranking.counts_as(card)))
        elif not says_enough and not guarded and not (play.trick and number in self._asks_points):
            said.append(cardplay.effect(speaker, deal, card, sees_hand=sees_hand))
        return [*filter(None, said)]

    def trick(self, before: D, after: D) -> Step:
        speaker, trick = self.speaker, after.tricks[-1]
        kept_back, self._kept_back = self._kept_back, []
        rules = [*(code for reason in kept_back for code in reason.rules), "trick-winner"]
        rules += ["equal-cards"] if trick.cards.count(trick.winning) > 1 else []
        said = why_it_wins(speaker, after), self.tally(after)
        noticed = [reason.words for reason in kept_back]
        noticed += self._noticed(before, after) if tricks_left(after) else []
        return self.step("trick", after, trick.winner, self.won(after), *said, rules=rules, noticed=noticed)

    def won(self, deal: D) -> Sentence:
        """A trick's headline."""
        winners = [trick.winner for trick in deal.tricks[-2:]]
        is_last = not tricks_left(deal) and len(winners) > 1
        key = "won.last" if is_last else "won.again" if winners.count(winners[-1]) > 1 else "won.trick"
        return self.speaker.vary(key, player=winners[-1])

    def tally(self, deal: D) -> Sentence:
        """What the last trick adds to its winner's count."""
        winner = deal.tricks[-1].winner
        goal = next((goal for goal in deal.goals() if winner in goal.seats), None)
        if (
            goal
            and tricks_left(deal)
            and goal not in self._settled
            and (taken := goal.tricks_taken(deal.tricks)) < goal.needs
        ):
            return self.speaker.vary("tally.towards", side=goal.seats, n=taken, bid=goal.needs, more=goal.needs - taken)
        seats = goal.seats if goal else deal.sides.team_of(winner)
        return self.speaker.vary("tally.tricks", side=seats, n=sum(trick.winner in seats for trick in deal.tricks))

    def settled(self, deal: D, sweeper: Seat | None) -> Iterator[Sentence]:
        """The contracts that the last trick has made certain, one way or the other."""
        for goal in deal.goals():
            if goal not in self._settled and (made := _fate(goal, deal, sweeper)) is not None:
                self._settled.add(goal)
                if _fate(goal, deal, None) is None:
                    key = "goal.will" if made else "goal.wont"
                else:
                    key = f"goal.{'made' if made else 'lost'}-{goal.kind}"
                most = goal.tricks_taken(deal.tricks) + tricks_left(deal)
                yield self.speaker.say(key, side=goal.seats, n=goal.needs, most=most)

    def _noticed(self, before: D, after: D) -> Iterator[Sentence]:
        speaker, was, play = self.speaker, before.cardplay, after.cardplay
        if was.openers != play.openers == EVERYONE and tricks_left(after) > 1:
            yield speaker.say("noticed.broken")
        if after.seen and self._sweeper is None and max(self._asks_winner, default=0) <= len(play.tricks):
            self._sweeper = sweeper(after)
            if self._sweeper is not None:
                yield speaker.say("noticed.sweep", player=self._sweeper, n=tricks_left(after))
        drew_trumps = after.seen and play.ranking.is_trump(play.tricks[-1].winning) and tricks_left(after) > 1
        if drew_trumps and self._sweeper is None and not held_by(play, play.playing) & play.ranking.trumps:
            yield speaker.say("noticed.trumps-gone")
        yield from self.settled(after, self._sweeper)

    def taken(self, deal: D) -> Step:
        """The step that stands for the play in a score-only record."""
        speaker = self.speaker
        tricks = speaker.by_column(deal.tricks_by(deal.columns))
        if deal.needs_tricks_by_seat() and deal.taken:
            show = speaker.base.show
            tricks = [(show(name, "seat"), show(n)) for name, n in zip(deal.table.names, deal.taken, strict=True)]
        return self.step("taken", deal, None, speaker.say("taken.tricks", tricks=tricks))
