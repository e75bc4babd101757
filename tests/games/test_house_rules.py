import pytest

from tests.support.scripts import errors


@pytest.mark.parametrize(
    ("game", "header", "code"),
    [
        ("bela", "rule boston: yes", "unknown-rule"),
        ("bela", "rule target: 0", "bad-rule"),
        ("bela", "rule target: many", "bad-rule"),
        ("bela", "rule direction: sideways", "bad-rule"),
        ("bela", "players: 3", "player-count"),
        ("bid-euchre", "rule hand: 13", "bad-rule"),
        ("bid-euchre", "rule min-bid: 13", "bad-rule"),
        ("bid-euchre", "rule ranks: A K Q 10 9 8", "bad-rule"),
        ("bid-euchre", "rule ranks: A K K J", "bad-rule"),
        ("bid-euchre", "rule lone-exchange: 2", "unknown-rule"),
        ("bid-euchre", "rule copies: 9", "limit"),
        ("bid-euchre", "players: 5", "bad-rule"),
        ("bid-euchre", "players: 999999999", "limit"),
        ("bid-euchre-racehorse", "players: 5", "player-count"),
        ("back-alley", "rule schedule: 14-1", "bad-rule"),
        ("back-alley", "rule schedule: 13x99999999999", "limit"),
        ("back-alley", "rule teams: 3", "unknown-rule"),
        ("back-alley-all", "rule partner-blooper: any", "unknown-rule"),
        ("back-alley-blind", "rule boards: independent", "unknown-rule"),
        ("back-alley-solo-26", "rule second-deuce: yes", "unknown-rule"),
    ],
)
def test_a_header_that_makes_no_game_is_refused_at_its_line(game, header, code):
    assert errors(f"game: {game}\ntitle: A deal\n{header}\nstop") == [(code, 3)]


def test_rules_that_contradict_each_other_are_refused():
    assert errors("game: back-alley\nrule schedule: 5-1\nrule boston: yes\nstop") == [("bad-rule", 3)]


def test_an_unknown_version_never_falls_back_to_the_standard_one():
    assert errors("game: bid-euchre-ohio\nstop") == [("unknown-game", 1)]
