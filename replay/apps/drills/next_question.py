"""The actions of the drills: a question from a fresh deal, and another try at a mistake."""

from random import Random

from replay.analysis.players import play_sensibly
from replay.apps.drills.questions import QUESTIONS, Poser
from replay.apps.drills.skills import skills_of
from replay.apps.drills.table_facts import facts_of
from replay.apps.game_choice import rules_of
from replay.apps.play.coach import review_of
from replay.apps.play.game import PlayedGame, shuffled_deal
from replay.apps.play.turn import offer, read_move
from replay.apps.replies import DrillReply, OfferData, ReviewReply
from replay.apps.request import SEEDS, RefusedError, Request, malformed
from replay.apps.scene import as_data, rules_in_full, table_of, tricks_of
from replay.apps.seat_speaker import speaker_at
from replay.core.deal import Deal
from replay.core.problems import fault
from replay.i18n import Sentence
from replay.walkthrough.frames import Frame

_DEALS = 12
# Where the size of the hands varies, a drill has the one nearest to this.
_CARDS = 7
# These ask about the trick on the table, and nothing before it matters.
_ONE_TRICK = ("winner", "points")


def drill(request: Request) -> DrillReply:
    """A question on the ``skill``. Its ``script`` is the deal so far, from which the reader may play on."""
    rules, rng = rules_of(request), Random(request.one_of("seed", SEEDS))
    skill = request.one_of("skill", skills_of(rules))
    for _ in range(_DEALS):
        positions = play_sensibly(rules, shuffled_deal(rules, rng, size=_CARDS).setup).positions()
        rng.shuffle(positions)
        if reply := next(filter(None, (question_at(deal, skill, request) for deal in positions)), None):
            return reply
    raise RefusedError(fault("drills.none"))


def question_at(deal: Deal, skill: str, request: Request) -> DrillReply | None:
    """The question on a skill at this position, if there is one."""
    seat = deal.table.usual_seat if skill in _ONE_TRICK else deal.turn
    poser = Poser(deal, seat, speaker_at(deal.rules, seat, request))
    if (posed := QUESTIONS[skill](poser)) is None:
        return None
    reply = _reply(poser, *posed)
    return {**reply, "facts": [], "tricks": []} if skill in _ONE_TRICK else reply


def past_mistake(request: Request) -> DrillReply:
    """The ``position`` of a ``script`` at which the reader once went wrong, with the moves to choose from."""
    game = PlayedGame.read(request)
    poser = Poser(game.deal, game.seat, speaker := speaker_at(game.rules, game.seat, request))
    if (moves := offer(game.deal, game.seat, poser.book)) is None:
        raise malformed("position")
    return _reply(poser, poser.table(), speaker.say("drills.ask.mistake"), moves)


def attempt(request: Request) -> ReviewReply:
    """The coach's verdict on a ``move`` from that position."""
    game = PlayedGame.read(request)
    if refusal := game.deal.make(game.seat, read_move(request.move, game.deal, game.seat)):
        raise RefusedError(refusal, game.rules)
    return review_of(game.deal, len(game.deal.log) - 1, game.record().before, request)


def _reply(poser: Poser, frame: Frame, headline: Sentence, moves: OfferData | None = None) -> DrillReply:
    view, book = poser.view, poser.book
    return {
        "headline": book.add(headline),
        "facts": list(map(book.add, facts_of(view, book.speaker))),
        "tricks": tricks_of(view.deal),
        "frame": as_data(frame),
        "offer": moves,
        "rules": rules_in_full(poser.answers.codes, view.deal, book),
        "script": PlayedGame(view.deal.rules, [poser.deal], view.seat).script(),
        "seat": view.seat,
        "table": table_of(view.deal, book, view.seat),
    }
