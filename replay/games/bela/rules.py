"""Bela's pack, ranking, duties of play and match."""

from collections.abc import Sequence

from replay.core.cards import KING, QUEEN, RANK_NAMES, SUIT_STRAINS, SUITS, TRUMP_SUIT, Strain, card_of, pack_of
from replay.core.duties import FOLLOW_SUIT, MUST_OVERTRUMP, Duties, Duty
from replay.core.moves import Bid
from replay.core.problems import Fault, fault
from replay.core.ranking import Ranking
from replay.core.ruleset import Game, Ruleset, Setup, sole_highest
from replay.core.settings import RuleError
from replay.core.table import Side, Table

from .declarations import all_declarations
from .settings import BelaSettings

# Once a plain lead is trumped no card of its suit beats the winner, so any will do.
MUST_BEAT = Duty("must-beat", lambda facing: [facing.suit & facing.beaters])
MUST_TRUMP = Duty("must-trump", lambda facing: [facing.suit, facing.ranking.trumps])


class BelaRules(Ruleset):
    unit = "points"
    tolerance = 5
    packs = ("hungarian", "french")
    strains = SUIT_STRAINS
    calls = tuple(Bid("bid", strain=strain) for strain in SUIT_STRAINS)
    settings: BelaSettings
    target: int

    def __init__(self, game: Game, settings: BelaSettings) -> None:
        super().__init__(game, settings)
        self.table = Table(settings.players, settings.columns, game.names, clockwise=settings.direction == "clockwise")
        self.pack = pack_of(settings.plain)
        self.duties = Duties([FOLLOW_SUIT, MUST_BEAT, MUST_TRUMP, MUST_OVERTRUMP])
        self.last_trick = settings.last_trick
        self.sweep_bonus = settings.stiglja
        self.schedule = (settings.hand,)
        self.target, self.most_deals = settings.target, settings.deals
        self.goes_out_at_once = settings.going_out == "at-once"
        self.seen_at_call = settings.seen
        self.parts_hands = settings.undealt == "turned"
        undealt = [] if settings.undealt == "aside" else [settings.undealt]
        self.statements = frozenset({"contract", "taken", "points", "declared", "needs", *undealt})
        self._refuse_contradictions()
        self.declarations = all_declarations(settings)
        # The points on each card of the pack, which are the same whichever suit is trumps.
        self.card_points = (*settings.trumps.values(), *[*settings.plain.values()] * (len(SUITS) - 1))
        # What the players' points add up to, unless some cards stay out of the deal.
        uses_all = settings.undealt == "kitty" or not self.undealt(settings.hand)
        self.fixed_total = sum(self.card_points) + self.last_trick if uses_all else None

    def _refuse_contradictions(self) -> None:
        settings, hand, players = self.settings, self.settings.hand, self.settings.players
        if settings.trumps.keys() != settings.plain.keys():
            raise RuleError(fault("bad-rule.other-ranks"), "trumps", "plain")
        if self.undealt(hand) < 0:
            pack = self.pack.bit_count()
            facts = {"players": players, "hand": hand, "needed": players * hand, "pack": pack, "most": pack // players}
            raise RuleError(fault("bad-rule.short-pack", **facts), "hand", "plain", "players")
        if settings.undealt != "aside" and not self.undealt(hand):
            raise RuleError(fault("bad-rule.none-undealt", word=settings.undealt), "undealt", "hand", "players")
        if settings.seen > hand:
            raise RuleError(fault("bad-rule.seen-above-hand", seen=settings.seen, hand=hand), "seen", "hand")
        if settings.undealt == "turned" and settings.calling == "first":
            raise RuleError(fault("bad-rule.turned-needs-round"), "calling", "undealt")
        if settings.trickless == "opponents" and settings.columns > 2:
            raise RuleError(fault("bad-rule.no-single-opponent", players=players), "trickless", "players")
        for rule, ranks in {"fours": settings.fours, "bela": (KING, QUEEN) if settings.bela else ()}.items():
            if missing := [RANK_NAMES[rank] for rank in ranks if rank not in settings.plain]:
                raise RuleError(fault("bad-rule.rank-not-in-pack", rule=rule, word=missing[0]), rule, "plain")

    @property
    def bidder_leads(self) -> bool:
        return False

    def turned_refusal(self, setup: Setup) -> Fault | None:
        return fault("bad-turned.only-one") if len(setup.turned) > 1 else None

    def won_already(self, totals: Sequence[int]) -> tuple[Side, ...]:
        return sole_highest(totals, list(self.table.columns), self.target)

    def at_target(self, before: Sequence[int], points: Sequence[int]) -> list[Side]:
        """The columns that these points take to the target, at a table that goes out at once."""
        return [column for column, total in enumerate(before) if total + points[column] >= self.target]

    def _rank(self, strain: Strain) -> Ranking:
        trump = TRUMP_SUIT.get(strain)
        ranks = (self.settings.trumps if suit == trump else self.settings.plain for suit in SUITS)
        suits = [{card_of(rank, suit): value for rank, value in each.items()} for suit, each in enumerate(ranks)]
        points = {card: value for suit in suits for card, value in suit.items()}
        trumps = [] if trump is None else list(suits.pop(trump))
        return Ranking(strain, trumps, [list(suit) for suit in suits], points)
