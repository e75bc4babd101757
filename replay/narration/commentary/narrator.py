"""The voice of one whole script, which remembers the rules that it has already given in full."""

from collections.abc import Iterable

from replay.engine.deal import Deal
from replay.engine.ruleset import Ruleset
from replay.engine.table import Seat
from replay.narration.commentary.notes import rule_note
from replay.narration.commentary.step import Step
from replay.narration.commentary.voice import Voice
from replay.narration.sentence import Sentence
from replay.narration.speaker import Speaker


class Narrator(Voice):
    def __init__(self, speaker: Speaker, rules: Ruleset) -> None:
        super().__init__(speaker, rules)
        self._told: set[str] = set()

    def is_news(self, topic: str) -> bool:
        """True the first time that it is asked."""
        news = topic not in self._told
        self._told.add(topic)
        return news

    def once(self, key: str, /, **facts: object) -> Sentence:
        """Nothing, after the first time."""
        return self.say(key, **facts) if self.is_news(key) else ()

    def step(
        self,
        kind: str,
        deal: Deal,
        seat: Seat | None,
        headline: Sentence,
        *explanation: Sentence,
        private: Seat | None = None,
        rules: Iterable[str] = (),
        noticed: Iterable[Sentence] = (),
    ) -> Step:
        """Empty sentences are left out, and so are ``rules`` that have been given before."""
        notes = tuple(rule_note(code, self.rules, self.speaker) for code in rules if self.is_news(code))
        said, seen = tuple(filter(None, explanation)), tuple(filter(None, noticed))
        return Step(kind, len(deal.log), deal, seat, headline, said, private, notes, seen)
