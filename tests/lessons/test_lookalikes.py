from textwrap import indent

import pytest

from replay import check_file
from tests.support.lessons import GUIDE_FENCE, problems_in
from tests.support.scripts import GUIDE

FACT = '[81]{fact="needs"}'


def found_in(text):
    """Lines count from the text's own first."""
    return [(key, line - 19) for key, line, _ in problems_in(GUIDE_FENCE + text)]


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        (f"```\n{GUIDE}```", "fence", 1),
        (f"```bela\ntitle: First\n{GUIDE}```", "fence", 1),
        (f"```yaml\n{GUIDE}```", "fence", 1),
        ("```\nigra: bela; djelitelj: W\n```", "fence", 1),
        ("```\ntrick 4: S KS; E 9S; N 8S; W QS\n```", "fence", 1),
        (indent(GUIDE_FENCE, "    "), "indented", 1),
        (indent("```deal file=a.deal\n```", "\t"), "indented", 1),
        (f"    Words.\n    {FACT}", "indented", 2),
        (f"````\nWords.\n{GUIDE_FENCE}````", "nested", 3),
        (f"~~~markdown\n{FACT}\n~~~", "nested", 2),
        (f"```text\nan aside\n\n{FACT}", "unclosed", 1),
        (f"```text\nan aside\n\n{GUIDE_FENCE}", "unclosed", 1),
        (f"```sh\nls\n\n{FACT}\n\n```sh\nls\n```", "unclosed", 1),
        ("Look: ```deal file=a.deal", "deal", 1),
        ("''' deal\ngame: bela\ndealer: W\n'''", "deal", 2),
        ("| a |\n|---|\n| game: bela |\n| contract: NS |", "deal", 3),
        ("contract: NS\nscore: NS 999, EW 62", "deal", 2),
        ("```\ngame: bela\nwhen: first\ncall: that suit\n```", "study-fence", 1),
        (f"| a |\n|---|\n| b | {FACT} |", "fact", 3),
        (f"[a](b.md '{FACT}')", "fact", 1),
        (f"[a]: b.md '{FACT}'", "fact", 1),
        (f"West`s side needs {FACT}, and East`s too.", "code", 1),
        ('[81]{facr="needs"}', "misspelt", 1),
        ('[81]{data-fact="needs"}', "misspelt", 1),
        ('[81]{činjenica="needs"}', "misspelt", 1),
        ("[81]{trick 4 points}", "misspelt", 1),
        ('[81] {.big fact="needs"}', "misspelt", 1),
        *((f"Play {card} now.", "card", 1) for card in (":AX:", ":1S:", ":11h:", ":TS:", ":10♠:", ":SA:", ":ZH:")),
    ],
)
def test_what_only_looks_checked_gets_a_warning(text, key, line):
    assert found_in(text) == [(f"unchecked.{key}", line)]


@pytest.mark.parametrize(
    "text",
    [
        f"```text\n{GUIDE}{FACT}\n```",
        f"````text\n{GUIDE_FENCE}````",
        f"<!--\n{GUIDE_FENCE}{FACT}\n-->",
        '```python\ngame: str = "bela"\ndealer: str\n```',
        "```\ngame: chess\ndealer: nobody\n```",
        "```yaml\ngame: bela\nplayers: 4\n```",
        "```python\nshow({fact: 1}, fact='needs')\n```",
        "```text\nAn unclosed fence with nothing to check.",
        "Begin with `` ```deal ``, or with ```deal and then a script.",
        "Trick 4: West wins. Game: Bela.",
        '[a word]{lang="hr"}, [a title]{title="points"}, [a font]{face="serif"} and {a, b}.',
        "At 10:30:00, 00:1A:2B or a::B2::c. :tv: :us: :+1: :100: :OK: :ah: Note:AH: too.",
    ],
)
def test_ordinary_prose_and_code_raise_nothing(text):
    assert found_in(text) == []


@pytest.mark.parametrize("mark", ["\u200f", "\ufeff", "\u00a0", "\u2067\u00a0"])
def test_a_fence_is_read_after_an_invisible_mark(mark):
    text = f"{mark}```deal\n{GUIDE.replace('W 10S', 'W QS')}{mark}```{mark}\n\nWords.\n"
    assert problems_in(text) == [("must-beat", 12, "QS")]


def test_a_warning_is_no_sign_that_anything_was_checked(tmp_path):
    (tmp_path / "a.md").write_text(f"```\n{GUIDE}```")
    assert [problem.code for problem in check_file(tmp_path / "a.md").problems] == ["unchecked", "nothing-to-check"]
