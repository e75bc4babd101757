"""The commentary on a deal of Bid Euchre."""

from collections.abc import Iterator

from replay.commentary.commentator import Commentator
from replay.commentary.step import Step
from replay.core.cards import ACE, TRUMP_SUIT, Strain, rank_of, spread
from replay.core.deal import Phase
from replay.core.moves import PASS, Bid, Contract, Exchange, Move, Name
from replay.core.table import Seat
from replay.i18n.sentence import Sentence

from .auction import High
from .deal import EuchreDeal
from .rules import EuchreRules


def _contract_of(deal: EuchreDeal) -> High:
    assert deal.bidder is not None
    assert deal.rung is not None
    return High(deal.bidder, deal.rung, deal.strain)


class EuchreCommentator(Commentator[EuchreRules, EuchreDeal]):
    @classmethod
    def rule_parts(cls, code: str, rules: EuchreRules) -> list[str | bool]:
        if code == "auction":
            return [rules.settings.name_trumps, "once" if rules.settings.auction == "once" else "round"]
        if code == "bowers":
            return ["under-joker" if rules.settings.joker else "text"]
        return super().rule_parts(code, rules)

    def opening(self, deal: EuchreDeal) -> Iterator[Step]:
        speaker = self.speaker
        kitty = 0 if self.is_ending else deal.rules.kitty_size(deal.setup.size)
        about = self.about_the_game("euchre.about" if deal.columns.has_partners else "euchre.about-alone")
        said = about, self.gaps(deal) or (speaker.once("euchre.kitty", n=kitty) if kitty else ())
        yield self.step("deal", deal, None, self.dealt(deal), *said)

    def before_play(self, before: EuchreDeal, after: EuchreDeal, seat: Seat, move: Move) -> Iterator[Step]:
        speaker = self.speaker
        match move:
            case Exchange():
                yield self._exchange(before, after, seat, move)
                return
            case Bid():
                yield self._pass(after, seat) if move == PASS else self._bid(before, after, seat, move)
            case Name(strain):
                headline = speaker.say("euchre.names", player=seat, strain=strain)
                said = speaker.once("euchre.naming")
                yield self.step("bid", after, seat, headline, said, noticed=[self._holding(before, seat, strain)])
            case Contract(bid, by_side) if by_side or not bid.strain:
                yield self._noted(after, seat)
                return
            case Contract(bid):
                headline = speaker.say("euchre.written", player=seat, bid=bid)
                yield self.step("bid", after, seat, headline, speaker.once("euchre.unrecorded"))
        if after.strain:
            yield self._contract(after)
        if after.took_kitty:
            yield self._kitty(after)

    def _noted(self, deal: EuchreDeal, seat: Seat) -> Step:
        """A contract as a score sheet has it, which may name neither the bidder nor the strain."""
        speaker, high = self.speaker, _contract_of(deal)
        side = deal.sides.team_of(seat)
        headline = speaker.say("euchre.noted", side=side if deal.is_bid_by_side else (seat,), bid=self._said(high))
        needs = speaker.say("euchre.needs-bid", side=side, n=high.rung.tricks, size=deal.setup.size)
        return self.step("contract", deal, None if deal.is_bid_by_side else seat, headline, needs)

    def _said(self, high: High) -> Bid:
        return high.rung.as_bid(high.strain, self.speaker.rules.schedule[0])

    def _pass(self, deal: EuchreDeal, seat: Seat) -> Step:
        speaker, high = self.speaker, deal.auction.high
        if high is None:
            is_stuck = self.rules.settings.must_bid == "dealer" and deal.turn == deal.setup.dealer
            key = "call.nobody" if deal.thrown_in else "euchre.dealer-next" if is_stuck else "euchre.no-bid-yet"
            said = speaker.vary(key, player=deal.turn)
        else:
            stands = "partner-stands" if high.seat in deal.sides.team_of(seat) else "stands"
            key = f"euchre.{stands if deal.phase is Phase.BIDDING else 'auction-over'}"
            said = speaker.vary(key, player=high.seat, bid=self._said(high))
        return self.step("bid", deal, seat, speaker.say("call.pass", player=seat), said, rules=["auction"])

    def _bid(self, before: EuchreDeal, after: EuchreDeal, seat: Seat, bid: Bid) -> Step:
        speaker, earlier, high = self.speaker, before.auction.high, after.auction.high
        assert high is not None
        rung, said = high.rung, []
        if before.refusal(seat, PASS):
            said.append(speaker.say(f"euchre.forced-{self.rules.settings.must_bid}", player=seat))
        elif earlier:
            key = "equals" if rung.height == earlier.rung.height else "tops"
            said.append(speaker.vary(f"euchre.{key}", player=earlier.seat, bid=self._said(earlier)))
        if rung.value:
            said.append(speaker.say(f"euchre.{rung.kind}", n=rung.tricks, value=rung.value))
        elif not earlier:
            key = "bare" if bid.strain is None else "suit" if bid.strain in TRUMP_SUIT else bid.strain
            said.append(
                speaker.say(f"euchre.promise-{key}", side=after.sides.team_of(seat), n=rung.tricks, suit=bid.strain)
            )
        headline = speaker.say("call.bid", player=seat, bid=bid)
        noticed = [self._holding(before, seat, bid.strain)]
        return self.step("bid", after, seat, headline, *said, rules=["auction"], noticed=noticed)

    def _holding(self, deal: EuchreDeal, seat: Seat, strain: Strain | None) -> Sentence:
        """The cards that a bid rests on."""
        if not deal.is_seen(seat) or strain is None:
            return ()
        ranking = deal.rules.ranking(strain)
        hand = ranking.sort(deal.hands[seat])
        if strain in TRUMP_SUIT and (trumps := [card for card in hand if ranking.is_trump(card)]):
            return self.speaker.say("holds.would-be", player=seat, n=len(trumps), cards=trumps)
        aces = [card for card in hand if rank_of(card) == ACE] if strain is Strain.NO_TRUMP else []
        return self.speaker.say("holds.aces", player=seat, n=len(aces)) if aces else ()

    def _contract(self, deal: EuchreDeal) -> Step:
        speaker, (seat, rung, strain) = self.speaker, _contract_of(deal)
        ranking = deal.rules.ranking(strain or Strain.NO_TRUMP)
        if strain in TRUMP_SUIT:
            order = speaker.say("trumps.rank", trumps=ranking.suits[0])
        else:
            order = speaker.say(f"trumps.{'joker.' if ranking.trumps else ''}{strain}", cards=ranking.suits[-1])
        kind = "moon" if rung.big else rung.kind
        facts = {"player": seat, "n": rung.tricks, "size": deal.setup.size, "value": rung.value}
        needs = () if self.is_ending else speaker.say(f"euchre.needs-{kind}", side=deal.sides.team_of(seat), **facts)
        idle = [deal.table.names[partner] for partner in deal.sitting_out]
        out = speaker.say("euchre.sits-out", players=idle, n=len(idle)) if idle else ()
        headline = speaker.say("euchre.contract", player=seat, bid=self._said(_contract_of(deal)))
        is_played = not deal.setup.score_only
        rules = ["bowers"] if strain in TRUMP_SUIT and is_played else []
        return self.step("contract", deal, seat, headline, order if is_played else (), needs, out, rules=rules)

    def _kitty(self, deal: EuchreDeal) -> Step:
        speaker, seat, kitty = self.speaker, _contract_of(deal).seat, spread(deal.setup.kitty)
        found = speaker.say("euchre.kitty-holds", cards=kitty) if kitty else ()
        owes = speaker.say("euchre.kitty-owes", player=seat, n=deal.owed[0].cards)
        headline = speaker.say("euchre.takes-kitty", player=seat)
        return self.step("kitty", deal, seat, headline, found, owes, private=seat, public=[owes])

    def _exchange(self, before: EuchreDeal, after: EuchreDeal, seat: Seat, move: Exchange) -> Step:
        speaker = self.speaker
        headline = speaker.say(f"euchre.{move.verb}", player=seat, n=before.owed[0].cards)
        which = speaker.say(f"euchre.{move.verb}-cards", cards=move.cards) if move.cards else ()
        is_lone = before.owed[0].reason == "lone"
        order = speaker.once(f"euchre.exchange-{self.rules.settings.exchange_order}") if is_lone else ()
        noticed = []
        if after.seen and after.play:
            bidder, ranking = _contract_of(after).seat, after.play.ranking
            trumps = [card for card in ranking.sort(after.hands[bidder]) if ranking.is_trump(card)]
            noticed = [speaker.say("holds.trumps-now", player=bidder, n=len(trumps), cards=trumps)] if trumps else []
        return self.step("exchange", after, seat, headline, which, order, private=seat, public=[order], noticed=noticed)

    def first_lead(self, deal: EuchreDeal) -> Sentence:
        if deal.rules.bidder_leads:
            return self.speaker.say("euchre.bidder-leads")
        skipped = deal.turn != deal.table.after(deal.setup.dealer)
        return self.speaker.say("euchre.next-leads" if skipped else "euchre.after-dealer-leads", player=deal.turn)

    def about_the_match(self, deal: EuchreDeal) -> Sentence:
        totals, win = self.record.totals, self.rules.settings.win
        if self.rules.has_lost(min(totals)):
            return self.speaker.say("standing.lost", limit=self.rules.settings.lose_at)
        if self.record.winners:
            return self.speaker.say("standing.won-behind")
        leaders = [deal.columns.members[column] for column, total in enumerate(totals) if total == max(totals)]
        is_set = deal.outcome is not None and deal.outcome.result == "failed"
        tied_defenders = is_set and sum(deal.bidder not in seats for seats in leaders) > 1
        if win == "first" or (win == "on-result" and tied_defenders):
            return super().about_the_match(deal)
        return self.speaker.say(f"standing.{win}", side=leaders[0], target=self.rules.target)

    def result(self, deal: EuchreDeal) -> Step:
        assert deal.outcome is not None
        speaker, outcome, (seat, rung, _) = self.speaker, deal.outcome, _contract_of(deal)
        side = deal.sides.side_of[seat]
        taken, points = deal.tricks_by(deal.columns)[side], abs(outcome.score[side])
        headline = speaker.say(f"euchre.{outcome.result}", side=deal.sides.team_of(seat), n=points)
        if outcome.result == "failed":
            key = "failed-value" if rung.value else "failed-flat" if self.rules.settings.set_loses else "failed-bid"
        else:
            key = "made-value" if rung.value else "made-tricks" if points == taken else "made-bid-only"
        how = speaker.say(f"euchre.{key}", side=deal.sides.team_of(seat), n=taken, bid=rung.tricks, value=points)
        others = [pair for other, pair in enumerate(speaker.by_column(outcome.score)) if other != side]
        if len(others) > 1:
            defence = speaker.say("euchre.others-score", scores=others)
        else:
            key = "euchre.defence-scores" if outcome.score[1 - side] else "euchre.defence-blank"
            defence = speaker.say(key, side=deal.sides.members[1 - side], n=outcome.score[1 - side])
        return self.step("end", deal, None, headline, how, defence)
