"""A chapter of the rulebook, and the class that puts one together from whole sentences."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from replay.i18n import Sentence, Speaker
from replay.i18n.sentence import joined

# A message's key or a finished sentence. Anything false is left out, so that ``has_kitty and "kitty"`` is a part.
Part: TypeAlias = str | Sentence | int | None


class Chapter(NamedTuple):
    """The first row of ``table`` is its head."""

    anchor: str
    title: Sentence
    paragraphs: tuple[Sentence, ...]
    table: tuple[tuple[Sentence, ...], ...] = ()


class ChapterWriter:
    """Says ``book.TOPIC.KEY``, or ``book.KEY`` if there is no such message. Every message may use the ``facts``."""

    def __init__(self, speaker: Speaker, topic: str = "", /, **facts: Any) -> None:
        self.speaker = speaker
        self._topic = topic
        self._facts = facts

    def knows(self, key: str) -> bool:
        return self.speaker.knows(self._full(key))

    def say(self, key: str, /, **facts: Any) -> Sentence:
        return self.speaker.say(self._full(key), **self._facts | facts)

    def sentences(self, parts: Iterable[Part]) -> list[Sentence]:
        return [self.say(part) if isinstance(part, str) else part for part in parts if isinstance(part, str | tuple)]

    def join(self, parts: Iterable[Part], joint: Sentence = (" ",)) -> Sentence:
        return joined(self.sentences(parts), joint)

    def either(self, parts: Iterable[Part]) -> Sentence:
        *others, last = self.sentences(parts)
        before = self.join(others, self.speaker.say("list.comma"))
        return self.join([before, last], self.speaker.say("list.or")) if others else last

    def chapter(self, anchor: str, *paragraphs: Iterable[Part], table: Iterable[Sequence[Part]] = ()) -> Chapter:
        return Chapter(
            anchor,
            self.say(f"title.{anchor}"),
            tuple(filter(None, map(self.join, paragraphs))),
            tuple(tuple(map(capitalised, self.sentences(row))) for row in table),
        )

    def _full(self, key: str) -> str:
        return own if self.speaker.knows(own := f"book.{self._topic}.{key}") else f"book.{key}"


def capitalised(sentence: Sentence) -> Sentence:
    if sentence and isinstance(first := sentence[0], str):
        return (first[:1].upper() + first[1:], *sentence[1:])
    return sentence
