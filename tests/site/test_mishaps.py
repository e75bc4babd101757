"""What a full disk, a killed build or a replaced folder leaves behind."""

import shutil
from queue import Queue
from threading import Event, Thread

import pytest

from replay.site.builder import Build
from replay.site.output import MANIFEST, write_site
from replay.site.site_problems import Complaints
from replay.site.watcher import rebuild_on_change
from tests.support.commands import replay, replay_process, write


def test_init_on_a_full_disk_leaves_nothing(tmp_path):
    resource = pytest.importorskip("resource")
    small = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (700, 700))}
    run = replay_process("init", tmp_path / "new/site", env={"PYTHONDONTWRITEBYTECODE": "1"}, **small)
    assert (run.returncode, b"can't be written" in run.stderr, list(tmp_path.iterdir())) == (2, True, [])
    assert replay("init", tmp_path / "new/site").exit_code == 0


def test_a_build_clears_up_after_a_killed_one_and_after_nobody_else(tmp_path):
    write(tmp_path, {".replay-k1ll3d_x/0": "half a page", ".replay-my_notes/todo.txt": "mine"})
    write_site({"index.html": b""}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {MANIFEST, ".replay-my_notes", "index.html"}


@pytest.mark.parametrize("is_inside", [False, True])
@pytest.mark.parametrize("take_away", [shutil.rmtree, lambda site: site.rename(site.with_name("old"))])
def test_the_watch_follows_a_folder_that_is_replaced(tmp_path, monkeypatch, take_away, is_inside):
    site, seen, stop = tmp_path / "site", Queue(), Event()
    write(site, {"a.md": "first"})
    monkeypatch.chdir(site if is_inside else tmp_path)
    folder, build = site.relative_to(site if is_inside else tmp_path), Build({}, Complaints(), set())

    def rebuild():
        seen.put("".join(file.read_text() for file in folder.glob("*.md")))
        return build

    def wait_for(text):
        while seen.get(timeout=20) != text:
            pass

    watcher = Thread(target=rebuild_on_change, args=(folder, build, rebuild, stop))
    watcher.start()
    try:
        wait_for("first")
        take_away(site)
        for text in ("second", "third", "fourth"):
            write(site, {"a.md": text})
            wait_for(text)
    finally:
        stop.set()
        watcher.join()
