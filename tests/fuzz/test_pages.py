import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replay.core.problems import ALL_CODES
from replay.runner import check_text
from tests.fuzz.promises import worded_verdicts
from tests.support.pages import PAGES, verdicts_on
from tests.support.scripts import GUIDE

seeded = settings(derandomize=True, deadline=None, max_examples=100)
TABLE = "game: bela\nlead: S\n|Trick|Lead|S|E|N|W|Winner|Points|\n|1|S|KS|9S|8S|10S|W|14|\n"
GOOD = PAGES | {
    "script.html": f'<pre><code class="language-deal">{GUIDE}---\n{TABLE}</code></pre>',
    "script.rst": ".. code-block:: deal\n\n   " + GUIDE.replace("\n", "\n   "),
    "table.deal": TABLE,
}
PIECES = [
    *"<>|\t\n#*`-.:;&[\0",
    *("<td>", "<tr>", "<ol><li>", "</ol>", "<pre class=deal>", "</pre>", "<!--", "<br>", "<h2>", "&#0;", "&#xd800;"),
    *("\n\n", "\n.. list-table::\n * - ", "::\n\n ", "\n```deal\n", "\n---\n", "Adut: ", "Jug", "1. ", "\u200f", "ß"),
]


def damaged(seed):
    rng = Random(seed)
    file, page = rng.choice(list(GOOD.items()))
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(page) + 1)
        page = page[:at] + rng.choice(PIECES) + page[at + rng.choice([0, 0, 1, 5, 40]) :]
    return file, page


@seeded
@given(
    st.sampled_from(["a.html", "a.rst"]),
    st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda it: "".join(it).encode()),
)
def test_any_bytes_give_a_verdict_and_never_a_checked_deal(file, data):
    assert not any(verdict.ok and verdict.records for verdict in worded_verdicts(data, file, may_be_empty=True))


@settings(seeded, max_examples=200)
@given(st.integers(0, 2**32))
def test_a_damaged_page_gives_a_verdict_with_places_in_it(seed):
    file, page = damaged(seed)
    lines, results = page.split("\n"), list(check_text(page, file=file))
    assert results
    for problem in (problem for result in results for problem in result.problems):
        assert problem.code in ALL_CODES
        assert 1 <= problem.column <= len(lines[problem.line - 1]) + 1


@pytest.mark.sweep
@pytest.mark.parametrize("file", PAGES)
def test_changing_any_figure_of_a_deal_makes_it_fail(file):
    page = PAGES[file]
    figures = list(re.compile(r"(?<![#\w])\d+").finditer(page, page.index("Adut")))
    assert len(figures) > 50
    for found in figures:
        changed = page[: found.start()] + str(int(found[0]) + 1) + page[found.end() :]
        assert not all(verdict.ok for verdict in verdicts_on(changed, file)), found
