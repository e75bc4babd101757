"""Leads a table to its rules: by a few questions to a version, and on a version's page to its number of players."""

from collections.abc import Sequence

from replay import rulebook
from replay.core.version import Version
from replay.i18n import Speaker
from replay.site.page_layout import templates
from replay.walkthrough.markup import html_of


def page_name(version: Version, players: int) -> str:
    """The name, within its family's folder, of the page with a version's rules for so many players."""
    return version.id if players == version.players else f"{version.id}.{players}"


def size_chooser(version: Version, players: int, speaker: Speaker) -> str:
    """HTML that links to a version's page for each number of players."""
    pages = {size: page_name(version, size) for size in version.tables}
    return templates().get_template("sizes.html.jinja").render(pages=pages, players=players, speaker=speaker)


def chooser(versions: Sequence[Version], speaker: Speaker) -> str:
    """HTML that links to the versions' pages beside its own. It is empty if no question tells them apart."""
    questions, candidates = rulebook.questions(versions, speaker)
    if not questions:
        return ""
    template = templates().get_template("chooser.html.jinja")
    return template.render(
        questions=questions,
        candidates=candidates,
        page_name=page_name,
        say=speaker.text,
        html=lambda sentence: html_of(sentence, speaker),
        name_of=lambda version: rulebook.name_of(version, speaker),
        summary=lambda version: rulebook.summary(version, speaker),
    )
