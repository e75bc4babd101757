import pytest

from replay.core.problems import Place
from replay.formats.leftovers import leftovers, likeness_of
from replay.notation.excerpt import Original


def found(text, claimed=(), **options):
    problems = leftovers(Original(text).whole, claimed, **options)
    return [(it.fault.key.removeprefix("unchecked.left-"), *it.place[:3]) for it in problems]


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


def test_only_what_is_not_claimed_is_warned_of():
    text = "Friday\n1,KS,99\n,7,\n"
    assert found(text) == [("card", 2, 1, 7), ("figure", 3, 2, 1)]
    assert found(text, [Place(2, 1, 4, ""), Original(text).whole.cut(16, 17)]) == [("figure", 2, 6, 2)]


def test_in_prose_only_a_deal_counts_and_each_is_warned_of_once():
    script = "game: bela\nlead: S\n\ntrick 1: S KS; E 9S\n"
    assert found(f"KS won 14.\n{script}{script}", is_prose=True) == [("deal", 2, 1, 10), ("deal", 6, 1, 10)]
