"""The text that we read from a page is the text that Chromium shows."""

import random

from replay.formats.pages.markup.blocks import Kind
from replay.formats.pages.markup.html import html_blocks
from replay.notation.excerpt import Original
from tests.support.tag_soup import UNTIDY

# We leave out struck text and footnote marks on purpose.
PIECES = [piece for piece in UNTIDY if piece not in ("<s>old</s>", "<p>note<sup>1</p>", "<sup>")]
SHOWN = """pages => pages.map(page => {
  const frame = document.body.appendChild(document.createElement("iframe")), inner = frame.contentDocument;
  inner.write(page);
  inner.close();
  const text = inner.body.innerText;
  frame.remove();
  return text;
})"""


def test_on_generated_pages(browser):
    draw = random.Random(1)
    pages = [
        "<!doctype html>" * draw.randrange(2) + "".join(f"{draw.choice(PIECES)} w{at} " for at in range(40))
        for _ in range(30)
    ]
    with browser.new_context() as context:
        shown = context.new_page().evaluate(SHOWN, pages)
    for page, text in zip(pages, shown, strict=True):
        read = [it.excerpt for it in html_blocks(Original(page).whole) if it.kind is not Kind.SKIPPED]
        assert " ".join(excerpt.text for excerpt in read).split() == text.split(), page
        for excerpt in read:
            assert all(page[at] == "w" for it, at in zip(excerpt.text, excerpt.origins, strict=True) if it == "w"), page
