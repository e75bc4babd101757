import io

import pytest

from replay.core import limits
from replay.notation.source import read_texts

CROATIAN = "igra: bela\n# Deal – one\nJug: dečko žir\n> Češće nego što mislite\n"
PERSIAN = "game: bela\nS: 9H، JH\ntrick 1: 9 دل\n"
ALL_PERSIAN = "بازی:بلا\n>پیشنهادهایشان\u200cرا😀\n"


def texts_of(data):
    return list(read_texts(io.BytesIO(data)))


def problem_of(data):
    (text,) = texts_of(data)
    (key, facts), place = text.problem
    return key, facts.get("encoding"), place.line, place.column


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("script", [CROATIAN, PERSIAN, ALL_PERSIAN], ids=["hr", "mixed", "fa"])
def test_unicode_in_any_form(script, line_end, encoding):
    assert texts_of(script.replace("\n", line_end).encode(encoding)) == [(1, script.splitlines(), None)]


def test_a_windows_code_page_is_named():
    assert problem_of(CROATIAN.encode("cp1250")) == ("encoding", "Windows-1250", 2, 8)
    assert problem_of("> Perić".encode("cp1250")) == ("encoding", "Windows-1250", 1, 7)
    assert problem_of(PERSIAN.encode("cp1256")) == ("encoding", "Windows-1256", 2, 6)
    assert problem_of("игра: bela".encode("cp1251")) == ("encoding", "Windows-1251", 1, 1)


@pytest.mark.parametrize("last", ["č", "ک", "♥", "😀"])
@pytest.mark.parametrize(("encoding", "name"), [("utf-8", "UTF-8"), ("utf-16", "UTF-16"), ("utf-16-be", "UTF-16")])
def test_a_file_cut_inside_a_character(encoding, name, last):
    assert problem_of(f"{CROATIAN}> {last}".encode(encoding)[:-1]) == ("encoding.broken", name, 5, 3)


def test_a_binary_file():
    assert problem_of(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))[0] == "encoding.binary"


@pytest.mark.parametrize("unit", [b"x", b"\xe8", "ž".encode()])
def test_a_line_past_the_limit_does_not_hide_the_next_script(unit):
    first, second = texts_of(b"game: bela\n" + unit * 100 * limits.LINE_CHARACTERS + b"\n---\nstop\n")
    assert (first.problem.fault.key, first.problem.place.line) == ("limit.line", 2)
    assert second == (4, ["stop"], None)


def test_a_line_at_the_limit():
    assert texts_of(b"#" * limits.LINE_CHARACTERS + b"\r\n")[0].problem is None


def test_a_script_past_the_limit():
    assert problem_of((b"#" * 999 + b"\n") * 1001) == ("limit.script", None, 1001, 1)


@pytest.mark.parametrize("separator", ["---", "  -----\t", "\u200f———"])
def test_scripts_are_set_apart(separator):
    assert texts_of(f"a\n{separator}\nb\n> ---\n".encode()) == [(1, ["a"], None), (3, ["b", "> ---"], None)]
