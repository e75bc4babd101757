import mimetypes
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from replay.cli import main
from replay.i18n import speaker_for
from replay.site.builder import Build
from replay.site.server import SiteServer
from replay.site.site_problems import Complaints
from tests.support.lessons import page, write_files
from tests.support.scripts import GUIDE
from tests.support.serving import serving

FILES = {
    ".git": "",
    "private.txt": "mine",
    "deals/a.deal": GUIDE,
    "site/index.md": page("Home"),
    "site/notes.txt": "mine",
    "site/bela/štih.md": page("Štih", "```deal file=../../deals/a.deal\n```"),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("project"), FILES)


@pytest.fixture(scope="module")
def url(project):
    with serving(project / "site") as url:
        yield urlsplit(url)


def get(url, path, **headers):
    connection = HTTPConnection(url.netloc, timeout=20)
    connection.request("GET", path, headers=headers)
    reply = connection.getresponse()
    answer = reply.status, reply.read().decode()
    connection.close()
    return answer


def once_it_says(url, path, words):
    deadline = time.monotonic() + 30
    while words not in (answer := get(url, path))[1]:
        assert time.monotonic() < deadline, answer
        time.sleep(0.05)
    return answer[0]


def test_it_serves_the_built_site_on_loopback(url):
    assert url.hostname == "127.0.0.1"
    paths = ["/", "/bela/?x=1", "/bela/%C5%A1tih.html", "/replay-assets/site.css", "/bela"]
    assert [get(url, path)[0] for path in paths] == [200, 200, 200, 200, 302]


@pytest.mark.parametrize(
    "path", ["/index.md", "/notes.txt", "/../private.txt", "/%2e%2e/private.txt", "/replay-assets/"]
)
def test_it_serves_nothing_else(url, path):
    assert get(url, path)[0] == 404


def test_it_answers_to_no_other_name(url):
    assert get(url, "/", Host="lessons.invalid")[0] == 403


def test_a_port_in_use_is_a_wrong_call(url, project):
    result = CliRunner().invoke(main, ["serve", str(project), "--port", str(url.port)])
    assert result.exit_code == 2
    assert "--port" in result.stderr


def test_it_shows_an_error_and_lives_on_even_for_a_deal_outside_the_site(url, project):
    write_files(project, {"deals/a.deal": GUIDE.replace("W 10S", "W QS")})
    assert once_it_says(url, "/", "error[must-beat]") == 500
    write_files(project, {"deals/a.deal": f"title: Mended\n{GUIDE}"})
    assert once_it_says(url, "/bela/%C5%A1tih.html", "Mended") == 200


@pytest.mark.parametrize(
    ("name", "kind"), [("a.js", "text/javascript"), ("a.woff2", "font/woff2"), ("a.SVG", "image/svg+xml")]
)
def test_it_brings_its_own_types(name, kind, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, Path(name).suffix.lower(), "text/plain")
    with SiteServer(0, speaker_for("en")) as preview:
        preview.show(Build({name: b""}, Complaints(), set()))
        Thread(target=preview.handle_request).start()
        with closing(HTTPConnection(urlsplit(preview.url).netloc, timeout=20)) as connection:
            connection.request("GET", f"/{name}")
            assert connection.getresponse().headers.get_content_type() == kind


def test_requests_that_come_all_at_once_wait_their_turn():
    """They all connect before the server accepts any."""
    with SiteServer(0, speaker_for("en", "site")) as server, ExitStack() as stack:
        connections = [HTTPConnection("127.0.0.1", server.server_port, timeout=5) for _ in range(30)]
        for connection in connections:
            stack.enter_context(closing(connection)).request("GET", "/.replay/edition")
        for _ in connections:
            server.handle_request()
        assert [connection.getresponse().status for connection in connections] == [200] * 30
