"""Shows the latest build to browsers on this computer. It serves from memory, so no request can reach a file.

It also passes its own pages' requests on to the engine, one at a time.
"""

import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import PurePosixPath
from secrets import token_hex
from threading import Lock
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from replay import apps
from replay.core import limits
from replay.i18n import Speaker
from replay.reports.text import format_result
from replay.site.builder import Build
from replay.site.page_layout import templates

_LOOPBACK = "127.0.0.1"
# A page on the web can point a name of its own at this address. Its requests then carry that name.
_OWN_NAMES = (_LOOPBACK, "localhost")
_EDITION_PATH = ".replay/edition"
_ENGINE_PATH = ".replay/engine"
# Python's own table, and what it lacks. The system's is not asked: on Windows it may call a script plain text.
_TYPES = MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class _Edition(NamedTuple):
    """An open page asks for the ``stamp`` now and then, and reloads when it has changed.

    In a first look the analysis is missing and the advice isn't checked yet, and each page says so.
    """

    files: Mapping[str, bytes]
    problems: str
    stamp: str
    is_first_look: bool = False


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let us share a port that is in use
    request_queue_size = 128  # a page asks for its files all at once, and past the usual 5 they are reset

    def __init__(self, port: int, speaker: Speaker) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.url = f"http://{_LOOPBACK}:{self.server_port}/"
        self.speaker = speaker
        self.edition = _Edition({}, "", "")
        self.engine_lock = Lock()

    def show(self, build: Build, *, is_first_look: bool = False) -> bool:
        """Whether there is anything new to see."""
        problems = "".join(map(format_result, build.complaints.results(self.speaker)))
        is_new = (build.files, problems) != self.edition[:2]
        self.edition = _Edition(build.files, problems, token_hex(8) if is_new else self.edition.stamp, is_first_look)
        return is_new

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    timeout = 30  # seconds, for a request that stops halfway

    def do_GET(self) -> None:
        edition = self.server.edition
        name = unquote(self.path.partition("?")[0]).removeprefix("/")
        name += "index.html" if not name or name.endswith("/") else ""
        if not self._is_for_us():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name == _EDITION_PATH:
            self._send(HTTPStatus.OK, "text/plain", f"{edition.stamp}{' unchecked' * edition.is_first_look}".encode())
        elif edition.problems and not edition.files:
            self._send_notice(HTTPStatus.INTERNAL_SERVER_ERROR, edition)
        elif name.endswith(".html") and name in edition.files:
            self._send_page(HTTPStatus.OK, edition.files[name], edition)
        elif name in edition.files:
            self._send(HTTPStatus.OK, _TYPES.get(PurePosixPath(name).suffix.lower(), "text/plain"), edition.files[name])
        elif f"{name}/index.html" in edition.files:
            self._send(HTTPStatus.FOUND, "text/plain", b"", Location=f"/{quote(name)}/")
        else:
            self._send_notice(HTTPStatus.NOT_FOUND, edition)

    do_HEAD = do_GET  # noqa: N815

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not (self._is_for_us() and self._is_from_our_page()):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != f"/{_ENGINE_PATH}":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers.get_content_type() != "application/json":  # which no other site's form can send
            self.send_error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        elif not length.isdecimal():
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif len(length) > limits.DIGITS or int(length) > apps.MOST_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._send_reply(self.rfile.read(int(length)).decode(errors="replace"))

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the author's problems."""

    def _is_for_us(self) -> bool:
        return self.headers.get("Host", _LOOPBACK).partition(":")[0].lower() in _OWN_NAMES

    def _is_from_our_page(self) -> bool:
        """A browser names the origin of every POST. Another port of this computer is another origin."""
        ours = f"http://{self.headers.get('Host')}"
        return self.headers.get("Origin", ours) == ours

    def _send_reply(self, request: str) -> None:
        try:
            with self.server.engine_lock:
                reply = apps.respond(request)
        except Exception:
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR)
            raise
        self._send(HTTPStatus.OK, "application/json", reply.encode())

    def _send_notice(self, status: HTTPStatus, edition: _Edition) -> None:
        problems = "" if status is HTTPStatus.NOT_FOUND else edition.problems
        page = templates().get_template("notice.html.jinja").render(speaker=self.server.speaker, problems=problems)
        self._send_page(status, page.encode(), edition)

    def _send_page(self, status: HTTPStatus, page: bytes, edition: _Edition) -> None:
        reload = (
            templates()
            .get_template("reload.html.jinja")
            .render(path=_EDITION_PATH, engine_path=_ENGINE_PATH, edition=edition, speaker=self.server.speaker)
        )
        self._send(status, "text/html", page.replace(b"</body>", f"{reload}</body>".encode()))

    def _send(self, status: HTTPStatus, kind: str, content: bytes, **headers: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        for header, value in {"Content-Length": str(len(content)), "Cache-Control": "no-store", **headers}.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)
