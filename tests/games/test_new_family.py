"""A family is one folder. So a copy of one, under a new name, must work in every command with no other change."""

import re
import shutil
import subprocess
from urllib.request import urlopen

import pytest

from replay.core.folders import family_folders
from tests.support.commands import COMMAND
from tests.support.installation import Installation

SMALL = {"bela": [], "bid-euchre": ["--rule", "hand=11"], "back-alley": ["--cards", "4"]}
# The copy gets a duty that no other family has. Its messages go by the domain that they belong in.
OWN_DUTY = """
from replay.core.cards import ACE, SUITS, card_of, gather
from replay.core.duties import Duties, Duty

ACES = gather(card_of(ACE, suit) for suit in SUITS)


class KeepingAces(FAMILY.rules):
    def __init__(self, game, settings):
        super().__init__(game, settings)
        usual = self.duties
        self.duties = Duties([*usual._duties, Duty("keep-aces", lambda _: [~ACES])], usual.lead_bar, usual.commanding)


FAMILY = FAMILY._replace(rules=KeepingAces)
"""
OWN_MESSAGES = {
    "refusals": {"keep-aces": "{player:seat} must keep the {card:card}"},
    "book_codes": {"code.keep-aces.title": "Keep your aces", "code.keep-aces": "An ace is never played by choice."},
    "commentary": {"in-full.keep-aces": "Keep your aces", "in-full.keep-aces.text": "Play another card if you can."},
    "commentary_play": {"follows.keep-aces": "{player:seat} has to keep the ace."},
    "commentary_replies": {"forbidden.keep-aces": "an ace must be kept"},
}


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def add_duty(family, example):
    append(family / "__init__.py", OWN_DUTY)
    codes = family / "codes.toml"
    append(codes, f"{'' if codes.exists() else '[play]'}\nkeep-aces = '''\n{example}'''\n")
    for domain, messages in OWN_MESSAGES.items():
        file = family / "english" / f"{domain}.py"
        append(file, f"MESSAGES {'|=' if file.exists() else '='} {messages}\n")


@pytest.fixture(params=[pytest.param(it, marks=() if it == "bela" else pytest.mark.slow) for it in family_folders()])
def copied(request, tmp_path):
    """Only the copy is left, so nothing can be borrowed from the original."""
    family, installation = request.param, Installation(tmp_path)
    original, copy = installation.games / family_folders()[family].name, installation.games / "new_game"
    shutil.move(original, copy)
    for path in (copy / "versions").iterdir():
        text = path.read_text(encoding="utf-8").replace(f'based-on = "{family}', 'based-on = "new-game')
        path.unlink()
        path.with_name(path.name.replace(family, "new-game")).write_text(text, encoding="utf-8")
    add_duty(copy, "EXAMPLE")
    return installation, SMALL.get(family, [])


def test_every_command_works_on_a_copy_of_a_family(copied):
    installation, options = copied

    def output_of(*arguments):
        done = installation.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    site = installation.folder / "site"
    (deal := site / "new-game" / "new-game.deal").parent.mkdir(parents=True)
    deal.write_text(output_of("new", "new-game", "--seed", 1, "--showing", "keep-aces", *options), encoding="utf-8")
    assert "Checked 1 deal" in output_of("check", deal)
    assert output_of("fmt", "--fill", "--check", deal) == ""
    assert "assumes open hands" in output_of("analyze", "--budget", 2000, deal)
    assert 'lang="fa"' in output_of("render", deal, "--lang", "fa", "--no-analysis", "-o", "-")
    assert "new-game" in output_of("rules")
    assert "Kućna pravila" in output_of("rules", "new-game", "--lang", "hr")

    faulty = re.match(r"(?s)(.*?)not (\w+ \w+) because keep-aces", deal.read_text("utf-8")).expand(r"\1\2\n")
    codes = installation.games / "new_game" / "codes.toml"
    codes.write_text(codes.read_text("utf-8").replace("EXAMPLE", faulty), "utf-8")
    assert re.search(r"(?s)Keep your aces.*error\[keep-aces\]: \w+ must keep the A", output_of("explain", "keep-aces"))

    (site / "replay.toml").write_text('games = ["new-game"]')
    fences = f"```deal file=new-game/new-game.deal\n```\n\n```deal expect=keep-aces\n{faulty}```\n"
    (site / "index.md").write_text(f"# Ours\n\n{fences}")
    output_of("build", site, "--no-analysis")
    assert (installation.folder / "_site/games/new-game/new-game.html").is_file()
    assert "An ace is never played by choice." in (installation.folder / "_site/games/rules.html").read_text("utf-8")
    serve = [*COMMAND, "serve", site, "--port", "0", "--no-analysis"]
    with subprocess.Popen(serve, cwd=installation.folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with urlopen(f"{url.rstrip('.')}games/new-game/new-game.html") as page:
                assert page.status == 200
        finally:
            server.terminate()
