"""Writes a page for each game and each family, in every language, from the rulebook.

They are written as Markdown, so that they are linked, searched and rebuilt like any lesson.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from replay import rulebook
from replay.core.problems import CODES, fault
from replay.core.version import Version
from replay.core.versions import ruleset_of
from replay.i18n import Speaker, speaker_for
from replay.lessons.examples import verdicts_of
from replay.notation.source import Text
from replay.project import own_versions, project_of
from replay.rulebook import Chapter
from replay.site.chooser import chooser, page_name, size_chooser
from replay.site.links import address
from replay.site.site_problems import Complaints
from replay.site.site_settings import SiteSettings
from replay.site.sources import Source

_RULES_PAGE = "games/rules"
_EXPLAINED = (*CODES["play"], *CODES["before-play"])
_FIRST_ORDER = 1000  # after the pages that an author has put in order
_MARKDOWN = rulebook.Markdown(for_lessons=True)


class _Page(NamedTuple):
    name: str
    title: str
    description: str
    blocks: Sequence[str] = ()
    is_rule_sheet: bool = False
    chooser: str = ""
    form_of: str = ""
    anchors: tuple[str, ...] = ()


@dataclass(frozen=True)
class RuleUrl:
    """From the page of this name to the explanation of a rule. It compares by value, as a key to what is kept."""

    page: str

    def __call__(self, code: str) -> str | None:
        return address(self.page, f"{_RULES_PAGE}.html", code) if code in _EXPLAINED else None


def game_sources(
    wanted: Mapping[str, Sequence[Version]],
    settings: SiteSettings,
    languages: Sequence[str],
    budget: int | None,
    complaints: Complaints,
) -> Iterator[Source]:
    """For these versions of each family."""
    examples = {it: _example(it, settings, budget, complaints) for versions in wanted.values() for it in versions}
    for language in languages if wanted else ():
        for order, page in enumerate(_pages(wanted, examples, language), _FIRST_ORDER):
            text = Text(1, "\n\n".join(page.blocks).split("\n"))
            file = settings.folder / f"{page.name}.md"
            source = Source(page.name, language, file, text, page.title, page.description, order, language != "en")
            yield source._replace(
                is_rule_sheet=page.is_rule_sheet, chooser=page.chooser, form_of=page.form_of, anchors=page.anchors
            )


def _example(version: Version, settings: SiteSettings, budget: int | None, complaints: Complaints) -> str | None:
    """The way from a game's page to its example: ``FAMILY/GAME.deal``, or else the family's first deal of it.

    Only a family's standard version must have one. Otherwise each version that we add would break people's sites.
    """
    if "examples" not in settings.values:
        return None
    game, family = version.id, version.family
    folder = settings.folder / settings.values["examples"] / family
    named = folder / f"{game}.deal"
    for file in [named] if named.exists() else sorted(folder.glob("*.deal")):
        if not (file.is_file() and file.resolve().is_relative_to(project_of(settings.folder))):
            complaints.add(file, fault("bad-site.outside"))
            return None
        verdicts = verdicts_of(file.read_bytes(), budget, own_versions(folder))
        if not all(verdict.ok for verdict in verdicts):
            complaints.add_verdicts(file, *verdicts)
            return None
        if verdicts[0].game == game:
            return Path(os.path.relpath(file, settings.folder / "games" / family)).as_posix()
    if game != family:
        return None
    missing = fault("missing-file", word=f"{settings.values['examples']}/{family}/{named.name}")
    complaints.add(settings.file, settings.blame(missing, "examples"))
    return None


def _speaker(language: str) -> Speaker:
    return speaker_for(language, "site", *rulebook.DOMAINS)


def _pages(
    wanted: Mapping[str, Sequence[Version]], examples: Mapping[Version, str | None], language: str
) -> Iterator[_Page]:
    speaker = _speaker(language)
    yield _Page("games/index", speaker.text("site.games"), speaker.text("site.games.description"))
    for versions in wanted.values():
        yield _family_page(tuple(versions), language)
        for version in versions:
            for players in version.tables:
                yield _game_page(version, players, examples[version] if players == version.players else None, language)
    yield _rules_page(language)


@lru_cache(maxsize=64)
def _family_page(versions: tuple[Version, ...], language: str) -> _Page:
    standard = versions[0].lineage[0]
    speaker = _speaker(language).for_game(ruleset_of(standard))
    comparison = rulebook.compare(versions, speaker)
    head, *rows = _MARKDOWN.cells(comparison)
    for row, version in zip(rows, versions, strict=True):
        row[0] = f"[{_MARKDOWN.sentence(rulebook.name_of(version, speaker))}]({version.id}.md)"
    if len(rows) > 1:
        blocks = [*_MARKDOWN.chapter(comparison._replace(table=())), _MARKDOWN.table([head, *rows])]
    else:
        blocks = [speaker.text("site.one-version", link=(rows[0][0],))]
    return _Page(
        f"games/{standard.family}/index",
        speaker.text("site.family", name=rulebook.name_of(standard, speaker)),
        speaker.plain(rulebook.summary(standard, speaker)),
        blocks,
        chooser=chooser(versions, speaker) if len(rows) > 1 else "",
    )


@lru_cache(maxsize=512)
def _game_page(version: Version, players: int, example: str | None, language: str) -> _Page:
    """The rules for one size of table. The page for the usual size is the version's own, and leads to the others."""
    rules = ruleset_of(version, players=players)
    speaker = _speaker(language).for_game(rules)
    chapters = rulebook.for_players(rules, speaker, every_table=False)
    blocks = [block for chapter in chapters for block in _MARKDOWN.chapter(chapter)]
    blocks.append(_MARKDOWN.sentence(rulebook.credit(rules, speaker)))
    if example:
        blocks += [_MARKDOWN.heading(speaker.say("site.example"), "example"), f'~~~deal file="{example}"\n~~~']
    blocks += [block for chapter in rulebook.for_authors(rules, speaker) for block in _MARKDOWN.chapter(chapter)]
    title, summary = (speaker.plain(words(version, speaker)) for words in (rulebook.name_of, rulebook.summary))
    folder = f"games/{version.family}"
    page = _Page(f"{folder}/{page_name(version, players)}", title, summary, blocks, is_rule_sheet=True)
    if len(version.tables) > 1:
        page = page._replace(chooser=size_chooser(version, players, speaker), anchors=("tables",))
    if players != version.players:
        title = speaker.text("site.for-players", name=rulebook.name_of(version, speaker), n=players)
        page = page._replace(title=title, form_of=f"{folder}/{version.id}")
    return page


@cache
def _rules_page(language: str) -> _Page:
    """Where a walkthrough sends a reader who asks about a rule."""
    speaker, blocks = _speaker(language), []
    for code in _EXPLAINED:
        rule = rulebook.explain(code, speaker)
        blocks += _MARKDOWN.chapter(Chapter(code, rule.title, (rule.text,)))
    return _Page(_RULES_PAGE, speaker.text("site.rules"), speaker.text("site.rules.description"), blocks)
