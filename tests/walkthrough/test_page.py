import re

import pytest

from replay.notation.source import split_texts
from replay.runner.script_verdicts import verdicts
from replay.walkthrough import render_page
from tests.support.scripts import EXAMPLES, GUIDE, verified
from tests.support.walkthroughs import GUIDE_EXAMPLE, embedded, generated_match, page_of, steps_in


@pytest.mark.parametrize(("language", "most"), [("en", 160_000), ("hr", 160_000), ("fa", 250_000)])
def test_the_guides_deal_with_its_analysis_is_light(language, most):
    page = page_of(GUIDE_EXAMPLE, language, analysis=True)
    assert len(page.encode()) <= most
    assert ("@font-face" in page) == (language == "fa")


@pytest.mark.parametrize("language", ["en", "hr", "fa"])
def test_every_example_renders_with_no_id_twice_and_no_link_astray(language):
    for path in sorted(EXAMPLES.glob("*/*.deal")):
        found = list(verdicts(split_texts(path.read_text("utf-8"))))
        page = render_page(found, language=language, analysis=False).rpartition("<script>")[0]
        ids = re.findall(r' id="([^"]*)"', page)
        assert len(ids) == len(set(ids)), path
        assert set(re.findall(r'href="#([^"]*)"', page)) <= set(ids), path


def test_a_move_weighs_no_more_in_a_long_match_than_in_a_short_one():
    def bytes_a_move(deals):
        script = generated_match("back-alley", deals)
        return len(embedded(script).encode()) / sum(len(record.deal.log) for record in verified(script).records)

    assert bytes_a_move(26) <= bytes_a_move(2)


def test_the_script_chooses_the_language_unless_one_is_asked_for():
    found = list(verdicts(split_texts(f"language: fa\n{GUIDE}")))
    assert '<html lang="fa" dir="rtl">' in render_page(found, analysis=False)
    assert '<html lang="hr" dir="ltr">' in render_page(found, language="hr", analysis=False)


def test_persian_prose_has_latin_digits_only_on_its_cards():
    text = " ".join(text for _, text in steps_in(embedded(GUIDE, "fa")))
    assert "۱۶۲" in text
    assert not re.search("[0-9]", re.sub("(10|[7-9])[♠♥♦♣]", "", text))


def test_the_source_and_the_versions_name_are_in_the_readers_language():
    script = "game: bid-euchre-barrie\ntitle: A\nsource: A book\nsource [hr]: Knjiga\ndealer: N\nbids: all pass"
    assert ("Knjiga" in embedded(script, "hr"), "A book" in embedded(script, "hr")) == (True, False)
    assert ("A book" in embedded(script, "fa"), "Bid Euchre" in embedded(script, "fa")) == (True, False)


def test_headings_begin_at_the_level_asked_for():
    assert set(re.findall(r"<(h\d)", embedded(GUIDE, heading_level=3))) == {"h3", "h4"}
    assert set(re.findall(r"<(h\d)", embedded(GUIDE, heading_level=6))) == {"h6"}
