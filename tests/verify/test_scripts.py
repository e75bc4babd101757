import pytest

from replay.verify import Judgement, Mistake, Question, Remark, verify
from tests.support.scripts import GUIDE, GUIDE_HANDS, code_of, errors, score_of, verdict_of, verified

SHEET = "game: back-alley\ndealer: W\ncards: 5\nbids: N 2; all pass\n"
ENDING = "game: bela\ncontract: S hearts\nlead: W\ntrick 1: AS JS KD 9C\ntrick 2: QS QC KC JC\n"


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "word"),
    [
        ("game: bela\n", "", "missing-header", 1, "dealer: W"),
        ("dealer: W", "dealer: W; dealer: W", "repeated", 2, "dealer: W"),
        ("dealer: W", "dealer: P1", "unknown-seat", 2, "P1"),
        ("dealer: W", "dealer: S", "out-of-turn", 7, "S"),
        ("dealer: W", "turned: 7H", "not-in-game", 2, "turned: 7H"),
        ("S: 9H", "S: 6H", "not-in-pack", 3, "6H"),
        ("E: 7D", "E: 9H", "duplicate-card", 4, "9H"),
        ("E: 7D 9D", "E: 7D", "hand-size", 4, "E: 7D 10D KD 10C KC 7S 9S"),
        ("bids: S hearts", "bids: S hearts; contract: S hearts", "misplaced", 7, "contract: S hearts"),
        ("trick 2:", "trick 3:", "trick-number", 9, "3"),
        ("trick 2:", "", "trick-number", 9, "S 9H"),
        ("; W 8H", "", "incomplete", 9, "trick 2:"),
        ("S 9H;", "S JH;", "not-in-hand", 9, "JH"),
        ("W 10S", "W QS", "must-beat", 11, "QS"),
        ("W 10S", "W 10S; score: NS 0", "misplaced", 11, "score: NS 0"),
        ("W 10S", "W 10S; stop", "misplaced", 12, "trick 5:"),
        ("W 10S", "W 10S; rule target: 501", "misplaced", 11, "rule target: 501"),
        ("score:", "trick 9: W 7H; score:", "deal-over", 16, "trick 9:"),
        ("W 10S", "W 10S; won by S", "wrong-claim", 11, "S"),
        ("W 10S", "W 10S; won by W 15", "wrong-claim", 11, "15"),
        ("W 10S", "legal: AS; W 10S", "wrong-claim", 11, "AS"),
        ("W 10S", "not W AS; W 10S", "wrong-claim", 11, "AS"),
        ("W 10S", "not W QS because follow-suit; W 10S", "wrong-claim", 11, "follow-suit"),
        ("W 10S", "ask: winner; W 10S", "incomplete", 11, "ask: winner"),
        ("S JH;", "S JH!;", "wrong-claim", 8, "JH"),
        ("EW 162", "EW 97", "wrong-claim", 16, "97"),
        ("EW 162", "EW 162; ask: legal", "misplaced", 16, "ask: legal"),
    ],
)
def test_a_fault_has_its_code_and_points_at_its_word(old, new, code, line, word):
    ((fault, place),) = verdict_of(GUIDE.replace(old, new, 1)).problems
    assert (fault.code, place.line, place.source[place.column - 1 :][: place.width]) == (code, line, word)


def test_a_file_cut_off_at_any_word_before_its_last_card_does_not_pass():
    words = GUIDE.partition("; N JC")[0].split(" ")
    assert not any(verdict_of(" ".join(words[:count])).ok for count in range(len(words) + 1))


def test_all_false_claims_are_reported_up_to_the_first_illegal_move():
    script = GUIDE.replace("W 8H", "W 8H; won by N").replace("W QH", "W QH; won by S 1").replace("W 10S", "W QS")
    assert errors(script.replace("EW 162", "EW 1")) == [("wrong-claim", 8), ("wrong-claim", 9), ("must-beat", 11)]


def test_syntax_errors_are_all_reported_and_nothing_else_is():
    script = GUIDE.replace("S JH", "S XJH").replace("W 10S", "W QS").replace("N JC", "N 1C")
    assert errors(script) == [("syntax", 8), ("syntax", 15)]


@pytest.mark.parametrize(
    ("script", "checked"),
    [
        (GUIDE, "full"),
        (f"{SHEET}taken: NS 2, EW 3", "score-only"),
        ("game: bid-euchre\nbids: all pass", "thrown-in"),
        ("game: back-alley-spade-deuce\ncards: 7\nresult: thrown in", "thrown-in"),
        (ENDING, "ending"),
        (f"{SHEET}stop", "partial"),
    ],
)
def test_a_deal_says_how_fully_it_was_checked(script, checked):
    assert verified(script).records[0].checked == checked


class TestWhatMayBeLeftOut:
    @pytest.mark.parametrize("left_out", ["dealer: W\n", GUIDE_HANDS, GUIDE_HANDS.splitlines()[1]])
    def test_the_dealer_and_the_hands(self, left_out):
        assert verified(GUIDE.replace(left_out, "")).records[0].deal.setup == verified(GUIDE).records[0].deal.setup

    def test_the_dealer_where_a_counter_example_shows_who_calls_first(self):
        assert errors("game: bid-euchre-indiana\nbids: not S pass because must-bid; stop") == []

    @pytest.mark.parametrize("rest", ["", "bids: pass; stop", "bids: hearts", "bids: not 4 hearts; stop", GUIDE_HANDS])
    def test_no_message_names_a_player_whose_turn_is_only_a_guess(self, rest):
        (problem,) = verdict_of(f"game: bela\n{rest}").problems
        assert (problem.fault.code, problem.fault.facts) == ("incomplete", {})

    def test_not_hands_that_the_play_leaves_open(self):
        assert code_of(GUIDE.replace(GUIDE_HANDS, "").partition("trick 8")[0] + "stop") == "incomplete"

    def test_hands_from_the_play_are_still_held_to_the_rules(self):
        revoke = ENDING.replace("KD 9C", "KD JC").replace("KC JC", "KC 7S")
        assert errors(revoke) == [("follow-suit", 4)]

    def test_a_card_played_twice_is_found_without_hands(self):
        assert errors(ENDING.replace("KC JC", "KC JS")) == [("duplicate-card", 5)]

    def test_not_the_size_of_a_score_only_deal_where_it_varies(self):
        assert code_of(SHEET.replace("cards: 5\n", "") + "taken: NS 2, EW 3") == "incomplete"

    def test_a_size_that_rests_on_the_play_alone_is_a_warning(self):
        verdict = verdict_of("game: back-alley\nturned: 9H\nbids: N board; all pass\ntrick 1: AC 2C 3C 4C")
        assert verdict.ok
        assert [problem.fault.code for problem in verdict.problems] == ["size-assumed"]


class TestScoreOnly:
    def test_the_tricks_add_up_to_the_hand_size(self):
        assert code_of(f"{SHEET}taken: N 2, E 2") == "hand-size"

    def test_tricks_go_by_side_only_where_only_sides_score(self):
        assert code_of(SHEET.replace("back-alley", "back-alley-spade-deuce") + "taken: NS 2, EW 3") == "unknown-seat"

    def test_a_partner_sitting_out_takes_none(self):
        assert code_of("game: bid-euchre-barrie\ncontract: N moon hearts\ntaken: N 7, S 1") == "out-of-turn"

    def test_any_member_stands_for_the_team(self):
        six = "game: back-alley-six\ncards: 4\nbids: P1 2; all pass\ntaken: P1+P3+P5 3, P2 1\nscore: P3 11, P6 1"
        assert score_of(six) == {"P1+P3+P5": 11, "P2+P4+P6": 1}


def test_an_ending_has_tricks_and_points_but_no_score():
    assert errors(f"{ENDING}tricks: EW 2; points: EW 39") == []
    assert code_of(f"{ENDING}score: EW 39") == "wrong-claim"


def test_deals_are_numbered_in_order():
    first = f"deal 9:\n{SHEET}taken: NS 2, EW 3\n"
    assert errors(f"{first}deal 10:\nstop") == []
    assert errors(f"{first}deal 11:\nstop") == [("deal-number", 7)]


class TestJudgements:
    def test_the_lead_of_the_guides_deal_is_a_mistake_and_the_jack_of_spades_is_best(self):
        assert errors(GUIDE.replace("S JH;", "S JH?;")) == []
        assert errors(GUIDE.partition("trick 1")[0] + "trick 1: S JS!; stop") == []

    def test_one_past_the_budget_is_an_error(self):
        (problem,) = verify(verdict_of(GUIDE.replace("S JH;", "S JH?;")).script, budget=10).problems
        assert problem.fault.code == "unsettled"

    def test_one_among_three_sides_is_an_error(self):
        three = "game: bid-euchre-cutthroat\ncontract: P1 3 hearts\nlead: P1\ntrick 1: ask: best; AS KS QS"
        assert code_of(three) == "unsettled"


def test_a_note_belongs_to_the_statement_before_it():
    teaching = "ask: legal\n> Which?\nnot QS\n> [hr] Ne.\n> No.\n>\n> Really.\nW 10S?\n> Card.\nwon by W\n> Trick."
    script = GUIDE.replace("dealer: W", "> Intro; # all text\ndealer: W\n> Deal.").replace("W 10S", teaching)
    verdict = verdict_of(f"{script}> Result.")
    assert verdict.notes == {"en": "Intro; # all text"}
    asides = [aside for aside in verdict.records[0].asides if type(aside) is not Judgement]
    assert [(type(aside), aside.position, aside.notes) for aside in asides] == [
        (Remark, 0, {"en": "Deal."}),
        (Question, 16, {"en": "Which?"}),
        (Mistake, 16, {"hr": "Ne.", "en": "No.\n\nReally."}),
        (Remark, 17, {"en": "Card."}),
        (Remark, 17, {"en": "Trick."}),
        (Remark, 33, {"en": "Result."}),
    ]
    assert [aside.on for aside in asides if type(aside) is Remark] == ["deal", "move", "trick", "result"]
