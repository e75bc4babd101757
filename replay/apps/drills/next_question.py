"""The action that deals until it finds a question."""

from random import Random
from typing import Any

from replay import commentary
from replay.analysis.players import play_sensibly
from replay.apps.drills.questions import QUESTIONS, Posed, Poser
from replay.apps.drills.skills import skills_of
from replay.apps.game_choice import rules_of
from replay.apps.play.game import Game, shuffled_deal
from replay.apps.play.move_actions import SEEDS
from replay.apps.request import RefusedError, Reply, Request
from replay.apps.scene import as_data, rule_of, table_of
from replay.core.cards import CARD_NAMES
from replay.core.deal import Deal
from replay.core.problems import fault
from replay.walkthrough.phrasebook import Phrasebook

_DEALS = 12
# Where the size of the hands varies, a drill has the one nearest to this.
_CARDS = 7


def drill(request: Request) -> Reply:
    """A question on the ``skill``. Its ``script`` is the deal so far, from which the reader may play on."""
    rules, rng = rules_of(request), Random(request.number("seed", SEEDS))
    question = QUESTIONS[request.choice("skill", skills_of(rules))]
    speaker = request.speaker("play", "drills").for_game(rules)
    for _ in range(_DEALS):
        whole = play_sensibly(rules, shuffled_deal(rules, rng, size=_CARDS).setup)
        poser, positions = Poser(whole, book := Phrasebook(speaker)), whole.positions()
        rng.shuffle(positions)
        for deal in positions:
            if posed := question(poser, deal):
                return _reply(deal, posed, poser, book)
    raise RefusedError(fault("drills.none"))


def _reply(deal: Deal, posed: Posed, poser: Poser, book: Phrasebook) -> Reply:
    notes = {code: commentary.rule_note(code, deal.rules, book.speaker) for code in poser.answers.codes}
    reply = {
        "headline": book.add(posed.headline),
        "words": book.add(posed.words),
        "frame": as_data(posed.frame),
        "rules": {code: rule_of(note, book) for code, note in notes.items()},
        "tricks": _tricks(deal),
        "script": Game(deal.rules, [deal], posed.seat).script(),
        "seat": posed.seat,
    }
    return reply | {"table": table_of(deal, book, posed.seat)}


def _tricks(deal: Deal) -> list[dict[str, Any]]:
    """Those that are over, for a reader who has to count. Each has a card, or None, for every seat."""
    found = []
    for trick in deal.tricks:
        played = dict(zip(deal.cardplay.order_from(trick.leader), trick.cards, strict=True))
        cards = [CARD_NAMES[played[seat]] if seat in played else None for seat in deal.table.seats]
        found.append({"cards": cards, "leader": trick.leader})
    return found
