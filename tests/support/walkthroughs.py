"""Scripts for the walkthrough's tests, and ways to read a rendered page."""

import json
import re
from functools import cache
from html import unescape

from replay.analysis.players import generate
from replay.core.match import Match
from replay.core.versions import resolve
from replay.notation.layout import write_script
from replay.verify.transcript import transcribe
from replay.walkthrough import embed, render_page
from tests.support.scripts import EXAMPLES, verdict_of, verified


def generated(game, seed=1, *, players=None, size=None):
    """One sensibly played deal."""
    rules = resolve(game, players=players)
    headers = f"game: {game}\n" + (f"players: {players}\n" if players else "")
    return headers + write_script(transcribe(generate(rules, seed, size=size)))


def generated_match(game, deals):
    """The first deals of a match, all played out."""
    match, statements = Match(resolve(game)), []
    for number in range(1, deals + 1):
        deal = generate(match.rules, number, number=number, dealer=match.dealer)
        match.record(deal)
        statements += transcribe(deal, match)
    return f"game: {game}\n{write_script(statements)}"


def data_of(html):
    return json.loads(re.search(r'<script type="application/json">(.*?)</script>', html, re.DOTALL)[1])


def unfolded(changes):
    """Whole frames, from their changes."""
    frame = {}
    for change in changes:
        frame = dict(frame)
        for name, value in change.items():
            if isinstance(frame.get(name), list) and isinstance(value, dict):
                value = [value.get(str(index), entry) for index, entry in enumerate(frame[name])]
            frame[name] = value
        yield frame


def frames_of(html, deal=0):
    return list(unfolded(data_of(html)["deals"][deal]["frames"]))


def steps_in(html):
    """The transcript's steps: the kind and the text of each."""
    transcript = html.partition('<div class="rp-transcript">')[2].partition("<script")[0]
    pieces = re.split(r'<div class="rp-step" id="[^"]*" data-kind="(\w+)">', transcript)[1:]
    texts = (
        re.sub(r"<[^>]*>", "", re.split(r'<div class="rp-(?:chapter|analysis)|<details', p)[0]) for p in pieces[1::2]
    )
    return [(kind, " ".join(unescape(text).split())) for kind, text in zip(pieces[::2], texts, strict=True)]


def embedded(script, language="en", **options):
    return embed(verdict_of(script), id="d", language=language, **{"analysis": False} | options)


def step_with(script, words):
    return next(number for number, (_, text) in enumerate(steps_in(embedded(script)), 1) if words in text)


@cache
def page_of(script, language="en", analysis=False):
    return render_page([verified(script)], language=language, analysis=analysis)


def example(name):
    return next(EXAMPLES.glob(f"*/{name}.deal")).read_text("utf-8")


GUIDE_EXAMPLE = example("a-call-that-falls")
MARKUP = """</script><script>alert(1)</script><img src=x onerror="alert(2)"><!-- ' & {player}"""
# Wherever an author's own text can go, it is markup here.
HOSTILE = f"""\
game: back-alley
title: {MARKUP}
source: {MARKUP}
> {MARKUP} [link](javascript:alert(3)) ![picture](picture.png)
dealer: W
N: AS
E: KS
S: QS
W: JS
turned: 2H
bids: N board; all pass
trick 1: AS KS QS JS
"""
