"""Real builds of MkDocs sites. In the guide's deal, trick 1 is worth 30 points and the call needs 82."""

import re
import subprocess
import sys
from textwrap import indent

import pytest

from tests.support.lessons import GUIDE_FENCE, page, write_files
from tests.support.mkdocs_sites import EXTENSIONS, NESTED_FENCE, mkdocs_build
from tests.support.scripts import GUIDE, ROOT


def built(folder, text, *flags, **settings):
    result = mkdocs_build(folder, {"index.md": text, "call.deal": GUIDE}, "--strict", *flags, **settings)
    assert result.exit_code == 0, result.output
    return (folder / "site/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "before"),
    [
        (f"Words.\n{GUIDE_FENCE}", "<p>Words.</p>"),
        (f'!!! note "Look"\n{NESTED_FENCE}', '<p class="admonition-title">Look</p>'),
        (f'??? question "Look"\n\n{NESTED_FENCE}', "<summary>Look</summary>"),
        (f'=== "One"\n\n{NESTED_FENCE}', '<div class="tabbed-block">'),
        (f'=== "One"\n\n    !!! tip\n\n{indent(NESTED_FENCE, "    ")}', '<p class="admonition-title">Tip</p>'),
        (indent(GUIDE_FENCE.strip(), "> ") + "\n\n", "<blockquote>"),
        (f"1.  Words.\n\n{NESTED_FENCE}", "<li>\n<p>Words.</p>"),
        ("-   ```deal file=call.deal\n    ```\n\n", "<li>"),
    ],
)
def test_a_deal_is_rendered_where_it_stands(tmp_path, text, before):
    html = built(tmp_path, f'{text}It needs []{{fact="needs"}}. [Back](#deal1)', validation={"anchors": "warn"})
    assert re.search(rf'{before}\s*<div class="rp" id="deal1"', html)
    assert '<p>It needs <bdi class="rp-fact">82</bdi>.' in html


def test_a_score_sheet_is_shown_by_its_file(tmp_path):
    files = {"index.md": "```deal file=pad.csv\n```\n", "pad.csv": "game: bela\nMi;Vi\n120;62\n0;162\n"}
    assert mkdocs_build(tmp_path, files, "--strict").exit_code == 0
    assert re.search('<div class="rp" id="deal1".*224', (tmp_path / "site/index.html").read_text("utf-8"), re.DOTALL)


def test_facts_and_cards_work_in_all_prose_and_stay_as_written_in_code(tmp_path):
    fact = '[**82**]{fact="needs"}'
    text = f"{GUIDE_FENCE}## {fact} :JH:\n\n| {fact} | {fact} |\n|-|-|\n| :10s: | `:AS: {fact}` |\n\n"
    text += f'!!! note "{fact} :QD:"\n    It needs [82\n    points]{{fact="needs"}}.\n\n'
    text += '![Needs []{fact="needs"}](call.deal)'
    html = built(tmp_path, page("It needs []{fact='needs'}", text))
    assert html.count('<bdi class="rp-fact"><strong>82</strong></bdi>') == 4
    assert re.findall('data-card="(.*?)"', html.partition("</template>")[2]) == ["JH", "10S", "QD"]
    for expected in ("It needs 82</li>", f"<code>:AS: {fact}</code>", ">82\npoints</bdi>", 'alt="Needs 82"'):
        assert expected in html


def test_a_false_deal_or_fact_fails_the_build_at_its_place_in_every_page(tmp_path):
    pages = {
        "index.md": page("A", f"!!! note\n{NESTED_FENCE.replace('W 10S', 'W QS')}"),
        "more/b.md": f'---\nhide: [toc]\n---\n\n\n{GUIDE_FENCE}It needs [81]{{fact="needs"}}.',
    }
    result = mkdocs_build(tmp_path, pages)
    assert result.exit_code == 1
    for name, wrong in (("index.md", "QS"), ("more/b.md", "81")):
        line, column = map(int, re.search(rf"docs/{name}:(\d+):(\d+)", result.output).groups())
        assert pages[name].splitlines()[line - 1][column - 1 :].startswith(wrong)
    assert not (tmp_path / "site/index.html").exists()


def test_a_warning_fails_only_a_strict_build(tmp_path):
    pages = {"index.md": f"Words.\n\n{NESTED_FENCE}"}
    assert [mkdocs_build(tmp_path, pages, *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_a_deal_in_a_snippet_is_not_passed_in_silence(tmp_path):
    write_files(tmp_path, {"shared.md": GUIDE_FENCE})
    extensions = [*EXTENSIONS, {"pymdownx.snippets": {"base_path": [str(tmp_path)]}}]
    result = mkdocs_build(tmp_path, {"index.md": '--8<-- "shared.md"'}, markdown_extensions=extensions)
    assert (result.exit_code, "snippet" in result.output) == (1, True)


def test_pages_without_deals_are_left_as_they_were(tmp_path):
    pages = {"index.md": "---\norder: first\n---\n# A good deal\n\n<b>Bold</b> at 10:30:00", "long.md": "x" * 3_000_000}
    bodies = []
    for plugins in ([], ["trick-replay"]):
        assert mkdocs_build(tmp_path, pages, "--strict", plugins=plugins).exit_code == 0
        bodies.append(
            (tmp_path / "site/index.html").read_text("utf-8").partition('role="main"')[2].partition("<footer>")[0]
        )
    assert bodies[0] == bodies[1] != ""


@pytest.mark.parametrize(
    ("front", "settings", "language"),
    [
        ({}, {"theme": {"name": "readthedocs", "locale": "fa"}}, "fa"),
        ({}, {"theme": {"name": "readthedocs", "locale": "de"}}, "en"),
        ({}, {"plugins": [{"trick-replay": {"language": "hr", "analysis": False}}]}, "hr"),
        ({"language": "hr"}, {"theme": {"name": "readthedocs", "locale": "fa"}}, "hr"),
    ],
)
def test_the_language_is_the_pages_the_plugins_or_the_themes(tmp_path, front, settings, language):
    assert f'id="deal1" lang="{language}"' in built(tmp_path, page("A", GUIDE_FENCE, **front), **settings)


def test_the_manuals_example_builds(tmp_path):
    (example,) = re.findall(r"````text\n(.*?)````", (ROOT / "site/manual/mkdocs.md").read_text("utf-8"), re.DOTALL)
    assert 'id="deal1"' in built(tmp_path, example)


def test_nothing_else_needs_mkdocs():
    program = (
        "import sys, replay.cli, replay.site.builder; sys.exit('mkdocs' in sys.modules or 'markdown' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
