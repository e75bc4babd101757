"""Minifying the script and the styles changes nothing that they say."""

import re
from pathlib import Path

import replay
from replay.walkthrough import assets
from replay.walkthrough.linker import linked


def test_strings_and_patterns_keep_their_spaces(tmp_path, monkeypatch):
    (script := tmp_path / "say.js").write_text("say( 'Hello, you', /a, b/, `c, ${d}` );")
    assert "say('Hello, you',/a, b/,`c, ${d}`);" in linked(script)
    (tmp_path / "say.css").write_text('p::after { content: "Hello, you"; }')
    monkeypatch.setattr(assets, "_STATIC", tmp_path)
    monkeypatch.setattr(assets, "_STYLES", ("say",))
    assert assets.stylesheet.__wrapped__() == 'p::after{content:"Hello, you"}'


def test_no_template_string_is_inside_another():
    """rjsmin would take the inner one for code, and drop its spaces. The one in play-on.js has none."""
    scripts = [file for file in Path(replay.__file__).parent.glob("**/static/**/*") if file.suffix in (".js", ".mjs")]
    assert [file.name for file in scripts if re.search(r"\$\{[^}]*`", file.read_text("utf-8"))] == ["play-on.js"]
