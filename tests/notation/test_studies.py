import pytest

from replay.notation.source import split_texts
from replay.verify.study_check import read_studies
from tests.support.studies import study_of

PLAY = "game: bela\nplay: side A\n"


def problems(text):
    verdicts = read_studies(split_texts(text), ())
    found = [problem for verdict in verdicts for problem in verdict.problems]
    return [(fault.key, place.line, place.source[place.column - 1 :][: place.width]) for fault, place in found]


@pytest.mark.parametrize(
    "spellings",
    [
        ("has side A", "has a side ace", "holds an ace not trump", "ima sporednog asa", "has 1+ side aces"),
        ("has trump", "has a trump", "has any trumps", "دارای حکم"),
        ("lacks trump 9 or J", "has no trump J/9", "nema aduta dečka ili devetku"),
        ("has 10-A", "has A-10", "has 10 or J or Q or K or A"),
        ("caller's partner", "Bidder’s partner.", "zvačev partner  # who didn't call"),
        ("trick 3", "trick three", "trick 3-3"),
    ],
)
def test_spellings_that_mean_the_same(spellings):
    def meaning(words):
        (condition,) = study_of(f"{PLAY}when: {words}").study.conditions
        return condition._replace(kind=frozenset(condition.kind.traits))

    assert len(set(map(meaning, spellings))) == 1


@pytest.mark.parametrize(
    ("words", "least", "ranks"),
    [("has 10", 1, (8,)), ("has 2 10", 2, (8,)), ("has 3 trumps", 3, ()), ("9 out", 1, (7,))],
)
def test_a_number_is_a_rank_unless_a_card_follows_it(words, least, ranks):
    (condition,) = study_of(f"{PLAY}when: {words}").study.conditions
    assert (condition.least, condition.kind.traits[0].values) == (least, ranks)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{PLAY}when: defender; leeding", ("syntax.study-word", 3, "leeding")),
        (f"{PLAY}when: partner sleeps", ("syntax.study-word", 3, "sleeps")),
        (f"{PLAY}when: defender leading", ("syntax.study-word", 3, "leading")),
        (f"{PLAY}when: has", ("syntax.study-cut-short", 3, "")),
        (f"{PLAY}when: lacks 2 trumps", ("syntax.lacks-number", 3, "2")),
        (f"{PLAY}instead of: lowest tramp", ("syntax.study-word", 3, "tramp")),
        (f"{PLAY}insted of: trump", ("syntax.study-word", 3, "insted")),
        (f"{PLAY}call: that suit", ("repeated.study", 3, "call")),
        (f"{PLAY}dealer: W", ("misplaced.in-study", 3, "dealer: W")),
        (f"{PLAY}cards: 5", ("hand-size.study", 3, "5")),
        (f"{PLAY}expect: no gain", ("incomplete.study-line", 3, "no gain")),
        ("game: bela\nwhen: defender", ("incomplete.study", 1, "game: bela")),
        ("game: bela\ncall: pass", ("incomplete.study-line", 2, "pass")),
        ("game: back-alley\ncall: count + 1", ("incomplete.study-line", 2, "count + 1")),
        ("play: side A", ("missing-header", 1, "side A")),
        ("game: poker\nplay: side A", ("unknown-game", 1, "poker")),
    ],
)
def test_a_mistake_is_an_error_at_its_place(text, expected):
    assert problems(text) == [expected]


def test_a_later_study_keeps_the_table_and_the_count_but_no_condition():
    text = "game: back-alley\ncards: 8\ncount: joker\nwhen: last\ncall: count\n---\ncall: count - 1\n"
    first, second = read_studies(split_texts(text), ())
    assert (second.shuffles, second.study.counted) == (first.shuffles, first.study.counted)
    assert second.study.conditions == ()
    alone = study_of(second.text_by_itself)
    assert (alone.study, alone.shuffles) == (second.study, second.shuffles)
