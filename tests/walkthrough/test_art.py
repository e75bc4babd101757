import re
import struct
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from replay.walkthrough.art import HEIGHT, WIDTH, persian_font, sprite

SVG = "{http://www.w3.org/2000/svg}"
SUITS = "SHDC"
BELA = [rank + suit for rank in ("7", "8", "9", "10", "J", "Q", "K", "A") for suit in SUITS]
FRENCH = [*BELA, *(rank + suit for rank in "23456" for suit in SUITS), "BJ", "LJ"]
BOTH = ["french", "hungarian"]
EVERY_CARD = [("french", card) for card in FRENCH] + [("hungarian", card) for card in BELA]


def by_id(svg):
    return {element.get("id"): element for element in ElementTree.fromstring(svg).iter() if element.get("id")}


def symbols(svg):
    return {name for name, element in by_id(svg).items() if element.tag == f"{SVG}symbol"}


def times_drawn(part, element, elements):
    targets = [use.get("href")[1:] for use in element.iter(f"{SVG}use")]
    return sum(1 if target == part else times_drawn(part, elements[target], elements) for target in targets)


@pytest.mark.parametrize(("pack", "card"), EVERY_CARD)
def test_a_card_comes_with_all_its_parts_and_no_others(pack, card):
    svg = sprite([card], [pack])
    assert symbols(svg) == {f"{pack}-{card}", "back", *(f"{pack}-{suit}" for suit in SUITS)}
    assert by_id(svg)[f"{pack}-{card}"].get("viewBox") == f"0 0 {WIDTH} {HEIGHT}" == "0 0 100 140"
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', svg)) == by_id(svg).keys() - symbols(svg)


@pytest.mark.parametrize(("pack", "card"), [(pack, card) for pack, card in EVERY_CARD if card[0].isdigit()])
def test_a_number_card_shows_its_rank_and_that_many_pips(pack, card):
    rank, suit = card[:-1], card[-1]
    pip, corners = {"french": (f"_{suit}", 2), "hungarian": (f"_h{suit}", 1)}[pack]
    elements = by_id(sprite([card], [pack]))
    face = elements[f"{pack}-{card}"]
    assert times_drawn(pip, face, elements) == int(rank) + corners
    assert times_drawn(f"_r{rank}", face, elements) == corners


def test_ids_are_unique_and_parts_stay_clear_of_headings():
    svg = sprite(FRENCH * 2, BOTH * 2)
    ids = re.findall(r' id="([^"]+)"', svg)
    assert len(ids) == len(set(ids))
    assert {name for name in ids if not name.startswith("_")} == symbols(svg)


def test_each_pack_gives_the_cards_it_has():
    found = symbols(sprite(iter(["2S", "AS"]), iter(BOTH)))
    assert found & {"french-2S", "french-AS", "hungarian-2S", "hungarian-AS"} == {
        "french-2S",
        "french-AS",
        "hungarian-AS",
    }


def test_the_order_of_asking_changes_nothing():
    assert sprite(BELA, BOTH) == sprite(reversed(BELA), reversed(BOTH))


def test_the_sprite_is_hidden_and_needs_nothing_from_outside():
    root = ElementTree.fromstring(sprite(FRENCH, BOTH))
    assert (root.get("aria-hidden"), root.get("width"), root.get("height")) == ("true", "0", "0")
    shapes = {"svg", "defs", "symbol", "pattern", "g", "use", "path", "rect", "circle"}
    assert {element.tag.removeprefix(SVG) for element in root.iter()} <= shapes
    assert not "".join(root.itertext())


@pytest.mark.parametrize(("cards", "packs", "limit"), [(BELA, BOTH, 32_000), (FRENCH, ["french"], 24_000)])
def test_weight(cards, packs, limit):
    assert len(sprite(cards, packs).encode()) <= limit


@pytest.mark.parametrize(
    ("card", "pack", "message"),
    [("1S", "french", "no card '1S'"), ("BJ", "hungarian", "no card 'BJ'"), ("AS", "swiss", "no pack 'swiss'")],
)
def test_what_is_not_drawn_is_refused(card, pack, message):
    with pytest.raises(ValueError, match=message):
        sprite([card], [pack])


def test_the_font_is_a_whole_small_woff2_with_its_licence():
    font = persian_font()
    assert struct.unpack_from(">4s4xI", font) == (b"wOF2", len(font))
    assert len(font) <= 50_000
    assert "SIL Open Font License" in files("replay.walkthrough.art").joinpath("OFL.txt").read_text("utf-8")
