"""``replay fmt`` and the files that it touches, or doesn't."""

import errno
import os
from pathlib import Path

import pytest

from tests.support.commands import BAD, BAD_DIAGNOSTIC, replay, write
from tests.support.scripts import GUIDE

UNTIDY = GUIDE.lower()
JUNK = b"game: bela\nS: 9\xe8\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_each_file_is_changed_or_left_on_its_own_account(folder):
    write(folder, {"a.deal": JUNK, "b.deal": UNTIDY.encode("utf-16"), "c.deal": GUIDE, "d.md": "#  Heading\n\n\n"})
    before, untouched = contents(folder), Path("c.deal").stat().st_ino
    run = replay("fmt", ".")
    assert contents(folder) == before | {"b.deal": GUIDE.encode()}
    assert Path("c.deal").stat().st_ino == untouched
    assert run.exit_code == 1
    assert run.stderr.startswith("error[encoding]")
    assert run.stderr.endswith("1 file changed, 1 file left alone and 1 file already clean.\n")


def test_check_changes_nothing_and_names_what_would_change(folder):
    write(folder, {"a.deal": UNTIDY, "b.deal": GUIDE})
    before, run = contents(folder), replay("fmt", "--check", ".")
    assert (run.exit_code, run.stderr.splitlines()[0], contents(folder)) == (1, "Would change a.deal", before)
    assert replay("fmt", "--check", "b.deal").exit_code == 0
    assert replay("fmt", "--check", "--fill", "b.deal").exit_code == 1


def test_a_deal_that_does_not_verify_is_not_filled(folder):
    write(folder, {"bad.deal": BAD})
    run = replay("fmt", "--fill", "bad.deal")
    assert (run.exit_code, run.stderr) == (1, f"{BAD_DIAGNOSTIC}\n1 file left alone.\n")
    assert contents(folder) == {"bad.deal": BAD.encode()}


def test_standard_input_is_printed_clean_or_else_as_it_came():
    good, bad = replay("fmt", "-", stdin=f"{UNTIDY}> Štih ♥\n"), replay("fmt", "-", stdin=JUNK)
    assert (good.exit_code, good.stdout_bytes, good.stderr) == (0, f"{GUIDE}> Štih ♥\n".encode(), "")
    assert (bad.exit_code, bad.stdout_bytes) == (1, JUNK)


@pytest.mark.parametrize("path", ["missing.deal", "lesson.md", "."])
def test_a_path_with_no_script_exits_2(folder, path):
    write(folder, {"lesson.md": "#  Heading\n\n\n"})
    assert replay("fmt", path).exit_code == 2
    assert contents(folder) == {"lesson.md": b"#  Heading\n\n\n"}


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_stays_a_link_and_the_mode_is_kept(folder):
    write(folder, {"a.deal": UNTIDY})
    Path("a.deal").chmod(0o640)
    Path("link.deal").symlink_to("a.deal")
    assert replay("fmt", "link.deal").exit_code == 0
    assert (Path("link.deal").is_symlink(), Path("a.deal").stat().st_mode & 0o777) == (True, 0o640)
    assert Path("a.deal").read_bytes() == GUIDE.encode()


def test_a_full_disk_leaves_the_file_whole_and_nothing_beside_it(folder, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(folder, {"a.deal": UNTIDY})
    monkeypatch.setattr(os, "fsync", full)
    run = replay("fmt", "a.deal")
    assert (run.exit_code, run.stderr.splitlines()[0]) == (1, "Could not write a.deal: No space left on device")
    assert contents(folder) == {"a.deal": UNTIDY.encode()}
