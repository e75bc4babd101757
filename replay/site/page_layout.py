"""Sets a page's content in the site's layout."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from replay.apps.app_files import speaker_of
from replay.i18n import LANGUAGES, Speaker, speaker_for
from replay.site.game_paths import GamePath, course_after, game_paths
from replay.site.links import Atlas, address
from replay.site.navigation import Navigator, PageLink
from replay.site.page_tree import Page
from replay.site.site_settings import SiteSettings
from replay.walkthrough import notes_markdown
from replay.walkthrough.assets import FOLDER
from replay.walkthrough.bytecode import bytecode_cache


class PageView(NamedTuple):
    """All that a built page depends on. While it stays equal, so does the page.

    ``text_language`` is not ``language`` where the page is not translated. ``twins`` are its addresses by language,
    and ``place`` is a lesson's number and how many there are. ``playable`` are the walkthroughs to play on from.
    ``assets`` has the address of each style and script, and ``next_course`` is where a course's last lesson leads.
    """

    path: str
    name: str
    language: str
    text_language: str
    title: str
    description: str
    body: str
    by_model: bool
    has_deals: bool
    is_rule_sheet: bool
    chooser: Markup
    app_data: Markup
    playable: tuple[str, ...]
    home: PageLink
    footer: str
    twins: tuple[tuple[str, str], ...]
    trail: tuple[PageLink, ...]
    menu: tuple[PageLink | None, ...]
    sections: tuple[tuple[str, str], ...]
    paths: tuple[GamePath, ...]
    contents: tuple[PageLink, ...]
    place: tuple[int, int] | None
    previous: PageLink | None
    next: PageLink | None
    next_course: PageLink | None
    assets: Mapping[str, str]


def view_of(
    page: Page, language: str, addresses: Sequence[str], atlas: Atlas, settings: SiteSettings, assets: Mapping[str, str]
) -> PageView:
    draft, navigator, path = page.shown_in(language), Navigator(page, language), atlas.path_of(page, language)
    home = (page.lineage[0].parent if page.lineage else None) or page
    linked = set(addresses)
    site_title = settings.wording("title", language)
    to_home = navigator.entry(home)
    others = navigator.contents([child for child in page.children if not child.is_course])
    return PageView(
        path=path,
        name=page.name,
        language=language,
        text_language=draft.language,
        title=draft.title,
        description=draft.description,
        body=draft.html(addresses),
        by_model=draft.by_model,
        has_deals=draft.has_deals,
        is_rule_sheet=draft.source.is_rule_sheet,
        chooser=Markup(draft.source.chooser),
        app_data=Markup(draft.source.app_data),
        playable=draft.openings.ids if atlas.has_app("play") else (),
        home=to_home._replace(title=site_title, language=language) if site_title else to_home,
        footer=settings.wording("footer", language),
        twins=tuple((each, address(path, atlas.path_of(page, each))) for each in atlas.languages),
        trail=tuple(map(navigator.entry, page.lineage[:-1])),
        menu=navigator.menu(home),
        sections=tuple((section.anchor, section.heading) for section in draft.sections if section.level == 2),
        paths=game_paths(page, language, atlas.pages),
        # A course lists all its lessons. Any other page lists only what its own text doesn't lead to.
        contents=tuple(entry for entry in others if entry.lessons or entry.url not in linked),
        place=(page.position + 1, len(page.parent.children)) if page.is_lesson and page.parent else None,
        previous=navigator.entry(page.previous) if page.previous else None,
        next=navigator.entry(page.next) if page.next else None,
        next_course=navigator.entry(onward) if (onward := course_after(page)) else None,
        assets=assets,
    )


def render_page(view: PageView) -> str:
    speaker = speaker_of(view.name, view.language) if view.app_data else speaker_for(view.language, "site")
    # The courses come after the front page's opening words, where a newcomer looks for them.
    opening, heading, rest = f"\n{view.body}".partition('\n<h2 id="')
    return (
        templates()
        .get_template("page.html.jinja")
        .render(
            page=view,
            speaker=speaker,
            say=speaker.text,
            assets=address(view.path, FOLDER),
            root="../" * view.name.count("/"),
            opening=Markup(opening),
            rest=Markup(heading + rest),
            footer=_footer(view.footer),
        )
    )


# Filters and not macros, so that what a menu repeats on every page is made once.
@lru_cache(maxsize=1024)
def _label(entry: PageLink, speaker: Speaker) -> Markup:
    language = Markup(' lang="{}"').format(entry.language) if entry.language != speaker.language else ""
    return Markup("<bdi{}>{}</bdi>").format(language, entry.title)


@lru_cache(maxsize=1024)
def _tick(entry: PageLink, speaker: Speaker) -> Markup:
    tick = Markup('<span class="tick" data-lesson="{}"><span>{}</span></span>')
    return tick.format(entry.lessons[0], speaker.text("site.finished"))


@cache
def _footer(text: str) -> Markup:
    return Markup(notes_markdown().render(text))


@cache
def templates() -> Environment:
    loader = ChoiceLoader([PackageLoader("replay.site"), PrefixLoader({"apps": PackageLoader("replay.apps")})])
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False)
    jinja.bytecode_cache = bytecode_cache()
    jinja.filters.update(label=_label, tick=_tick)
    jinja.globals.update(speaker_for=speaker_for, languages=LANGUAGES)
    return jinja
