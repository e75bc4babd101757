"""Side lines, on the guide's deal: as played the callers fall with 65, and a spade lead makes 84 against best play."""

import pytest

from replay.core.limits import SIDE_LINE_DEPTH
from replay.verify import Question, Remark
from tests.support.scripts import GUIDE, GUIDE_HANDS, errors, score_of, verdict_of, verified

SPADE = "S JS; E 9S; N 8S; W AS; won by W 13"
SHEET = "game: bid-euchre\ndealer: W\n{}\ncontract: S 7 spades\ntaken: NS 5, EW 7\nscore: NS -7\n"


def with_line(line, before="S JH;", script=GUIDE):
    return script.replace(before, f"{line}; {before}", 1)


def keys(script):
    return [problem.fault.key for problem in verdict_of(script).problems]


def test_the_solver_finishes_a_line_and_the_deal_goes_on_as_played():
    script = with_line(f"what if spade: {SPADE}; best play; points: NS 84; result: made; total: NS 84; end")
    (record,) = verified(script + "total: NS 0, EW 162").records
    (line,) = record.lines
    assert (line.name, line.fork, line.solved_from, line.checked) == ("spade", 1, 5, "full")
    assert record.deal.log == verified(GUIDE).records[0].deal.log


def test_a_line_may_end_anywhere_and_hold_others():
    line = "what if a: S JS; what if b: E 7S; end; E 9S; what if: end; N 8S; W AS; trick 2: W AD; stop; end"
    (record,) = verified(with_line(line)).records
    found = [(line.name, line.fork, len(line.deal.log)) for line in record.walk()]
    assert found == [(None, 0, 33), ("a", 1, 6), ("b", 2, 3), (None, 3, 3)]


def test_notes_and_questions_stay_in_their_line():
    line = "what if:\n> Why not?\nask: legal; S JS\n> Low.\nend\n> Back.\nask: legal"
    (record,) = verified(with_line(line)).records
    asked = Question(1, "legal", {})
    assert record.lines[0].asides == [Remark(1, "turn", {"en": "Why not?"}), asked, Remark(2, "move", {"en": "Low."})]
    assert record.asides == [Remark(1, "turn", {"en": "Back."}), asked]


@pytest.mark.parametrize(
    ("line", "before"),
    [
        ("what if: S pass; E diamonds; trick 1: S JS; end", "S hearts"),
        ("what if: bids: S spades; trick 1: S JS; end", "bids:"),
        ("what if: contract: S spades; trick 1: S JS; end", "bids:"),
        ("what if: W AS; won by W 15; trick 5: W AD; end", "W 10S"),
        ("what if: trick 2: S JS; end", "trick 2:"),
        ("what if: S JS!; end", "S JH;"),
    ],
)
def test_a_line_begins_wherever_it_stands(line, before):
    assert score_of(with_line(line, before)) == {"NS": 0, "EW": 162}


@pytest.mark.parametrize(
    "line", ["contract: N 5 hearts; taken: NS 6, EW 6", "bids: N 5 hearts; all pass; taken: NS 6, EW 6"]
)
def test_a_line_above_the_contract_may_choose_another(line):
    assert score_of(SHEET.format(f"what if: {line}; score: NS 6; end"))["NS"] == -7


def test_a_line_has_no_part_in_working_out_the_hands_or_the_dealer():
    bare = GUIDE.replace(GUIDE_HANDS, "").replace("dealer: W\n", "").replace("bids: S hearts", "contract: S hearts")
    script = with_line(f"what if: not N 8S because out-of-turn; {SPADE}; trick 2: W AD; end", script=bare)
    assert verified(script).records[0].deal.setup == verified(GUIDE).records[0].deal.setup


def test_a_line_that_would_win_the_match_does_not_end_it():
    script = with_line("what if: S JS; best play; winner: NS; end") + "winner: none"
    assert verified(script.replace("dealer", "before: NS 990\ndealer")).records[0].winners == ()


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("what if: S JS; E KD; end", "follow-suit"),
        ("what if: S JS; best play; points: NS 85; end", "wrong-claim.points"),
        ("what if: S JH!; end", "wrong-claim.not-best-points"),
        ("what if: S JS; points: NS 0; end", "incomplete.play"),
        ("what if: S JS", "incomplete.side-line"),
        ("what if: S JS; deal 2:", "incomplete.side-line"),
        ("what if: S JS; best play; points: NS 84", "incomplete.side-line"),
        ("end", "misplaced.end"),
        ("what if: best play; best play; end", "misplaced.no-card-due"),
        ("what if: dealer: N; end", "misplaced.in-side-line"),
        ("what if: contract: S spades; end", "misplaced.side-contract"),
        ("what if: stop; S JS; end", "misplaced.after-stop"),
        ("what if a: end; what if A: end", "repeated.side-line"),
        ("what if South leads: S JS; end", "bad-name.side-line"),
        (f"what if {'a' * 41}: end", "limit.name"),
        ("what if: " * (SIDE_LINE_DEPTH + 1) + "S JS" + "; end" * (SIDE_LINE_DEPTH + 1), "limit.side-lines"),
    ],
)
def test_a_fault_in_a_line_is_one_clear_error(line, key):
    assert [found.removesuffix(".trump") for found in keys(with_line(line))] == [key]


def test_an_unclosed_line_is_blamed_where_it_opens():
    assert errors(with_line("what if: what if:\nend\nS JS")) == [("incomplete", 8)]


def test_lines_may_stand_as_deep_as_the_manual_says():
    (record,) = verified(with_line("what if: " * 8 + "S JS" + "; end" * 8)).records
    assert len(list(record.walk())) == 9


@pytest.mark.parametrize(
    ("script", "key"),
    [
        (GUIDE + "what if: end", "misplaced.side-line"),
        ("game: bela\ndealer: W\nbids: S hearts\nwhat if: trick 1: S JS; end\nstop", "incomplete.hands"),
        ("game: bela\nwhat if: bids: S hearts; end\nstop", "incomplete.dealer"),
        (SHEET.format("").replace("taken:", "what if: trick 1: S JS; end\ntaken:"), "misplaced.taken"),
    ],
)
def test_what_cannot_be_checked_is_refused(script, key):
    assert keys(script) == [key]


@pytest.mark.parametrize(
    "line",
    [
        "što ako zelena: Jug dečko zelena; najbolja igra; bodovi: NS 84; kraj",
        "اگر پیک: جنوب سرباز پیک; بهترین بازی; points: NS ۸۴; پایان",
    ],
)
def test_a_line_in_croatian_or_persian(line):
    assert verified(with_line(line)).records[0].lines[0].checked == "full"


@pytest.mark.parametrize("first", ["What", "What-If", "اگر"])
def test_players_may_be_called_by_the_new_words(first):
    opening = "what if" if first != "What-If" else "što ako"
    script = f"""game: bela
players: {first}, End, Best, Play
contract: {first} hearts; lead: End
{first}: 7H; End: 8H; Best: 9H; Play: 10H
trick 1: {opening}: End 8H; best play; end
End 8H; Best 9H; Play 10H; {first} 7H; won by Best"""
    assert len(verified(script).records[0].lines[0].deal.tricks) == 1


def test_the_solver_finishes_the_main_line_too():
    script = f"game: bela\ndealer: W\n{GUIDE_HANDS}bids: S hearts\ntrick 1: {SPADE}\nbest play\npoints: NS 84\n"
    assert verified(script).records[0].checked == "full"
