"""Writes what ``replay find`` has found: each deal as a script, and all of them as the draft of a lesson."""

import json
from collections.abc import Iterator, Sequence

from replay.analysis.studies.teaching import TeachingDeal
from replay.core.cards import CARD_NAMES
from replay.core.deal import Deal
from replay.core.moves import Bid, Play
from replay.i18n import Speaker
from replay.lessons.study_facts import look_up_study
from replay.notation.layout import write_script
from replay.notation.statements import (
    Act,
    Ask,
    Before,
    End,
    GameId,
    Language,
    Players,
    Rule,
    SideNames,
    Statement,
    Stop,
    WhatIf,
)
from replay.verify.study_check import StudyVerdict
from replay.verify.transcript import transcribe

_QUESTIONS: dict[type, str] = {Play: "sound", Bid: "call"}


def teaching_script(found: TeachingDeal, study: StudyVerdict) -> list[Statement]:
    """The question comes first, then the other move as a side line called ``other``, and then the advised move."""
    question = _QUESTIONS.get(type(found.case.moves[0]))
    before, played = _parted(found.played, found.position, "sound" if question else "")
    aside = [it for it in _parted(found.aside, found.position, "unsound" if question else "")[1] if it != Stop()]
    headers = [it for it in study.headers if isinstance(it, Before | GameId | Language | Players | Rule | SideNames)]
    return [*headers, *before, *([Ask(question)] if question else []), WhatIf("other"), *aside, End(), *played]


def _parted(deal: Deal, position: int, soundness: str) -> tuple[list[Statement], list[Statement]]:
    """The statements before the move at this position, and those from it on, with that move marked."""
    statements = list(transcribe(deal, extras={position: [End()]}))
    move, *rest = statements[(fork := statements.index(End())) + 1 :]
    assert type(move) is Act
    return statements[:fork], [move._replace(soundness=soundness), *rest]


def lesson_draft(found: Sequence[TeachingDeal], study: StudyVerdict, speaker: Speaker) -> str:
    """For a study that has been measured."""
    title = study.titles.get(speaker.language) or next(iter(study.titles.values()), speaker.text("find.title"))
    paragraphs = [f"---\ntitle: {json.dumps(title, ensure_ascii=False)}\n---", f"<!-- {speaker.text('find.rule')} -->"]
    for number, deal in enumerate(found):
        heading = "find.unlucky" if deal.gain < 0 else "find.practice" if number else "find.example"
        if (line := f"## {speaker.text(heading)}") not in paragraphs:
            paragraphs.append(line)
        paragraphs += _example(deal, study, speaker)
    return "\n\n".join([*paragraphs, *_figures(study, speaker)]) + "\n"


def _example(found: TeachingDeal, study: StudyVerdict, speaker: Speaker) -> Iterator[str]:
    first, last = found.tricks[0], found.tricks[-1]
    advised, other = found.case.moves
    tricks = f" tricks={first}" if first == last else f" tricks={first}-{last}"
    yield f"```deal{tricks if type(advised) is Play else ''}\n{write_script(teaching_script(found, study))}```"
    if type(advised) is Play and type(other) is Play:
        cards, seat = (
            [CARD_NAMES[move.card] for move in (advised, other)],
            found.played.table.names[found.case.onlooker.deal.turn],
        )
        means = [(f'[]{{fact="trick {first} mean {seat} {card}"}}',) for card in cards]
        facts = {"advised": (f":{cards[0]}:",), "other": (f":{cards[1]}:",), "first": means[0], "second": means[1]}
        yield _hidden(speaker.text(f"find.means-{study.unit}", **facts))
    elif type(advised) is Bid:
        side = found.played.columns.names[found.played.columns.side_of[found.case.onlooker.deal.turn]]
        first_score, second_score = ((f'[]{{fact="{line}score {side}"}}',) for line in ("", "other: "))
        yield _hidden(speaker.text("find.scores", first=first_score, second=second_score))


def _hidden(words: str) -> str:
    """In view, they would give the answer away."""
    return f"::: answer\n{words}\n:::"


def _figures(study: StudyVerdict, speaker: Speaker) -> Iterator[str]:
    assert study.measured is not None
    yield f"## {speaker.text('find.figures')}"
    yield f"```study\n{study.text_by_itself}\n```"
    for name in filter(study.measured.figures.__contains__, ("gain", "makes")):
        fact = f'[{look_up_study(f"study {name}", [study]).words(speaker)}]{{fact="study {name}"}}'
        yield speaker.text(f"find.gain-{study.unit}" if name == "gain" else "find.makes", figure=(fact,))
