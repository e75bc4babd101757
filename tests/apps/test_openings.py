import json

import pytest

from replay.analysis.players import generate
from replay.apps.play.hidden_hands import with_all_hands
from replay.core.cards import spread
from replay.core.versions import game_ids, resolve
from replay.core.view import view_of
from replay.site.builder import Builder
from replay.verify import Record
from tests.support.lessons import our_site, page, write_files
from tests.support.playing import ask
from tests.support.scripts import GUIDE, ROOT, verified


def built(tmp_path, script, options="", **files):
    files = {"index.md": page("Home", f"```deal {options}\n{script}```"), **files}
    return Builder(write_files(tmp_path, files), analysis=False).build().files


def steps_of(files):
    return json.loads(files["replay-assets/steps/en/index.json"])


@pytest.mark.slow
def test_every_step_of_our_lessons_leads_to_a_script_that_verifies_and_has_a_move_due():
    files = [json.loads(text) for name, text in our_site().items() if name.startswith("replay-assets/steps/en/")]
    assert len(files) > 20
    for file in files:
        positions = [verified(script).records[0].deal.positions() for script in file["scripts"]]
        for index, position, _ in filter(None, file["steps"].values()):
            assert any(positions[index][position].moves()) or positions[index][0].thrown_in


def test_a_step_leads_to_the_table_as_it_stands_there_in_the_seat_in_turn(tmp_path):
    script = (ROOT / "examples/bela/a-call-that-falls.deal").read_text("utf-8")
    deal, file = verified(script).records[0].deal, steps_of(built(tmp_path, script, "tricks=3-4"))
    first_card = list(deal.cards_played())[8]
    index, position, seat = file["steps"]["deal1-1"]
    assert (position, seat) == (first_card, deal.tricks[1].winner)
    reply = ask("take-up", script=file["scripts"][index], position=position, seat=seat)
    assert (reply["frame"]["cards_played"], reply["frame"]["turn"]) == (8, seat)
    assert max(position for _, position, _ in file["steps"].values()) == first_card + 8


def test_a_side_line_has_a_script_of_its_own(tmp_path):
    script = (ROOT / "examples/bela/what-if.deal").read_text("utf-8")
    line, file = verified(script).records[0].lines[0], steps_of(built(tmp_path, script))
    index, position, _ = next(found for step, found in file["steps"].items() if step.count("-") == 3)
    assert position == line.fork + 1
    assert verified(file["scripts"][index]).records[0].deal.log == line.deal.log


@pytest.mark.parametrize("game", game_ids())
def test_a_deal_with_one_hand_gets_others_that_fit_what_was_seen(game):
    whole = generate(resolve(game), 5)
    deal = whole.positions()[list(whole.cards_played())[5]]
    seat = deal.turn
    imagined = with_all_hands(Record(deal.as_seen_by(seat), range(0), (0,) * len(deal.columns), dealer_known=True))
    assert view_of(imagined, seat)[1:] == view_of(deal, seat)[1:]
    assert set(spread(imagined.setup.kitty)) <= set(spread(deal.rules.pack))


def test_a_deal_with_no_cards_has_no_link_and_nor_has_a_site_without_the_play_page(tmp_path):
    pad = (ROOT / "examples/bela/a-score-pad.deal").read_text("utf-8")
    assert b"data-play-on" in built(tmp_path / "with", GUIDE)["index.html"]
    for files in built(tmp_path / "pad", pad), built(tmp_path / "without", GUIDE, **{"replay.toml": "apps = []"}):
        assert b"data-play-on" not in files["index.html"]
        assert not any("/steps/" in name for name in files)
