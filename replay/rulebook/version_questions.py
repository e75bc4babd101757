"""The questions that lead a table to the version that it plays."""

from collections.abc import Sequence
from typing import NamedTuple

from replay.core.version import Version
from replay.core.versions import ruleset_of
from replay.i18n import Sentence, Speaker
from replay.rulebook.book import rulebook_of
from replay.rulebook.chapter import ChapterWriter, capitalised

# After this many, a question is asked only if it parts two versions that the earlier ones don't.
_ALWAYS_ASKED = 5


class VersionQuestion(NamedTuple):
    """``topic`` is a few words that name its subject in a list of differences.

    If it ``is_a_must``, a version that answers it otherwise is of no use to the table, however near in all else.
    """

    text: Sentence
    topic: Sentence
    choices: tuple[Sentence, ...]
    is_a_must: bool


class Candidate(NamedTuple):
    """A version at one size of table. Each of its ``answers`` is a position in that question's choices."""

    version: Version
    players: int
    answers: tuple[int, ...]


def questions(versions: Sequence[Version], speaker: Speaker) -> tuple[list[VersionQuestion], list[Candidate]]:
    """The versions are all of one family."""
    tables = [ruleset_of(version, players=players) for version in versions for players in version.tables]
    answers = [rulebook_of(rules, speaker).answers() for rules in tables]

    def kinds(keys: Sequence[str]) -> int:
        return len({tuple(it[key] for key in keys) for it in answers})

    asked: list[str] = []
    for key in answers[0]:
        if kinds([key]) > 1 and (len(asked) < _ALWAYS_ASKED or kinds([*asked, key]) > kinds(asked)):
            asked.append(key)
    choices = {key: sorted(dict.fromkeys(it[key] for it in answers), key=_by_number) for key in asked}
    writer = ChapterWriter(speaker.for_game(tables[0]))
    worded = [
        VersionQuestion(
            writer.say(f"ask.{key}"),
            capitalised(writer.say(f"head.{key}")),
            tuple(map(capitalised, options)),
            is_a_must=key == "players",
        )
        for key, options in choices.items()
    ]
    candidates = [
        Candidate(
            rules.version, rules.settings.players, tuple(options.index(it[key]) for key, options in choices.items())
        )
        for rules, it in zip(tables, answers, strict=True)
    ]
    return worded, candidates


def _by_number(answer: Sentence) -> int:
    """Answers that begin with a number go in its order, after those in words."""
    first = answer[0] if isinstance(answer[0], str) else answer[0].text.lstrip("+−")
    return int(first) if first.isdecimal() else -1
