"""Our own rulings, where the sources are silent or disagree, and those of a project's own version."""

from collections.abc import Iterable, Iterator, Sequence

from replay.core.ruleset import Ruleset
from replay.core.version import Version, Wording, language_for
from replay.i18n import Sentence, Speaker, Token
from replay.rulebook.book import rulebook_of
from replay.rulebook.chapter import Chapter, ChapterWriter, Part


def own_rulings(version: Version, speaker: Speaker) -> Chapter | None:
    """Those of a project's own version, and of any own version that it is based on. They are that table's."""
    written = (ruling for each in reversed(version.lineage) if each.is_own for ruling in each.rulings)
    texts = dict.fromkeys(_as_written(ruling, speaker) for ruling in written if not isinstance(ruling, str))
    writer = ChapterWriter(speaker, "ruling")
    return writer.chapter("table-rulings", ["theirs"], *([text] for text in texts)) if texts else None


def rulings(rules: Ruleset, speaker: Speaker) -> Chapter | None:
    """Those of ours that the players need at this table."""
    return _chapter("rulings", "ours", _at_table(rules, speaker, for_players=True), speaker.for_game(rules))


def further_rulings(rules: Ruleset, speaker: Speaker) -> Chapter | None:
    """The rest: those that need another house rule or number of players, and those about scripts."""
    return _chapter("further-rulings", "further", _at_table(rules, speaker, for_players=False), speaker.for_game(rules))


def _chapter(anchor: str, opening: str, texts: Iterable[Sentence], speaker: Speaker) -> Chapter | None:
    paragraphs: list[list[Part]] = [[("†",), text] for text in dict.fromkeys(texts)]
    return ChapterWriter(speaker, "ruling").chapter(anchor, [opening], *paragraphs) if paragraphs else None


def _at_table(rules: Ruleset, speaker: Speaker, *, for_players: bool) -> Iterator[Sentence]:
    """The game's own first, and then those that it inherits."""
    book = rulebook_of(rules, speaker)
    writer = ChapterWriter(book.speaker, "ruling", **vars(rules.settings))
    for version in (version for version in reversed(rules.version.lineage) if not version.is_own):
        for ruling in version.rulings:
            if not isinstance(ruling, str):
                yield _as_written(ruling, speaker)
            elif (
                (version is rules.version or ruling not in book.uninherited_rulings)
                and book.can_arise(ruling)
                and book.concerns_players(ruling) == for_players
                and not _has_changed(rules, version, book.rulings_about.get(ruling, ()))
            ):
                yield writer.say(ruling) if writer.knows(ruling) else (Token("text", ruling),)


def _as_written(ruling: Wording, speaker: Speaker) -> Sentence:
    return (Token("text", ruling[language_for(ruling, speaker.language)]),)


def _has_changed(rules: Ruleset, version: Version, settings: Sequence[str]) -> bool:
    """Whether a house rule, or a version based on this one, has overridden any of these settings."""
    ruled = version.settings(rules.settings.players)
    return any(ruled.written(name) != rules.settings.written(name) for name in settings)
