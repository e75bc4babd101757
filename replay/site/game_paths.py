"""The front page's courses, grouped by game. Each group is a path from the rules to playing well."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from replay import rulebook
from replay.core.cards import CARD_NAMES, Strain
from replay.core.versions import resolve
from replay.i18n import speaker_for
from replay.site.navigation import Navigator, PageLink
from replay.site.page_tree import Page

_EMBLEM_CARDS = 3


class GamePath(NamedTuple):
    """The courses on one game, and all their ``lessons`` in order. Courses on no single game have no ``name``.

    ``emblem`` has the ids of the game's best cards. ``uses`` has the addresses at which the site lets a reader
    ``play`` it and look up its ``rules``, if it does.
    """

    name: str
    emblem: tuple[str, ...]
    courses: tuple[PageLink, ...]
    lessons: tuple[PageLink, ...]
    uses: Mapping[str, str]


def game_paths(page: Page, language: str, pages: Mapping[str, Page]) -> tuple[GamePath, ...]:
    """Those of the courses under a page, in the order of each game's first course."""
    navigator, paths = Navigator(page, language), []
    for family, courses in _by_family(page.children).items():
        lessons = [navigator.entry(each) for course in courses for each in course.walk() if each.is_lesson]
        path = GamePath("", (), navigator.contents(courses), tuple(lessons), {})
        if family:
            rules, speaker = resolve(family), speaker_for(language, *rulebook.DOMAINS)
            best = rules.ranking(Strain.HEARTS).suits[0][:_EMBLEM_CARDS]
            uses = {}
            if (play := pages.get("play")) and family in play.original.source.anchors:
                uses["play"] = f"{navigator.entry(play).url}#{family}"
            if rule_sheet := pages.get(f"games/{family}/{family}"):
                uses["rules"] = navigator.entry(rule_sheet).url
            path = path._replace(
                name=speaker.plain(rulebook.name_of(rules.version, speaker)),
                emblem=tuple(f"{rules.packs[0]}-{CARD_NAMES[card]}" for card in reversed(best)),
                uses=uses,
            )
        paths.append(path)
    return tuple(paths)


def course_after(lesson: Page) -> Page | None:
    """The next course on the same game, if this is a course's last lesson."""
    if not lesson.is_lesson or lesson.next:
        return None
    course = lesson.lineage[0]
    assert course.parent is not None
    path = _by_family(course.parent.children)[_family_of(course)]
    return next(iter(path[path.index(course) + 1 :]), None)


def _by_family(pages: Sequence[Page]) -> dict[str | None, list[Page]]:
    courses = defaultdict(list)
    for course in (page for page in pages if page.is_course):
        courses[_family_of(course)].append(course)
    return courses


def _family_of(course: Page) -> str | None:
    """The family that all its deals are of, if there is one."""
    families = {family for page in course.walk() for family in page.original.families}
    return families.pop() if len(families) == 1 else None
