"""Which version do we play? A few questions, for the page that compares a family's versions."""

from collections.abc import Sequence

from replay import rulebook
from replay.core.version import Version
from replay.i18n import Speaker
from replay.site.page_layout import templates
from replay.walkthrough.markup import html_of


def chooser(versions: Sequence[Version], speaker: Speaker) -> str:
    """HTML that links to the versions' pages beside its own. It is empty if no question tells them apart."""
    questions, candidates = rulebook.questions(versions, speaker)
    if not questions:
        return ""
    template = templates().get_template("chooser.html.jinja")
    return template.render(
        questions=questions,
        candidates=candidates,
        say=speaker.text,
        html=lambda sentence: html_of(sentence, speaker),
        name_of=lambda version: rulebook.name_of(version, speaker),
        summary=lambda version: rulebook.summary(version, speaker),
    )
