"""Going out at once, a match of so many deals, and tables without declarations or bela."""

from random import Random

import pytest

import replay
from replay.core.deal import Phase
from replay.core.dealing import pick, shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Play
from replay.core.versions import resolve
from tests.support.commands import replay as run
from tests.support.playing import ask, played_out
from tests.support.scripts import GUIDE_HANDS, GUIDE_PLAY, code_of, score_of, verified

AT_ONCE = "game: bela\nrule going-out: at-once\n"


def guide(before, tricks, headers=AT_ONCE):
    """The guide's deal, in which NS take 30, 17 and 18 from the first three tricks, and EW all the others."""
    play = "".join(GUIDE_PLAY.splitlines(keepends=True)[:tricks])
    return f"{headers}before: {before}\ndealer: W\n{GUIDE_HANDS}bids: S hearts\n{play}"


def test_the_deal_ends_with_the_trick_that_reaches_the_target():
    assert score_of(guide("NS 936, EW 800", 3) + "winner: NS\n") == {"NS": 65, "EW": 0}
    assert code_of(guide("NS 935, EW 800", 3)) == "incomplete"
    assert code_of(guide("NS 936, EW 800", 4)) == "match-over"


def test_without_going_out_the_callers_fall_as_ever():
    assert score_of(guide("NS 900, EW 850", 8) + "winner: EW\n") == {"NS": 0, "EW": 162}


def test_nobody_falls_when_the_last_trick_takes_a_side_out():
    assert score_of(guide("NS 900, EW 904", 8) + "winner: EW\n") == {"NS": 65, "EW": 97}


def test_declarations_count_only_with_a_trick():
    script = guide("NS 0, EW 990", 4).replace("trick 1:", "W declares QS KS AS\ntrick 1:")
    swapped = script.replace("JS KS", "JS 10S").replace("10S QS AS", "KS QS AS").replace("S KS; E", "S JS; E")
    assert score_of(swapped.replace("W 10S", "W QS")) == {"NS": 65, "EW": 25}


def test_bela_takes_a_side_out_in_the_middle_of_a_trick():
    hands = "S: AH KH QH 7H 8H 9H 10H AC\nE: JH 7D 8D 9D 10D JD QD 7C\nN: KD AD 8C 9C 10C JC QC KC\n"
    script = f"{AT_ONCE}before: NS 970, EW 0\ndealer: W\n{hands}bids: S hearts\n"
    script += "trick 1: S AC; E 7C; N 8C; W 7S\ntrick 2: S KH bela\n"
    assert score_of(script) == {"NS": 31, "EW": 0}
    assert "go out" in replay.render(script)


@pytest.mark.parametrize(
    ("before", "record", "score"),
    [
        ("NS 990, EW 0", "points: NS 40, EW 122\nwinner: NS", (40, 122)),
        ("NS 990, EW 0", "points: NS 30, EW 0\nwinner: NS", (30, 0)),
        ("NS 990, EW 950", "points: NS 40, EW 122\nwinner: NS", (40, 122)),
        ("NS 990, EW 950", "points: NS 40, EW 122\nwinner: EW", (40, 122)),
        ("NS 900, EW 850", "points: NS 40, EW 122\nwinner: EW", (0, 162)),
        ("NS 800, EW 0", "points: NS 162\nwinner: NS", (252, 0)),
    ],
)
def test_a_record_of_the_score_alone(before, record, score):
    assert verified(f"{AT_ONCE}before: {before}\ncontract: NS\n{record}\n").records[0].deal.score == score


def test_such_a_record_is_refused_where_it_leaves_the_winner_open_or_points_out():
    assert code_of(f"{AT_ONCE}before: NS 990, EW 950\ncontract: NS\npoints: NS 40, EW 122\n") == "incomplete"
    assert code_of(f"{AT_ONCE}before: NS 900, EW 0\ncontract: NS\npoints: NS 30, EW 0\n") == "wrong-claim"


@pytest.mark.parametrize("game", ["bela", "bela-three", "bela-two"])
def test_random_deals_end_as_soon_as_plain_counting_says(game):
    rules, rng = resolve(game, (("going-out", "at-once"), ("declarations", "no"), ("bela", "no"))), Random(1)
    for _ in range(40):
        before = [rules.target - 1 - int(rng.random() * 90) for _ in rules.table.columns]
        deal = new_deal(rules, shuffled_setup(rules, rng, totals=before))
        totals = before
        while deal.phase is not Phase.OVER:
            assert max(totals) < rules.target
            deal.make(deal.turn, pick(rng, list(deal.moves())))
            taken = zip(before, deal.points_by(deal.columns), deal.tricks_by(deal.columns), strict=True)
            totals = [total + (points if tricks else 0) for total, points, tricks in taken]
        assert not any(type(move) is Play and move.announces for _, move in deal.log)
        if not deal.cardplay.over:
            assert [total + points for total, points in zip(before, deal.score, strict=True)] == totals
            assert deal.winners(totals) == (totals.index(max(totals)),)


def test_a_match_of_so_many_deals_plays_on_from_equal_totals():
    deals = "".join(f"deal {n}:\ncontract: {side}\npoints: {side} 100\n" for n, side in enumerate(["NS", "EW"], 1))
    script = f"game: bela\nrule deals: 2\n{deals}winner: none\ndeal 3:\ncontract: EW\npoints: EW 90\nwinner: EW\n"
    assert "The match was for 2 deals." in replay.render(script)
    assert code_of("game: bela\nrule deals: 2\nbefore: NS 200, EW 124\ndeal 3:\nagreed: NS 1\n") == "match-over"


def test_a_deal_that_is_thrown_in_is_not_one_of_them():
    script = "game: bid-euchre\nrule deals: 1\ndeal 1:\nbids: all pass\nwinner: none\n"
    verified(f"{script}deal 1:\ncontract: NS 6\ntaken: NS 5\nwinner: EW\n")


def test_what_a_table_does_not_play_is_a_false_declaration():
    played = guide("NS 0, EW 0", 8, "game: bela\nrule bela: no\nrule zvanja: ne\n")
    assert code_of(played.replace("W QH", "W QH bela")) == "false-declaration"
    assert code_of(played.replace("trick 1:", "N declares 8C 9C JC\ntrick 1:")) == "false-declaration"
    assert code_of("game: bela\nrule declarations: no\ncontract: NS\npoints: NS 90\ndeclared: NS 50\n") == "wrong-claim"
    assert score_of("game: bela\nrule declarations: no\ncontract: NS\ndeclared: NS 1001\n")["NS"] == 1001


@pytest.mark.parametrize(("value", "worth"), [("yes", 20), ("40", 40), ("0", 0)])
def test_bela_may_have_another_worth(value, worth):
    played = guide("NS 0, EW 0", 8, f"game: bela\nrule bela: {value}\n")
    assert score_of(played.replace("W QH", "W QH bela")) == {"NS": 0, "EW": 162 + worth}


def test_no_card_is_judged_by_its_points_in_a_race():
    assert code_of(guide("NS 936, EW 800", 3).replace("S JH", "S JH!")) == "unsettled"
    assert code_of(guide("NS 936, EW 800", 3).replace("S JH", "S JH sound")) == "unsettled"
    for options in ((), ("--as", "S")):
        assert "may go out" in run("analyze", "-", *options, stdin=guide("NS 936, EW 800", 3)).stdout
    verified(guide("NS 0, EW 0", 8).replace("S JS", "S JS!"))


def test_a_match_in_play_ends_in_the_middle_of_a_deal():
    script = f"{AT_ONCE}rule target: 200\nbefore: NS 190, EW 190\ndeal 3:\ndealer: W\n{GUIDE_HANDS}stop\n"
    *_, last = played_out(ask("take-up", script=script, seat=2), Random(1), "strong")
    assert last["result"]["match"] is not None
    assert len(verified(last["script"]).records[0].deal.tricks) < 8
