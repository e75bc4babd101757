"""Back Alley's pack, trumps and schedule of deals."""

from collections.abc import Mapping, Sequence
from typing import Any

from replay import limits
from replay.cards import BIG_JOKER, CARD_BY_NAME, DEUCE, LITTLE_JOKER, SUITS, TRUMP_SUIT, Strain, card_of, pack_of
from replay.engine.deal import Deal
from replay.engine.ranking import Ranking
from replay.engine.ruleset import Ruleset, Setup
from replay.engine.table import Side, Table
from replay.games.back_alley.deal import AlleyDeal
from replay.games.back_alley.duties import play_rules
from replay.games.back_alley.turning import turned_refusal
from replay.games.options import RuleError, ranks_in, sizes_in
from replay.problems import Fault, fault

_RAINBOW_SIZES = {"four": (4,), "four-eight-twelve": (4, 8, 12)}


class AlleyRules(Ruleset):
    family = "back-alley"

    def __init__(self, game: str, settings: Mapping[str, Any], names: Sequence[str]) -> None:
        super().__init__(game, settings)
        players = settings["players"]
        self.table = Table(players, settings["teams"] or players, names)
        self.ranks = ranks_in(settings["ranks"])
        self.pack = pack_of(self.ranks, jokers=settings["jokers"])
        self.play = play_rules(settings)
        self.schedule = sizes_in(settings["schedule"])
        self.strains = tuple(Strain)[:-1]
        self.high_deuce = CARD_BY_NAME.get(settings["high-deuce"])
        self.fixed_trump = None if settings["trump"] == "turned" else Strain(settings["trump"])
        self.features = frozenset({"taken", "broken", *([] if self.fixed_trump else ["turned"])})
        # The deals in which a rainbow may be bid, and what one gives where it is merely declared.
        self.rainbow_sizes: tuple[int, ...] = _RAINBOW_SIZES.get(settings["rainbow"], ())
        bonus = {len(SUITS): settings["rainbow-value"]} if settings["rainbow"] == "free" else settings["rainbow-bonus"]
        self.rainbow_bonus: dict[int, int] = {int(size): points for size, points in bonus.items()}
        self._refuse_contradictions()

    def _refuse_contradictions(self) -> None:
        settings, players, largest = self.settings, len(self.table.seats), max(self.schedule)
        if self.undealt(largest) < 0:
            pack = self.pack.bit_count()
            facts = {"players": players, "hand": largest, "needed": players * largest, "pack": pack}
            raise RuleError(fault("bad-rule.short-pack", most=pack // players, **facts), "schedule", "players")
        needs = {
            "boston": range(settings["boston-tricks"] + 1, limits.HAND + 1) if settings["boston"] else None,
            "redeal": range(settings["redeal-cards"], limits.HAND + 1) if settings["redeal"] else None,
            "rainbow": self.rainbow_sizes or self.rainbow_bonus if settings["rainbow"] != "no" else None,
        }
        for rule, sizes in needs.items():
            if sizes is not None and not any(size in sizes for size in self.schedule):
                raise RuleError(fault("bad-rule.never-applies", rule=rule, other="schedule"), rule, "schedule")
        if settings["second-deuce"] and self.fixed_trump and self._deuce_of(self.fixed_trump) == self.high_deuce:
            never = fault("bad-rule.never-applies", rule="second-deuce", other="trump")
            raise RuleError(never, "second-deuce", "trump")

    def has_board(self, size: int) -> bool:
        return bool(self.settings["board-kind"] != "none" and size <= (self.settings["board-max-cards"] or size))

    def highest_number(self, size: int) -> int:
        return size - 1 if self.has_board(size) and self.settings["number-for-all"] != "number" else size

    def board_value(self, size: int, multiple: int) -> int:
        settings = self.settings
        if size == 1 and settings["one-card-board"]:
            return int(settings["one-card-board"])
        step = settings["independent-raise" if settings["boards"] == "independent" else "board-raise"]
        return int((settings["board-per-trick"] + step * (multiple - 1)) * size + settings["board-flat"])

    def turned_refusal(self, setup: Setup) -> Fault | None:
        return turned_refusal(self, setup)

    def winners(self, totals: Sequence[int], deal: Deal) -> tuple[Side, ...]:
        if (deal.setup.number or 1) < len(self.schedule):
            return ()
        return tuple(side for side, total in enumerate(totals) if total == max(totals))

    def deal(self, setup: Setup) -> AlleyDeal:
        return AlleyDeal(self, setup)

    @staticmethod
    def _deuce_of(strain: Strain) -> int:
        return card_of(DEUCE, TRUMP_SUIT[strain])

    def _rank(self, strain: Strain) -> Ranking:
        suits = [[card_of(rank, suit) for rank in self.ranks] for suit in SUITS]
        if strain not in TRUMP_SUIT:
            return Ranking(strain, [], suits)
        top = [BIG_JOKER, LITTLE_JOKER] if self.settings["jokers"] else []
        if self.high_deuce is not None:
            top.append(self.high_deuce)
        if self.settings["second-deuce"] and self._deuce_of(strain) not in top:
            top.append(self._deuce_of(strain))
        suits = [[card for card in suit if card not in top] for suit in suits]
        return Ranking(strain, top + suits.pop(TRUMP_SUIT[strain]), suits)
