import json
import re

import pytest

from replay.core.settings import readers_of
from replay.core.version_file import VersionText
from replay.core.versions import game_ids, resolve
from replay.i18n import LANGUAGES
from tests.support.commands import replay, write
from tests.support.own_versions import LAKESIDE, SCRIPT
from tests.support.scripts import GUIDE, ROOT


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    write(tmp_path, {"versions/lakeside.toml": LAKESIDE, "deals/a.deal": SCRIPT})
    monkeypatch.chdir(tmp_path)
    return tmp_path


def output(*arguments, **options):
    result = replay(*arguments, **options)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_every_command_knows_it(project):
    write(project, {"new.deal": output("new", "lakeside", "--seed", 3), "a.md": f"```deal\n{SCRIPT}```"})
    assert "3 deals" in output("check", ".")
    assert "No problems" in output("check", "-", stdin=SCRIPT)
    assert output("fmt", "-", stdin=SCRIPT.replace("big horse", "BIG-HORSE")) == SCRIPT
    assert "Trick" in output("analyze", "new.deal")
    assert re.search(r"lakeside +For 4 players", output("rules"))
    page = output("render", "deals/a.deal", "-o", "-")
    assert "big horse" in page
    assert "Lakeside &lt;b&gt;" in page
    assert "Euchre s jezera" in output("render", "deals/a.deal", "-o", "-", "--lang", "hr")


def test_its_words_belong_to_it_and_give_way_to_a_player():
    assert replay("check", "-", stdin=SCRIPT.replace("lakeside", "bid-euchre-barrie")).exit_code == 1
    script = "game: lakeside\nplayers: Loner, Ana, Bo, Cy\nbids: Loner big horse clubs; Ana pass\nstop"
    assert "No problems" in output("check", "-", stdin=script)


def test_an_error_is_reported_at_its_line_in_the_versions_file(project):
    write(project, {"versions/lakeside.toml": LAKESIDE.replace("target = 42", "hand = 9")})
    for command in (["check", "deals"], ["check", "versions"], ["rules", "lakeside"], ["render", "deals/a.deal"]):
        result = replay(*command)
        assert result.exit_code
        assert "--> versions/lakeside.toml:6:1\n  |\n6 | hand = 9\n" in result.output
    assert "file=versions/lakeside.toml,line=6," in replay("check", "deals", "--format", "github").stdout
    (result,) = json.loads(replay("check", "deals", "--format", "json").stdout)["results"]
    (problem,) = result["problems"]
    assert (result["file"], problem["file"], problem["line"]) == ("deals/a.deal", "versions/lakeside.toml", 6)


def test_it_may_not_hide_one_of_ours(project):
    write(project, {"versions/bela.toml": 'name = "Ours"\nbased-on = "bela"'})
    assert "error[bad-name]" in replay("check", "-", stdin=GUIDE).stdout


def test_other_toml_files_in_such_a_folder_are_left_alone(project):
    write(project, {"versions/1.0.toml": "released = true", "versions/bela.toml": "not TOML", "b.deal": GUIDE})
    assert "No problems" in output("check", ".")


def test_the_manuals_version_verifies(project):
    manual = (ROOT / "site/manual/versions.md").read_text("utf-8")
    write(project, {"versions/lakeside.toml": re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]})
    assert "No problems" in output("check", ".")


def settings_in(text):
    return vars(resolve("ours", own=(VersionText("ours", "ours.toml", text.encode()),)).settings)


@pytest.mark.parametrize("game", game_ids())
def test_a_new_file_shows_every_setting_with_its_value(game):
    settings = resolve(game).settings
    text = output("rules", game, "--format", "toml", "--players", settings.players)
    uncommented, count = re.subn(r"^# (?=[a-z-]+ = )", "", text, flags=re.MULTILINE)
    assert count == len(readers_of(type(settings))) - 1
    assert settings_in(text) == settings_in(uncommented) == vars(settings)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_file_has_the_tables_house_rules(language):
    house_rules = (("teams", "3"), ("joker", "yes"), ("ranks", "A K Q J 10 9 8"), ("lone", "no"))
    options = [f"--rule={name}={value}" for name, value in house_rules]
    text = output("rules", "bid-euchre-racehorse", "--players=6", *options, "--format=toml", f"--lang={language}")
    assert settings_in(text) == vars(resolve("bid-euchre-racehorse", house_rules, 6).settings)


def test_a_rule_sheet_has_only_this_tables_rules():
    for form in ("html", "markdown"):
        sheet = output("rules", "bid-euchre", "--rule", "target=42", "--format", form)
        assert "The match goes to 42 points." in sheet
        assert not re.search(r"\b52\b|min-bid|script", sheet)


def test_a_name_and_rulings_stay_text_in_a_sheet():
    assert "<h1><bdi>Lakeside &lt;b&gt;Euchre" in output("rules", "lakeside", "--format", "html")
    sheet = output("rules", "lakeside", "--format", "markdown")
    assert sheet.startswith(r"# Lakeside \<b\>Euchre")
    assert "\nA misdeal costs \\*coffee\\*.\n\ntarget\n" in sheet
    assert "\nTko krivo podijeli" in output("rules", "lakeside", "--format", "markdown", "--lang", "hr")
