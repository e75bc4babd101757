"""Whatever is false is noticed, wherever it is put in a verified page or log, among ordinary untidy markup."""

import json
import random
import textwrap
from itertools import islice

import pytest

from tests.support.commands import BAD, replay
from tests.support.pages import PAGE, PAGES, as_html, as_markdown, as_rst, problems_of
from tests.support.tag_soup import UNTIDY

FALSE_PAGE = PAGE.replace("40 bodova", "41 bodova")
FALSE_LINES = [
    "Istok osvaja 99 bodova.",
    "NS osvaja 70, a EW 92.",
    "3. štih: Jug: as – srce; Istok: as – srce; Sjever: 7 – žir; Zapad: 7 – žir. Osvaja Jug; 99 bodova.",
    "trick 9: S KS; E KS; N KS; W KS",
]
INDENTED = textwrap.indent(BAD, "   ")
FALSE_DEALS = {
    "html": [as_html(FALSE_PAGE), f"<pre class=deal>{BAD}</pre>", f"<pre>{BAD}</pre>", BAD.replace("\n", "<br>")],
    "md": [as_markdown(FALSE_PAGE), f"```deal\n{BAD}```", f"```\n{BAD}```", f"<pre class=deal>{BAD}</pre>"],
    "rst": [as_rst(FALSE_PAGE)]
    + [f"{line}\n\n{INDENTED}" for line in (".. code:: deal", ".. code: deal", "..code:: deal", ".. cod:: deal", "::")],
    "txt": [FALSE_PAGE, f"```deal\n{BAD}```", BAD],
}
UNTIDINESS = {
    "html": UNTIDY,
    "md": [*UNTIDY, "~~", "`", "[", "*", "a <!-- b", "](", "> q", "---"],
    "rst": ["..", ".. note::", "::", "`", ".. _label:", ".. image:: a.png", ".. list-table::", "----"],
    "txt": ["```", "---", "Kraj", "#"],
}


def inserted(text, lines, draw):
    at = draw.choice([0, len(lines), draw.randrange(len(lines))])
    return [*lines[:at], f"\n{text}\n", *lines[at:]]


def untidy(file, kind, draw):
    lines = PAGES[file].split("\n")
    for junk in draw.sample(UNTIDINESS[kind], 3):
        lines = inserted(junk, lines, draw)
    return lines


@pytest.mark.parametrize("file", PAGES)
def test_in_a_page(file):
    draw, kind = random.Random(file), file.rpartition(".")[2]
    drawn = (untidy(file, kind, draw) for _ in range(100))
    pages = list(islice((lines for lines in drawn if not problems_of("\n".join(lines), file)), 6))
    assert len(pages) == 6
    for lines in pages * 3:
        false = draw.choice([*FALSE_DEALS[kind], *(f"<p>{it}</p>" if kind == "html" else it for it in FALSE_LINES)])
        page = "\n".join(inserted(false, lines, draw))
        assert problems_of(page, file), page


def places_in(value):
    """Every list and object in a record, but for its notes, which may say anything."""
    if isinstance(value, list | dict):
        yield value
        for name, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(member) if name != "notes" else ()


@pytest.mark.parametrize("game", ["bela", "bid-euchre", "back-alley --cards 3"])
def test_in_a_log(game):
    vector = replay("new", *game.split(), "--seed", "1", "--format", "jsonl").stdout
    false_deal = json.loads(vector)["deals"][0] | {"score": {"NS": 999, "EW": 1}}
    false = [999, "AS AS", {"NS": 999}, {"points": 999}, ["AS", "AS"], false_deal, [false_deal]]
    names = ["score", "points", "total", "deals", "moves", "move", "hands", "legal", "Score", "scores", "deal 2", "N"]
    draw = random.Random(game)
    for _ in range(60):
        places = list(places_in(record := json.loads(vector)))
        place, value = draw.choice(draw.choice([places[:4], places])), draw.choice(false)
        if isinstance(place, list):
            place.insert(draw.randrange(len(place) + 1), value)
        else:
            place[draw.choice(names)] = value
        assert problems_of(json.dumps(record), "log.json"), (place, value)
    for value in map(json.dumps, false):
        for log in (f"{value}\n{vector}", vector + value, f"[{vector}]{value}", vector.strip() + value):
            assert problems_of(log, "log.jsonl"), log
