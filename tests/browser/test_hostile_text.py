"""An author's text that tries to be more than text."""

import pytest

from tests.support.walkthroughs import HOSTILE, MARKUP


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_title_a_source_and_a_note_stay_text(walk, language):
    reader = walk(HOSTILE, language)
    assert reader.page.title() == reader.root.locator(".rp-title").inner_text() == MARKUP
    assert MARKUP in reader.words
    assert MARKUP in reader.root.locator(".rp-source").inner_text()
    assert reader.page.locator("img, a[href^=javascript]").count() == 0
    assert reader.page.locator("script").count() == 2
    assert len(reader.page.asked_for) == 1


def test_names_stay_text_on_the_table_and_in_the_words(walk):
    # Markup is no name at all, so these are the worst that a script may have.
    names = ["O'onclick'x", "script", "constructor", "مریم"]
    play = "bids: board; all pass\ntrick 1: AS KS QS JS; ask: winner"
    reader = walk(f"game: back-alley\nplayers: {', '.join(names)}\ndeal 13:\ndealer: مریم\nturned: 2H\n{play}\n")
    assert reader.root.locator(".rp-name").all_inner_texts() == names
    assert reader.root.locator(".rp-name").first.get_attribute("title") == names[0]
    reader.press(f"Play as {names[0]}", "Last step")
    assert names[0] in reader.root.locator(".rp-table caption").first.inner_text()
