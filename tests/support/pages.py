"""Pages that publish deals of Bela, in Croatian, with their figures taken from the engine's deals."""

import re
import textwrap

from replay.core.cards import CARD_NAMES, spread
from replay.core.moves import Bid, Play
from replay.runner.file_verdicts import verdicts_in_text

_SEATS = {"N": "Sjever", "E": "Istok", "S": "Jug", "W": "Zapad"}
_SUITS = {"S": "zelena", "H": "srce", "D": "tikva", "C": "žir"}
_RANKS = {"J": "dečko", "Q": "dama", "K": "kralj", "A": "as"}

# Istok holds every bell but the seven, and so takes all tricks but the last.
PAGE = """\
Škola bele, treća večer
U špilu su 32 karte. Tko zove, treba 82 boda; 8. štih vrijedi 10 više.
Adut: tikva. Zvao: Istok. Granica prolaza: 82 bodova.
Karte na stolu
- Istok: dečko – tikva, 9 – tikva, as – tikva, 10 – tikva, kralj – tikva, dama – tikva, 8 – tikva, 7 – srce
- Sjever: 7 – tikva, 8 – srce, 9 – srce, 10 – srce, dečko – srce, dama – srce, kralj – srce, as – srce
- Zapad: 7 – žir, 8 – žir, 9 – žir, 10 – žir, dečko – žir, dama – žir, kralj – žir, as – žir
- Jug: 7 – zelena, 8 – zelena, 9 – zelena, 10 – zelena, dečko – zelena, dama – zelena, kralj – zelena, as – zelena
Kako je teklo
- 1. štih: Istok: dečko – tikva; Sjever: 7 – tikva; Zapad: 7 – žir; Jug: 7 – zelena. Osvaja Istok; 20 bodova.
- 2. štih: Istok: 9 – tikva; Sjever: 8 – srce; Zapad: 8 – žir; Jug: 8 – zelena. Osvaja Istok; 14 bodova.
- 3. štih: Istok: as – tikva; Sjever: 9 – srce; Zapad: 9 – žir; Jug: 9 – zelena. Osvaja Istok; 11 bodova.
- 4. štih: Istok: 10 – tikva; Sjever: 10 – srce; Zapad: 10 – žir; Jug: 10 – zelena. Osvaja Istok; 40 bodova.
- 5. štih: Istok: kralj – tikva; Sjever: dečko – srce; Zapad: dečko – žir; Jug: dečko – zelena. Osvaja Istok; 10 bodova.
- 6. štih: Istok: dama – tikva; Sjever: dama – srce; Zapad: dama – žir; Jug: dama – zelena. Osvaja Istok; 12 bodova.
- 7. štih: Istok: 8 – tikva; Sjever: kralj – srce; Zapad: kralj – žir; Jug: kralj – zelena. Osvaja Istok; 12 bodova.
- 8. štih: Istok: 7 – srce; Sjever: as – srce; Zapad: as – žir; Jug: as – zelena. Osvaja Sjever; 43 boda.
Zbroj
NS osvaja 43, a EW 119 sirovih bodova. Zvački tim EW dosegnuo je 82 i prolazi: konačan obračun je NS 43 – EW 119.
Za domaću zadaću: bi li Istok prošao i bez devetke?
"""


def verdicts_on(page, file="page.txt"):
    return list(verdicts_in_text(page, file))


def problems_of(page, file="page.txt"):
    """Each as its key, its line, and the words of the file that it points at."""
    lines = page.split("\n")
    problems = [problem for verdict in verdicts_on(page, file) for problem in verdict.problems]
    return [(fault.key, at.line, lines[at.line - 1][at.column - 1 :][: at.width]) for fault, at in problems]


def scores_of(page, file="page.txt"):
    assert problems_of(page, file) == []
    return [tuple(record.deal.outcome.score) for verdict in verdicts_on(page, file) for record in verdict.records]


def wrapped(page, width, indent=""):
    return "".join(
        textwrap.fill(line, width, subsequent_indent=indent * line.startswith("-")) + "\n" for line in page.splitlines()
    )


def _is_heading(line):
    return len(line.split()) < 6 and not line.endswith(".")


def as_markdown(page):
    lines = [f"\n## {line}\n" if _is_heading(line) else line for line in page.splitlines()]
    return re.sub(r"(Adut:|Zvao:|Istok|\b119\b)", r"**\1**", "\n".join(lines)) + "\n"


def as_rst(page):
    lines = [f"\n{line}\n{'~' * len(line)}\n" if _is_heading(line) else line for line in page.splitlines()]
    return re.sub(r"(Osvaja \w+)", r":strong:`\1`", "\n".join(lines)) + "\n"


def as_html(page):
    """An element for each line, on that line."""
    tags = [("h2" if _is_heading(line) else "li" if line[0] == "-" else "p", line) for line in page.splitlines()]
    html = "".join(f"<{tag}>{line.removeprefix('- ')}</{tag}>\n" for tag, line in tags)
    return re.sub(r"(Adut|Istok|tikva)", r'<b class="a>b">\1</b>', html).replace("–", "&ndash;").replace("ž", "&#382;")


def trick_rows():
    """The tricks of ``PAGE`` as the cells of a table, whose columns are not in the order of play."""
    seats, rows = ["Jug", "Zapad", "Istok", "Sjever"], []
    for number, cards, winner, points in re.findall(r"(\d)\. štih: (.*)\. Osvaja (\w+); (\d+)", PAGE):
        played = dict(card.split(": ") for card in cards.split("; "))
        rows.append([f"{number}.", *map(played.get, seats), winner, points])
    return [["Štih", *seats, "Osvaja", "Bodovi"], *rows]


def with_table(page, table):
    return re.sub(r"(?m)(?:^.*\d\. štih:.*\n)+", lambda _: table, page)


def html_table(rows):
    return "<table>" + "".join(f"<tr>{''.join(f'<td>{cell}' for cell in row)}</tr>\n" for row in rows) + "</table>"


def bar_table(rows):
    lines = [f"| {' | '.join(row)} |\n" for row in rows]
    return "".join([lines[0], "|:--" * len(rows[0]) + "|\n", *lines[1:]])


# One deal, in each kind of page.
PAGES = {
    "wrapped.txt": wrapped(PAGE, 50),
    "page.html": as_html(PAGE),
    "page.md": wrapped(as_markdown(PAGE), 72, "  "),
    "page.rst": wrapped(as_rst(PAGE), 72, "  "),
    "table.html": with_table(as_html(PAGE), html_table(trick_rows())),
    "table.md": with_table(as_markdown(PAGE), bar_table(trick_rows())),
}


def _card(card):
    name = CARD_NAMES[card]
    return f"{_RANKS.get(name[:-1], name[:-1])} – {_SUITS[name[-1]]}"


def page_of(deal):
    """For a deal without declarations or bela."""
    table, outcome = deal.table, deal.outcome
    seats = [_SEATS[name] for name in table.names]
    caller, bid = next((seat, move) for seat, move in deal.log if type(move) is Bid and move.strain)
    plays = [f"{seats[seat]}: {_card(move.card)}" for seat, move in deal.log if type(move) is Play]
    trump = _SUITS[bid.strain[0].upper()]
    lines = [f"Adut: {trump}. Zvao: {seats[caller]}. Granica prolaza: {outcome.needs} bodova."]
    lines += [f"- {seats[seat]}: {', '.join(map(_card, spread(hand)))}" for seat, hand in enumerate(deal.setup.hands)]
    for number, trick in enumerate(deal.tricks, 1):
        cards = "; ".join(plays[4 * number - 4 : 4 * number])
        lines.append(f"- {number}. štih: {cards}. Osvaja {seats[trick.winner]}; {trick.points} bodova.")
    verdict = "je dosegnuo {}, pa prolazi" if outcome.result == "made" else "nije dosegnuo {}, pa pada"
    lines.append(
        "NS osvaja {}, a EW {} sirovih bodova. ".format(*deal.points_by(deal.columns))
        + f"Zvački tim {table.columns.names[table.columns.side_of[caller]]} {verdict.format(outcome.needs)}. "
        + "Konačan obračun: NS {} – EW {}.".format(*outcome.score)
    )
    return "\n".join(lines) + "\n"
