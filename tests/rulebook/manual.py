"""Writes the parts of the manual that come from the rulebook: ``python -m tests.rulebook.manual``.

Each page keeps its own words down to its first section.
"""

from replay import rulebook
from replay.core.problems import CODES
from replay.core.versions import families, house_rule_readers, resolve, version_of
from replay.i18n import speaker_for
from tests.support.scripts import ROOT

VOICE = speaker_for("en", *rulebook.DOMAINS)
FENCES = dict.fromkeys(("lesson", "page", "translation", "windows-1250"), "text") | {"settings": "toml", "shell": "sh"}


def table(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def codes():
    for group, members in CODES.items():
        yield f"## {VOICE.text(f'explain.group.{group}')} {{#about-{group}}}"
        for code in members:
            title, text, example, kind = rulebook.explain(code, VOICE)
            yield f"### `{code}`"
            yield f"**{VOICE.plain(title)}.** {VOICE.plain(text)}"
            if kind != "deal":
                yield VOICE.text(f"explain.example.{kind}")
            fence = "````" if "```" in example else "```"
            yield f"{fence}{FENCES.get(kind, f'deal expect={code}')}\n{example}{fence}"


def options_of(games):
    """A row for each of a family's house rules, with its value in the standard game."""
    rows, options, standard = {}, house_rule_readers(version_of(games[0]).family), resolve(games[0]).settings
    for rules in (resolve(game, players=players) for game in games for players in version_of(game).tables):
        for (name,), values, _, effect in rulebook.house_rules(rules, VOICE).table[1:]:
            default = standard.written(name.text)
            rows[name.text] = [f"`{name.text}`", VOICE.plain(values), f"`{default}`", VOICE.plain(effect)]
    return [["Rule", "Values", "Default", "Effect"], *(rows[name] for name in options)]


def rulings_of(games):
    """Each ruling once, with the games in which it can come up."""
    rulings = {}
    for game in games:
        chapters = [*rulebook.for_players(resolve(game), VOICE), *rulebook.for_authors(resolve(game), VOICE)]
        for text in (text for chapter in chapters for text in chapter.paragraphs if text[0] == "†"):
            rulings.setdefault(VOICE.plain(text), []).append(game)
    rows = [["Ruling", "In"]]
    for text, some in rulings.items():
        others = [game for game in games if game not in some]
        named = ", ".join(f"`{game}`" for game in min(some, others, key=len))
        rows.append([text, "All" if not others else named if len(some) <= len(others) else f"All but {named}"])
    return rows


def house_rules():
    for family, games in families().items():
        name = VOICE.plain(rulebook.name_of(version_of(family), VOICE))
        yield f"## {name}"
        yield table(options_of(games))
        yield f"### Our rulings in {name}"
        yield table(rulings_of(games))


PAGES = {ROOT / "site/manual/codes.md": codes, ROOT / "site/manual/house-rules.md": house_rules}


def written(page):
    opening = page.read_text(encoding="utf-8").partition("\n## ")[0].rstrip("\n")
    return "\n\n".join([opening, *PAGES[page]()]) + "\n"


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(written(page), encoding="utf-8")
