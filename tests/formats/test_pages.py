"""Deals and scripts on pages of HTML, Markdown, reStructuredText and wrapped text."""

import re
import textwrap

import pytest
from markdown_it import MarkdownIt

from replay.notation.cyrillic import in_cyrillic
from tests.support.commands import BAD
from tests.support.pages import (
    PAGE,
    PAGES,
    as_html,
    as_markdown,
    as_rst,
    bar_table,
    html_table,
    problems_of,
    scores_of,
    trick_rows,
    verdicts_on,
    with_table,
    wrapped,
)
from tests.support.scripts import GUIDE

HTML, ROWS = as_html(PAGE), trick_rows()
GRID = "+----+----+\n"
HANDS = [line[2:].split(": ") for line in PAGE.splitlines()[4:8]]
LIST_TABLE = ".. list-table:: Tijek\n   :header-rows: 1\n\n" + "".join(
    f"   {' ' if column else '*'} - {cell}\n" for row in ROWS for column, cell in enumerate(row)
)
SPANNED = "<table><tr><th rowspan=2>Štih<th colspan=4>Karte<th rowspan=2>Osvaja<th rowspan=2>Bodovi" + html_table(
    [ROWS[0][1:5], *ROWS[1:]]
).removeprefix("<table>").replace("<td>Istok<td>20", "<td rowspan=7>Istok<td>20")
MORE_PAGES = {
    "one-line.html": HTML.replace("\n", "") + f"<h2>Dalje</h2><p>{'riječ ' * 3000}",
    "breaks.htm": "<body>" + PAGE.replace("\n", "<br>"),
    "wrapped.html": wrapped(HTML, 40),
    "in-a-cell.html": f"<table><tr><td>Izbornik<td>{HTML}</table>",
    "pre.html": f"<pre>{wrapped(PAGE, 60)}</pre>",
    "numbered.html": re.sub(r"<li>\d\. štih: ", "<li>", HTML.replace("teklo</h2>", "teklo</h2><ol>")),
    "rendered.html": MarkdownIt().render(as_markdown(PAGE)),
    "corrected.html": HTML.replace("14 bodova", "<del>15</del>1<i>4</i><sup>1</sup>&nbsp;bodova<!-- 16 -->"),
    "footer.html": f"<script>let a = '<p>Adut: srce.'</script>{HTML}<footer>© 2024</footer>",
    "from-word.html": '<?xml version="1.0"?>' + HTML.replace("<li>", "<li><![if !supportLists]></font x><![endif]>"),
    "deep.html": "<div>" * 600 + HTML,
    "open-tags.html": "<p>a<sup>1</p><svg><title/></svg><s>" + HTML.replace("14 bodova.", "14 bodova.<sup>2"),
    "struck.md": f"Old <s>news\n\n{as_markdown(PAGE)}",
    "spans.html": with_table(HTML, re.sub(r"<td>Istok(?=<td>\d)", "", SPANNED)),
    "unnamed": HTML,
    "page.mdx": f"---\ntitle: Bela\n---\n{as_markdown(PAGE)}".replace("Sjever;", "[Sjever](https://example.org/7);"),
    "quoted.md": textwrap.indent(wrapped(PAGE, 60), "> "),
    "hands.md": PAGE.replace("".join(f"- {a}: {b}\n" for a, b in HANDS), bar_table([["Igrač", "Karte"], *HANDS])),
    "grid.rst": with_table(as_rst(PAGE), GRID + "".join(f"| {' | '.join(row)} |\n{GRID}" for row in ROWS)),
    "list.rst": with_table(as_rst(PAGE), LIST_TABLE + "\n"),
    "tabs.txt": with_table(PAGE, "".join("\t".join(row) + "\n" for row in ROWS)),
    "aligned.txt": with_table(PAGE, "".join("".join(cell.ljust(17) for cell in row) + "\n" for row in ROWS)),
}


@pytest.mark.parametrize("file", PAGES | MORE_PAGES)
def test_a_deal_is_found_and_a_slip_is_pointed_at_in_the_file(file):
    page = (PAGES | MORE_PAGES)[file]
    assert scores_of(page, file) == [(43, 119)]
    line = page[: page.index("40")].count("\n") + 1
    assert problems_of(page.replace("40", "41"), file) == [("wrong-claim.trick-points", line, "41")]


@pytest.mark.parametrize("indent", ["", "  "])
def test_lines_may_be_wrapped_at_any_width(indent):
    for width in range(24 + len(indent), 112, 3):
        assert scores_of(wrapped(PAGE, width, indent)) == [(43, 119)], width


def after_the_score(sentence):
    return PAGE.replace("Za domaću", f"{sentence}\nZa domaću")


@pytest.mark.parametrize(
    ("page", "problem"),
    [
        (PAGE.replace("; 14 bodova", ";\n15 bodova"), ("wrong-claim.trick-points", 12, "15")),
        (PAGE.replace("; 14 bodova", ".\n\n15 bodova"), ("wrong-claim.trick-points", 13, "15")),
        (PAGE.replace("prolaza: 82", "prolaza je 99"), ("wrong-claim.needs", 3, "99")),
        (PAGE.replace("Zbroj", "Granica prolaza je 99"), ("wrong-claim.needs", 18, "99")),
        (after_the_score("Granica prolaza: 99."), ("wrong-claim.needs", 20, "99")),
        (after_the_score("Dakle NS je osvojio 70 bodova, a EW 92."), ("wrong-claim.points", 20, "70")),
        (after_the_score("Zaključak\nZvanje je palo."), ("wrong-claim.result-made", 21, "palo")),
    ],
    ids=range(7),
)
def test_a_false_sentence_fails(page, problem):
    assert problems_of(page) == [problem]


@pytest.mark.parametrize(
    "sentence",
    [
        "Granica prolaza je 82.",
        "Dakle NS je osvojio 43 boda, a EW 119.",
        "Zvanje je prošlo.",
        "Istok je dobro vadio adute: prvo dečko – tikva, pa 9 – tikva.",
        "Kraj meča\nIgra se do 1001 boda.",
        "Primjer 2",
    ],
)
def test_what_is_true_or_says_nothing_of_the_deal_is_quiet(sentence):
    assert scores_of(after_the_score(sentence)) == [(43, 119)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Istok je pao.",
        "Zvanje je propalo.",
        "Sjever je uzeo tri štiha.",
        "Razlika je sedamdeset i šest bodova.",
        "Pobijedili su protivnici.",
        "Da je zvao Jug, NS bi osvojio 90, a EW 72.",
        "Ukupno 999",
        "North takes 3 tricks.",
    ],
)
@pytest.mark.parametrize("above", ["Karte na stolu", "- 4. štih", "Zbroj", "Za domaću"])
def test_a_sentence_that_is_not_checked_gets_a_warning(sentence, above):
    page = PAGE.replace(above, f"{sentence}\n{above}")
    line = PAGE[: PAGE.index(above)].count("\n") + 1
    assert problems_of(page) == [("unchecked.sentence", line, sentence)]


@pytest.mark.parametrize("sentence", ["Zapad je imao asa tikve.", "Adut je srce.", "Zvao je Istok."])
def test_so_does_a_sentence_that_tells_the_deal_again(sentence):
    page = PAGE.replace("Za domaću", f"{sentence}\nZa domaću")
    assert [(key, words) for key, _, words in problems_of(page)] == [("unchecked.retold", sentence)]


def test_a_sentence_about_the_players_is_noticed_outside_the_deals_part():
    page = PAGE.replace("Adut:", "Istok ovdje pada.\nAdut:") + "Dalje\nNS ima 70, a EW 92.\n"
    assert [problem[:2] for problem in problems_of(page)] == [("unchecked.sentence", 3), ("unchecked.sentence", 23)]


@pytest.mark.parametrize(
    ("said", "word"),
    [("niti prolazi", "niti"), ("nipošto prolazi", "nipošto"), ("umalo prolazi", "umalo"), ("prolazi, lažu", "lažu")],
)
def test_a_word_that_may_turn_the_outcome_round_gets_a_warning(said, word):
    assert problems_of(PAGE.replace("prolazi:", f"{said}:")) == [("unchecked.wording", 19, word)]
    assert problems_of(after_the_score(f"Zvanje {said}.")) == [("unchecked.wording", 20, word)]


def test_a_running_count_is_not_taken_for_the_result():
    page = PAGE.replace("- 3. štih", "NS ima 0, a EW 34.\n- 3. štih")
    assert problems_of(page) == [("unchecked.sentence", 12, "NS ima 0, a EW 34.")]


@pytest.mark.parametrize(("file", "set_as"), [("a.txt", str), ("a.md", as_markdown), ("a.html", as_html)])
def test_a_second_deal_in_cyrillic_is_checked(file, set_as):
    second = re.sub(r"\b(?!NS|EW)\w+", lambda word: in_cyrillic(word[0]).capitalize(), PAGE)
    assert scores_of(set_as(PAGE + second), file) == [(43, 119)] * 2
    assert [it.ok for it in verdicts_on(set_as(PAGE + second.replace("40", "41")), file)] == [True, False]


def indented(script):
    return textwrap.indent(script, "   ")


BLOCKS = {
    "code.html": '<h1>Iber</h1>\n<pre><code class="language-deal">{}</code></pre>'.format,
    "class.html": '<p>Iber\n<pre class="deal">{}</pre>'.format,
    "sphinx.html": lambda script: (
        '<div class="highlight-deal"><div>\n<pre>' + re.sub(r"(trick)", r"<span>\1</span>", script)
    ),
    "block.rst": lambda script: f".. code-block:: deal\n{indented(script)}\nAfter.",
    "literal.rst": lambda script: f".. highlight:: deal\n\n::\n\n{indented(script)}",
    "fence.txt": "```deal\n{}```\nAfter.".format,
}


@pytest.mark.parametrize("file", BLOCKS)
def test_a_script_in_a_block_of_code(file):
    assert scores_of(BLOCKS[file](f"{GUIDE}---\n{GUIDE}"), file) == [(0, 162)] * 2
    page = BLOCKS[file](BAD)
    assert problems_of(page, file) == [("must-beat", page[: page.index("W QS")].count("\n") + 1, "QS")]


def test_a_script_on_one_line_of_html_has_its_notes_checked():
    script = GUIDE + '&gt; North–South take [66]{fact="points NS"}.'
    page = '<pre lang="deal">' + script.replace("\n", "<br>")
    assert [(key.partition(".")[0], line) for key, line, _ in problems_of(page, "a.html")] == [("wrong-claim", 1)]


@pytest.mark.parametrize(
    ("file", "page", "key"),
    [
        ("a.html", f"<pre>{BAD}</pre>", "unchecked.unmarked"),
        ("a.rst", f"Look::\n\n{indented(BAD)}", "unchecked.unmarked"),
        ("a.html", f"<p>Hello<!-- {HTML}", "unchecked.never-closed"),
        ("a.md", "\n".join(PAGE.splitlines()[2:12:7] + PAGE.splitlines()[10:12]), "unchecked.piece"),
        ("a.html", with_table(HTML, html_table([[*row, "Opaska"] for row in ROWS])), "unchecked.column"),
        ("a.html", "".join(f"<p><b id={number}>" for number in range(3000)), "limit.elements"),
        ("a.html", f"<title/>{HTML}", "unchecked.never-closed"),
        ("a.html", f"<p>Hello<a href='{HTML}", "unchecked.never-closed"),
        ("a.html", f"<p><a href='x>{HTML}<p>It's<br>", "unchecked.left-deal"),
        ("a.html", f"<!-- one {HTML} <!-- two -->", "unchecked.left-deal"),
        ("a.html", f"<script src=x.js />{HTML}<script></script>", "unchecked.left-deal"),
        ("a.html", "<p>trick 1: S KS; E 9S", "unchecked.left-deal"),
        ("a.html", "<p>score: NS 999, EW 62", "unchecked.left-deal"),
        ("a.rst", f".. code-block: deal\n\n{indented(BAD)}", "unchecked.left-deal"),
        ("a.rst", f".. code-block::deal\n\n{indented(BAD)}", "unchecked.left-deal"),
        ("a.html", "<p>" + "a " * 500_000, "limit.page"),
    ],
    ids=range(16),
)
def test_what_is_not_read_is_not_passed_in_silence(file, page, key):
    assert [found for found, _, _ in problems_of(page, file)] == [key]


@pytest.mark.parametrize(
    ("file", "page"),
    [
        ("a.html", f'<pre class="language-text">{BAD}{PAGE}</pre>'),
        ("a.rst", f".. code-block:: text\n\n{indented(BAD)}\n..\n{indented(PAGE)}"),
        ("a.md", f"```text\n{PAGE}```\n\nAdut: srce. Zvao: Jug."),
    ],
    ids=range(3),
)
def test_what_is_shown_as_text_or_commented_out_is_no_deal(file, page):
    assert verdicts_on(page, file) == []
