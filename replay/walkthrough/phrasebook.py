"""The sentences that the script may show, each sent once and known by its number."""

from typing import Any, TypeAlias

from replay.i18n import Sentence, Speaker, Token

Phrase: TypeAlias = int
PhraseList: TypeAlias = list[list[str | dict[str, str]]]


class Phrasebook:
    """They travel as data and not as HTML, so the script has nothing to parse and a name can't become markup."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._numbers: dict[Sentence, Phrase] = {}
        self._sentences: list[Sentence] = []

    def __getitem__(self, phrase: Phrase) -> Sentence:
        return self._sentences[phrase]

    def add(self, sentence: Sentence) -> Phrase:
        phrase = self._numbers.setdefault(sentence, len(self._sentences))
        if phrase == len(self._sentences):
            self._sentences.append(sentence)
        return phrase

    def say(self, key: str, /, **facts: Any) -> Phrase:
        return self.add(self.speaker.say(key, **facts))

    def as_data(self) -> PhraseList:
        """Each phrase is a list of words and of tokens, such as ``{"card": "10S"}``."""
        return [_pieces(sentence) for sentence in self._sentences]


def _pieces(sentence: Sentence) -> list[str | dict[str, str]]:
    pieces: list[str | dict[str, str]] = []
    for piece in sentence:
        if isinstance(piece, Token):
            pieces.append({piece.kind: piece.value or piece.text})
        elif pieces and isinstance(pieces[-1], str):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces
