"""Makes the frame that shows a position in a deal."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile

from replay.commentary.step import Step
from replay.core.cards import (
    CARD_NAMES,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    TRUMP_SUIT,
    Card,
    Cards,
    Strain,
    gather,
    spread,
    suit_of,
)
from replay.core.deal import Deal, Phase
from replay.core.moves import Bid, Contract, Declare, Exchange, Name, Play
from replay.core.ranking import Ranking
from replay.core.table import Seat
from replay.i18n import Sentence, Token
from replay.i18n.sentence import capitalised
from replay.notation.bid_words import words_that_are
from replay.walkthrough.frames import UNKNOWN_CARD, Frame, Pile, Raised, names_of
from replay.walkthrough.phrasebook import Phrase, Phrasebook

_ALTERNATE_COLOURS = (SPADES, HEARTS, CLUBS, DIAMONDS)
_BEFORE_THE_KITTY = ("deal", "bid", "contract")


@lru_cache(maxsize=64)
def _places(ranking: Ranking) -> dict[Card, int]:
    """Each card's place in a hand: by this game's ranking, trumps first, with red and black suits in turn."""
    first = _ALTERNATE_COLOURS.index(TRUMP_SUIT.get(ranking.strain, SPADES))
    order = (*_ALTERNATE_COLOURS[first:], *_ALTERNATE_COLOURS[:first])
    suits = {suit: place for place, suit in enumerate(order, 1)}
    pack = ranking.sort(gather(range(len(CARD_NAMES))))
    pack.sort(key=lambda card: 0 if ranking.is_trump(card) else suits.get(suit_of(card), 0))
    return {card: place for place, card in enumerate(pack)}


def suit_sign(strain: Strain) -> Sentence:
    """The sign of the trump suit, if there is one."""
    return (Token("suit", "SHDC"[TRUMP_SUIT[strain]]),) if strain in TRUMP_SUIT else ()


class FrameMaker:
    """One for each deal. With ``swaps``, the second card turned goes into a hand and does not stay on the table."""

    def __init__(self, deal: Deal, book: Phrasebook, *, swaps: bool) -> None:
        self.book, self.rules, self.setup, self.table = book, deal.rules, deal.setup, deal.table
        self.swaps = swaps
        start = type(deal)(deal.rules, deal.setup)
        self.face_down = tuple(start.face_down_for(seat) if start.is_seen(seat) else 0 for seat in self.table.seats)
        self._sorted: dict[tuple[Strain | None, Cards], str] = {}
        self._latest: tuple[Deal, int, Frame] | None = None
        self._calls: dict[int, tuple[Phrase | None, ...]] = {}

    def after(self, step: Step) -> Frame:
        deal, kind = step.deal, step.kind
        if kind in ("card", "trick"):
            return self.after_card(deal, counted=kind == "trick")
        frame = self.waiting(deal)
        if kind == "end":
            return frame._replace(chapter="end", centre=None)
        if kind in ("deal", "bid") or (self.setup.kitty and kind in _BEFORE_THE_KITTY):
            frame = frame._replace(hands=self._hands_while_bidding(step))
        if self.setup.leader is not None and not deal.play:
            frame = frame._replace(turn=None)  # an ending has no bidding to wait for
        if not frame.cards_played:
            frame = frame._replace(chapter="bids", centre=self._centre(step))
        return frame._replace(raised=self._raised(step))

    def after_card(self, deal: Deal, *, counted: bool) -> Frame:
        """A whole trick stays on the table. Until it is ``counted``, nothing tells who leads next."""
        frame = self.waiting(deal)
        if deal.play is None or deal.play.trick:
            return frame
        trick = deal.tricks[-1]
        played = self._played(deal, trick.leader, trick.cards)
        frame = frame._replace(played=played, winning=trick.winner, chapter=str(len(deal.tricks)))
        if counted:
            return frame
        taken, counts = list(frame.taken), list(frame.counts)
        taken[trick.winner] -= 1
        counts[deal.columns.side_of[trick.winner]] -= trick.points if self.rules.unit == "points" else 1
        return frame._replace(turn=None, taken=tuple(taken), counts=tuple(counts))

    def waiting(self, deal: Deal) -> Frame:
        """The table as the player in turn finds it. Several slides in a row ask for the same."""
        if self._latest is None or self._latest[:2] != (deal, len(deal.log)):
            self._latest = deal, len(deal.log), self._set_out(deal)
        return self._latest[2]

    def _set_out(self, deal: Deal) -> Frame:
        play, seats = deal.play, self.table.seats
        trick = play.trick if play else []
        winners = [trick.winner for trick in deal.tricks]
        needs = {deal.columns.side_of[deal.sides.members[side][0]]: needs for side, needs in deal.needs().items()}
        counts = list(deal.counts_by(deal.columns))
        # What lies face down is counted only at the end, as it is at the table.
        for seat, points in play.put_aside.items() if play and not play.over else ():
            counts[deal.columns.side_of[seat]] -= points
        return Frame(
            chapter=str(len(winners) + 1) if play else "bids",
            status=self._status(deal),
            cards_played=len(winners) * len(play.playing) + len(trick) if play else 0,
            hands=tuple([self._hand(deal, seat) for seat in seats]),
            played=self._played(deal, play.leader if play else 0, trick),
            bids=self._bids(deal),
            taken=deal.taken or tuple([winners.count(seat) for seat in seats]),
            counts=tuple(counts),
            declared=deal.declared_by(deal.columns),
            needs=tuple([needs.get(side) if deal.is_total_known else None for side in deal.columns]),
            total=deal.total if deal.is_total_known else 0,
            trumps=self._sort(deal, self.rules.ranking(deal.strain).trumps) if deal.strain else None,
            sitting_out=list(deal.sitting_out) or None,
            turn=None if deal.phase is Phase.OVER or (deal.phase is Phase.PLAY and not play) else deal.turn,
            winning=play.winner if play and trick else None,
            centre=None if play else self._undealt(deal),
        )

    def _sort(self, deal: Deal, cards: Cards) -> str:
        key = deal.strain, cards
        if key not in self._sorted:
            places = _places(self.rules.ranking(deal.strain or Strain.NO_TRUMP))
            self._sorted[key] = names_of(sorted(spread(cards), key=places.__getitem__))
        return self._sorted[key]

    def _hands_while_bidding(self, step: Step) -> tuple[str, ...]:
        """Even at the last bid, nobody has yet picked up a kitty or the rest of a hand."""
        deal, as_dealt = step.deal, step.kind == "deal" or self.setup.kitty
        hands = self.setup.known_hands() if as_dealt else dict(enumerate(deal.hands))
        return tuple(
            self._held(deal, hands[seat], self.face_down[seat]) if deal.is_seen(seat) else self._hand(deal, seat)
            for seat in self.table.seats
        )

    def _held(self, deal: Deal, cards: Cards, face_down: Cards) -> str:
        """Cards that their own player hasn't looked at lie face down for every reader."""
        names = self._sort(deal, cards & ~face_down)
        return " ".join([*names.split(), *[UNKNOWN_CARD] * (cards & face_down).bit_count()]) if face_down else names

    def _hand(self, deal: Deal, seat: Seat) -> str:
        if deal.is_seen(seat):
            return self._held(deal, deal.hands[seat], deal.face_down_for(seat))
        played = sum(player == seat and type(move) is Play for player, move in deal.log)
        return "" if deal.taken is not None else " ".join([UNKNOWN_CARD] * (self.setup.size - played))

    def _played(self, deal: Deal, leader: Seat, cards: Iterable[Card]) -> tuple[str, ...]:
        by_seat = dict(zip(deal.play.order_from(leader), cards, strict=False)) if deal.play else {}
        return tuple([CARD_NAMES[by_seat[seat]] if seat in by_seat else "" for seat in self.table.seats])

    def _status(self, deal: Deal) -> Phrase | None:
        if deal.strain in TRUMP_SUIT:
            return self.book.say("page.trumps", sign=self._sign(deal.strain), strain=deal.strain)
        return self.book.add(capitalised(self.book.speaker.show(deal.strain, "strain"))) if deal.strain else None

    def _sign(self, strain: Strain) -> Sentence:
        return suit_sign(strain) or self.book.speaker.say(f"page.short.{strain}")

    def _bids(self, deal: Deal) -> tuple[Phrase | None, ...]:
        """Each seat's last call, in short. Once there is one bidder, only that seat's."""
        moves = list(takewhile(lambda entry: type(entry[1]) is not Play, deal.log))
        if len(moves) not in self._calls:
            calls: dict[Seat, Bid] = {}
            for seat, move in moves:
                if isinstance(move, Bid | Contract):
                    calls[seat] = move if isinstance(move, Bid) else move.bid
                elif isinstance(move, Name):
                    calls[seat] = calls[seat]._replace(strain=move.strain)
            shown = {seat: self._short(bid) for seat, bid in calls.items() if deal.bidder in (None, seat)}
            if deal.bidder is not None and deal.is_bid_by_side:
                shown = dict.fromkeys(deal.columns.team_of(deal.bidder), shown[deal.bidder])
            self._calls[len(moves)] = tuple(shown.get(seat) for seat in self.table.seats)
        return self._calls[len(moves)]

    def _short(self, bid: Bid) -> Phrase | None:
        if bid == Bid("bid"):
            return None
        if bid.word == "bid" and not bid.strain:
            return self.book.say("page.short.number", tricks=bid.number)
        exchange = bid.exchange if bid.word in words_that_are("asking") else None
        words = self.book.speaker.show(bid._replace(strain=None, exchange=exchange), "bid")
        sign = self._sign(bid.strain) if bid.strain else ()
        return self.book.add((*words, " ", *sign) if words and sign else words or sign)

    def _pile(self, label: str, cards: str, seen_by: Iterable[Seat]) -> Pile:
        return {"cards": cards, "label": self.book.say(f"page.pile.{label}"), "seen_by": list(seen_by)}

    def _undealt(self, deal: Deal) -> Pile | None:
        if turned := deal.turned[:1] if self.swaps else deal.turned:
            return self._pile("turned", names_of(turned), self.table.seats)
        if self.setup.kitty and deal.phase in (Phase.BIDDING, Phase.NAMING):
            return self._pile("kitty", self._sort(deal, self.setup.kitty), [])
        return None

    def _centre(self, step: Step) -> Pile | None:
        deal = step.deal
        if step.kind == "exchange":
            seat, move = deal.log[-1]
            if isinstance(move, Exchange) and move.verb == "discards":
                return self._pile("discards", self._sort(deal, gather(move.cards)), [seat])
            if isinstance(move, Exchange) and deal.bidder is not None and not self._received(step):
                return self._pile("given", self._sort(deal, gather(move.cards)), [seat])
        if self.setup.kitty and step.kind in _BEFORE_THE_KITTY:
            return self._pile("kitty", self._sort(deal, self.setup.kitty), [])
        return self._undealt(deal)

    def _received(self, step: Step) -> bool:
        """Whether the cards just given are in the bidder's hand, and not waiting face down."""
        deal = step.deal
        held = 0 if deal.bidder is None else deal.hands[deal.bidder].bit_count()
        return deal.phase is not Phase.EXCHANGE or held > self.setup.size

    def _raised(self, step: Step) -> Raised | None:
        deal, move = step.deal, step.deal.log[-1][1] if step.deal.log else None
        if step.kind == "declare" and isinstance(move, Declare):
            return {"seat": step.seat, "cards": names_of(move.cards), "public": True}
        if step.kind == "kitty":
            return {"seat": deal.bidder, "cards": names_of(spread(self.setup.kitty))}
        if step.kind == "exchange" and isinstance(move, Exchange) and move.verb == "swaps":
            return {"seat": step.seat, "cards": names_of(self.setup.turned), "public": True}
        if step.kind == "swap":
            return {"seat": step.seat, "cards": names_of(self.setup.turned[1:])}
        if step.kind == "exchange" and isinstance(move, Exchange) and move.verb == "gives" and self._received(step):
            return {"seat": deal.bidder, "cards": names_of(move.cards)}
        return None
