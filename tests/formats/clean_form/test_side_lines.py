from replay.formats.clean_form import format_texts
from replay.notation.source import split_texts
from tests.support.scripts import EXAMPLES, GUIDE_HANDS

OPENING = f"game: bela\ndealer: W\n{GUIDE_HANDS}bids: S hearts\n"


def formatted(text, *, fill=False):
    once = format_texts(split_texts(text), fill=fill).text
    assert format_texts(split_texts(once), fill=fill).text == once
    return once


def test_a_clean_script_with_side_lines_is_left_as_it_is():
    text = (EXAMPLES / "bela/what-if.deal").read_text(encoding="utf-8")
    assert formatted(text) == text


def test_a_side_line_is_indented_under_its_opening():
    written = "1.\n što ako Zelena:\nJS\n2. AD\n> On it.\nJD\n   > In it.\nnajbolja igra\nkraj\nJH\nkraj"
    assert formatted(written).splitlines() == [
        "trick 1:",
        "  what if Zelena:",
        "    JS",
        "    trick 2: AD",
        "    > On it.",
        "      JD",
        "      > In it.",
        "    best play",
        "  end",
        "  JH",
        "stop",
    ]


def test_each_line_is_filled_with_its_own_claims():
    written = """\
trick 1: S JH; E 7D; N 10H; W 8H
what if: trick 2: S JS; end
trick 2: S 9H; E 7S; N 7H
  what if: W KH; end
  W QH
stop
"""
    filled = written.replace("W 8H", "W 8H; won by S 30").replace("W KH", "W KH; won by S 18")
    assert formatted(OPENING + written, fill=True) == OPENING + filled.replace("W QH", "W QH\n  won by S 17")


def test_the_solvers_tricks_are_not_claimed_but_its_result_is():
    written = "trick 1:\n  what if: S JS; best play; end\nstop\n"
    claims = "".join(
        f"    {it}\n" for it in ("points: NS 84, EW 78", "needs: 82", "result: made", "score: NS 84, EW 78")
    )
    assert formatted(OPENING + written, fill=True) == OPENING + written.replace("; end", f"\n{claims}  end")
