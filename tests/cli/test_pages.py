"""Pages in a folder, and through each command."""

import json
from pathlib import Path

import pytest

from tests.support.commands import BAD, replay, write
from tests.support.pages import PAGE, PAGES, as_html
from tests.support.scripts import GUIDE, score_of
from tests.support.sheets import BELA

FALSE = {name: page.replace("40", "41") for name, page in PAGES.items()}
OTHERS = {"index.html": "<p>Adut: boja koja siječe.", "requirements.txt": "click", "package.json": "{}", "a.csv": "a,b"}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def checked(*arguments):
    report = json.loads(replay("check", "--format", "json", *arguments).stdout)
    failed = [Path(result["file"]).name for result in report["results"] if not result["ok"]]
    return failed, report["summary"].get("passed_over", 0)


def test_a_folders_markdown_is_checked_and_its_other_deals_are_counted(tmp_path):
    log = replay("convert", "-", "--to", "json", stdin=GUIDE).stdout
    write(tmp_path, FALSE | OTHERS | {"bad.txt": BAD, "log.json": log, "sheet.csv": BELA.partition("\n")[2]})
    assert checked() == (["page.md", "table.md"], 7)
    assert checked(".", "page.rst") == (["page.md", "table.md", "page.rst"], 6)
    assert "Passed over 7 files that seem to hold a deal" in replay("check").output


@pytest.mark.parametrize(
    ("globs", "files"),
    [
        (["*.html"], ["page.html", "table.html"]),
        (["docs/**/*.rst", "*.TXT"], ["page.rst", "wrapped.txt"]),
        (["table.*"], ["table.html"]),
    ],
)
def test_include_takes_the_files_that_fit_and_have_a_deal(tmp_path, globs, files):
    pages = {name: page for name, page in FALSE.items() if not name.endswith(".md")}
    write(tmp_path / "docs", pages | OTHERS)
    assert checked(*(f"--include={glob}" for glob in globs)) == (files, len(pages) - len(files))


def test_a_named_page_must_have_a_deal(tmp_path):
    write(tmp_path, {"small.html": "<p>Hello", "large.html": "<p>Hello\n" * 9000})
    done = replay("check", "small.html", "large.html")
    assert (done.exit_code, done.output.count("this page has no deals")) == (2, 2)


def test_html_is_read_in_a_code_page_whether_or_not_it_says_so(tmp_path):
    page = as_html(PAGE).encode("cp1250")
    write(tmp_path, {"said.html": b'<meta charset="windows-1250">' + page, "unsaid.html": page})
    assert checked("said.html", "unsaid.html") == ([], 0)


def test_the_scripts_of_a_long_page_are_shared_among_processes(tmp_path):
    write(tmp_path, {"long.html": "".join(f'<pre class="deal">{it}</pre>' for it in [GUIDE] * 150 + [BAD])})
    assert checked("long.html", "--jobs", "2") == (["long.html"], 0)


@pytest.mark.parametrize("file", ["page.rst", "table.html", "table.md"])
def test_every_command_takes_a_page(tmp_path, file):
    write(tmp_path, {file: PAGES[file]})
    script = replay("convert", file).stdout
    assert "trick 2: E 9D; N 8H; W 8C; S 8S; won by E 14\n" in script
    assert score_of(script) == {"NS": 43, "EW": 119}
    assert len(json.loads(replay("analyze", file, "--format", "json").stdout)["deals"]) == 1
    assert replay("render", file, "--no-analysis", "--lang", "hr").exit_code == 0
    assert replay("fmt", file).exit_code == 2
    assert (tmp_path / file).read_text(encoding="utf-8") == PAGES[file]
    assert checked(".", file)[1] == 0, "a walkthrough is not taken for a page with a deal"
