"""The commentary on a deal of Back Alley."""

from collections.abc import Iterator

from replay.commentary.commentator import Commentator
from replay.commentary.step import Step
from replay.core.cards import ACE, SUITS, Strain, is_joker, rank_of
from replay.core.deal import Phase
from replay.core.moves import Bid, Move
from replay.core.table import Seat
from replay.i18n.sentence import Sentence

from .auction import Call, leading_call, undertaking
from .deal import FREE_RAINBOW, REDEAL, AlleyDeal
from .rules import AlleyRules


class AlleyCommentator(Commentator[AlleyRules, AlleyDeal]):
    @classmethod
    def rule_parts(cls, code: str, rules: AlleyRules) -> list[str | bool]:
        settings, partners = rules.settings, rules.table.columns.has_partners
        match code:
            case "trump-lead" if settings.trump_lead == "deuce":
                return ["deuce"]
            case "trump-lead":
                return ["text", settings.board_kind != "none" and "board"]
            case "highest-trump" if not settings.jokers:
                return ["deuce"]
            case "highest-trump":
                return ["text", partners and f"partner-{settings.partner_blooper}"]
            case "lowest-trump":
                return ["text", settings.partner_blooper == "lowest" and "partner"]
            case "bidding":
                shortfall = "short" if settings.failed_counts == "short" else "failed"
                return ["text", partners and settings.scoring, "made", shortfall]
            case "high-deuce":
                return ["text", settings.second_deuce and "second"]
            case "board":
                return ["text", settings.board_kind == "rising" and settings.boards]
        return super().rule_parts(code, rules)

    def opening(self, deal: AlleyDeal) -> Iterator[Step]:
        speaker = self.speaker
        blind = speaker.say("alley.blind") if self._is_blind(deal) else ()
        said = self.about_the_game("alley.about"), self._trumps(deal), blind, self.gaps(deal)
        yield self.step("deal", deal, None, self.dealt(deal), *said)
        if swap := deal.swap:
            headline = speaker.say("alley.swaps", player=swap.seat, card=swap.joker)
            said_of_swap = speaker.say("alley.swapped", player=swap.seat, card=swap.drawn)
            public = [speaker.say("alley.swapped-unseen", player=swap.seat)]
            yield self.step("swap", deal, swap.seat, headline, said_of_swap, private=swap.seat, public=public)
        if self.is_ending:
            yield self._contract(deal)

    def _is_blind(self, deal: AlleyDeal) -> bool:
        return deal.setup.size == self.rules.settings.blind_cards and not self.is_ending

    def _trumps(self, deal: AlleyDeal) -> Sentence:
        turned = deal.setup.turned
        if not turned:
            return self.speaker.say("alley.fixed", suit=deal.strain) if deal.strain else ()
        if deal.strain is Strain.NO_TRUMP:
            key = "turned-none"
        elif is_joker(turned[0]):
            key = "buried"
        else:
            key = "turned" if deal.rules.undealt(deal.setup.size) else "cut"
        return self.speaker.say(f"alley.{key}", first=turned[0], card=turned[-1], suit=deal.strain)

    def before_play(self, before: AlleyDeal, after: AlleyDeal, seat: Seat, move: Move) -> Iterator[Step]:
        speaker = self.speaker
        if move == REDEAL:
            said = speaker.say("alley.redeal-why")
            yield self.step("bid", after, seat, speaker.say("alley.redeal", player=seat), said)
        elif move == FREE_RAINBOW:
            bonus = after.rules.rainbow_bonus[after.setup.size]
            false = () if after.rainbows[-1].genuine else speaker.say("alley.false-rainbow", player=seat, n=bonus)
            headline = speaker.say("alley.declares-rainbow", player=seat)
            yield self.step("declare", after, seat, headline, speaker.say("alley.bonus", n=bonus), noticed=[false])
        else:
            assert isinstance(move, Bid)
            yield self._call(after, after.calls[-1], move)
            if after.phase is Phase.PLAY:
                yield self._contract(after, self.picking_up(before))

    def _call(self, deal: AlleyDeal, call: Call, bid: Bid) -> Step:
        speaker, seat, rules = self.speaker, call.seat, ["bidding"]
        if call.kind == "board":
            word = bid.word if bid.word != "bid" else self.rules.settings.board_word
            bid = Bid(word, call.multiple)
            rules += ["board"] if self.rules.settings.board_kind == "rising" else []
        headline = speaker.say("call.pass" if call.kind == "pass" else "call.bid", player=seat, bid=bid)
        is_second_call = len(deal.calls) > len(deal.table.seats)
        said = speaker.say("alley.extra-call", player=seat) if is_second_call else (), self._meaning(deal, call)
        noticed = [] if is_second_call or call.kind == "pass" else [self._holding(deal, seat)]
        return self.step("bid", deal, seat, headline, *said, rules=rules, noticed=noticed)

    def _meaning(self, deal: AlleyDeal, call: Call) -> Sentence:
        speaker, size, settings = self.speaker, deal.setup.size, self.rules.settings
        seats = next(seats for seats in self.rules.scorers if call.seat in seats)
        joint = undertaking(deal.calls, seats)
        if deal.thrown_in:
            return speaker.say("call.nobody")
        if call.kind == "board":
            key = "alley.board" if call.multiple == 1 else "alley.board-raised"
            return speaker.say(key, side=seats, n=size, value=deal.rules.board_value(size, call.multiple))
        if call.kind == "rainbow":
            tricks = size // len(SUITS)
            value = settings.rainbow_value * tricks
            return speaker.say("alley.rainbow", n=tricks, bid=call.tricks, value=value)
        if joint.kind == "board" or (joint.kind == "boston" and joint != call):
            return speaker.say("alley.overridden")
        if call.kind == "boston":
            return speaker.say("alley.boston", side=seats, n=settings.boston_tricks, value=settings.boston_value)
        if call.kind == "pass":
            return speaker.vary("alley.pass-stays" if joint.tricks else "alley.pass", side=seats, n=joint.tricks)
        if joint.tricks > call.tricks:
            return speaker.vary("alley.adds-up", side=seats, n=joint.tricks, earlier=joint.tricks - call.tricks)
        return speaker.vary("alley.number", player=call.seat, n=call.tricks)

    def _holding(self, deal: AlleyDeal, seat: Seat) -> Sentence:
        """The cards that a bid rests on."""
        if not deal.is_seen(seat) or self._is_blind(deal):
            return ()
        hand, ranking = deal.ranking.sort(deal.hands[seat]), deal.ranking
        if trumps := [card for card in hand if ranking.is_trump(card)]:
            return self.speaker.say("holds.trumps", player=seat, n=len(trumps), cards=trumps)
        aces = sum(rank_of(card) == ACE for card in hand)
        return self.speaker.say("holds.aces", player=seat, n=aces) if aces else ()

    def _contract(self, deal: AlleyDeal, picking_up: Sentence = ()) -> Step:
        speaker, size, trumps = self.speaker, deal.setup.size, deal.ranking.trumps
        order, rules = self._order(deal) if not deal.setup.score_only else ((), [])
        if self.is_ending:
            headline = speaker.say("trumps.are" if trumps else "trumps.none", suit=deal.strain)
            is_broken = trumps and deal.setup.broken and self.rules.settings.trump_lead == "broken"
            broken = speaker.say("noticed.broken") if is_broken else ()
            return self.step("contract", deal, None, headline, order, broken, rules=rules)
        goals = [goal for goal in deal.goals() if goal.kind != "rainbow"]
        needs = [speaker.phrase(f"alley.needs-{goal.kind}", side=goal.seats, n=goal.needs) for goal in goals]
        asked = sum(goal.needs for goal in goals)
        overbid = speaker.say("alley.overbid", bid=asked, n=size) if asked > size else ()
        said = picking_up, speaker.say("alley.needs", needs=needs), order
        headline = speaker.say("alley.bids-in")
        return self.step("contract", deal, None, headline, *said, rules=rules, noticed=[overbid])

    def _order(self, deal: AlleyDeal) -> tuple[Sentence, list[str]]:
        """The ranking, and the rules that make it unusual."""
        if not deal.ranking.trumps:
            return self.speaker.say("alley.no-trumps") if deal.strain else (), []
        trumps = deal.ranking.suits[0]
        ace = next(place for place, card in enumerate(trumps) if rank_of(card) == ACE)
        rules = ["bloopers"] if self.rules.settings.jokers else ["high-deuce"] if ace else []
        return self.speaker.say("alley.ranking", top=trumps[: ace + 2], card=trumps[-1]), rules

    def first_lead(self, deal: AlleyDeal) -> Sentence:
        call = leading_call(deal.rules, deal.calls)
        equals = [other for other in deal.calls if other[1:] == call[1:]]
        boards = [other for other in deal.calls if other.kind == "board"]
        if call.kind == "board" and call != boards[0] and self.rules.settings.boards != "independent":
            key = "last-board"
        else:
            key = "first-of-equals" if call.kind != "rainbow" and len(equals) > 1 else call.kind
        return self.speaker.say(f"alley.leads-{key}", player=call.seat)

    def result(self, deal: AlleyDeal) -> Step:
        assert deal.outcome is not None
        speaker, said = self.speaker, []
        for seats in self.rules.scorers:
            side, names = deal.sides.side_of[seats[0]], [deal.table.names[seat] for seat in seats]
            items = [item for item in deal.outcome.items if item.column == side and "rainbow" not in item.key]
            items = [item for item in items if item.facts.get("player", names[0]) in names]
            key, facts = items[0].key, items[0].facts
            taken = facts.get("taken", facts.get("n", 1))
            key = "no-tricks" if key == "tricks" and not taken else key
            points = abs(sum(item.points for item in items))
            said.append(speaker.say(f"alley.scored-{key}", side=seats, n=taken, bid=facts.get("bid"), points=points))
        for item in deal.outcome.items:
            if "rainbow" in item.key:
                said.append(speaker.say(f"alley.scored-{item.key}", player=item.facts["player"], n=abs(item.points)))
        headline = speaker.say("alley.score", scores=speaker.by_column(deal.outcome.score, "signed"))
        return self.step("end", deal, None, headline, *said)
