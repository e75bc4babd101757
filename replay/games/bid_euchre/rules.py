"""Bid Euchre's pack, bowers and ways to win."""

from collections.abc import Mapping, Sequence
from typing import Any

from replay.cards import JACK, SUIT_STRAINS, SUITS, TRUMP_SUIT, Strain, card_of, pack_of
from replay.engine.deal import Deal
from replay.engine.duties import FOLLOW_SUIT, PlayRules
from replay.engine.ranking import Ranking
from replay.engine.ruleset import Ruleset, Setup, sole_highest
from replay.engine.table import Side, Table
from replay.games.bid_euchre.deal import EuchreDeal
from replay.games.bid_euchre.ladder import build_ladder
from replay.games.options import RuleError, ranks_in
from replay.problems import fault

_SAME_COLOUR = dict(zip(SUITS, reversed(SUITS), strict=True))


def sides_at(players: int) -> int:
    return players if players % 2 else 2


class EuchreRules(Ruleset):
    family = "bid-euchre"
    target: int

    def __init__(self, game: str, settings: Mapping[str, Any], names: Sequence[str]) -> None:
        super().__init__(game, settings)
        players, hand = settings["players"], settings["hand"]
        self.table = Table(players, sides_at(players), names)
        self.ranks = ranks_in(settings["ranks"])
        self.pack = pack_of(self.ranks, settings["copies"])
        self.play = PlayRules([FOLLOW_SUIT])
        self.schedule = (hand,)
        self.target = settings["target"]
        self.strains = (*SUIT_STRAINS, Strain.NO_TRUMP, *([Strain.NO_TRUMP_LOW] if settings["no-trump-low"] else []))
        self.features = frozenset({"contract", "taken", "made", *(["kitty"] if self.undealt(hand) else [])})
        self._refuse_contradictions()
        self.ladder = build_ladder(settings, partners=self.table.has_partners)

    def _refuse_contradictions(self) -> None:
        settings, hand, players = self.settings, self.schedule[0], len(self.table.seats)
        if JACK not in self.ranks:
            raise RuleError(fault("bad-rule.no-bowers"), "ranks")
        if self.undealt(hand) < 0:
            pack = self.pack.bit_count()
            facts = {"players": players, "hand": hand, "needed": players * hand, "pack": pack, "most": pack // players}
            raise RuleError(fault("bad-rule.short-pack", **facts), "hand", "ranks", "copies", "players")
        for rule in ("min-bid", "min-no-trump", "lone-exchange"):
            if settings[rule] > hand:
                raise RuleError(fault("bad-rule.above-hand", rule=rule, value=settings[rule], hand=hand), rule, "hand")

    @property
    def bidder_leads(self) -> bool:
        return bool(self.settings["leader"] == "bidder")

    def least_bid(self, strain: Strain | None) -> int:
        at_no_trump = strain is not None and strain not in TRUMP_SUIT
        return int(max(self.settings["min-bid"], self.settings["min-no-trump"] if at_no_trump else 0))

    def won_already(self, totals: Sequence[int]) -> tuple[Side, ...]:
        return sole_highest(totals, self.table.sides, self.target) if self.settings["win"] == "first" else ()

    def winners(self, totals: Sequence[int], deal: Deal) -> tuple[Side, ...]:
        assert deal.bidder is not None
        assert deal.outcome is not None
        bidders, made = self.table.side_of[deal.bidder], deal.outcome.result == "made"
        if made and totals[bidders] >= self.target:
            return (bidders,)
        if self.settings["win"] == "on-result" and not made:
            return sole_highest(totals, [side for side in self.table.sides if side != bidders], self.target)
        return self.won_already(totals)

    def deal(self, setup: Setup) -> EuchreDeal:
        return EuchreDeal(self, setup)

    def _rank(self, strain: Strain) -> Ranking:
        ranks = self.ranks[::-1] if strain is Strain.NO_TRUMP_LOW else self.ranks
        trump = TRUMP_SUIT.get(strain)
        bowers = [] if trump is None else [card_of(JACK, trump), card_of(JACK, _SAME_COLOUR[trump])]
        suits = [[card for rank in ranks if (card := card_of(rank, suit)) not in bowers] for suit in SUITS]
        trumps = [] if trump is None else bowers + suits.pop(trump)
        return Ranking(strain, trumps, suits)
