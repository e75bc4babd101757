"""One walkthrough as HTML: a transcript that stands by itself, and the controls and frames that bring it to life."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from replay import commentary
from replay.core.table import Seat
from replay.core.version import language_for
from replay.i18n import Speaker, faults, speaker_for
from replay.verify import Verdict
from replay.walkthrough.markup import html_of
from replay.walkthrough.note_markdown import choose_language
from replay.walkthrough.slideshow import Contents
from replay.walkthrough.templating import templates

DOMAINS = tuple(dict.fromkeys((*commentary.DOMAINS, *faults.DOMAINS, "walkthrough", "open_hands", "book")))


def speaker_of(verdict: Verdict, language: str) -> Speaker:
    return speaker_for(language, *DOMAINS).for_game(verdict.rules)


class TextIn(NamedTuple):
    """Words, and the language that they are in."""

    text: str
    language: str


def title_of(verdict: Verdict, reader: Speaker) -> TextIn:
    if not verdict.titles:
        return _game_of(verdict, reader) or TextIn(reader.text("page.deals"), reader.language)
    language = choose_language(verdict.titles, reader.language, verdict.language)
    return TextIn(verdict.titles[language], language)


def _source_of(verdict: Verdict, reader: Speaker) -> str | None:
    sources = verdict.sources
    return sources[choose_language(sources, reader.language, verdict.language)] if sources else None


def _game_of(verdict: Verdict, reader: Speaker) -> TextIn | None:
    """A version that no catalogue names goes by the name in its file."""
    if (rules := verdict.rules) is None:
        return None
    if reader.knows(key := f"book.name.{rules.game}"):
        return TextIn(reader.text(key), reader.language)
    language = language_for(rules.version.name, reader.language)
    return TextIn(rules.version.name[language], language)


def embed(
    verdict: Verdict,
    *,
    id: str,
    language: str,
    tricks: range | None = None,
    analysis: bool = True,
    budget: int | None = None,
    seat: Seat | None = None,
    heading_level: int = 2,
    rule_url: Callable[[str], str | None] | None = None,
) -> str:
    """A walkthrough without its styles, script or sprite. Every ``id`` in it begins with this one.

    ``tricks`` shows only those. ``budget`` is the solver's for each deal. ``rule_url`` gives the address of a rule's
    page, by its code. Of a script that failed it shows what verified, and then the errors. With a ``seat`` it shows
    only what that seat sees.
    """
    contents = Contents(verdict, speaker_of(verdict, language), tricks, analysis=analysis, budget=budget, seat=seat)
    return embed_contents(contents, id=id, heading_level=heading_level, rule_url=rule_url)


def embed_contents(
    contents: Contents, *, id: str, heading_level: int, rule_url: Callable[[str], str | None] | None
) -> str:
    """The same, for a caller who has a use of its own for the contents."""
    verdict, reader = contents.verdict, contents.speaker

    def say(key: str, /, **facts: Any) -> Markup:
        return html_of(reader.say(key, **facts), reader)

    return (
        templates()
        .get_template("walkthrough.html.jinja")
        .render(
            id=id,
            contents=contents,
            data=contents.as_data() if contents.deals else None,
            title=title_of(verdict, reader),
            game=_game_of(verdict, reader),
            source=_source_of(verdict, reader),
            heading=[Markup(f"h{min(level, 6)}") for level in range(heading_level, heading_level + 4)],
            speaker=reader,
            say=say,
            html=partial(html_of, speaker=reader),
            item_label=partial(commentary.explain_item, reader=reader),
            rule_url=lambda code: (rule_url and rule_url(code)) or None,
        )
    )
