from itertools import accumulate
from random import Random

import pytest

from replay.analysis.players import generate
from replay.analysis.solver import PAGE_BUDGET, Solver, solvable, values_at, values_of
from replay.core.cards import CARD_BY_NAME, CARD_NAMES, Strain, gather, spread
from replay.core.dealing import pick, shuffled_setup
from replay.core.duties import EVERYONE, NOBODY
from replay.core.play import Cardplay
from replay.core.versions import resolve
from tests.support.bridge import NO_TRUMP, SPADES, bridge_deal, dds_board, dds_values
from tests.support.exhaustive import after, ending, result, two_sided_tables, worths
from tests.support.guide import guide_deal

TABLES = two_sided_tables()


@pytest.mark.sweep
@pytest.mark.parametrize("table", TABLES)
def test_it_agrees_with_exhaustive_search_at_every_move_of_small_endings(table):
    rng = Random(table)
    for _ in range(20 if table.startswith("bela") else 4):
        play, solver = ending(TABLES[table], rng), Solver()
        while not play.over:
            values, expected = solver.values(play), worths(play)
            assert {card: values.worth(card) for card in values} == expected
            end = play
            for card in solver.best_line(play):
                assert end.legal() >> card & 1
                end = after(end, card)
            assert end.over
            assert result(end, play.sides.side_of[play.turn]) == max(expected.values())
            play.play(pick(rng, list(expected)))


@pytest.mark.parametrize("ranking", [NO_TRUMP, SPADES], ids=["no-trump", "spades"])
def test_it_agrees_with_dds_on_every_lead(ranking):
    pytest.importorskip("endplay")
    for seed, size in enumerate([*range(4, 11)] * 6 + [13]):
        play = bridge_deal(seed, size, ranking)
        assert Solver().values(play) == dds_values(dds_board(play))


@pytest.mark.parametrize("table", TABLES)
def test_every_game_has_what_the_kernel_takes_for_granted(table):
    """A plain suit may always be led, and a player who can follow suit must."""
    rules = TABLES[table]
    ranking = rules.ranking(rules.strains[0])
    for suit in ranking.suits:
        cards, led = gather(suit), suit[len(suit) // 2]
        assert ranking.is_trump(led) or rules.duties.leads(cards | ranking.trumps, ranking, 0, NOBODY) & cards == cards
        for winning in led, *spread(ranking.beaters[led]):
            assert cards in accumulate(rules.duties.tiers(ranking, led, winning, False))


def test_the_leads_of_the_guides_deal():
    values = {CARD_NAMES[card]: value for card, value in values_of(guide_deal(), PAGE_BUDGET)[0].items()}
    assert (values["JS"], values["KS"], values["JH"]) == (84, 82, 65)
    assert max(values.values()) == 84


def test_a_small_budget_leaves_the_first_moves_unknown_and_the_rest_exact():
    calls = []
    exact, found = (
        values_of(deal := guide_deal()),
        values_at(deal, deal.cards_played(), 500, lambda: calls.append(None)),
    )
    partial = [found[moment] for moment in deal.cards_played()]
    unknown = partial.count(None)
    assert 0 < unknown < 32 == len(calls)
    assert partial == [None] * unknown + exact[unknown:]


def test_no_line_is_given_past_the_budget():
    assert Solver(10).best_line(guide_deal(cards=0).play) is None


def test_a_stopped_deal_has_values_for_the_cards_played():
    (values,) = values_of(guide_deal(cards=1))
    assert values[CARD_BY_NAME["JH"]] == 65


def test_the_position_is_left_as_it_was():
    play = guide_deal(cards=13).play
    before = vars(play.copy())
    Solver().values(play)
    Solver().best_line(play)
    assert vars(play) == before


def test_three_sides_are_refused():
    rules = resolve("bid-euchre-cutthroat")
    hands = list(shuffled_setup(rules, Random(1)).hands)
    assert not solvable(generate(rules, 1))
    with pytest.raises(ValueError, match="two sides"):
        Solver().values(Cardplay(rules, rules.table.columns, rules.ranking(Strain.HEARTS), hands, 7, 0, EVERYONE))


def test_more_than_64_cards_are_unsolved_and_64_are_not():
    rules = resolve("bid-euchre", (("copies", "3"), ("hand", "17")))
    ranking = rules.ranking(Strain.NO_TRUMP)
    # Each hand is one suit, so the leader takes every trick.
    hands = [gather((suit * 3)[:17]) for suit in ranking.suits]
    play = Cardplay(rules, rules.table.columns, ranking, hands, 17, 0, EVERYONE)
    assert Solver().values(play) is None
    for _ in range(4):
        play.play(spread(play.legal())[0])
    assert set(Solver().values(play).values()) == {17}


def test_one_solver_serves_different_lines_of_one_deal():
    first, solver = guide_deal(cards=12).play, Solver()
    for lead in spread(first.legal()):
        play = after(first, lead)
        while play.trick:
            play.play(spread(play.legal())[0])
        assert solver.values(play) == Solver().values(play)
