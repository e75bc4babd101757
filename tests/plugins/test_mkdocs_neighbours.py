"""The plugin beside other real plugins, and under `mkdocs serve`."""

import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.lessons import GUIDE_FENCE, write_files
from tests.support.mkdocs_sites import mkdocs_build
from tests.support.scripts import GUIDE

OURS = {"trick-replay": {"analysis": False}}
LANGUAGES = [{"locale": "en", "name": "English", "default": True}, {"locale": "hr", "name": "Hrvatski"}]


@pytest.fixture(autouse=True)
def _in_a_repository(tmp_path):
    (tmp_path / ".git").touch()


def naming(file):
    return f"# A deal\n\n```deal file={file}\n```\n"


def tables_in(folder, page):
    html = (folder / "site" / page).read_text("utf-8")
    assert "data-replay-slot" not in html
    (script,) = re.findall(r'src="([^"]*tables\.js)"', html)
    assert ((folder / "site" / page).parent / script).is_file()
    return re.findall(r'<div class="rp" id="(\w+)" lang="(\w+)"', html)


@pytest.mark.parametrize(("structure", "ours_first"), [("suffix", True), ("folder", False)])
def test_each_language_of_static_i18n_gets_its_own_tables(tmp_path, structure, ours_first):
    pages = {
        "suffix": {"index.md": naming("call.deal"), "index.hr.md": naming("call.deal")},
        "folder": {"en/index.md": naming("../call.deal"), "hr/index.md": naming("../call.deal")},
    }[structure]
    plugins = [OURS, {"i18n": {"docs_structure": structure, "languages": LANGUAGES}}][:: 1 if ours_first else -1]
    result = mkdocs_build(tmp_path, pages | {"call.deal": GUIDE}, plugins=plugins, theme="material")
    assert result.exit_code == 0, result.output
    assert [tables_in(tmp_path, page) for page in ("index.html", "hr/index.html")] == [
        [("deal1", "en")],
        [("deal1", "hr")],
    ]


def test_the_page_of_print_site_has_every_deal(tmp_path):
    pages = {"index.md": f"# One\n\n{GUIDE_FENCE}", "two.md": "# Two\n\n-   ```deal file=call.deal\n    ```\n"}
    result = mkdocs_build(tmp_path, pages | {"call.deal": GUIDE}, plugins=[OURS, "print-site"], theme="material")
    assert result.exit_code == 0, result.output
    assert tables_in(tmp_path, "print_page/index.html") == [("deal1", "en"), ("deal2", "en")]


@pytest.mark.parametrize(("file", "status"), [("../call.deal", 0), ("generated.deal", 0), ("nowhere.deal", 1)])
def test_a_page_from_gen_files_may_name_a_file(tmp_path, file, status):
    generated = {"more/page.md": naming(file), "more/generated.deal": GUIDE}
    program = f"import mkdocs_gen_files\nfor name, text in {generated!r}.items():\n"
    program += "    with mkdocs_gen_files.open(name, 'w') as file:\n        file.write(text)\n"
    write_files(tmp_path, {"generate.py": program})
    plugins = [OURS, {"gen-files": {"scripts": ["generate.py"]}}]
    result = mkdocs_build(tmp_path, {"index.md": "# Home", "call.deal": GUIDE}, plugins=plugins)
    assert result.exit_code == status, result.output
    if status:
        assert "docs/more/page.md:3" in result.output
    else:
        assert tables_in(tmp_path, "more/page/index.html") == [("deal1", "en")]


@pytest.mark.slow
def test_serve_follows_a_deal_file_that_is_named_and_written_after_it_starts(tmp_path):
    settings = "site_name: Club\nplugins: [trick-replay: {analysis: false}]"
    write_files(tmp_path, {"mkdocs.yml": settings, "docs/index.md": "Nothing yet", "deals/notes.txt": ""})
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    log = tmp_path / "log.txt"

    def page():
        with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://{address}/", timeout=5) as reply:
            return reply.read().decode()
        return ""

    def wait_for(words, read=page):
        deadline = time.monotonic() + 60
        while words not in read():
            assert time.monotonic() < deadline, log.read_text("utf-8")
            time.sleep(0.2)

    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    with log.open("w") as output, subprocess.Popen(command, cwd=tmp_path, stderr=output) as server:
        try:
            wait_for("Nothing yet")
            write_files(tmp_path, {"docs/index.md": naming("../deals/call.deal")})
            wait_for("missing-file", lambda: log.read_text("utf-8"))
            for note in ("The first note", "The second note"):
                write_files(tmp_path, {"deals/call.deal": f"{GUIDE}> {note}\n"})
                wait_for(note)
        finally:
            server.terminate()
