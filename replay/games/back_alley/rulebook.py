"""The rules of a version of Back Alley."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import ClassVar

from replay.core.cards import SUITS, TRUMP_SUIT, Strain, suit_of
from replay.core.moves import PASS, Bid
from replay.i18n import Sentence, Speaker
from replay.rulebook.book import Rulebook
from replay.rulebook.chapter import Chapter, Part

from .rules import AlleyRules

_EXAMPLE_SIZE = 8


class AlleyRulebook(Rulebook[AlleyRules]):
    rulings_about: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "blind": ("blind-cards", "board-kind", "turned-joker", "made-per-trick", "failed-per-trick"),
        "six-schedule": ("schedule",),
        "large-tables": ("schedule",),
        "all-as-board": ("board-kind", "board-word"),
        "trumpless": ("trumpless-cards",),
        "never-broken": ("trump-lead",),
        "deuce-in-rainbow": ("high-deuce", "rainbow-bonus"),
        "board-plus-ten": ("board-kind", "board-per-trick", "board-flat"),
        "no-duty-to-trump": ("must-trump",),
    }

    def __init__(self, rules: AlleyRules, speaker: Speaker) -> None:
        self._sizes = sorted(set(rules.schedule))
        self._board_sizes = [size for size in self._sizes if rules.has_board(size)]
        self._apart = rules.settings.scoring == "by-player"
        board = speaker.show(Bid(rules.settings.board_word), "bid")
        super().__init__(rules, speaker, board=board, deals=len(rules.schedule))

    def chapters(self) -> Iterator[Chapter]:
        settings, rules = self.rules.settings, self.rules
        yield self.chapter("aim", ["aim"])
        pack: list[Part] = ["pack-jokers" if settings.jokers else "pack", self.say("deals", sizes=self._schedule())]
        yield self.chapter("players", self.seating(), pack)
        example = rules.fixed_trump or Strain.HEARTS
        yield self.chapter(
            "ranking",
            self._turning(),
            self._top_trumps(),
            [self.say("ranking-example", trump=example)],
            table=self.suits_in(example),
        )
        yield self._bidding()
        if self._board_sizes:
            yield self._boards()
        if settings.boston:
            least = settings.boston_tricks + 1
            yield self.chapter("boston", [self.say("boston", least=least), "boston-score"], ["boston-rank"])
        if rules.rainbow_sizes or rules.rainbow_bonus:
            yield self._rainbows()
        yield self._play()
        yield self._scoring()
        yield self.chapter("match", ["match"])

    def _schedule(self) -> Sentence:
        stretches = []
        for sizes in self.rules.settings.schedule.stretches:
            first, last = sizes[0], sizes[-1]
            shape = "one" if len(sizes) == 1 else "same" if first == last else "up" if first < last else "down"
            stretches.append(self.say(f"sizes.{shape}", first=first, last=last, deals=len(sizes)))
        return self.join(stretches, self.say("sizes.then"))

    def _turning(self) -> list[Part]:
        settings = self.rules.settings
        if self.rules.fixed_trump:
            return ["fixed-trump"]
        return [
            "turned",
            any(not self.rules.undealt(size) for size in self._sizes) and "cut",
            settings.jokers and f"turned-joker.{settings.turned_joker}",
            self.rules.settings.high_deuce is not None and f"turned-deuce.{settings.turned_deuce}",
        ]

    def _top_trumps(self) -> list[Part]:
        deuce, trump = self.rules.settings.high_deuce, self.rules.fixed_trump
        at_home = deuce is not None and trump is not None and TRUMP_SUIT[trump] == suit_of(deuce)
        return [
            "aces-high",
            self.rules.settings.jokers and "bloopers",
            deuce is not None and ("high-deuce-at-home" if at_home else "high-deuce"),
            self.rules.settings.second_deuce and "second-deuce",
        ]

    def _bidding(self) -> Chapter:
        settings, rules = self.rules.settings, self.rules
        capped = [size for size in self._sizes if rules.highest_number(size) < size]
        highest = "all" if not capped else "one-less" if capped == self._sizes else "mixed"
        adds_up = rules.table.columns.has_partners and ("bids-apart" if self._apart else "bids-add-up")
        return self.chapter(
            "bidding",
            [0 < settings.trumpless_cards <= self._sizes[-1] and "trumpless"],
            ["bidding", f"highest.{highest}", adds_up, not self._board_sizes and "no-boards"],
            [settings.blind_cards in self._sizes and "blind"],
            [f"all-pass.{settings.all_pass}", settings.redeal and "redeal"],
        )

    def _boards(self) -> Chapter:
        settings, rules = self.rules.settings, self.rules
        kind = "single" if settings.board_kind == "single" else settings.boards
        partners = rules.table.columns.has_partners and not self._apart
        return self.chapter(
            "boards",
            [
                "board" if partners else "board-alone",
                settings.board_max_cards and self.say("board-size", n=settings.board_max_cards),
                settings.board_after_number and "board-after-number",
                settings.number_for_all == "board" and "board-number",
            ],
            [f"boards.{kind}" if partners or kind != "independent" else "boards.single"],
            [partners and kind != "single" and "board-highest", "board-stakes"],
            table=self._board_stakes({"single": 1, "independent": 1 + partners, "multiplied": 3}[kind]),
        )

    def _board_stakes(self, multiples: int) -> Iterator[list[Part]]:
        settings, rules, show = self.rules.settings, self.rules, self.speaker.show
        *others, largest = self._board_sizes
        odd_one = bool(others and others[0] == 1 and settings.one_card_board)
        yield ["head.bid", "head.stake", *(["head.one-card"] if odd_one else [])]
        for multiple in range(1, min(multiples, len(rules.table.seats)) + 1):
            each = rules.board_value(3, multiple) - rules.board_value(2, multiple)
            flat = settings.board_flat
            if largest == 1 or not each:
                stake = show(rules.board_value(largest, multiple))
            else:
                stake = self.say("stake.each-and-flat" if flat else "stake.each", each=each)
            one_card = [show(rules.board_value(1, multiple))] if odd_one else []
            yield [show(Bid(settings.board_word, multiple if multiple > 1 else None), "bid"), stake, *one_card]

    def _rainbows(self) -> Chapter:
        settings, rules, show = self.rules.settings, self.rules, self.speaker.show
        hand: list[Part] = ["rainbow", settings.jokers and "rainbow-joker"]
        hand.append(rules.settings.high_deuce is not None and "rainbow-deuce")
        table: list[list[Part]]
        if rules.rainbow_bonus:
            table = [["head.hand", "head.bonus"]]
            for size, bonus in rules.rainbow_bonus.items():
                table.append([show(size), show(bonus)])
            false = f"false-rainbow.{settings.false_rainbow}"
            return self.chapter("rainbows", hand, ["rainbow-free", false], table=table)
        table = [["head.hand", "head.own-tricks", "head.stake"]]
        for size in rules.rainbow_sizes:
            tricks = size // len(SUITS)
            table.append([show(size), show(tricks), show(tricks * settings.rainbow_value)])
        return self.chapter("rainbows", hand, ["rainbow-bid", "rainbow-plus"], ["rainbow-stake"], table=table)

    def _play(self) -> Chapter:
        settings, has_boards = self.rules.settings, bool(self._board_sizes)
        leader = settings.board_leader if settings.board_kind == "single" else settings.boards
        partner = self.rules.table.columns.has_partners and f"partner-blooper.{settings.partner_blooper}"
        return self.chapter(
            "play",
            ["lead", has_boards and f"lead.{'last' if leader == 'multiplied' else leader}"],
            ["must-trump" if settings.must_trump else "follow", "trick"],
            [
                f"trump-lead.{settings.trump_lead}",
                has_boards and settings.trump_lead == "broken" and "trump-lead.board",
            ],
            ["big-blooper", partner, "little-blooper"] if settings.jokers else [],
        )

    def _scoring(self) -> Chapter:
        settings, rules = self.rules.settings, self.rules
        size = min(self._sizes, key=lambda size: abs(size - _EXAMPLE_SIZE))
        bid = min(4, rules.highest_number(size))
        calls = [Bid("bid", bid), *(PASS for _ in rules.table.seats[1:])]
        return self.chapter(
            "scoring",
            [self._apart and "scores-apart", "made", f"failed.{settings.failed_counts}"],
            ["no-bid", not settings.one_card_pass and 1 in self._sizes and "one-card-pass"],
            [bid and self.say("score-example", n=size)],
            table=self.worked_scores(size, bid, calls) if bid else (),
        )

    def can_arise(self, ruling: str) -> bool:
        rules, settings = self.rules, self.rules.settings
        has_boards = settings.board_kind != "none"
        deals_out = any(rules.pack.bit_count() % players == 0 for players in rules.version.seats)
        return {
            "only-trumps": settings.trump_lead == "broken",
            "highest-number": settings.number_for_all != "number" and (not has_boards or settings.board_max_cards > 0),
            "bort": has_boards and settings.board_word == "board",
            "cut-joker": settings.jokers and deals_out and not rules.fixed_trump,
            "extra-call": not settings.lacks("boards") and settings.partners,
            "boston": not settings.lacks("boston"),
            "rainbow": not settings.lacks("rainbow"),
        }.get(ruling, True)

    def concerns_players(self, ruling: str) -> bool:
        rules, settings = self.rules, self.rules.settings
        return {
            "cut-joker": any(not rules.undealt(size) for size in self._sizes),
            "large-tables": settings.players >= 6,
            "extra-call": settings.boards == "independent",
            "boston": settings.boston,
            "rainbow": bool(rules.rainbow_sizes),
            "free-rainbow": bool(rules.rainbow_bonus),
            **dict.fromkeys(("bort", "never-broken", "redeal-size"), False),
        }.get(ruling, True)

    def table_figures(self) -> dict[str, Sentence]:
        return super().table_figures() | {"deals": self.speaker.show(len(self.rules.schedule))}

    def answers(self) -> dict[str, Sentence]:
        settings, figures = self.rules.settings, super().answers()
        top = "jokers" if settings.jokers else "ace" if settings.high_deuce is None else "deuce"
        return {
            "players": figures["players"],
            "partners": self.say("answer.partners" if self.rules.table.columns.has_partners else "answer.alone"),
            "top-trump": self.say(f"answer.{top}"),
            "hand": figures["hand"],
            "made": figures["made"],
            "pack": figures["pack"],
            "failed": figures["failed"],
        }

    def figures(self) -> dict[str, Sentence]:
        settings, show = self.rules.settings, self.speaker.show
        ends = (sizes[end] for sizes in settings.schedule.stretches for end in (0, -1))
        return super().figures() | {
            "hand": self.join((show(size) for size, _ in groupby(ends)), ("–",)),
            "made": show(settings.made_per_trick, "signed"),
            "failed": show(-settings.failed_per_trick),
        }

    def traits(self) -> Iterator[Part]:
        settings, rules = self.rules.settings, self.rules
        yield not rules.table.columns.has_partners and "trait.alone"
        yield not settings.jokers and ("trait.no-jokers" if rules.settings.high_deuce is None else "trait.high-deuce")
        yield rules.fixed_trump and "trait.fixed-trump"
        yield settings.blind_cards and "trait.blind"
        yield not self._board_sizes and "trait.no-boards"
        yield settings.board_max_cards and "trait.small-boards"
        yield settings.boards == "independent" and "trait.independent"
        yield settings.boston and "trait.boston"
        yield bool(rules.rainbow_sizes or rules.rainbow_bonus) and "trait.rainbows"
        yield settings.must_trump and "trait.must-trump"
        yield self._apart and "trait.apart"
        yield settings.failed_counts == "short" and "trait.short"
        yield "trait.deals"
