"""Codes and facts to whole sentences, in each of the languages."""

from replay.narration.catalogue import LANGUAGES
from replay.narration.sentence import Sentence, Token
from replay.narration.speaker import Speaker, speaker

__all__ = ["LANGUAGES", "Sentence", "Speaker", "Token", "speaker"]
