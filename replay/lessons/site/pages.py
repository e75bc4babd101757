"""Sets a page's content in the site's layout."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from replay.lessons.site.assets import FOLDER
from replay.lessons.site.links import Atlas, address
from replay.lessons.site.navigation import Entry, Navigator
from replay.lessons.site.outline import Page
from replay.lessons.site.settings import Settings
from replay.narration import Speaker, speaker
from replay.walkthrough import notes_markdown
from replay.walkthrough.bytecode import bytecode_cache


class View(NamedTuple):
    """All that a built page depends on. While it stays equal, so does the page.

    ``text_language`` is not ``language`` where the page is not translated. ``twins`` are its addresses by language,
    and ``place`` is a lesson's number and how many there are.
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
    home: Entry
    footer: str
    twins: tuple[tuple[str, str], ...]
    trail: tuple[Entry, ...]
    menu: tuple[Entry | None, ...]
    sections: tuple[tuple[str, str], ...]
    courses: tuple[Entry, ...]
    contents: tuple[Entry, ...]
    place: tuple[int, int] | None
    previous: Entry | None
    next: Entry | None


def view_of(page: Page, language: str, addresses: Sequence[str], atlas: Atlas, settings: Settings) -> View:
    draft, navigator, path = page.shown_in(language), Navigator(page, language), atlas.path_of(page, language)
    home = (page.lineage[0].parent if page.lineage else None) or page
    linked = set(addresses)
    site_title = settings.wording("title", language)
    to_home = navigator.entry(home)
    others = navigator.contents([child for child in page.children if not child.is_course])
    return View(
        path=path,
        name=page.name,
        language=language,
        text_language=draft.language,
        title=draft.title,
        description=draft.description,
        body=draft.html(addresses),
        by_model=draft.by_model,
        has_deals=draft.has_deals,
        home=to_home._replace(title=site_title, language=language) if site_title else to_home,
        footer=settings.wording("footer", language),
        twins=tuple((each, address(path, atlas.path_of(page, each))) for each in atlas.languages),
        trail=tuple(map(navigator.entry, page.lineage[:-1])),
        menu=navigator.menu(home),
        sections=tuple((section.anchor, section.heading) for section in draft.sections if section.level == 2),
        courses=navigator.contents([child for child in page.children if child.is_course]),
        # A course lists all its lessons. Any other page lists only what its own text doesn't lead to.
        contents=tuple(entry for entry in others if entry.lessons or entry.url not in linked),
        place=(page.position + 1, len(page.parent.children)) if page.is_lesson and page.parent else None,
        previous=navigator.entry(page.previous) if page.previous else None,
        next=navigator.entry(page.next) if page.next else None,
    )


def render_page(view: View) -> str:
    voice = speaker(view.language, "site")
    # The courses come after the front page's opening words, where a newcomer looks for them.
    opening, heading, rest = view.body.partition('\n<h2 id="')
    return (
        templates()
        .get_template("page.html.jinja")
        .render(
            page=view,
            voice=voice,
            say=voice.text,
            assets=address(view.path, FOLDER),
            root="../" * view.name.count("/"),
            opening=Markup(opening),
            rest=Markup(heading + rest),
            footer=_footer(view.footer),
        )
    )


# Filters and not macros, so that what a menu repeats on every page is made once.
@lru_cache(maxsize=1024)
def _label(entry: Entry, voice: Speaker) -> Markup:
    language = Markup(' lang="{}"').format(entry.language) if entry.language != voice.language else ""
    return Markup("<bdi{}>{}</bdi>").format(language, entry.title)


@lru_cache(maxsize=1024)
def _tick(entry: Entry, voice: Speaker) -> Markup:
    tick = Markup('<span class="tick" data-lesson="{}"><span>{}</span></span>')
    return tick.format(entry.lessons[0], voice.text("site.finished"))


@cache
def _footer(text: str) -> Markup:
    return Markup(notes_markdown().render(text))


@cache
def templates() -> Environment:
    loader = PackageLoader("replay.lessons.site")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False)
    jinja.bytecode_cache = bytecode_cache()
    jinja.filters.update(label=_label, tick=_tick)
    jinja.globals["speaker"] = speaker
    return jinja
