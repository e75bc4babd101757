"""A table's rules for its players, to be printed on the two sides of one sheet."""

from base64 import b64encode
from importlib.resources import files

from markupsafe import Markup

from replay import rulebook
from replay.core.ruleset import Ruleset
from replay.i18n import Sentence, Speaker
from replay.site.page_layout import templates
from replay.walkthrough import art, font_face
from replay.walkthrough.markup import html_of


def sheet_in_html(rules: Ruleset, speaker: Speaker, *, every_table: bool = True) -> str:
    """One page that needs nothing else."""
    speaker, static = speaker.for_game(rules), files(__package__).joinpath("static")
    styles = "".join(static.joinpath(name).read_text("utf-8") for name in ("sheet-alone.css", "sheet.css"))
    if speaker.direction == "rtl":
        styles += font_face(f"data:font/woff2;base64,{b64encode(art.persian_font()).decode()}")
    template = templates().get_template("sheet.html.jinja")
    return template.render(
        speaker=speaker,
        html=lambda sentence: html_of(sentence, speaker),
        title=_title(rules, speaker),
        chapters=rulebook.for_players(rules, speaker, every_table=every_table),
        credit=rulebook.credit(rules, speaker),
        styles=Markup(styles),
    )


def sheet_in_markdown(rules: Ruleset, speaker: Speaker, *, every_table: bool = True) -> str:
    markdown = rulebook.Markdown(isolates=speaker.direction == "rtl")
    chapters = rulebook.for_players(rules, speaker, every_table=every_table)
    blocks = [
        f"# {markdown.sentence(_title(rules, speaker))}",
        *(block for chapter in chapters for block in markdown.chapter(chapter)),
        markdown.sentence(rulebook.credit(rules, speaker)),
    ]
    return "\n\n".join(blocks) + "\n"


def _title(rules: Ruleset, speaker: Speaker) -> Sentence:
    name = rulebook.name_of(rules.version, speaker)
    return speaker.say("book.with-house-rules", name=name) if rules.house_rules else name
