"""The rules of a version of Bid Euchre."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import ClassVar

from replay.core.cards import Strain
from replay.core.moves import Bid, Contract
from replay.i18n import Sentence, Speaker
from replay.rulebook.book import Rulebook
from replay.rulebook.chapter import Chapter, Part

from .ladder import Rung
from .rules import EuchreRules
from .settings import BIG_PEPPER


class EuchreRulebook(Rulebook[EuchreRules]):
    # A version has its own source for its target.
    uninherited_rulings = ("target",)
    rulings_about: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "target": ("target",),
        "moon-value": ("moon",),
        "shooter": ("lone-kitty", "lone-exchange"),
        "fewer-cards": ("lone-exchange", "least-exchange"),
        "unsaid-exchange": ("lone-exchange", "unsaid-exchange"),
        "after-top-bid": ("auction",),
        "big-pepper-ends": ("auction",),
    }

    def __init__(self, rules: EuchreRules, speaker: Speaker) -> None:
        self._kitty = rules.kitty_size(rules.schedule[0])
        self._rungs = [rung for rung in rules.ladder.values() if rung.tricks >= rules.least_bid(None)]
        self._lone = [rung for rung in self._rungs if rung.alone]
        self._several_partners = len(rules.table.columns.members[0]) > 2
        self._exchanges = sorted({rung.exchange for rung in self._lone})
        super().__init__(
            rules,
            speaker,
            kitty=self._kitty,
            exchanges=[cards for cards in self._exchanges if cards],
            lone_values=sorted({rung.value for rung in self._lone}),
        )

    def chapters(self) -> Iterator[Chapter]:
        settings, doubled = self.rules.settings, self.rules.settings.copies > 1
        yield self.chapter("aim", ["aim"])
        pack = self.say(f"pack{'-copies' if doubled else ''}{'-joker' if settings.joker else ''}", n=settings.copies)
        yield self.chapter("players", self.seating(), [pack, "hand", self._kitty and "kitty"])
        yield self.chapter(
            "ranking",
            ["bowers-under-joker" if settings.joker else "bowers", "left-bower"],
            ["no-trump", settings.no_trump_low and "no-trump-low", settings.joker and "joker-at-no-trump"],
            [doubled and "equal-cards", "ranking-example"],
            table=self.suits_in(Strain.HEARTS),
        )
        yield self._bidding()
        if self._kitty or any(self._exchanges):
            yield self._exchange()
        skips = self._lone and not self.rules.bidder_leads
        yield self.chapter("play", [f"leader.{settings.leader}", bool(skips) and "leader.skips"], ["follow", "trick"])
        yield self._scoring()
        may_tie = settings.sides > 2 and settings.win in ("on-result", "first")
        may_lose = self.rules.has_lost(settings.lose_at)
        ways = [f"win.{settings.win}", may_tie and "win.defenders", may_lose and "lose-at"]
        yield self.chapter("match", ways, [settings.deals and "deals"])

    def _bidding(self) -> Chapter:
        settings, rules = self.rules.settings, self.rules
        strains = self.say("strains-low" if settings.no_trump_low else "strains")
        privilege = settings.dealer_equals if self._lone or settings.dealer_equals == "any" else "no"
        top = settings.top_word if settings.auction == "until-top" else ""
        return self.chapter(
            "bidding",
            [
                self.say(f"bid.{settings.name_trumps}", strains=strains),
                "rising",
                "minimum" if settings.min_bid > 1 else None,
                rules.least_bid(Strain.NO_TRUMP) > rules.least_bid(None) and "minimum-no-trump",
            ],
            [
                self.say("auction.until-big", word=self._word(top)) if top else f"auction.{settings.auction}",
                settings.auction == "until-top" and bool(self._lone) and "auction.lone-ends",
                f"must-bid.{settings.must_bid}",
                privilege != "no" and f"dealer-equals.{privilege}",
            ],
            ["lone-team" if self._several_partners else "lone"] if self._lone else ["no-lone"],
            [*self._local_words(), *self._about_stakes("stake")],
            ["ladder"],
            table=self._ladder(),
        )

    def _word(self, written: str) -> Sentence:
        return self.speaker.show(Bid(written), "bid")

    def _about_stakes(self, key: str) -> Iterator[Sentence]:
        for written, value in self.rules.settings.further_stakes.items():
            yield self.say(key, word=self._word(written), value=value)

    def _local_words(self) -> Iterator[Part]:
        for written, meaning in self.rules.settings.words.items():
            if written in self.rules.settings.stakes:
                continue
            word = self._word(written)
            if meaning == "all":
                yield self.say("word.all", word=word)
            elif meaning == BIG_PEPPER:
                yield self.rules.settings.big_pepper and self.say("word.big", word=word)
            elif written == "call":
                yield any(self._exchanges) and self.say("word.call", most=max(self._exchanges))
            elif self._lone:
                yield self.say("word.alone" if meaning == "alone" else "word.no-exchange", word=word)

    def _ladder(self) -> Iterator[list[Part]]:
        yield ["head.bid", "head.made", "head.failed"]
        for value, group in groupby(self._rungs, key=lambda rung: rung.value and rung.height):
            rungs = list(group)
            if value:
                stakes = (self.speaker.show(sign * rungs[0].value, "signed") for sign in (1, -1))
                yield [self._staked(rungs), *stakes]
            else:
                made = "rung.per-trick" if self.rules.settings.overtricks else "rung.the-bid"
                loses = self.rules.settings.set_loses
                failed = self.speaker.show(-loses) if loses else "rung.minus-bid"
                yield [self.speaker.show([rung.tricks for rung in rungs], "numbers"), made, failed]

    def _staked(self, rungs: list[Rung]) -> Sentence:
        """Bids that rank equally, and differ at most in the cards exchanged."""
        exchanges = [rung.exchange for rung in rungs]
        if rungs[0].word:
            return self.say("rung.stake", tricks=rungs[0].tricks, word=self._word(rungs[0].word))
        kind = rungs[0].kind if not rungs[0].alone else "exchange" if any(exchanges) else "alone"
        return self.say(f"rung.{kind}", tricks=rungs[0].tricks, exchanges=exchanges)

    def _exchange(self) -> Chapter:
        settings = self.rules.settings
        kitty: list[Part] = [
            "take-kitty",
            bool(self._lone) and ("lone-kitty" if settings.lone_kitty else "no-kitty"),
        ]
        unsaid = min(settings.unsaid_exchange, settings.lone_exchange)
        exchange: list[Part] = [
            "exchange.optional" if 0 in self._exchanges else "exchange.compulsory",
            unsaid and self.say("exchange.unsaid", n=unsaid),
            f"exchange.{settings.exchange_order}",
            self._several_partners and "exchange.giver",
            self._kitty and settings.lone_kitty and "exchange.kitty-first",
        ]
        return self.chapter("exchange", kitty if self._kitty else [], exchange if any(self._exchanges) else [])

    def _scoring(self) -> Chapter:
        settings, hand = self.rules.settings, self.rules.schedule[0]
        bid = max(self.rules.least_bid(None), hand // 2 + 1)
        failed = "failed-flat" if settings.set_loses else "failed"
        return self.chapter(
            "scoring",
            ["made.overtricks" if settings.overtricks else "made.bid-only", failed],
            [settings.moon and "moon", *self._about_stakes("stake-score"), bool(self._lone) and "lone-score"],
            ["defenders"],
            ["score-example"],
            table=self.worked_scores(hand, bid, [Contract(Bid("bid", bid, Strain.HEARTS))]),
        )

    def can_arise(self, ruling: str) -> bool:
        settings = self.rules.settings
        seats_odd = any(players % 2 for players in self.rules.version.seats)
        return {
            "all-pass": settings.must_bid == "nobody",
            "odd-tables": seats_odd,
            "tied-defenders": (seats_odd or settings.sides > 2) and settings.win == "on-result",
            "several-partners": bool(self._lone) and max(self.rules.version.seats) >= 6,
            "big-pepper-ends": settings.top_word == BIG_PEPPER,
            **dict.fromkeys(("shooter", "fewer-cards", "unsaid-exchange"), bool(self._lone)),
        }.get(ruling, True)

    def concerns_players(self, ruling: str) -> bool:
        settings = self.rules.settings
        return {
            "odd-tables": bool(settings.players % 2),
            "tied-defenders": settings.sides > 2,
            "several-partners": self._several_partners,
            "joker": settings.joker,
            "deals": bool(settings.deals),
        }.get(ruling, True)

    def answers(self) -> dict[str, Sentence]:
        settings, stake = self.rules.settings, max((rung.value for rung in self._lone), default=0)
        return super().answers() | {
            "lone": self.speaker.show(stake) if stake else self.say("answer.no-lone"),
            "auction": self.say("answer.once" if settings.auction == "once" else "answer.rounds"),
            "name-trumps": self.say(f"answer.{settings.name_trumps}"),
            "must-bid": self.say(f"answer.must-bid.{settings.must_bid}"),
        }

    def traits(self) -> Iterator[Part]:
        settings = self.rules.settings
        yield settings.joker and "trait.joker"
        yield self._kitty and "trait.kitty"
        yield settings.name_trumps == "after" and "trait.name-trumps"
        yield settings.auction != "once" and "trait.continuing"
        yield settings.must_bid != "nobody" and f"trait.must-bid.{settings.must_bid}"
        yield settings.min_bid > 1 and "trait.minimum"
        yield settings.no_trump_low and "trait.no-trump-low"
        yield settings.moon and "trait.moon"
        yield from self._about_stakes("trait.stake")
        yield settings.set_loses and "trait.set-loses"
        yield settings.deals and "trait.deals"
        yield settings.lose_at and "trait.lose-at"
        yield bool(self._lone) and ("trait.lone-exchange" if any(self._exchanges) else "trait.lone")
        yield settings.leader != "bidder" and "trait.leader"
        yield not settings.overtricks and "trait.bid-only"
        yield settings.win != "on-result" and f"trait.win.{settings.win}"
