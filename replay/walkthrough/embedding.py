"""One walkthrough as HTML: a transcript that stands by itself, and the controls and frames that bring it to life."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from replay.games import version_of
from replay.narration import Speaker, commentary, diagnosis, speaker
from replay.verify import Verdict
from replay.walkthrough.markup import html_of
from replay.walkthrough.notes import choose_language
from replay.walkthrough.story import Story
from replay.walkthrough.templating import templates

DOMAINS = tuple(dict.fromkeys((*commentary.DOMAINS, *diagnosis.DOMAINS, "walkthrough", "open_hands", "book")))

# Labels that the script fills in, with the facts that each takes.
_LABELS = {
    "trick-of": ("trick", "tricks"),
    "needs": ("needs",),
    "play-as": ("player",),
    "your-turn": ("player",),
    "same-card": ("player",),
    "other-card": ("player", "card"),
    "hidden-cards": ("count",),
    "tricks-taken": ("count",),
    **dict.fromkeys(("bids", "end", "dealer", "dealer-mark", "sits-out", "in-turn", "winning", "trump"), ()),
    **dict.fromkeys(("question", "right", "wrong", "refused", "hint", "skip", "go-on", "tap", "pick"), ()),
    **dict.fromkeys(("better-line", "leave-line", "trick-column", "link", "copied"), ()),
}


def speaker_for(verdict: Verdict, language: str) -> Speaker:
    return speaker(language, *DOMAINS).for_game(verdict.rules)


class Name(NamedTuple):
    text: str
    language: str


def title_of(verdict: Verdict, reader: Speaker) -> Name:
    if not verdict.titles:
        return _game_of(verdict, reader) or Name(reader.text("page.deals"), reader.language)
    language = choose_language(verdict.titles, reader.language, verdict.language)
    return Name(verdict.titles[language], language)


def _source_of(verdict: Verdict, reader: Speaker) -> str | None:
    sources = verdict.sources
    return sources[choose_language(sources, reader.language, verdict.language)] if sources else None


def _game_of(verdict: Verdict, reader: Speaker) -> Name | None:
    """A version that no catalogue names goes by the English name in its file."""
    if (rules := verdict.rules) is None:
        return None
    if reader.knows(key := f"book.name.{rules.game}"):
        return Name(reader.text(key), reader.language)
    return Name(version_of(rules.game).name, "en")


def embed(
    verdict: Verdict,
    *,
    id: str,
    language: str,
    tricks: range | None = None,
    analysis: bool = True,
    budget: int | None = None,
    heading_level: int = 2,
    rule_url: Callable[[str], str | None] | None = None,
) -> str:
    """A walkthrough without its styles, script or sprite. Every ``id`` in it begins with this one.

    ``tricks`` shows only those. ``budget`` is the solver's for each deal. ``rule_url`` gives the address of a rule's
    page, by its code. Of a script that failed it shows what verified, and then the errors.
    """
    reader = speaker_for(verdict, language)
    story = Story(verdict, reader, tricks, analysis=analysis, budget=budget)

    def say(key: str, /, **facts: Any) -> Markup:
        return html_of(reader.say(key, **facts), reader)

    return (
        templates()
        .get_template("walkthrough.html.jinja")
        .render(
            id=id,
            story=story,
            data=_data(story) if story.acts else None,
            title=title_of(verdict, reader),
            game=_game_of(verdict, reader),
            source=_source_of(verdict, reader),
            heading=[Markup(f"h{min(level, 6)}") for level in range(heading_level, heading_level + 4)],
            speaker=reader,
            say=say,
            html=partial(html_of, speaker=reader),
            item_label=partial(commentary.explain_item, speaker=reader),
            rule_url=lambda code: (rule_url and rule_url(code)) or None,
        )
    )


def _data(story: Story) -> dict[str, Any]:
    reader, packs = story.speaker, story.acts[0].record.deal.rules.packs
    # A deal opens in the pack whose suits the words name.
    pack = wanted if (wanted := reader.text("page.pack")) in packs else packs[-1]
    labels = {
        name: reader.text(f"page.{name}", **{fact: (f"{{{fact}}}",) for fact in facts})
        for name, facts in _LABELS.items()
    }
    return story.as_data(pack) | {"labels": labels}
