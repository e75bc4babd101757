"""A small site for the tests in a browser, and a server for any built site."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.lessons import GUIDE_FENCE, page

FILLER = "Words to scroll past.\n\n" * 30
EVIL = "<img src=x onerror=alert(1)> trap"
WIDE = f"| Rule | Value | Effect |\n|-|-:|:-:|\n| `target` | 1001 | {'The total to play to. ' * 5}|\n\n"
WIDE += f"```text\n{'wide ' * 40}\n```\n"


def lesson(title, first, second, words, **front):
    """It has three tables, of which the last is inside an answer."""
    body = f"## {first}\n\n{words} :JH: {'x' * 60}\n\n{WIDE}\n::: answer\nYes.\n:::\n\n{GUIDE_FENCE}{FILLER}"
    body += f"## {second}\n\n{FILLER}{GUIDE_FENCE}[To the answer](#deal3)\n\n{FILLER}"
    return page(title, f"{body}::: answer\n{FILLER}{GUIDE_FENCE}:::\n\n{FILLER}", **front)


SITE = {
    "replay.toml": 'title = "The long name of our card club"\ngames = ["bid-euchre"]\ncourses = ["bela"]\n'
    'footer = "By [us](https://example.org)."',
    "index.md": page("Home", "Welcome.\n\n## More\n\nThere are 1620 ways."),
    "bela/index.md": page("Bela", description="A game for two pairs."),
    "bela/one.md": lesson(
        "Tricks", "Leading", "Counting", "A deal has 162 points, unless a zebra trumps. Karta.", order=1
    ),
    "bela/one.hr.md": lesson(
        "Štihovi", "Otvaranje", "Brojenje", "Dečko je među adutima đavo. Štiglja nije štigljica.", translation="model"
    ),
    "bela/one.fa.md": lesson("تریک‌ها", "شروع", "شمارش", "هر دیل ۱۶۲ امتیاز و یک حکم دارد، و یک گورخر."),
    "bela/two.md": page(EVIL, f"Here is a {EVIL}."),
    "manual/zebra.md": page("Zebra", "## Zebra\n\nA zebra is a zebra.\n\n" * 44),
}


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        for header, value in self.server.extra_headers.items():
            self.send_header(header, value)
        super().end_headers()

    def log_message(self, format, *args):
        pass


@contextmanager
def hosting(folder, headers=None):
    """Gives the address, without a slash at its end."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.extra_headers = headers or {}
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
