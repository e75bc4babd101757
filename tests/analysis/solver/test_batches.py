import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from replay.analysis.solver import Worth, worth_of_cards, worth_of_position
from replay.core.cards import gather, spread
from replay.core.workers import shared_out
from tests.support.exhaustive import ending, two_sided_tables, worths
from tests.support.guide import guide_deal

TABLES = two_sided_tables()


def layouts_of(play, count, rng, spare=()):
    """The same number of cards in each hand, drawn from those in the hands and the spare ones."""
    cards = [*spare, *(card for seat in play.playing for card in spread(play.hands[seat]))]
    for _ in range(count):
        drawn = iter(rng.sample(cards, len(cards)))
        sizes = (hand.bit_count() * (seat in play.playing) for seat, hand in enumerate(play.hands))
        yield tuple(gather(next(drawn) for _ in range(size)) for size in sizes)


@pytest.mark.parametrize("table", ["bela-4", "bela-three-3", "bela-two-2", "bid-euchre-4", "back-alley-4"])
def test_each_layout_is_worth_what_exhaustive_search_finds_from_here_on(table):
    rng = Random(table)
    for played in range(6):
        play = ending(TABLES[table], rng)
        dealt = {card for hand in play.hands for card in spread(hand)}
        spare = [card for suit in play.ranking.suits for card in suit if card not in dealt][::7]
        for _ in range(played):
            play.play(rng.choice(spread(play.legal())))
        layouts = list(layouts_of(play, 3, rng, spare))
        taken, expected = play.taken_by(play.sides.side_of[play.turn]), []
        for layout in layouts:
            play.hands = list(layout)
            expected.append({card: Worth(value - taken, sweep) for card, (value, sweep) in worths(play).items()})
        assert worth_of_cards(play, layouts) == expected
        assert worth_of_position(play, layouts) == [max(each.values()) for each in expected]


def solved(layouts):
    return worth_of_cards(guide_deal(cards=12).play, layouts, budget=700)


def test_an_answer_is_the_same_however_the_batch_is_split_or_shared_out():
    layouts = list(layouts_of(guide_deal(cards=12).play, 300, Random(1)))
    whole, parts = solved(layouts), [layouts[start : start + 43] for start in range(0, 300, 43)]
    assert 30 < whole.count(None) < 270
    assert solved(layouts[::-1]) == whole[::-1]
    with ThreadPoolExecutor(3) as threads:
        assert [answer for part in threads.map(solved, parts) for answer in part] == whole
    in_workers = shared_out(solved, parts, 2)
    assert [answer for part in in_workers for answer in part] == whole


def test_hands_of_the_wrong_sizes_are_refused():
    play = guide_deal(cards=0).play
    with pytest.raises(ValueError, match="whole number of tricks"):
        worth_of_cards(play, [(0, *play.hands[1:])])


ENDLESS = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
from replay.analysis.solver import worth_of_cards
from tests.support.bridge import bridge_deal
play = bridge_deal(0)
worth_of_cards(play, [play.hands], budget=1)
print(flush=True)
worth_of_cards(play, [bridge_deal(seed).hands for seed in range(50)] * 1000)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGINT to send")
def test_ctrl_c_ends_a_long_search():
    with subprocess.Popen([sys.executable, "-c", ENDLESS], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                child.wait(0.3)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=15)[1].endswith(b"KeyboardInterrupt\n")
        finally:
            child.kill()


def test_wasmtime_is_not_loaded_until_something_is_solved():
    program = (
        "import sys; from replay.analysis import solver; solver.kernel_digest(); sys.exit('wasmtime' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
