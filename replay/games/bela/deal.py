"""A deal of Bela: the call, the kitty or the swap of the seven, declarations, and the announcing of bela."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import add

from replay.core.cards import KING, QUEEN, TRUMP_SUIT, Card, Cards, Strain, card_of, first_missing, gather, spread
from replay.core.deal import Deal, Phase
from replay.core.goals import Goal
from replay.core.holdings import Holding, holds_all
from replay.core.moves import PASS, Bid, Contract, Declare, Exchange, Move, Play, Taken
from replay.core.problems import Fault, fault
from replay.core.ruleset import Setup
from replay.core.score import Item, Outcome, add_up
from replay.core.table import Seat, Side, Sides

from .calling import callable_suits, compulsion, is_second_round, turned_suit
from .declarations import Declared, best_of, clash
from .pad import PadRow, read_row
from .rules import BelaRules
from .scoring import over_half, own_items, score

SWAP = Exchange("swaps", ())


class BelaDeal(Deal):
    rules: BelaRules

    def __init__(self, rules: BelaRules, setup: Setup) -> None:
        super().__init__(rules, setup)
        self.declared: list[Declared] = []
        self.bela: Seat | None = None
        self.belot: Seat | None = None
        self.discards: Cards = 0
        self.swapper: Seat | None = None
        # The figures of a score-only record.
        self.row: PadRow | None = None

    @property
    def seven(self) -> Card:
        """The lowest trump, which may be swapped for the turned card."""
        return self.cardplay.ranking.suits[0][-1]

    @property
    def turned(self) -> tuple[Card, ...]:
        return self.setup.turned if self.swapper is None else (self.seven,)

    @property
    def contract(self) -> Bid | None:
        return None if self.bidder is None else Bid("bid", strain=self.strain)

    @property
    def took_kitty(self) -> bool:
        is_played_whole = not self.setup.score_only and self.setup.leader is None
        return self.bidder is not None and is_played_whole and "kitty" in self.rules.statements

    @property
    def total(self) -> int:
        if self.row:
            return sum(self.row.points)
        if self.rules.fixed_total is None and self.play and self.play.over:
            return sum(self.points_by(self.sides))
        is_fixed = self.bidder is not None and self.setup.leader is None
        return (is_fixed and self.rules.fixed_total) or super().total

    @property
    def is_total_known(self) -> bool:
        return self.rules.fixed_total is not None or self.setup.leader is not None or self.phase is Phase.OVER

    @property
    def may_end_early(self) -> bool:
        if not self.setup.before:
            return False
        most = sum(self.rules.card_points) + (self.rules.settings.bela if self.bela is None else 0)
        return bool(self.rules.at_target(self.setup.before, [most + it for it in self.declared_by(self.columns)]))

    @property
    def bela_cards(self) -> Cards:
        """The king and queen of trumps, at a table that plays bela."""
        if not (self.strain and self.rules.settings.has_bela):
            return 0
        return gather(card_of(rank, TRUMP_SUIT[self.strain]) for rank in (KING, QUEEN))

    def best_declaration(self) -> Declared | None:
        return best_of(self.declared, self.table.round_from(self.table.after(self.setup.dealer)))

    def announced(self) -> list[Item]:
        """The declarations that are winning the contest, and bela, as they stand so far."""
        if self.row:
            key = "declared" if self.row.belot is None else "belot"
            return [Item(column, key, points) for column, points in enumerate(self.row.declared) if points]
        names, column_of, items = self.table.names, self.columns.side_of, []
        if self.declared and (best := self.best_declaration()):
            for seat, declaration in self.declared:
                if seat in self.sides.team_of(best.seat):
                    facts = {"player": names[seat], "cards": declaration.cards}
                    items.append(Item(column_of[seat], declaration.kind, declaration.points, facts))
        if self.bela is not None:
            items.append(Item(column_of[self.bela], "bela", self.rules.settings.bela, {"player": names[self.bela]}))
        return items

    def declared_by(self, groups: Sides) -> tuple[int, ...]:
        declared = [0] * len(groups)
        for item in self.announced():
            declared[groups.side_of[self.columns.members[item.column][0]]] += item.points
        return tuple(declared)

    def points_by(self, groups: Sides) -> tuple[int, ...]:
        if self.row is None:
            return super().points_by(groups)
        points = [0] * len(groups)
        for seats, figure in zip(self.columns.members, self.row.points, strict=True):
            points[groups.side_of[seats[0]]] += figure
        return tuple(points)

    def as_dealt(self, seat: Seat, played: Cards) -> Cards | None:
        if seat == self.swapper:
            return played & ~gather(self.setup.turned) | 1 << self.seven
        if seat != self.bidder or not self.took_kitty:
            return played
        held, kitty = played | self.discards, self.setup.kitty
        return held & ~kitty if kitty and not kitty & ~held else None

    def out_of_play(self) -> Sequence[Card]:
        return [*self.turned, *spread(self.discards)]

    @property
    def _has_unseen_discards(self) -> bool:
        return bool(self.setup.only and self.play and self.took_kitty and not self.discards)

    def unknowable(self) -> Fault | None:
        if not (self.setup.before and self._has_unseen_discards):
            return None
        assert self.bidder is not None
        richest, by_worth = self.copy(), sorted(spread(self._unseen()), key=self.cardplay.ranking.points.__getitem__)
        richest._put_aside(gather(by_worth[-self.rules.kitty_size(self.setup.size) :]))
        is_open = self.gone_out is not None or richest._is_out()
        return self._fault("unsettled.unseen-discards", self.bidder) if is_open else None

    def _unseen(self) -> Cards:
        """The cards that the one known hand has not seen."""
        played = [*self.cardplay.trick, *(card for trick in self.tricks for card in trick.cards)]
        return self.rules.pack & ~gather(played) & ~sum(self.setup.known_hands().values())

    def _finish(self, taken: tuple[int, ...]) -> None:
        if self._has_unseen_discards and self.cardplay.over:
            self._put_aside(self._unseen())
        super()._finish(taken)

    def imagine_undealt(self, cards: Cards) -> None:
        super().imagine_undealt(cards)
        if self.play and self.took_kitty and not self.discards:
            self._put_aside(cards)

    def _setup_seen_by(self, seat: Seat) -> Setup:
        kitty = self.setup.kitty if self.took_kitty and seat == self.bidder else 0
        setup = super()._setup_seen_by(seat)._replace(kitty=kitty)
        if not setup.turned or self.phase is Phase.BIDDING:
            return setup
        # A player remembers which cards came after the call, since a seven among those may not be swapped.
        return setup._replace(picked_up=tuple(cards * (it == seat) for it, cards in enumerate(self.setup.picked_up)))

    def _move_seen_by(self, seat: Seat, mover: Seat, move: Move) -> Move:
        return Exchange(move.verb, ()) if type(move) is Exchange and seat != mover else move

    def shown_holdings(self) -> Iterator[Holding]:
        if self.swapper is not None:
            yield from holds_all(self.swapper, gather(self.setup.turned), "swapped")
        for seat, declaration in self.declared:
            yield from holds_all(seat, declaration.cards, "declared")
        if self.bela is not None:
            yield from holds_all(self.bela, self.bela_cards, "declared")

    def winners(self, totals: Sequence[int]) -> tuple[Side, ...]:
        if self.gone_out is not None and not self.agreed:
            return (self.gone_out,)
        return self.rules.won_already(totals) if self.belot is None else (self.columns.side_of[self.belot],)

    def _goals(self) -> Sequence[Goal]:
        assert self.bidder is not None
        if not (self.seen or self.is_total_known):
            return []  # What half comes to depends on which cards were dealt.
        declared, callers = self.declared_by(self.sides), self.sides.side_of[self.bidder]
        needs = over_half(self.total + sum(declared))
        return [Goal("points", self.sides.members[callers], needs, self.setup.size, declared[callers])]

    def declarable(self, seat: Seat) -> list[Declare]:
        """What a player could declare now, the best first. Declarations needn't wait for a player's turn."""
        held = [found for cards, found in self.rules.declarations.items() if not cards & ~self.hands[seat]]
        held.sort(key=lambda found: found.strength, reverse=True)
        moves = [Declare(tuple(spread(found.cards))) for found in held]
        return [move for move in moves if not self.refusal(seat, move)]

    def moves_out_of_turn(self) -> Iterator[tuple[Seat, Move]]:
        for seat in self.table.seats if self.seen and self.setup.turned and not self.tricks else ():
            if seat != self.turn and not self.refusal(seat, SWAP):
                yield seat, SWAP

    def _refusal(self, seat: Seat, move: Move) -> Fault | None:
        match move:
            case Bid():
                return self._call_refusal(seat) or self._bid_refusal(seat, move)
            case Declare():
                return self._declaration_refusal(seat, move.cards)
            case Play():
                return self._bela_refusal(seat, move.card)
            case Contract():
                return self._contract_refusal(seat, move.bid)
            case Exchange("discards") if "kitty" in self.rules.statements:
                return self._discard_refusal(seat, move.cards)
            case Exchange("swaps") if "turned" in self.rules.statements:
                return self._swap_refusal(seat, move.cards)
        return self._fault("not-in-game.move", seat, game=self.rules.game)

    def _bid_refusal(self, seat: Seat, bid: Bid) -> Fault | None:
        if bid == PASS:
            reason = compulsion(self, self.rules)
            return self._fault(f"must-bid.{reason}", seat) if reason else None
        if bid not in self.rules.calls:
            return self._fault("bid-not-allowed.suit-only", seat)
        if bid.strain not in callable_suits(self):
            key = "bid-not-allowed.passed-suit" if is_second_round(self) else "bid-not-allowed.turned-suit"
            return self._fault(key, seat, suit=turned_suit(self))
        return None

    def _contract_refusal(self, seat: Seat, bid: Bid) -> Fault | None:
        if bid == Bid("bid") and not self.setup.score_only:
            return self._fault("incomplete.suit", seat)
        if bid != Bid("bid") and bid not in self.rules.calls:
            return self._fault("bid-not-allowed.suit-only", seat)
        if self.rules.settings.calling == "first" and seat not in self.columns.team_of(self.turn):
            return self._fault("out-of-turn.first-calls", seat)
        return None

    def _discard_refusal(self, seat: Seat, cards: tuple[Card, ...]) -> Fault | None:
        if self.phase is Phase.BIDDING:
            return self._fault("out-of-turn.bidding", seat)
        if self.phase is not Phase.EXCHANGE:
            return self._fault("wrong-exchange.no-discards", seat)
        if seat != self.turn:
            return self._fault("out-of-turn.discards", seat)
        due = self.rules.kitty_size(self.setup.size)
        # In another seat's view of the deal, the discards are face down.
        if len(cards) != due and (cards or self.is_seen(seat)):
            return self._fault("wrong-exchange.discard-count", seat, n=due, found=len(cards))
        if (missing := first_missing(self.hands[seat], cards)) is not None:
            return self._fault("not-in-hand", seat, card=cards[missing])
        return None

    def _swap_refusal(self, seat: Seat, named: tuple[Card, ...]) -> Fault | None:
        setup = self.setup
        if self.phase is Phase.BIDDING:
            return self._fault("wrong-exchange.swap-early", seat)
        if self.play is None:
            return self._fault("misplaced.taken", seat)
        if self.declared or self.play.trick or self.tricks or setup.leader is not None:
            return self._fault("wrong-exchange.swap-late", seat)
        if not setup.turned:
            return self._fault("incomplete.turned", seat)
        if self.strain != turned_suit(self):
            return self._fault("wrong-exchange.swap-suit", seat, suit=turned_suit(self))
        if self.seven in self.turned or not self.hands[seat] >> self.seven & 1:
            return self._fault("wrong-exchange.swap-not-held", seat, card=self.seven)
        if setup.picked_up and setup.picked_up[seat] >> self.seven & 1:
            return self._fault("wrong-exchange.swap-picked-up", seat, card=self.seven, n=self.rules.seen_at_call)
        if named not in ((), (self.seven,)):
            return self._fault("wrong-exchange.swap-card", seat, card=self.seven)
        return None

    def _taken_refusal(self, taken: Taken) -> Fault | None:
        row = read_row(self, self.rules, taken)
        if isinstance(row, Fault):
            return row
        if self.setup.before and row.belot is None:
            counted = self.copy()
            counted.row, counted.taken = row, taken.tricks
            if len(out := counted._at_target()) > 1 and taken.first_out not in out:
                return fault("incomplete.first-out", claim="points", sides=[self.columns.names[it] for it in out])
        return None

    def _declaration_refusal(self, seat: Seat, listed: tuple[Card, ...]) -> Fault | None:
        cards = gather(listed)
        declaration = self.rules.declarations.get(cards)
        if self.phase is not Phase.PLAY:
            return self._fault(f"false-declaration.{'early' if self.phase is Phase.BIDDING else 'undiscarded'}", seat)
        if self.setup.score_only:
            return self._fault("misplaced.taken", seat)
        if self.setup.leader is not None or any(mover == seat and type(move) is Play for mover, move in self.log):
            return self._fault("false-declaration.late", seat)
        if declaration is None:
            why = "nothing" if self.rules.settings.declarations else "no-declarations"
            return self._fault(f"false-declaration.{why}", seat, cards=listed)
        if missing := cards & ~self.hands[seat]:
            return self._fault("false-declaration.not-held", seat, cards=missing)
        shared_cards = self.rules.settings.shared_cards
        for declarer, earlier in self.declared:
            if declarer == seat and (reason := clash(declaration, earlier, shared_cards=shared_cards)):
                return self._fault(f"false-declaration.{reason}", seat, cards=cards & earlier.cards)
        return None

    def _bela_refusal(self, seat: Seat, card: Card) -> Fault | None:
        if not (pair := self.bela_cards):
            return self._fault("false-declaration.no-bela", seat)
        if not pair >> card & 1:
            return self._fault("false-declaration.bela-card", seat, cards=pair)
        if not pair & ~self.hands[seat]:
            return None
        was_dealt = not pair & ~self.setup.known_hands().get(seat, 0)
        return self._fault(f"false-declaration.bela-{'late' if was_dealt else 'not-held'}", seat, cards=pair)

    def _make(self, seat: Seat, move: Move) -> None:
        match move:
            case Bid("pass"):
                self.turn = self.table.after(seat)
            case Bid(strain=strain) | Contract(Bid(strain=strain)):
                self._call(seat, strain)
            case Exchange("swaps"):
                self.hands[seat] = self.hands[seat] & ~(1 << self.seven) | gather(self.setup.turned)
                self.swapper = seat
            case Exchange(_, cards):
                self.hands[seat] &= ~gather(cards)
                self._start_play(self.table.after(self.setup.dealer))
                self._put_aside(gather(cards))
            case Declare():
                declaration = self.rules.declarations[gather(move.cards)]
                self.declared.append(Declared(seat, declaration))
                if declaration.kind == "belot":
                    self.belot = seat
                    self._finish(self._count_tricks())
            case Play():
                self.bela = seat

    def _call(self, seat: Seat, strain: Strain | None) -> None:
        self.bidder, self.strain = seat, strain
        if len(self.columns) > 2:
            self.sides = Sides(self.table.names, [int(other != seat) for other in self.table.seats])
        if self.took_kitty:
            self.hands[seat] |= self.setup.kitty
            self.phase, self.turn = Phase.EXCHANGE, seat
        else:
            self._start_play(self.table.after(self.setup.dealer))

    def _put_aside(self, cards: Cards) -> None:
        assert self.bidder is not None
        self.discards, play = cards, self.cardplay
        play.put_aside = {self.bidder: sum(play.ranking.points[card] for card in spread(cards))}

    def _enter_taken(self, taken: Taken) -> None:
        row = read_row(self, self.rules, taken)
        assert isinstance(row, PadRow)
        self.row = row
        self.belot = None if row.belot is None else self.columns.members[row.belot][0]
        self.taken = taken.tricks
        if self.setup.before and self.belot is None and (out := self._at_target()):
            self.gone_out = out[0] if len(out) == 1 else taken.first_out
        self._finish(taken.tricks)

    def _candidates(self) -> Iterator[Move]:
        if self.phase is Phase.BIDDING:
            yield PASS
            yield from self.rules.calls
        elif self.phase is Phase.EXCHANGE:
            due = self.rules.kitty_size(self.setup.size)
            yield from (Exchange("discards", cards) for cards in combinations(spread(self.hands[self.turn]), due))
        else:
            yield from [SWAP] if self.setup.turned else []
            yield from (Play(card, announces="bela") for card in spread(self.bela_cards))
            yield from self.declarable(self.turn)

    def _own_points(self) -> tuple[int, ...]:
        """What each column has to its name so far, before any fall."""
        return add_up(own_items(self, self.rules.settings, self.announced(), is_whole=self._is_whole), self.columns)

    @property
    def _is_whole(self) -> bool:
        """Whether every trick was played."""
        return not self.row.is_cut_short if self.row else bool(self.play and self.play.over)

    def _at_target(self) -> list[Side]:
        return self.rules.at_target(self.setup.before, self._own_points())

    def _first_out(self) -> Side | None:
        """The column whose running total is at the target, and ahead of every other."""
        totals = list(map(add, self.setup.before, self._own_points()))
        return next(iter(self.rules.won_already(totals)), None)

    def _is_out(self) -> bool:
        has_counted = not self.cardplay.trick or self.bela is not None
        return has_counted and self._first_out() is not None

    def _score(self) -> Outcome:
        if self.setup.before and self.play and self.belot is None:
            self.gone_out = self._first_out()
        return score(self, self.rules.settings, self.announced(), is_whole=self._is_whole)
