"""A verdict as the templates and the script need it: an act for each deal, with numbered scenes."""

from collections.abc import Iterator
from itertools import count, groupby
from typing import Any, NamedTuple

from replay.cards import CARD_NAMES, ONE_OF_EACH, SUIT_LETTERS, SUIT_STRAINS, SUITS, spread
from replay.moves import Play
from replay.narration import Sentence, Speaker, Token, commentary
from replay.narration.commentary.step import RuleNote, Step
from replay.narration.diagnosis import diagnose
from replay.narration.sentence import plain
from replay.verify import Record, Verdict
from replay.walkthrough.answers import Answers
from replay.walkthrough.frames import changes
from replay.walkthrough.markup import card_in_words
from replay.walkthrough.open_hands import OpenHands, analyse, budget_for_each
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.scenes import Director, Paragraph, Scene
from replay.walkthrough.staging import Stage


class Act(NamedTuple):
    record: Record
    scenes: list[Scene]
    open_hands: OpenHands | None

    @property
    def chapters(self) -> Iterator[tuple[str | None, Iterator[Scene]]]:
        """The scenes that the transcript has, under their headings."""
        return groupby((scene for scene in self.scenes if scene.frame.step), lambda scene: scene.frame.chapter)

    def step_of_card(self, cards_played: int) -> int | None:
        """None if that card is not among the tricks shown."""
        cards = (scene.frame for scene in self.scenes if scene.kind == "card")
        return next((frame.step for frame in cards if frame.cards_played == cards_played), None)


class Story:
    """``errors`` are those of a script that failed before it had a table to show them on."""

    def __init__(
        self, verdict: Verdict, speaker: Speaker, tricks: range | None, *, analysis: bool, budget: int | None
    ) -> None:
        self.verdict, self.speaker, self.tricks = verdict, speaker, tricks
        self.book = Phrasebook(speaker)
        self.rules: dict[str, RuleNote] = {}
        self.errors = [] if verdict.records else list(self._errors())
        self._budget = (budget or budget_for_each(verdict.records)) if analysis else None
        self._numbers = count(1)
        narration = commentary.narrate(verdict, speaker) if verdict.records else []
        acts = (self._act(record, steps) for record, steps in zip(verdict.records, narration, strict=True))
        self.acts = [act for act in acts if act.scenes]

    def _act(self, record: Record, steps: list[Step]) -> Act:
        stage = Stage(record.deal, self.book, swaps=any(step.kind == "swap" for step in steps))
        open_hands = analyse(record, stage, self._budget) if self._budget else None
        answers = Answers(self.book, open_hands.values if open_hands else {})
        director = Director(record, steps, stage, answers)
        scenes = list(director.scenes(self.tricks))
        if record is self.verdict.records[0] and scenes and self.tricks is None and self.verdict.notes:
            scenes[0] = scenes[0]._replace(notes=(self.verdict.notes, *scenes[0].notes))
        if record is self.verdict.records[-1] and not self.verdict.ok:
            if scenes and scenes[-1].kind == "end" and record.checked == "partial":
                scenes.pop()
            scenes += self._failure(record, director)
        self.rules |= {note.code: note for scene in scenes for note in scene.rules}
        for code in answers.codes:
            if code not in self.rules:
                self.rules[code] = commentary.rule_note(code, record.deal.rules, self.speaker)
        return Act(record, [self._numbered(scene) for scene in scenes], open_hands)

    def _numbered(self, scene: Scene) -> Scene:
        return scene if scene.kind == "prompt" else scene._replace(frame=scene.frame._replace(step=next(self._numbers)))

    def _errors(self) -> Iterator[tuple[Sentence, ...]]:
        for problem in self.verdict.problems:
            if problem.severity == "error":
                message, helps = diagnose(self.speaker, problem.fault)
                headline = self.speaker.say("page.error", message=message, code=problem.fault.code)
                yield headline, (Token("code", problem.place.source.strip()),), *helps

    def _failure(self, record: Record, director: Director) -> Iterator[Scene]:
        deal = record.deal
        faults = [problem.fault for problem in self.verdict.problems if problem.severity == "error"]
        for fault, (headline, *explanation) in zip(faults, self._errors(), strict=True):
            move = Play(fault.facts["card"]) if fault.facts.keys() >= {"card", "legal"} else None
            paragraphs = tuple(Paragraph((sentence,)) for sentence in explanation)
            yield Scene("error", director.attempt(deal, deal.turn, move), headline, paragraphs)

    def running_totals(self) -> list[tuple[int, ...]]:
        """For each side, its total before the first deal and after each."""
        totals = [act.record.totals for act in self.acts]
        return list(zip(self.verdict.before or [0] * len(totals[0]), *totals, strict=True))

    def as_data(self, pack: str) -> dict[str, Any]:
        """What the script reads."""
        rules, speaker = self.acts[0].record.deal.rules, self.speaker
        table = rules.table
        cards = spread(rules.pack & ONE_OF_EACH)
        return {
            "seats": [_name(name, speaker) for name in table.names],
            "sides": [_name(name, speaker) for name in table.side_names],
            "side_of": table.side_of,
            "nearest": table.seat_named.get("S", 0),
            "clockwise": table.clockwise,
            "pack": pack,
            "direction": speaker.direction,
            "suits": {SUIT_LETTERS[suit]: plain(speaker.show(SUIT_STRAINS[suit], "strain")) for suit in SUITS},
            "digits": speaker.digits("0123456789"),
            "cards": {CARD_NAMES[card]: card_in_words(card, speaker) for card in cards},
            "deals": [_deal_data(act) for act in self.acts],
            "phrases": self.book.as_data(),
        }


def _deal_data(act: Act) -> dict[str, Any]:
    setup, slips = act.record.deal.setup, act.open_hands.slips if act.open_hands else {}
    return {
        "size": setup.size,
        "dealer": setup.dealer if act.record.dealer_known else None,
        "frames": list(changes(scene.frame for scene in act.scenes)),
        "lines": {played: list(changes(slip.line)) for played, slip in slips.items() if act.step_of_card(played)},
    }


def _name(name: str, speaker: Speaker) -> str:
    return plain(speaker.show(name, "seat"))
