"""Bela's pack, ranking, duties of play and match."""

from collections.abc import Mapping, Sequence
from typing import Any

from replay.cards import RANK_NAMES, SUIT_STRAINS, SUITS, TRUMP_SUIT, Card, Cards, Strain, card_of, pack_of
from replay.engine.deal import Deal
from replay.engine.duties import FOLLOW_SUIT, MUST_OVERTRUMP, Duty, PlayRules
from replay.engine.ranking import Ranking
from replay.engine.ruleset import Ruleset, Setup, sole_highest
from replay.engine.table import Side, Table
from replay.games.bela.deal import BelaDeal
from replay.games.bela.declarations import all_declarations
from replay.moves import Bid


def _beat(cards: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
    # Once a plain lead is trumped no card of its suit beats the winner, so any will do.
    return cards & ranking.same_suit[led] & ranking.beaters[winning] or cards


def _trump(cards: Cards, ranking: Ranking, led: Card, winning: Card, partner_led: bool) -> Cards:
    # Only the suit led is left by now, if the player has any.
    return cards & ranking.trumps or cards


DUTIES = (FOLLOW_SUIT, Duty("must-beat", _beat, "following"), Duty("must-trump", _trump, "void"), MUST_OVERTRUMP)


class BelaRules(Ruleset):
    family = "bela"
    features = frozenset({"contract", "points", "declared", "needs", "made"})
    strains = SUIT_STRAINS
    calls = tuple(Bid("bid", strain=strain) for strain in SUIT_STRAINS)
    packs = ("hungarian", "french")
    target: int

    def __init__(self, game: str, settings: Mapping[str, Any], names: Sequence[str]) -> None:
        super().__init__(game, settings)
        self.table = Table(settings["players"], 2, names, clockwise=settings["direction"] == "clockwise")
        self.pack = pack_of(map(RANK_NAMES.index, settings["plain"]))
        self.play = PlayRules(DUTIES, last_trick=settings["last-trick"])
        self.schedule = (settings["hand"],)
        self.target = settings["target"]
        self.declarations = all_declarations(settings)

    @property
    def bidder_leads(self) -> bool:
        return False

    def won_already(self, totals: Sequence[int]) -> tuple[Side, ...]:
        return sole_highest(totals, self.table.sides, self.target)

    def winners(self, totals: Sequence[int], deal: Deal) -> tuple[Side, ...]:
        if isinstance(deal, BelaDeal) and deal.belot is not None:
            return (self.table.side_of[deal.belot],)
        return self.won_already(totals)

    def deal(self, setup: Setup) -> BelaDeal:
        return BelaDeal(self, setup)

    def _rank(self, strain: Strain) -> Ranking:
        trump = TRUMP_SUIT.get(strain)
        suits = [
            {
                card_of(RANK_NAMES.index(rank), suit): points
                for rank, points in self.settings["trumps" if suit == trump else "plain"].items()
            }
            for suit in SUITS
        ]
        points = {card: value for suit in suits for card, value in suit.items()}
        trumps = [] if trump is None else list(suits.pop(trump))
        return Ranking(strain, trumps, [list(suit) for suit in suits], points)
