"""The problems of the editor's text and its walkthroughs, and the files that can be made of it."""

from base64 import urlsafe_b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from itertools import pairwise
from typing import Any, TypedDict

from replay.analysis.players import generate
from replay.apps.editor.rationed_check import AS_YOU_TYPE, ON_REQUEST, CheckedText, read, too_much
from replay.apps.editor.text_review import DealToReview, reviewable
from replay.apps.game_choice import rules_of
from replay.apps.play.game import PlayedGame
from replay.apps.request import SEEDS, RefusedError, Request, malformed
from replay.apps.seat_speaker import speaker_at
from replay.core.moves import Play
from replay.core.problems import fault
from replay.core.ration import RationSpentError, rationed
from replay.i18n import Speaker
from replay.notation.encoding import decodable, text_in
from replay.notation.layout import write_scripts
from replay.notation.statements import Act
from replay.reports.results import Result, result_of
from replay.reports.study_figures import findings_of
from replay.reports.summary import Summary
from replay.verify import Verdict
from replay.verify.headings import with_headings
from replay.verify.study_check import StudyVerdict
from replay.walkthrough import embed, render_page
from replay.walkthrough.embedding import embed_contents
from replay.walkthrough.slideshow import Contents

_MOST_PROBLEMS = 50


class WalkthroughData(TypedDict):
    html: str
    lines: dict[int, tuple[int, int]]


class CheckReply(TypedDict):
    """The ``problems`` are as the JSON report has them."""

    ok: bool
    is_whole: bool
    summary: str
    problems: list[dict[str, Any]]
    walkthroughs: list[WalkthroughData]
    script: str | None
    deals: list[DealToReview]


class PageReply(TypedDict):
    page: str
    has_analysis: bool


def read_file(request: Request) -> str:
    """The text of a file, from its bytes in ``base64``."""
    try:
        content = urlsafe_b64decode(f"{request.base64}==")
    except ValueError:
        raise malformed("base64") from None
    if not (text := text_in(content)):
        raise RefusedError(fault("editor.bad-file"))
    return decodable(text)


def check(request: Request) -> CheckReply:
    """If it is to be ``thorough``, it has a larger ration, and the walkthroughs have the open-hand analysis.

    A text of another kind, such as a score sheet, is also given as a ``script``.
    """
    is_thorough, speaker = request.thorough, request.speaker("reports", "editor", "studies")
    reading = read(request, ON_REQUEST if is_thorough else AS_YOU_TYPE)
    verdicts = reading.verdicts
    results = [result_of(verdict, "", speaker) for verdict in verdicts]
    problems = [problem for result in results for problem in result.problems]
    is_convertible = not any(it.script.starts or it.script.has_errors or it.script.is_blank for it in verdicts)
    return {
        "ok": reading.ok,
        "is_whole": reading.is_whole,
        "summary": _summary(results, reading, speaker),
        "problems": list(map(asdict, problems[:_MOST_PROBLEMS])),
        "walkthroughs": _walkthroughs([it for it in verdicts if it.records], request.language, analysis=is_thorough),
        "script": "".join(write_scripts(map(with_headings, verdicts))) if is_convertible else None,
        "deals": reviewable(verdicts, speaker),
    }


def imagined(request: Request) -> str:
    """The walkthrough of the layout that a piece of advice imagines. It speaks to whoever had the choice."""
    verdict = read(request, ON_REQUEST).verdicts[0]
    lines = [line for record in verdict.records for line in record.lines if line.fork < len(line.deal.log)]
    if not lines:
        raise malformed("text")
    speaker = speaker_at(lines[0].deal.rules, lines[0].deal.log[lines[0].fork][0], request)
    contents = Contents(verdict, speaker, None, analysis=False, budget=None)
    return embed_contents(contents, id="imagined", heading_level=2, rule_url=None)


def page(request: Request) -> PageReply:
    """As with ``replay render``, only a text that verifies in full is made into a page."""
    reading = read(request, ON_REQUEST)
    if not reading.is_whole:
        raise too_much()
    if reading.ok and not any(verdict.records for verdict in reading.verdicts):
        raise RefusedError(fault("nothing-to-check.any-page"))
    if not reading.ok:
        raise RefusedError(fault("editor.has-errors"))
    with suppress(RationSpentError), rationed(ON_REQUEST):
        return {"page": render_page(reading.verdicts, language=request.language), "has_analysis": True}
    return {"page": render_page(reading.verdicts, language=request.language, analysis=False), "has_analysis": False}


def example(request: Request) -> str:
    rules = rules_of(request)
    deal = generate(rules, request.one_of("seed", SEEDS), size=min(rules.schedule, key=lambda size: abs(size - 6)))
    return PlayedGame(rules, [deal], 0).script()


def _summary(results: list[Result], reading: CheckedText, speaker: Speaker) -> str:
    summary = Summary()
    for result in results:
        summary.add(result)
    if summary.errors or summary.warnings:
        return summary.in_words(speaker)[1]
    if studies := [it for it in reading.verdicts if isinstance(it, StudyVerdict)]:
        found = (speaker.plain(sentence) for study in studies for sentence in findings_of(study, speaker))
        return " ".join(found) if reading.is_whole else speaker.text("study.on-request")
    return speaker.text("editor.sound" if reading.is_whole else "editor.moves-sound", n=summary.deals)


def _walkthroughs(verdicts: list[Verdict], language: str, *, analysis: bool) -> list[WalkthroughData]:
    try:
        with rationed(ON_REQUEST):
            pages = [
                embed(verdict, id=f"deal{number}", language=language, analysis=analysis)
                for number, verdict in enumerate(verdicts, 1)
            ]
    except RationSpentError:
        if not analysis:
            raise too_much() from None
        return _walkthroughs(verdicts, language, analysis=False)
    return [{"html": html, "lines": dict(_lines_of_play(it))} for html, it in zip(pages, verdicts, strict=True)]


def _lines_of_play(verdict: Verdict) -> Iterator[tuple[int, tuple[int, int]]]:
    """For each line of a script that plays a card: which deal it is in, and the cards played by its end."""
    script = verdict.script
    lines = enumerate(pairwise([*script.starts, len(script.statements)]), script.line)
    line_of = {index: line for line, (start, end) in lines for index in range(start, end)}
    for number, record in enumerate(verdict.records):
        aside = {index for line in record.lines for index in line.statements}
        own = ((index, script.statements[index]) for index in record.statements if index not in aside)
        cards = (index for index, said in own if type(said) is Act and type(said.move) is Play and index in line_of)
        yield from ((line_of[index], (number, played)) for played, index in enumerate(cards, 1))
