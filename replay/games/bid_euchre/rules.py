"""Bid Euchre's pack, bowers and ways to win."""

from collections.abc import Sequence

from replay.core.cards import BIG_JOKER, JACK, SUIT_STRAINS, SUITS, TRUMP_SUIT, Strain, card_of, pack_of
from replay.core.duties import FOLLOW_SUIT, Duties
from replay.core.problems import fault
from replay.core.ranking import Ranking
from replay.core.ruleset import Game, Ruleset, sole_highest
from replay.core.settings import RuleError
from replay.core.table import Side, Table

from .ladder import build_ladder
from .settings import EuchreSettings

_SAME_COLOUR = dict(zip(SUITS, reversed(SUITS), strict=True))


class EuchreRules(Ruleset):
    tolerance = 0.25
    settings: EuchreSettings
    target: int

    def __init__(self, game: Game, settings: EuchreSettings) -> None:
        super().__init__(game, settings)
        players, hand = settings.players, settings.hand
        self.table = Table(players, settings.sides, game.names)
        self.pack = pack_of(settings.ranks, settings.copies) | (1 << BIG_JOKER if settings.joker else 0)
        self.duties = Duties([FOLLOW_SUIT])
        self.schedule = (hand,)
        self.target, self.most_deals = settings.target, settings.deals
        self.strains = (*SUIT_STRAINS, Strain.NO_TRUMP, *([Strain.NO_TRUMP_LOW] if settings.no_trump_low else []))
        self.statements = frozenset({"contract", "taken", *(["kitty"] if self.undealt(hand) else [])})
        self._refuse_contradictions()
        self.ladder = build_ladder(settings, partners=self.table.columns.has_partners)

    def _refuse_contradictions(self) -> None:
        settings, hand, players = self.settings, self.schedule[0], len(self.table.seats)
        if JACK not in settings.ranks:
            raise RuleError(fault("bad-rule.no-bowers"), "ranks")
        if players % settings.sides:
            raise RuleError(fault("bad-rule.uneven-teams", players=players, teams=settings.teams), "teams", "players")
        if self.undealt(hand) < 0:
            pack = self.pack.bit_count()
            facts = {"players": players, "hand": hand, "needed": players * hand, "pack": pack, "most": pack // players}
            raise RuleError(fault("bad-rule.short-pack", **facts), "hand", "ranks", "copies", "players")
        counts = {"min-bid": settings.min_bid, "min-no-trump": settings.min_no_trump}
        for rule, value in (counts | {"lone-exchange": settings.lone_exchange}).items():
            if value > hand:
                raise RuleError(fault("bad-rule.above-hand", rule=rule, value=value, hand=hand), rule, "hand")

    @property
    def bidder_leads(self) -> bool:
        return self.settings.leader == "bidder"

    def least_bid(self, strain: Strain | None) -> int:
        at_no_trump = strain is not None and strain not in TRUMP_SUIT
        return max(self.settings.min_bid, self.settings.min_no_trump if at_no_trump else 0)

    def won_already(self, totals: Sequence[int]) -> tuple[Side, ...]:
        win, columns = self.settings.win, list(self.table.columns)
        if self.has_lost(min(totals)) or (win == "highest" and max(totals) >= self.target):
            return tuple(column for column in columns if totals[column] == max(totals))
        return sole_highest(totals, columns, self.target) if win == "first" else ()

    def has_lost(self, total: int) -> bool:
        return self.settings.sides == 2 and total <= self.settings.lose_at < 0

    def _rank(self, strain: Strain) -> Ranking:
        ranks = self.settings.ranks[::-1] if strain is Strain.NO_TRUMP_LOW else self.settings.ranks
        trump = TRUMP_SUIT.get(strain)
        bowers = [] if trump is None else [card_of(JACK, trump), card_of(JACK, _SAME_COLOUR[trump])]
        suits = [[card for rank in ranks if (card := card_of(rank, suit)) not in bowers] for suit in SUITS]
        trumps = [BIG_JOKER] if self.settings.joker else []
        trumps += [] if trump is None else bowers + suits.pop(trump)
        titles = ("second-trump", "third-trump") if self.settings.joker else ("right-bower", "left-bower")
        return Ranking(strain, trumps, suits, titles=dict(zip(bowers, titles, strict=False)))
