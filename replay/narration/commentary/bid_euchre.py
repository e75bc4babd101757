"""The commentary on a deal of Bid Euchre."""

from collections.abc import Iterator, Sequence

from replay.cards import ACE, TRUMP_SUIT, Strain, rank_of, spread
from replay.engine.deal import Phase
from replay.engine.table import Seat
from replay.games.bid_euchre.auction import High
from replay.games.bid_euchre.deal import EuchreDeal
from replay.moves import PASS, Bid, Contract, Exchange, Move, Name
from replay.narration.commentary.commentator import Commentator
from replay.narration.commentary.goals import Goal
from replay.narration.commentary.step import Step
from replay.narration.sentence import Sentence


def _contract_of(deal: EuchreDeal) -> High:
    assert deal.bidder is not None
    assert deal.rung is not None
    return High(deal.bidder, deal.rung, deal.strain)


class EuchreCommentator(Commentator[EuchreDeal]):
    def opening(self, deal: EuchreDeal) -> Iterator[Step]:
        voice = self.voice
        kitty = 0 if self.is_ending else deal.rules.kitty_size(deal.setup.size)
        said = voice.once("euchre.about"), self.gaps(deal) or (voice.once("euchre.kitty", n=kitty) if kitty else ())
        yield voice.step("deal", deal, None, self.dealt(deal), *said)

    def before_play(self, before: EuchreDeal, after: EuchreDeal, seat: Seat, move: Move) -> Iterator[Step]:
        voice = self.voice
        match move:
            case Exchange():
                yield self._exchange(before, after, seat, move)
                return
            case Bid():
                yield self._pass(after, seat) if move == PASS else self._bid(before, after, seat, move)
            case Name(strain):
                headline = voice.say("euchre.names", player=seat, strain=strain)
                said = voice.once("euchre.naming")
                yield voice.step("bid", after, seat, headline, said, noticed=[self._holding(before, seat, strain)])
            case Contract(bid):
                headline = voice.say("euchre.written", player=seat, bid=bid)
                yield voice.step("bid", after, seat, headline, voice.once("euchre.unrecorded"))
        if after.strain:
            yield self._contract(after)
        if after.took_kitty:
            yield self._kitty(after)

    def _said(self, high: High) -> Bid:
        return high.rung.as_bid(high.strain, self.voice.rules.schedule[0])

    def _pass(self, deal: EuchreDeal, seat: Seat) -> Step:
        voice, high = self.voice, deal.auction.high
        if high is None:
            is_stuck = self.settings["must-bid"] == "dealer" and deal.turn == deal.setup.dealer
            key = "call.nobody" if deal.thrown_in else "euchre.dealer-next" if is_stuck else "euchre.no-bid-yet"
            said = voice.vary(key, player=deal.turn)
        else:
            stands = "partner-stands" if high.seat in voice.team(seat) else "stands"
            key = f"euchre.{stands if deal.phase is Phase.BIDDING else 'auction-over'}"
            said = voice.vary(key, player=high.seat, bid=self._said(high))
        return voice.step("bid", deal, seat, voice.say("call.pass", player=seat), said, rules=["auction"])

    def _bid(self, before: EuchreDeal, after: EuchreDeal, seat: Seat, bid: Bid) -> Step:
        voice, earlier, high = self.voice, before.auction.high, after.auction.high
        assert high is not None
        rung, said = high.rung, []
        if before.refusal(seat, PASS):
            said.append(voice.say(f"euchre.forced-{self.settings['must-bid']}", player=seat))
        elif earlier:
            key = "equals" if rung.height == earlier.rung.height else "tops"
            said.append(voice.vary(f"euchre.{key}", player=earlier.seat, bid=self._said(earlier)))
        if rung.value:
            said.append(voice.say("euchre.lone" if rung.alone else "euchre.moon", n=rung.tricks, value=rung.value))
        elif not earlier:
            key = "bare" if bid.strain is None else "suit" if bid.strain in TRUMP_SUIT else bid.strain
            said.append(voice.say(f"euchre.promise-{key}", side=voice.team(seat), n=rung.tricks, suit=bid.strain))
        headline = voice.say("call.bid", player=seat, bid=bid)
        noticed = [self._holding(before, seat, bid.strain)]
        return voice.step("bid", after, seat, headline, *said, rules=["auction"], noticed=noticed)

    def _holding(self, deal: EuchreDeal, seat: Seat, strain: Strain | None) -> Sentence:
        """The cards that a bid rests on."""
        if not deal.seen or strain is None:
            return ()
        ranking = deal.rules.ranking(strain)
        hand = ranking.sort(deal.hands[seat])
        if trumps := [card for card in hand if ranking.is_trump(card)]:
            return self.voice.say("holds.would-be", player=seat, n=len(trumps), cards=trumps)
        aces = [card for card in hand if rank_of(card) == ACE] if strain is Strain.NO_TRUMP else []
        return self.voice.say("holds.aces", player=seat, n=len(aces)) if aces else ()

    def _contract(self, deal: EuchreDeal) -> Step:
        voice, (seat, rung, strain) = self.voice, _contract_of(deal)
        ranking = deal.rules.ranking(strain or Strain.NO_TRUMP)
        if ranking.trumps:
            order = voice.say("trumps.rank", trumps=ranking.suits[0])
        else:
            order = voice.say(f"trumps.{strain}", cards=ranking.suits[0])
        kind = "lone" if rung.alone else "moon" if rung.value else "bid"
        facts = {"player": seat, "n": rung.tricks, "size": deal.setup.size, "value": rung.value}
        needs = () if self.is_ending else voice.say(f"euchre.needs-{kind}", side=voice.team(seat), **facts)
        idle = [deal.table.names[partner] for partner in deal.sitting_out]
        out = voice.say("euchre.sits-out", players=idle, n=len(idle)) if idle else ()
        headline = voice.say("euchre.contract", player=seat, bid=self._said(_contract_of(deal)))
        is_played = not deal.setup.score_only
        rules = ["bowers"] if ranking.trumps and is_played else []
        return voice.step("contract", deal, seat, headline, order if is_played else (), needs, out, rules=rules)

    def _kitty(self, deal: EuchreDeal) -> Step:
        voice, seat, kitty = self.voice, _contract_of(deal).seat, spread(deal.setup.kitty)
        found = voice.say("euchre.kitty-holds", cards=kitty) if kitty else ()
        owes = voice.say("euchre.kitty-owes", player=seat, n=deal.owed[0].cards)
        return voice.step("kitty", deal, seat, voice.say("euchre.takes-kitty", player=seat), found, owes, private=seat)

    def _exchange(self, before: EuchreDeal, after: EuchreDeal, seat: Seat, move: Exchange) -> Step:
        voice = self.voice
        headline = voice.say(f"euchre.{move.verb}", player=seat, n=len(move.cards))
        which = voice.say(f"euchre.{move.verb}-cards", cards=move.cards)
        is_lone = before.owed[0].reason == "lone"
        order = voice.once(f"euchre.exchange-{self.settings['exchange-order']}") if is_lone else ()
        noticed = []
        if after.seen and after.play:
            bidder, ranking = _contract_of(after).seat, after.play.ranking
            trumps = [card for card in ranking.sort(after.hands[bidder]) if ranking.is_trump(card)]
            noticed = [voice.say("holds.trumps-now", player=bidder, n=len(trumps), cards=trumps)] if trumps else []
        return voice.step("exchange", after, seat, headline, which, order, private=seat, noticed=noticed)

    def first_lead(self, deal: EuchreDeal) -> Sentence:
        if deal.rules.bidder_leads:
            return self.voice.say("euchre.bidder-leads")
        skipped = deal.turn != deal.table.after(deal.setup.dealer)
        return self.voice.say("euchre.next-leads" if skipped else "euchre.after-dealer-leads", player=deal.turn)

    def goals(self, deal: EuchreDeal) -> Sequence[Goal]:
        (seat, rung, _), size = _contract_of(deal), deal.setup.size
        seats = (seat,) if rung.alone else self.voice.team(seat)
        return [] if self.is_ending else [Goal("all" if rung.tricks == size else "bid", seats, rung.tricks, size)]

    def result(self, deal: EuchreDeal) -> Step:
        assert deal.outcome is not None
        voice, outcome, (seat, rung, _) = self.voice, deal.outcome, _contract_of(deal)
        side = deal.table.side_of[seat]
        taken, points = deal.tricks_by_side()[side], abs(outcome.score[side])
        headline = voice.say(f"euchre.{outcome.result}", side=voice.team(seat), n=points)
        if outcome.result == "failed":
            key = "failed-value" if rung.value else "failed-bid"
        else:
            key = "made-value" if rung.value else "made-tricks" if points == taken else "made-bid-only"
        how = voice.say(f"euchre.{key}", side=voice.team(seat), n=taken, bid=rung.tricks, value=rung.value)
        others = [pair for other, pair in enumerate(voice.by_side(outcome.score)) if other != side]
        if len(others) > 1:
            defence = voice.say("euchre.others-score", scores=others)
        else:
            key = "euchre.defence-scores" if outcome.score[1 - side] else "euchre.defence-blank"
            defence = voice.say(key, side=deal.table.members[1 - side], n=outcome.score[1 - side])
        return voice.step("end", deal, None, headline, how, defence)
