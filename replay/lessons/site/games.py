"""Writes a page for each game and each family, in every language, from the rulebook.

They are written as Markdown, so that they are linked, searched and rebuilt like any lesson.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from replay import rulebook
from replay.games import resolve
from replay.lessons.examples import verdicts_of
from replay.lessons.project import project_of
from replay.lessons.site.complaints import Complaints
from replay.lessons.site.links import address
from replay.lessons.site.settings import Settings
from replay.lessons.site.sources import Source
from replay.narration import Sentence, Speaker, Token, speaker
from replay.notation.source import Text
from replay.problems import CODES, fault, nearest
from replay.rulebook import Chapter

_RULES_PAGE = "games/rules"
_EXPLAINED = (*CODES["play"], *CODES["before-play"])
_FIRST_ORDER = 1000  # after the pages that an author has put in order
_MARKUP = re.compile(r"[\\`*_\[\]{}<>|#&:!]")


class _Page(NamedTuple):
    name: str
    title: str
    description: str
    blocks: Sequence[str] = ()


@dataclass(frozen=True)
class RuleUrl:
    """From the page of this name to the explanation of a rule. It compares by value, as a key to what is kept."""

    page: str

    def __call__(self, code: str) -> str | None:
        return address(self.page, f"{_RULES_PAGE}.html", code) if code in _EXPLAINED else None


def game_sources(
    settings: Settings, languages: Sequence[str], budget: int | None, complaints: Complaints
) -> Iterator[Source]:
    """For the families that the settings ask for."""
    families = {}
    for family in settings.values.get("games", ()):
        if family in (known := rulebook.families()):
            families[family] = known[family]
        else:
            unknown = fault("bad-site.games", word=family, hint=nearest(family, known))
            complaints.add(settings.file, settings.blame(unknown, "games", family))
    examples = {game: _example(game, settings, budget, complaints) for games in families.values() for game in games}
    for language in languages if families else ():
        for order, page in enumerate(_pages(families, examples, language), _FIRST_ORDER):
            text = Text(1, "\n\n".join(page.blocks).split("\n"))
            file = settings.folder / f"{page.name}.md"
            yield Source(page.name, language, file, text, page.title, page.description, order, language != "en")


def _example(game: str, settings: Settings, budget: int | None, complaints: Complaints) -> str | None:
    """The way from a game's page to its example: ``FAMILY/GAME.deal``, or else the family's first deal of it."""
    if "examples" not in settings.values:
        return None
    family = resolve(game).family
    folder = settings.folder / settings.values["examples"] / family
    named = folder / f"{game}.deal"
    for file in [named] if named.exists() else sorted(folder.glob("*.deal")):
        if not (file.is_file() and file.resolve().is_relative_to(project_of(settings.folder))):
            complaints.add(file, fault("bad-site.outside"))
            return None
        verdicts = verdicts_of(file.read_bytes(), budget)
        if not all(verdict.ok for verdict in verdicts):
            complaints.add_verdicts(file, *verdicts)
            return None
        if verdicts[0].game == game:
            return Path(os.path.relpath(file, settings.folder / "games" / family)).as_posix()
    missing = fault("missing-file", word=f"{settings.values['examples']}/{family}/{named.name}")
    complaints.add(settings.file, settings.blame(missing, "examples"))
    return None


def _voice(language: str) -> Speaker:
    return speaker(language, "site", *rulebook.DOMAINS)


def _pages(families: Mapping[str, Sequence[str]], examples: Mapping[str, str | None], language: str) -> Iterator[_Page]:
    voice = _voice(language)
    yield _Page("games/index", voice.text("site.games"), voice.text("site.games.description"))
    for family, games in families.items():
        yield _family_page(family, language)
        yield from (_game_page(game, examples[game], language) for game in games)
    yield _rules_page(language)


@cache
def _family_page(family: str, language: str) -> _Page:
    voice = _voice(language).for_game(resolve(family))
    versions = rulebook.compare(family, voice)
    head, *rows = _cells(versions)
    for row, game in zip(rows, rulebook.families()[family], strict=True):
        row[0] = f"[{_markdown(rulebook.name_of(game, voice))}]({game}.md)"
    if len(rows) > 1:
        blocks = [*map(_markdown, versions.paragraphs), _table([head, *rows])]
    else:
        blocks = [
            voice.text("site.one-version", link=(rows[0][0],)),
            *_chapter(rulebook.house_rules(resolve(family), voice)),
        ]
    name = rulebook.name_of(family, voice)
    return _Page(
        f"games/{family}/index",
        voice.text("site.family", name=name),
        voice.plain(rulebook.summary(family, voice)),
        blocks,
    )


@cache
def _game_page(game: str, example: str | None, language: str) -> _Page:
    rules = resolve(game)
    voice = _voice(language).for_game(rules)
    blocks = [block for chapter in rulebook.describe(rules, voice) for block in _chapter(chapter)]
    if example:
        blocks += [f"## {voice.text('site.example')} {{#example}}", f'~~~deal file="{example}"\n~~~']
    blocks += _chapter(rulebook.rulings(game, voice))
    house_rules = _chapter(rulebook.house_rules(rules, voice))
    blocks += [house_rules[0], _markdown(voice.say("site.game-id", game=game)), *house_rules[1:]]
    title, summary = (voice.plain(words(game, voice)) for words in (rulebook.name_of, rulebook.summary))
    return _Page(f"games/{rules.family}/{game}", title, summary, blocks)


@cache
def _rules_page(language: str) -> _Page:
    """Where a walkthrough sends a reader who asks about a rule."""
    voice, blocks = _voice(language), []
    for code in _EXPLAINED:
        rule = rulebook.explain(code, voice)
        blocks += _chapter(Chapter(code, rule.title, (rule.text,)))
    return _Page(_RULES_PAGE, voice.text("site.rules"), voice.text("site.rules.description"), blocks)


def _chapter(chapter: Chapter) -> list[str]:
    return [_heading(chapter), *map(_markdown, chapter.paragraphs), _table(_cells(chapter))]


def _heading(chapter: Chapter) -> str:
    return f"## {_markdown(chapter.title)} {{#{chapter.anchor}}}"


def _cells(chapter: Chapter) -> list[list[str]]:
    return [list(map(_markdown, row)) for row in chapter.table]


def _table(rows: Sequence[Sequence[str]]) -> str:
    ruled = [rows[0], ["---"] * len(rows[0]), *rows[1:]] if rows else []
    return "\n".join(f"| {' | '.join(row)} |" for row in ruled)


def _markdown(sentence: Sentence) -> str:
    return "".join(map(_piece, sentence))


def _piece(piece: str | Token) -> str:
    match piece:
        case Token("card", _, name):
            return f":{name}:"
        case Token("code", text):
            return f"`{text}`"
        case Token("signed", text):
            return f"\u2066{text}\u2069"
        case Token(_, text):
            return f"\u2068{_piece(text)}\u2069"
        case _:
            return _MARKUP.sub(r"\\\g<0>", str(piece))
