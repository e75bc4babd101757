"""A deal from its first call to its score. A family of games supplies what comes before the play, and the scoring."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import StrEnum
from operator import sub
from typing import Any, Self

from replay.core.cards import Card, Cards, Strain, spread
from replay.core.duties import EVERYONE, Openers
from replay.core.goals import Goal
from replay.core.holdings import Holding
from replay.core.moves import Bid, Contract, Move, Play, Taken
from replay.core.play import Cardplay, PlayedTrick
from replay.core.problems import Fault, fault
from replay.core.ruleset import Ruleset, Setup
from replay.core.score import Item, Outcome, add_up
from replay.core.table import Seat, Side, Sides


class Phase(StrEnum):
    BIDDING = "bidding"
    NAMING = "naming"
    EXCHANGE = "exchange"
    PLAY = "play"
    OVER = "over"


class Deal(ABC):
    """Mutable, for speed; ``copy`` gives a snapshot. Making the moves of ``log`` on a new deal repeats this one.

    ``sides`` says who plays with whom in this deal. ``columns`` says who scores with whom in the match.
    """

    def __init__(self, rules: Ruleset, setup: Setup) -> None:
        self.rules = rules
        self.setup = setup
        self.table = rules.table
        self.sides = self.columns = rules.table.columns
        # Unseen hands might hold anything.
        self.seen = setup.hands is not None
        self.hands: list[Cards] = list(setup.hands or [rules.pack] * len(self.table.seats))
        if setup.only:
            self.hands[setup.only[0]] = setup.only[1]
        self.phase = Phase.BIDDING
        self.turn: Seat = self.table.after(setup.dealer)
        self.log: list[tuple[Seat, Move]] = []
        self.strain: Strain | None = None
        self.bidder: Seat | None = None
        self.sitting_out: tuple[Seat, ...] = ()
        self.play: Cardplay | None = None
        # Each seat's tricks, once the deal is over. It is empty if a score-only record doesn't give them.
        self.taken: tuple[int, ...] | None = None
        self.outcome: Outcome | None = None
        # The score that the table wrote in place of the outcome's. The deal may have been left unfinished for it.
        self.agreed: tuple[int, ...] | None = None
        # The column that won the match in the course of this deal, which ended there.
        self.gone_out: Side | None = None
        # Why it was thrown in, and whether the same player deals again.
        self.thrown_in: str | None = None
        self.same_dealer = False

    @property
    def tricks(self) -> list[PlayedTrick]:
        return self.play.tricks if self.play else []

    @property
    def score(self) -> tuple[int, ...] | None:
        """What each column writes down for this deal, once there is a score."""
        return self.agreed or (self.outcome.score if self.outcome else None)

    @property
    def score_items(self) -> list[Item]:
        """The terms that add up to the ``score``: those of the outcome, and whatever the table's agreement changes."""
        items = list(self.outcome.items if self.outcome else ())
        changes = map(sub, self.agreed or (), add_up(items, self.columns))
        return items + [Item(column, "agreed", points) for column, points in enumerate(changes) if points]

    @property
    def may_end_early(self) -> bool:
        """Whether someone is near enough to the target to go out before the last trick."""
        return False

    @property
    def cardplay(self) -> Cardplay:
        """The same as ``play``, for callers who know that it has begun."""
        assert self.play is not None
        return self.play

    @property
    def turned(self) -> tuple[Card, ...]:
        """The turned cards as they now lie. A swap may have changed them since the set-up."""
        return self.setup.turned

    @property
    def contract(self) -> Bid | None:
        """The ``bidder``'s winning call, with its trumps once they are named. Where everyone bids, there is none."""
        return None

    @property
    def took_kitty(self) -> bool:
        return False

    @property
    def knows_tricks(self) -> bool:
        """False for a score-only record that gives only the card points."""
        return self.taken != ()

    @property
    def is_bid_by_side(self) -> bool:
        """Whether the record says only which side has the contract. Then ``bidder`` is a stand-in for it."""
        return any(type(move) is Contract and move.by_side for _, move in self.log[:1])

    def make(self, seat: Seat, move: Move) -> Fault | None:
        """Make a move, or leave the deal as it is and say why not."""
        play = self.play
        if type(move) is Play and play and not self.outcome:
            # Nine moves in ten are a plain legal card, which needs no other question asked.
            card = move.card
            if move.announces or seat != self.turn or not play.legal() >> card & 1:
                if refusal := self.refusal(seat, move):
                    return refusal
                if move.announces:
                    self._make(seat, move)
            play.play(card)
            self.turn = play.turn
            if play.over or (self.setup.before and self._is_out()):
                self._finish(self._count_tricks())
        elif refusal := self.refusal(seat, move):
            return refusal
        elif type(move) is Taken:
            self._enter_taken(move)
        else:
            self._make(seat, move)
        self.log.append((seat, move))
        return None

    def play_unchecked(self, card: Card) -> None:
        """Play a card for the player in turn, legal or not. With unseen hands nobody can tell."""
        assert self.play is not None
        self.play.play(card)
        self.turn = self.play.turn
        if not self.outcome and (self.play.over or (self.setup.before and self._is_out())):
            self._finish(self._count_tricks())

    def refusal(self, seat: Seat, move: Move) -> Fault | None:
        """The rule that refuses a move, if one does."""
        if self.phase is Phase.OVER:
            return self.unfinished()
        if type(move) is Taken:
            return self._taken_refusal(move) if self.phase is Phase.PLAY else self.unfinished()
        if type(move) is Play:
            return self._card_refusal(seat, move.card) or (self._refusal(seat, move) if move.announces else None)
        return self._refusal(seat, move)

    def moves(self) -> Iterator[Move]:
        """Every move that the player in turn may make."""
        if self.phase is Phase.OVER:
            return
        if self.play:
            yield from map(Play, spread(self.play.legal()))
        yield from (move for move in self._candidates() if not self.refusal(self.turn, move))

    def keeps_turn(self, move: Move) -> bool:
        """Whether a legal move of the player in turn, such as a declaration, leaves their call or card to come."""
        after = self.copy()
        after.make(self.turn, move)
        return type(move) is not Play and (after.turn, after.phase) == (self.turn, self.phase)

    def moves_out_of_turn(self) -> Iterator[tuple[Seat, Move]]:
        """What the other players may do now, and can't do once the player in turn has moved."""
        return iter(())

    def unfinished(self) -> Fault:
        """What the deal is waiting for. If it is over, why nothing more can come."""
        if self.gone_out is not None:
            return fault("match-over.gone-out", side=self.columns.names[self.gone_out])
        if self.phase is Phase.OVER:
            return self._fault(f"deal-over.{self.thrown_in}" if self.thrown_in else "deal-over", self.turn)
        return self._fault(f"incomplete.{self.phase}", self.turn, trick=len(self.tricks) + 1)

    def tricks_by(self, groups: Sides) -> tuple[int, ...]:
        """The tricks taken so far by each of the deal's ``sides``, or by each of its ``columns``."""
        tricks = [0] * len(groups.members)
        for group, taken in zip(groups.side_of, self.taken or self._count_tricks(), strict=True):
            tricks[group] += taken
        return tuple(tricks)

    def points_by(self, groups: Sides) -> tuple[int, ...]:
        """Likewise their card points, with the last trick's bonus."""
        points, side_of = [0] * len(groups.members), groups.side_of
        for trick in self.tricks:
            points[side_of[trick.winner]] += trick.points
        for seat, put_aside in self.play.put_aside.items() if self.play else ():
            points[side_of[seat]] += put_aside
        return tuple(points)

    def counts_by(self, groups: Sides) -> tuple[int, ...]:
        """Likewise their tricks or their card points, whichever the game is played for."""
        return self.points_by(groups) if self.rules.unit == "points" else self.tricks_by(groups)

    def declared_by(self, groups: Sides) -> tuple[int, ...]:
        """Likewise the points that they have without taking them."""
        return (0,) * len(groups)

    @property
    def total(self) -> int:
        """All that the play is for, in the game's unit. Card points are not known until trumps are."""
        if self.rules.unit == "tricks":
            return self.setup.size
        if self.play is None:
            return 0
        if self.seen:
            return sum(self.points_by(self.sides)) + self.play.at_stake()
        return sum(self.play.ranking.points[card] for card in spread(self.rules.pack)) + self.rules.last_trick

    @property
    def is_total_known(self) -> bool:
        """Whether the players can tell the ``total`` without seeing each other's cards."""
        return True

    def goals(self) -> Sequence[Goal]:
        """What the bidding has committed the players to. An ending, and a deal still being bid, have no goals."""
        is_bid = self.setup.leader is None and self.phase is not Phase.BIDDING and not self.thrown_in
        return self._goals() if is_bid else ()

    def needs(self) -> dict[Side, int]:
        """What each side must take of the ``total``. A side is left out if no such number decides its goal."""
        wanted = {self.sides.side_of[it.seats[0]]: it.needs - it.declared for it in self.goals() if it.for_the_side}
        if self.rules.unit == "tricks":
            return wanted
        # Beyond these limits the declarations leave it all to who takes a trick, which card points can't foretell.
        return {side: needs for side, needs in wanted.items() if 0 < needs <= self.total}

    def solving_refusal(self) -> Fault | None:
        """Why no card of this deal can be called the best by what its side takes in the end.

        With three sides or more, that depends on whom the others choose to hurt. In a race to go out, it is when a
        side takes its points that matters.
        """
        if len(self.sides) > 2:
            return fault("unsettled.sides", n=len(self.sides))
        return fault("unsettled.going-out") if self.may_end_early else None

    def score_follows_count(self) -> bool:
        """Whether the score is settled by what each of two sides takes, whoever takes it and whenever."""
        is_whole = self.setup.leader is None and not self.may_end_early
        return is_whole and self.sides is self.columns and not self.needs_tricks_by_seat()

    def outcome_if(self, counts: Sequence[int], sweeper: Side | None = None) -> Outcome:
        """How such a deal is scored if each side ends it with so much. ``sweeper`` is a side that takes every trick."""
        ended, in_points = self.copy(), self.rules.unit == "points"
        ended.cardplay.tricks, ended.cardplay.put_aside = [], {}
        for side, count in enumerate(counts):
            taker = next(seat for seat in self.sides.members[side] if seat not in self.sitting_out)
            tricks = int(sweeper in (None, side)) if in_points else count
            ended.cardplay.tricks += [PlayedTrick(taker, [], taker, 0, count if in_points else 0)] * tricks
        ended.taken, ended.cardplay.over = ended._count_tricks(), True
        return ended._score()

    def played_as(self, other: "Deal") -> Self:
        """This deal, scored as if its tricks had gone like those of another that is over."""
        ended = self.copy()
        ended.play = other.play
        ended._finish(other._count_tricks())
        return ended

    def positions(self) -> list[Self]:
        """The deal before its first move and after each, so that the index counts the moves made.

        The last one is this deal itself, and the others are copies.
        """
        again, positions = type(self)(self.rules, self.setup), []
        for seat, move in self.log:
            positions.append(again.copy())
            again.make(seat, move)
        return [*positions, self]

    def cards_played(self) -> dict[int, Card]:
        """Each card played, by the index of the position that it was played from."""
        return {position: move.card for position, (_, move) in enumerate(self.log) if type(move) is Play}

    def is_seen(self, seat: Seat) -> bool:
        """Whether this seat's hand is recorded. A card from any other hand is taken to be legal."""
        return self.seen or seat in self.setup.known_hands()

    def as_seen_by(self, seat: Seat) -> Self:
        """The same deal with no other hand in it, and nothing else that this seat hasn't seen."""
        known = type(self)(self.rules, self._setup_seen_by(seat))
        for mover, move in self.log:
            known.make(mover, self._move_seen_by(seat, mover, move))
        if self.phase is Phase.OVER:
            known.phase, known.outcome, known.thrown_in = self.phase, self.outcome, self.thrown_in
        return known

    def face_down_for(self, seat: Seat) -> Cards:
        """The cards of a seat's own hand that it hasn't yet looked at."""
        return self.setup.picked_up[seat] if self.setup.picked_up and self.phase is Phase.BIDDING else 0

    def out_of_play(self) -> Sequence[Card]:
        """The cards that are known to be in no hand, other than those played to tricks."""
        return ()

    def unknowable(self) -> Fault | None:
        """Why the one known hand can't tell whether the deal goes on from here, or how it is scored."""
        return None

    def shown_holdings(self) -> Iterator[Holding]:
        """What is known of the hands at the start of play from anything but the duties, such as a declaration."""
        return iter(())

    def imagine_undealt(self, cards: Cards) -> None:
        """In a game with a kitty, suppose that these are the unseen cards that no hand holds."""
        if self.phase in (Phase.BIDDING, Phase.NAMING):
            self.setup = self.setup._replace(kitty=cards)

    def as_dealt(self, seat: Seat, played: Cards) -> Cards | None:
        """The hand dealt to a player who played just these cards in the whole deal, if that settles it."""
        return None if seat in self.sitting_out else played

    def needs_tricks_by_seat(self) -> bool:
        """Whether the score depends on which of a side's players took its tricks."""
        return False

    def throw_in_unseen(self) -> None:
        """Take a score sheet's word that unrecorded hands threw the deal in, if the game has such a rule."""
        return

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {name: it.copy() if type(it) in (list, dict) else it for name, it in vars(self).items()}
        if self.play:
            twin.play = self.play.copy()
            twin.hands = twin.play.hands
        return twin

    @abstractmethod
    def winners(self, totals: Sequence[int]) -> tuple[Side, ...]:
        """The columns that have won the match, if these are the totals now that this deal has its score."""

    @abstractmethod
    def _goals(self) -> Sequence[Goal]: ...

    @abstractmethod
    def _refusal(self, seat: Seat, move: Move) -> Fault | None:
        """Judge a move that is not a plain card."""

    @abstractmethod
    def _make(self, seat: Seat, move: Move) -> None:
        """Make a move that is not a plain card."""

    @abstractmethod
    def _candidates(self) -> Iterator[Move]:
        """Moves, other than plain cards, among which are all that the player in turn may make."""

    @abstractmethod
    def _score(self) -> Outcome: ...

    def _taken_refusal(self, taken: Taken) -> Fault | None:
        """Why no play could have had this result. The facts ``claim`` and ``side`` say which figure is at fault."""
        return None

    def _is_out(self) -> bool:
        """Whether the last card has taken someone to the target, at a table where that ends the deal."""
        return False

    def _enter_taken(self, taken: Taken) -> None:
        self._finish(taken.tricks)

    def _setup_seen_by(self, seat: Seat) -> Setup:
        hand = self.setup.known_hands()[seat] & ~self.face_down_for(seat)
        return self.setup._replace(hands=None, kitty=0, picked_up=(), only=(seat, hand))

    def _move_seen_by(self, seat: Seat, mover: Seat, move: Move) -> Move:
        return move

    def _card_refusal(self, seat: Seat, card: Card) -> Fault | None:
        if self.phase is Phase.EXCHANGE:
            return self._fault("wrong-exchange.skipped", seat)
        if self.play is None:
            return self._fault(f"out-of-turn.{self.phase}", seat)
        if seat != self.turn:
            return self._fault("out-of-turn.sitting-out" if seat in self.sitting_out else "out-of-turn.play", seat)
        if not self.hands[seat] >> card & 1:
            was_dealt = self.setup.known_hands().get(seat, 0) >> card & 1
            return self._fault("not-in-hand.gone" if was_dealt else "not-in-hand", seat, card=card)
        return self.play.refusal(card) if self.is_seen(seat) else None

    def _call_refusal(self, seat: Seat) -> Fault | None:
        """Why it isn't this player's turn to call."""
        if self.phase is not Phase.BIDDING:
            return self._fault("out-of-turn.bidding-over", seat)
        return None if seat == self.turn else self._fault("out-of-turn.bidding", seat)

    def _fault(self, key: str, seat: Seat, /, **facts: Any) -> Fault:
        return fault(key, player=self.table.names[seat], turn=self.table.names[self.turn], **facts)

    def _start_play(self, leader: Seat, openers: Openers = EVERYONE) -> None:
        setup = self.setup
        self.phase = Phase.PLAY
        self.turn = leader if setup.leader is None else setup.leader
        if not setup.score_only:
            ranking = self.rules.ranking(self.strain or Strain.NO_TRUMP)
            self.play = Cardplay(
                self.rules, self.sides, ranking, self.hands, setup.size, self.turn, openers, self.sitting_out
            )

    def _count_tricks(self) -> tuple[int, ...]:
        taken = [0] * len(self.table.seats)
        for trick in self.tricks:
            taken[trick.winner] += 1
        return tuple(taken)

    def _finish(self, taken: tuple[int, ...]) -> None:
        self.phase = Phase.OVER
        self.taken = taken
        if self.setup.leader is None:
            self.outcome = self._score()

    def _throw_in(self, reason: str, *, same_dealer: bool = False) -> None:
        self.phase = Phase.OVER
        self.thrown_in, self.same_dealer = reason, same_dealer
        self.outcome = Outcome("thrown in", (), (0,) * len(self.columns))
