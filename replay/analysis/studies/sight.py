"""What the player in turn can see, and whether a study's words are true of it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from replay.core.cards import (
    EVERY_COPY,
    JOKERS,
    ONE_OF_EACH,
    SUIT_STRAINS,
    TEN,
    Card,
    Cards,
    Strain,
    gather,
    is_joker,
    rank_of,
    spread,
    without_card,
)
from replay.core.deal import Deal
from replay.core.moves import PASS, Bid, Exchange, Move, Play
from replay.core.ranking import Ranking
from replay.core.table import Seat
from replay.notation.study import CardKind, Condition, Trait

# To multiply by this is to put a set of cards into every layer of a mask.
_LAYERS = EVERY_COPY[0]
_PLACES = ("first", "second", "third")


class Onlooker:
    """Follows a deal move by move, and remembers what each move shows to everyone.

    A ``View`` knows the same, but is made afresh from the whole deal, and a study looks at a million positions.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal, self.unplayed = deal, deal.rules.pack
        # For each seat, the cards that a duty would have made it play, had it held them.
        self.lacks: list[Cards] = [0] * len(deal.table.seats)
        self._put_aside: dict[Seat, list[Card]] = {}

    def make(self, seat: Seat, move: Move) -> None:
        if type(move) is Play:
            self.unplayed = without_card(self.unplayed, move.card)
            for _, cards in self.deal.cardplay.proofs(move.card):
                self.lacks[seat] |= cards
        elif type(move) is Exchange:
            self._put_aside = {}
        self.deal.make(seat, move)

    def copy(self) -> Self:
        twin = type(self)(self.deal.copy())
        twin.unplayed, twin.lacks = self.unplayed, self.lacks[:]
        return twin

    def sight(self, strain: Strain | None = None) -> "Sight":
        """Before trumps are settled, ``strain`` says what they would be. That is then the sight's ``that_suit``."""
        deal, seat = self.deal, self.deal.turn
        if seat not in self._put_aside:
            has_any = deal.out_of_play()
            self._put_aside[seat] = list(deal.as_seen_by(seat).out_of_play()) if has_any else []
        hand = deal.hands[seat] & ~deal.face_down_for(seat)
        ranking = deal.rules.ranking(deal.strain or strain or Strain.NO_TRUMP)
        return Sight(self, ranking, hand, self.unplayed & ~gather(self._put_aside[seat], hand), ranking.trumps)


class Sight(NamedTuple):
    """One moment of a deal, for the player in turn. It holds only until the onlooker's next move."""

    onlooker: Onlooker
    ranking: Ranking
    hand: Cards
    unseen: Cards
    that_suit: Cards

    def about(self, card: Card) -> "Sight":
        """The same, with this card's suit as the one that ``that suit`` means."""
        return self._replace(that_suit=self.ranking.same_suit[card])

    def cards(self, kind: CardKind, among: Cards) -> Cards:
        """Those of these cards that are of this kind, with their copies."""
        for trait in kind.traits:
            having = self._having(trait, among) * _LAYERS
            among &= having if trait.is_wanted else ~having
        return among

    def is_master(self, card: Card) -> bool:
        return not (self.ranking.beaters[card] & self.ranking.same_suit[card]) * _LAYERS & self.unseen

    def may_hold(self, seat: Seat, cards: Cards) -> bool:
        return bool((cards & ~self.onlooker.lacks[seat]) * _LAYERS & self.unseen)

    def can_ruff(self, seat: Seat, card: Card) -> bool:
        """Whether a player is known to have none of this card's suit, and may have a trump."""
        return not self.may_hold(seat, self.ranking.same_suit[card]) and self.may_hold(seat, self.ranking.trumps)

    def is_ruffable(self, card: Card) -> bool:
        return any(self.can_ruff(seat, card) for seat in self.seats("opponents"))

    def seats(self, who: str) -> list[Seat]:
        deal = self.onlooker.deal
        team, others = deal.sides.team_of(deal.turn), deal.table.round_from(deal.turn)[1:]
        return [seat for seat in others if (seat in team) == (who == "partner") and seat not in deal.sitting_out]

    def height(self, card: Card) -> tuple[bool, int]:
        """Orders cards from the lowest side card to the highest trump."""
        ranking = self.ranking
        return ranking.is_trump(card), -(ranking.beaters[card] & ranking.same_suit[card]).bit_count()

    def length(self, suit: Cards) -> int:
        return (self.hand & suit * _LAYERS).bit_count()

    def holds(self, condition: Condition) -> bool:
        if not condition.who:
            return (condition.least <= self._count(condition) <= condition.most) == condition.is_wanted
        seats = self.seats(condition.who)
        groups = [seats] if condition.who == "opponents" else [[seat] for seat in seats]
        return any(self._is_known(condition, group) for group in groups) == condition.is_wanted

    def _having(self, trait: Trait, among: Cards) -> Cards:
        play = self.onlooker.deal.play
        match trait.word:
            case "that suit":
                return self.that_suit
            case "master":
                return gather({card for card in spread(among) if self.is_master(card)})
            case "ruffable":
                return gather({card for card in spread(among) if self.is_ruffable(card)})
            case "winning":
                return self.ranking.beaters[play.winning] if play and play.trick else ONE_OF_EACH
        return _always_having(trait, self.ranking)

    def _count(self, condition: Condition) -> int:
        """A condition that is simply true or false counts 1 or 0."""
        deal = self.onlooker.deal
        seat, play = deal.turn, deal.play
        match condition.word:
            case "has" | "out":
                return self.cards(condition.kind, self.hand if condition.word == "has" else self.unseen).bit_count()
            case "led":
                return bool(play and play.trick and self.cards(condition.kind, 1 << play.trick[0]))
            case "trick":
                return len(play.tricks) + 1 if play else 0
            case "caller" | "dealer":
                return seat == (deal.bidder if condition.word == "caller" else deal.setup.dealer)
            case "caller's partner" | "defender":
                is_ours = deal.bidder in deal.sides.team_of(seat)
                return deal.bidder not in (None, seat) and is_ours != (condition.word == "defender")
            case "first lead":
                return bool(play and not play.trick) and all(trick.leader != seat for trick in deal.tricks)
            case "longest suit":
                return self.length(self.that_suit) >= max(map(self.length, self._suits()))
        order = play.order_from(play.leader) if play else deal.table.round_from(deal.table.after(deal.setup.dealer))
        return seat in (order[-1:] if condition.word == "last" else order[_PLACES.index(condition.word) :][:1])

    def _suits(self) -> Iterator[Cards]:
        """The suits as they count now; or before trumps are settled, each as it would count if it were trumps."""
        deal = self.onlooker.deal
        if deal.strain:
            return map(gather, self.ranking.suits)
        return (deal.rules.ranking(strain).trumps for strain in SUIT_STRAINS)

    def _is_known(self, condition: Condition, seats: list[Seat]) -> bool:
        """Whether a condition is sure to be true of these players between them."""
        deal = self.onlooker.deal
        if condition.word == "winning":
            return bool(deal.play and deal.play.trick and deal.play.winner in seats)
        if condition.word == "has":
            cards = self.cards(condition.kind, self.unseen)
            shown = (it.cards for it in deal.shown_holdings() if it.seat in seats and it.cards.bit_count() == 1)
            least = (cards & sum(set(shown))).bit_count()
            most = sum(any(self.may_hold(seat, 1 << card) for seat in seats) for card in spread(cards))
            return condition.least <= least and most <= condition.most
        calls = {seat: move for seat, move in deal.log if type(move) is Bid and seat in seats}
        if condition.word == "passed":
            return all(calls.get(seat) == PASS for seat in seats)
        bids = [it for it in calls.values() if it != PASS and (not condition.kind.traits or self._is_that_suit(it))]
        tricks = [(bid.number or 1) if bid.word == "bid" else deal.setup.size for bid in bids]
        is_added_up = deal.bidder is None and deal.strain is not None  # trumps weren't bid for, so nobody is outbid
        bid = sum(tricks) if is_added_up else max(tricks, default=0)
        return bool(calls) and condition.least <= bid <= condition.most

    def _is_that_suit(self, bid: Bid) -> bool:
        return any(self.ranking.counts_as(card) == bid.strain for card in spread(self.that_suit)[:1])


@lru_cache(maxsize=4096)
def _always_having(trait: Trait, ranking: Ranking) -> Cards:
    """The cards with a trait that depends only on what trumps are."""
    plain = [card for card in spread(ONE_OF_EACH) if not is_joker(card)]
    match trait.word:
        case "trump":
            return ranking.trumps
        case "joker":
            return JOKERS
        case "small":
            return gather(card for card in plain if rank_of(card) < TEN and not ranking.points[card])
        case "ranks":
            return gather(card for card in plain if rank_of(card) in trait.values)
        case "suit":
            suit = SUIT_STRAINS[trait.values[0]]
            return gather(card for card in spread(ONE_OF_EACH) if ranking.counts_as(card) == suit)
    return gather(trait.values)
