"""The rules of Bela."""

from collections.abc import Iterator
from itertools import groupby

from replay.cards import Strain
from replay.games.bela.rules import BelaRules
from replay.narration import Speaker
from replay.rulebook.author import Author
from replay.rulebook.chapter import Chapter, Part


class BelaAuthor(Author[BelaRules]):
    def __init__(self, rules: BelaRules, speaker: Speaker) -> None:
        total = sum(rules.ranking(Strain.HEARTS).points) + rules.play.last_trick
        super().__init__(rules, speaker, total=total, needs=total // 2 + 1, half=total // 2)

    def chapters(self) -> Iterator[Chapter]:
        settings = self.settings
        yield self.chapter("aim", ["aim"])
        yield self.chapter("players", self.seating(), ["pack", "suits", "hand"])
        yield self.chapter("ranking", ["ranking", "ranking-example"], table=self._card_points())
        yield self.chapter("bidding", ["calling", "must-call"])
        yield self.chapter(
            "declarations",
            ["declaring", "runs", "shared-cards" if settings["shared-cards"] else "unshared-cards"],
            ["contest", "tie-break"],
            table=self._declarations(),
        )
        yield self.chapter("bela", ["bela"], ["belot"])
        yield self.chapter("play", ["lead", "trick"], ["following"], ["trumping"], ["partner-winning"])
        yield self.chapter(
            "scoring",
            ["counting"],
            ["needs", "falling"],
            [settings["stiglja"] and "stiglja", f"trickless.{settings['trickless']}"],
        )
        yield self.chapter("match", ["match"])

    def traits(self) -> Iterator[Part]:
        yield "trait.target"
        yield f"trait.{self.settings['direction']}"
        yield "trait.stiglja"
        yield not self.settings["shared-cards"] and "trait.unshared-cards"
        yield self.settings["trickless"] == "nobody" and "trait.trickless"

    def _card_points(self) -> Iterator[list[Part]]:
        ranking, show = self.rules.ranking(Strain.HEARTS), self.speaker.show
        yield ["trumps", "head.points", "head.plain", "head.points"]
        for cards in zip(*ranking.suits[:2], strict=True):
            yield [cell for card in cards for cell in (show(card, "card"), show(ranking.points[card]))]

    def _declarations(self) -> Iterator[list[Part]]:
        show = self.speaker.show
        yield ["head.declaration", "head.points"]
        for points, runs in groupby(self.settings["runs"].items(), key=lambda run: run[1]):
            yield [self.say("run", lengths=[int(length) for length, _ in runs]), show(points)]
        for points, fours in groupby(self.settings["fours"].items(), key=lambda four: four[1]):
            yield [self.say("four", which=self.either(f"four.{rank}" for rank, _ in fours)), show(points)]
