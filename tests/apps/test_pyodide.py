import json
import subprocess
import sys

import pytest

from replay.apps import respond
from replay.apps.pyodide import INSTALL
from replay.apps.pyodide.python_files import library_files, own_files
from tests.support.commands import replay, write
from tests.support.lessons import page
from tests.support.scripts import GUIDE, ROOT


@pytest.fixture
def project(tmp_path, monkeypatch):
    """With a stand-in for npm's package, and no Node."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    empty_zip = b"PK\x05\x06" + bytes(18)
    package = {"package.json": '{"version": "314.0.0"}', "pyodide-lock.json": '{"info": {}}'}
    package |= {"python_stdlib.zip": empty_zip, "pyodide.mjs": "", "pyodide.asm.mjs": "", "pyodide.asm.wasm": "wasm"}
    write(tmp_path, {f"node_modules/pyodide/{name}": content for name, content in package.items()})
    write(tmp_path, {"site/index.md": page("Home"), "site/replay.toml": 'apps = ["editor"]\n'})
    return tmp_path


def test_the_setting_adds_the_engine_and_changes_no_lesson(project):
    replay("build", "-o", "plain")
    write(project, {"site/replay.toml": 'apps = ["editor"]\npyodide = "../node_modules/pyodide"\n'})
    result = replay("build")
    assert result.exit_code == 0
    assert "It will work, but start more slowly." in result.stderr
    assert (project / "_site/replay-assets/engine/pyodide.asm.wasm").read_text() == "wasm"
    plain = (file.relative_to(project / "plain") for file in (project / "plain").rglob("*.*") if file.is_file())
    changed = {
        str(it) for it in plain if (project / "plain" / it).read_bytes() != (project / "_site" / it).read_bytes()
    }
    assert changed == {".replay-site.json", "editor.html"}


def test_a_site_without_apps_gets_no_engine(project):
    write(project, {"site/replay.toml": "apps = []\n"})
    assert replay("build", "--pyodide", ".").exit_code == 0
    assert not (project / "_site/replay-assets/engine").exists()


@pytest.mark.parametrize("damaged", ["pyodide.asm.mjs", "package.json"])
def test_a_folder_without_pyodide_stops_the_build_and_says_how_to_get_it(project, damaged):
    (project / "node_modules/pyodide" / damaged).unlink()
    result = replay("build", "--pyodide", "node_modules/pyodide")
    assert result.exit_code == 2
    assert INSTALL in result.stderr
    assert not (project / "_site").exists()


@pytest.mark.parametrize("file", [".ci/run", "replay/site/starter/pages.yml", "site/manual/sites.md"])
def test_one_version_of_pyodide_is_named_everywhere(file):
    assert INSTALL in (ROOT / file).read_text("utf-8")


def test_the_files_for_the_browser_make_the_same_page_with_nothing_else_installed(tmp_path):
    files = own_files() | library_files()
    # Emptied, so that only the compiled templates can make the page.
    write(tmp_path, {name: b"" if name.endswith(".jinja") else content for name, content in files.items()})
    request = json.dumps({"action": "page", "language": "hr", "text": f"{GUIDE.split('trick 1')[0]}stop\n> :JH:"})
    program = "import sys; from replay.apps import respond; print(respond(sys.stdin.read()))"
    alone = subprocess.run(
        [sys.executable, "-S", "-c", program], input=request, cwd=tmp_path, capture_output=True, text=True
    )
    assert alone.stderr == ""
    assert "Jug" in json.loads(alone.stdout)["page"]
    assert alone.stdout.strip() == respond(request)


def test_every_module_for_the_browser_imports_with_nothing_else_installed(tmp_path):
    """A build imports them all to compile them, and one that fails would cost every reader a slow start."""
    write(tmp_path, own_files() | library_files() | {"js.py": "Uint8Array = WebAssembly = None"})
    program = "import pkgutil; [__import__(it.name) for it in pkgutil.walk_packages(['replay'], 'replay.')]"
    assert subprocess.run([sys.executable, "-S", "-c", program], cwd=tmp_path, capture_output=True).stderr == b""
