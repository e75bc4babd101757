"""The commentary on a deal of Back Alley."""

from collections.abc import Iterator, Sequence

from replay.cards import ACE, SUITS, Strain, is_joker, rank_of
from replay.engine.deal import Phase
from replay.engine.table import Seat
from replay.games.back_alley.auction import Call, leading_call
from replay.games.back_alley.deal import FREE_RAINBOW, REDEAL, AlleyDeal
from replay.games.back_alley.scoring import scorers, undertaking
from replay.moves import Bid, Move
from replay.narration.commentary.commentator import Commentator
from replay.narration.commentary.goals import Goal
from replay.narration.commentary.step import Step
from replay.narration.sentence import Sentence


class AlleyCommentator(Commentator[AlleyDeal]):
    def opening(self, deal: AlleyDeal) -> Iterator[Step]:
        voice = self.voice
        blind = voice.say("alley.blind") if self._is_blind(deal) else ()
        said = voice.once("alley.about"), self._trumps(deal), blind, self.gaps(deal)
        yield voice.step("deal", deal, None, self.dealt(deal), *said)
        if swap := deal.swap:
            headline = voice.say("alley.swaps", player=swap.seat, card=swap.joker)
            said_of_swap = voice.say("alley.swapped", player=swap.seat, card=swap.drawn)
            yield voice.step("swap", deal, swap.seat, headline, said_of_swap, private=swap.seat)
        if self.is_ending:
            yield self._contract(deal)

    def _is_blind(self, deal: AlleyDeal) -> bool:
        return deal.setup.size == self.settings["blind-cards"] and not self.is_ending

    def _trumps(self, deal: AlleyDeal) -> Sentence:
        turned = deal.setup.turned
        if not turned:
            return self.voice.say("alley.fixed", suit=deal.strain) if deal.strain else ()
        if deal.strain is Strain.NO_TRUMP:
            key = "turned-none"
        elif is_joker(turned[0]):
            key = "buried"
        else:
            key = "turned" if deal.rules.undealt(deal.setup.size) else "cut"
        return self.voice.say(f"alley.{key}", first=turned[0], card=turned[-1], suit=deal.strain)

    def before_play(self, before: AlleyDeal, after: AlleyDeal, seat: Seat, move: Move) -> Iterator[Step]:
        voice = self.voice
        if move == REDEAL:
            said = voice.say("alley.redeal-why")
            yield voice.step("bid", after, seat, voice.say("alley.redeal", player=seat), said)
        elif move == FREE_RAINBOW:
            bonus = after.rules.rainbow_bonus[after.setup.size]
            false = () if after.rainbows[-1].genuine else voice.say("alley.false-rainbow", player=seat, n=bonus)
            headline = voice.say("alley.declares-rainbow", player=seat)
            yield voice.step("declare", after, seat, headline, voice.say("alley.bonus", n=bonus), noticed=[false])
        else:
            assert isinstance(move, Bid)
            yield self._call(after, after.calls[-1], move)
            if after.phase is Phase.PLAY:
                yield self._contract(after)

    def _call(self, deal: AlleyDeal, call: Call, bid: Bid) -> Step:
        voice, seat, rules = self.voice, call.seat, ["bidding"]
        if call.kind == "board":
            word = bid.word if bid.word != "bid" else self.settings["board-word"]
            bid = Bid(word, call.multiple)
            rules += ["board"] if self.settings["board-kind"] == "rising" else []
        headline = voice.say("call.pass" if call.kind == "pass" else "call.bid", player=seat, bid=bid)
        is_second_call = len(deal.calls) > len(deal.table.seats)
        said = voice.say("alley.extra-call", player=seat) if is_second_call else (), self._meaning(deal, call)
        noticed = [] if is_second_call or call.kind == "pass" else [self._holding(deal, seat)]
        return voice.step("bid", deal, seat, headline, *said, rules=rules, noticed=noticed)

    def _meaning(self, deal: AlleyDeal, call: Call) -> Sentence:
        voice, size, settings = self.voice, deal.setup.size, self.settings
        seats = next(seats for seats in scorers(deal) if call.seat in seats)
        joint = undertaking(deal, seats)
        if deal.thrown_in:
            return voice.say("call.nobody")
        if call.kind == "board":
            key = "alley.board" if call.multiple == 1 else "alley.board-raised"
            return voice.say(key, side=seats, n=size, value=deal.rules.board_value(size, call.multiple))
        if call.kind == "rainbow":
            tricks = size // len(SUITS)
            value = settings["rainbow-value"] * tricks
            return voice.say("alley.rainbow", n=tricks, bid=call.tricks, value=value)
        if joint.kind == "board" or (joint.kind == "boston" and joint != call):
            return voice.say("alley.overridden")
        if call.kind == "boston":
            return voice.say("alley.boston", side=seats, n=settings["boston-tricks"], value=settings["boston-value"])
        if call.kind == "pass":
            return voice.vary("alley.pass-stays" if joint.tricks else "alley.pass", side=seats, n=joint.tricks)
        if joint.tricks > call.tricks:
            return voice.vary("alley.adds-up", side=seats, n=joint.tricks, earlier=joint.tricks - call.tricks)
        return voice.vary("alley.number", player=call.seat, n=call.tricks)

    def _holding(self, deal: AlleyDeal, seat: Seat) -> Sentence:
        """The cards that a bid rests on."""
        if not deal.seen or self._is_blind(deal):
            return ()
        hand, ranking = deal.ranking.sort(deal.hands[seat]), deal.ranking
        if trumps := [card for card in hand if ranking.is_trump(card)]:
            return self.voice.say("holds.trumps", player=seat, n=len(trumps), cards=trumps)
        aces = sum(rank_of(card) == ACE for card in hand)
        return self.voice.say("holds.aces", player=seat, n=aces) if aces else ()

    def _contract(self, deal: AlleyDeal) -> Step:
        voice, size, trumps = self.voice, deal.setup.size, deal.ranking.trumps
        order, rules = self._order(deal) if not deal.setup.score_only else ((), [])
        if self.is_ending:
            headline = voice.say("trumps.are" if trumps else "trumps.none", suit=deal.strain)
            is_broken = trumps and deal.setup.broken and self.settings["trump-lead"] == "broken"
            broken = voice.say("noticed.broken") if is_broken else ()
            return voice.step("contract", deal, None, headline, order, broken, rules=rules)
        goals = [goal for goal in self.goals(deal) if goal.kind != "rainbow"]
        needs = [voice.phrase(f"alley.needs-{goal.kind}", side=goal.seats, n=goal.tricks) for goal in goals]
        asked = sum(goal.tricks for goal in goals)
        overbid = voice.say("alley.overbid", bid=asked, n=size) if asked > size else ()
        said = voice.say("alley.needs", needs=needs), order
        headline = voice.say("alley.bids-in")
        return voice.step("contract", deal, None, headline, *said, rules=rules, noticed=[overbid])

    def _order(self, deal: AlleyDeal) -> tuple[Sentence, list[str]]:
        """The ranking, and the rules that make it unusual."""
        if not deal.ranking.trumps:
            return self.voice.say("alley.no-trumps") if deal.strain else (), []
        trumps = deal.ranking.suits[0]
        ace = next(place for place, card in enumerate(trumps) if rank_of(card) == ACE)
        rules = ["bloopers"] if self.settings["jokers"] else ["high-deuce"] if ace else []
        return self.voice.say("alley.ranking", top=trumps[: ace + 2], card=trumps[-1]), rules

    def first_lead(self, deal: AlleyDeal) -> Sentence:
        call = leading_call(deal.rules, deal.calls)
        equals = [other for other in deal.calls if other[1:] == call[1:]]
        boards = [other for other in deal.calls if other.kind == "board"]
        if call.kind == "board" and call != boards[0] and self.settings["boards"] != "independent":
            key = "last-board"
        else:
            key = "first-of-equals" if call.kind != "rainbow" and len(equals) > 1 else call.kind
        return self.voice.say(f"alley.leads-{key}", player=call.seat)

    def goals(self, deal: AlleyDeal) -> Sequence[Goal]:
        size, goals = deal.setup.size, []
        for seats in scorers(deal):
            call = undertaking(deal, seats)
            if call.kind == "board":
                goals.append(Goal("all", seats, size, size))
            elif call.kind == "boston":
                goals.append(Goal("boston", seats, self.settings["boston-tricks"], self.settings["boston-tricks"]))
            elif call.tricks:
                goals.append(Goal("bid", seats, call.tricks, size))
        rainbows = [call.seat for call in deal.calls if call.kind == "rainbow"]
        return goals + [Goal("rainbow", (seat,), size // len(SUITS), size) for seat in rainbows]

    def result(self, deal: AlleyDeal) -> Step:
        assert deal.outcome is not None
        voice, said = self.voice, []
        for seats in scorers(deal):
            side, names = deal.table.side_of[seats[0]], [deal.table.names[seat] for seat in seats]
            items = [item for item in deal.outcome.items if item.side == side and "rainbow" not in item.key]
            items = [item for item in items if item.facts.get("player", names[0]) in names]
            key, facts = items[0].key, items[0].facts
            taken = facts.get("taken", facts.get("n", 1))
            key = "no-tricks" if key == "tricks" and not taken else key.replace("all-", "board-")
            points = abs(sum(item.points for item in items))
            said.append(voice.say(f"alley.scored-{key}", side=seats, n=taken, bid=facts.get("bid"), points=points))
        for item in deal.outcome.items:
            if "rainbow" in item.key:
                said.append(voice.say(f"alley.scored-{item.key}", player=item.facts["player"], n=abs(item.points)))
        headline = voice.say("alley.score", scores=voice.by_side(deal.outcome.score, "signed"))
        return voice.step("end", deal, None, headline, *said)
