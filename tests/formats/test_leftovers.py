import pytest

from replay.formats.leftovers import leftovers, likeness_of
from replay.notation.excerpt import Original


@pytest.mark.parametrize(
    ("line", "likeness"),
    [
        ("game: bela", "deal"),
        ("trick 1: S KS; E 9S", "deal"),
        ("led the jack of hearts", "card"),
        ("as srce", "card"),
        ("AS", "card"),
        ("♥K", "card"),
        ("۱۲", "figure"),
        ("as good as ever", None),
        ("game: chess", None),
    ],
)
def test_what_a_line_could_be(line, likeness):
    assert likeness_of(line) == likeness


def test_each_deal_that_is_not_claimed_is_warned_of_once():
    script = "game: bela\nlead: S\n\n> A note.\ntrick 1: S KS; E 9S\n"
    page = Original(f"KS won 14.\n{script * 3}").whole
    claimed = page.cut(len(page.text) - len(script))
    assert [it.place[:3] for it in leftovers(page, [claimed])] == [(2, 1, 10), (7, 1, 10)]
