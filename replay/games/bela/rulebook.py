"""The rules of Bela."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, ClassVar

from replay.core.cards import RANK_NAMES, Rank, Strain
from replay.i18n import Sentence, Speaker
from replay.rulebook.book import Rulebook
from replay.rulebook.chapter import Chapter, Part

from .rules import BelaRules
from .scoring import over_half


class BelaRulebook(Rulebook[BelaRules]):
    rulings_about: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "calling": ("calling", "undealt", "seen"),
        "declarations": ("runs", "fours", "bela", "declarations"),
        "stiglja": ("stiglja",),
        "trickless": ("trickless",),
        "any-discards": ("undealt",),
    }

    def __init__(self, rules: BelaRules, speaker: Speaker) -> None:
        total, settings = rules.fixed_total or 0, rules.settings
        facts = {"total": total, "needs": over_half(total), "half": total // 2, "belot": settings.belot_points}
        super().__init__(rules, speaker, left=rules.undealt(settings.hand), **facts)
        # A message may have a form for a table of this kind, as ``aim.three`` is a form of ``aim``.
        kinds = {
            "varying": rules.fixed_total is None,
            "three": settings.columns > 2,
            "two": settings.players == 2,
            "few": settings.players < 4,
            "first": settings.calling == "first",
            "turned": settings.undealt == "turned",
        }
        self._kinds = [kind for kind, applies in kinds.items() if applies]

    def say(self, key: str, /, **facts: Any) -> Sentence:
        forms = (form for kind in self._kinds if self.knows(form := f"{key}.{kind}"))
        return super().say(next(forms, key), **facts)

    def chapters(self) -> Iterator[Chapter]:
        settings, is_for_three = self.rules.settings, "three" in self._kinds
        seating = ["seating", *self.seating()[1:]] if is_for_three else self.seating()
        undealt = self.rules.undealt(settings.hand) and f"undealt.{settings.undealt}"
        yield self.chapter("aim", ["aim"])
        yield self.chapter("players", seating, ["pack", "suits", "hand", undealt])
        yield self.chapter("ranking", ["ranking", "ranking-example"], table=self._card_points())
        yield self.chapter("bidding", ["calling", settings.calling == "round" and "must-call"])
        if settings.undealt != "aside":
            exchange = "kitty" if settings.undealt == "kitty" else "swap"
            yield self.chapter(exchange, [exchange])
        if settings.declarations:
            yield self.chapter(
                "declarations",
                ["declaring", "runs", "shared-cards" if settings.shared_cards else "unshared-cards"],
                ["contest", is_for_three and "contest-of-three", "tie-break"],
                table=self._declarations(),
            )
        else:
            yield self.chapter("declarations", ["no-declarations"])
        yield self.chapter("bela", ["bela" if settings.has_bela else "no-bela"], ["belot"])
        partners = [settings.players > 2 and "partner-winning"]
        yield self.chapter("play", ["lead", "trick"], ["following"], ["trumping"], partners)
        yield self.chapter(
            "scoring",
            ["counting", self._adding()],
            ["needs", "falling"],
            [settings.stiglja and "stiglja", self._adding() and f"trickless.{settings.trickless}"],
        )
        going_out = ["going-out", "running-total", "gone-out"] if self.rules.goes_out_at_once else []
        yield self.chapter("match", going_out or ["match"], [settings.deals and "deals"])

    def _adding(self) -> Part:
        """What a side has besides its card points."""
        settings = self.rules.settings
        counted = [name for name in ("declarations", "bela") if getattr(settings, name)]
        return f"adding.{'-'.join(counted)}" if counted else None

    def traits(self) -> Iterator[Part]:
        settings = self.rules.settings
        yield "three" in self._kinds and "trait.three"
        yield settings.calling == "first" and "trait.first"
        yield settings.undealt != "aside" and f"trait.{settings.undealt}"
        yield "trait.target"
        yield self.rules.goes_out_at_once and "trait.going-out"
        yield settings.deals and "trait.deals"
        yield not settings.declarations and "trait.no-declarations"
        yield not settings.has_bela and "trait.no-bela"
        yield f"trait.{settings.direction}"
        yield "trait.stiglja"
        yield not settings.shared_cards and "trait.unshared-cards"
        yield settings.trickless == "nobody" and "trait.trickless"

    def can_arise(self, ruling: str) -> bool:
        return ruling != "trickless" or ("three" not in self._kinds and bool(self._adding()))

    def concerns_players(self, ruling: str) -> bool:
        at_this_table = {
            "going-out": self.rules.goes_out_at_once and self.rules.settings.has_bela,
            "deals": bool(self.rules.most_deals),
        }
        return at_this_table.get(ruling, ruling not in ("no-points", "first-out"))

    def _card_points(self) -> Iterator[list[Part]]:
        ranking, show = self.rules.ranking(Strain.HEARTS), self.speaker.show
        yield ["trumps", "head.points", "head.plain", "head.points"]
        for cards in zip(*ranking.suits[:2], strict=True):
            yield [cell for card in cards for cell in (show(card, "card"), show(ranking.points[card]))]

    def _declarations(self) -> Iterator[list[Part]]:
        show = self.speaker.show
        yield ["head.declaration", "head.points"]
        for points, runs in groupby(self.rules.settings.runs.items(), key=lambda run: run[1]):
            yield [self.say("run", lengths=[length for length, _ in runs]), show(points)]
        for points, fours in groupby(self.rules.settings.fours.items(), key=lambda four: four[1]):
            yield [self.say("four", which=self.either(self._plural(rank) for rank, _ in fours)), show(points)]

    def _plural(self, rank: Rank) -> Sentence:
        name = RANK_NAMES[rank]
        return self.say(f"four.{name}") if self.knows(f"four.{name}") else self.say("four.number", rank=int(name))
