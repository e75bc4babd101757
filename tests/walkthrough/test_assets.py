"""Minifying the scripts changes nothing that they say."""

import re
from pathlib import Path

import replay
from replay.walkthrough.linker import linked


def test_strings_and_patterns_keep_their_spaces(tmp_path):
    (script := tmp_path / "say.js").write_text("say( 'Hello, you', /a, b/, `c, ${d}` );")
    assert "say('Hello, you',/a, b/,`c, ${d}`);" in linked(script)


def test_no_template_string_with_a_space_is_inside_another():
    """rjsmin would take the inner one for code, and drop its spaces."""
    scripts = [file for file in Path(replay.__file__).parent.glob("**/static/**/*") if file.suffix in (".js", ".mjs")]
    assert scripts
    assert [file.name for file in scripts if re.search(r"\$\{[^}`]*`[^` ]* ", file.read_text("utf-8"))] == []
