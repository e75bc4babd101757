import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from replay.apps import MOST_BYTES
from replay.site.builder import Builder
from tests.support.commands import replay
from tests.support.lessons import page, write_files
from tests.support.serving import running

START = json.dumps({"action": "start", "game": "bela", "seed": 1})
OURS = 'name = "Our Bela"\nbased-on = "bela"\n[settings]\ntarget = 501\n'


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    project = write_files(tmp_path_factory.mktemp("project"), {".git": "", "versions/ours.toml": OURS})
    with running("play", "ours", "--no-browser", "--lang", "hr", cwd=project) as url:
        yield urlsplit(url)


def send(url, method, path, body=None, **headers):
    with closing(HTTPConnection(url.netloc, timeout=20)) as connection:
        connection.request(method, path, body, {"Content-Type": "application/json"} | headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def test_replay_play_opens_the_table_on_loopback_with_the_projects_own_version_chosen(url):
    assert (url.hostname, url.path, url.fragment) == ("127.0.0.1", "/play.html", "ours")
    status, html = send(url, "GET", url.path)
    assert status == 200
    assert all(part in html for part in ('<html lang="hr"', "Our Bela", '"id": "back-alley"'))


def test_its_own_page_may_ask_the_engine(url):
    status, reply = send(url, "POST", "/.replay/engine", START, Origin=f"http://{url.netloc}")
    assert (status, json.loads(reply)["script"].splitlines()[0]) == (200, "game: bela")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://lessons.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "lessons.invalid", "Origin": "http://lessons.invalid"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Content-Length": str(MOST_BYTES + 1)}, 413),
        ({"Content-Length": "many"}, 411),
    ],
)
def test_no_other_may(url, headers, status):
    assert send(url, "POST", "/.replay/engine", **headers)[0] == status


def test_an_unknown_game_is_a_wrong_call():
    result = replay("play", "belo", "--no-browser")
    assert (result.exit_code, "bela" in result.stderr) == (2, True)


@pytest.mark.parametrize(("anchor", "is_alive"), [("bela-two", True), ("bela-too", False), ("back-alley", False)])
def test_a_link_to_a_game_is_checked(tmp_path, anchor, is_alive):
    files = {"replay.toml": 'games = ["bela"]', "index.md": page("Home", f"[Play](play.md#{anchor})")}
    build = Builder(write_files(tmp_path, files), analysis=False).build()
    assert (
        (f'href="play.html#{anchor}"'.encode() in build.files.get("index.html", b"")) == is_alive == build.complaints.ok
    )
