"""The hint before a move, the coach's word after it, and the review when the deal is over."""

from collections.abc import Sequence
from typing import cast

from replay.analysis.judge import PROMPT, Position
from replay.analysis.judge.review import Reviewed
from replay.analysis.solver import solvable, values_at
from replay.apps.play.game import PlayedGame
from replay.apps.play.turn import is_readers_turn, move_in_words, moves_of
from replay.apps.replies import AdviceReply, HintReply, MoveVerdict, ReviewReply
from replay.apps.request import Request, malformed
from replay.apps.scene import as_data, table_of
from replay.apps.seat_speaker import speaker_at
from replay.commentary.coaching import advised_move, explain_move, is_sound
from replay.commentary.declared import overlooked, unasked_reason
from replay.commentary.explanation import Explanation
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import CARD_NAMES
from replay.core.deal import Deal, Phase
from replay.core.moves import Bid, Exchange, Move, Name, Play
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker
from replay.notation.writer import write_move
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import names_of
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import explanation_data

_NODES = 6_000_000


def hint(request: Request) -> HintReply:
    """The move that we advise, and why. ``cards`` are those to point at."""
    game = PlayedGame.read(request)
    deal, speaker = game.deal, speaker_at(game.rules, game.seat, request)
    if (first := next(moves_of(deal, game.seat), None)) is None:
        raise malformed("action")
    if is_readers_turn(deal, game.seat):
        position = Position.of(deal, totals=game.record().before)
        move = advised_move(position, PROMPT)
        why = explain_move(position, move, PROMPT, speaker).explanation
    else:
        move, why = first, unasked_reason(TableSpeaker(speaker, deal.rules), first)
    cards = [move.card] if type(move) is Play else move.cards if type(move) is Exchange else ()
    headline = speaker.say("play.hint", move=move_in_words(move, speaker))
    advice = _advice(deal, game.seat, Phrasebook(speaker), headline, why)
    return {**advice, "move": write_move(move), "cards": names_of(cards)}


def remark(request: Request) -> AdviceReply | None:
    """On the move that the reader has just made. It is None unless that was clearly unsound."""
    game = PlayedGame.read(request)
    before, move = _own_move(game, len(game.deal.log) - 1)
    position = Position.of(before, totals=game.record().before)
    if before.turn != game.seat or is_sound(position, move, PROMPT) is not False:
        return None
    speaker = speaker_at(game.rules, game.seat, request)
    why = explain_move(position, move, PROMPT, speaker).explanation
    return _advice(before, game.seat, Phrasebook(speaker), speaker.say("play.coach"), why)


def review(request: Request) -> ReviewReply:
    """On the reader's move from the position ``at``. The deal must be over."""
    game = PlayedGame.read(request)
    if game.deal.phase is not Phase.OVER:
        raise malformed("action")
    return review_of(game.deal, request.one_of("at", game.own_positions), game.record().before, request)


def positions_to_review(deal: Deal, seat: Seat) -> list[int]:
    """The positions at which the seat had a choice to make, or let a declaration go."""
    return [
        position
        for position, (before, (mover, move)) in enumerate(zip(deal.positions(), deal.log, strict=False))
        if mover == seat == before.turn
        and isinstance(move, Bid | Name | Exchange | Play)
        and not before.keeps_turn(move)
        if not before.play or before.play.legal().bit_count() > 1 or overlooked(before, move)
    ]


def review_of(deal: Deal, position: int, totals: Sequence[int], request: Request) -> ReviewReply:
    """The verdict on the move that was made from this position, with every known hand open.

    ``totals`` are the match's before the deal.
    """
    before, (seat, move) = deal.positions()[position], deal.log[position]
    book = Phrasebook(speaker := speaker_at(deal.rules, seat, request))
    frame = FrameMaker(deal, book, swaps=False).waiting(before)
    if type(move) is Play:
        frame = frame._replace(raised={"seat": seat, "cards": CARD_NAMES[move.card]})
        headline = speaker.say("play.review.card", trick=len(before.tricks) + 1, card=move.card)
    else:
        headline = speaker.say(
            f"play.review.{'cards' if type(move) is Exchange else 'call'}", move=move_in_words(move, speaker)
        )
    verdict, why = _reviewed(deal, Position.of(before, totals=totals), move, speaker)
    return {**_advice(deal, seat, book, headline, why), "verdict": verdict, "frame": as_data(frame)}


def _advice(deal: Deal, seat: Seat, book: Phrasebook, headline: Sentence, why: Explanation) -> AdviceReply:
    return {
        "headline": book.add(headline),
        "explanation": explanation_data(why, book),
        "table": table_of(deal, book, seat),
    }


def _own_move(game: PlayedGame, position: int) -> tuple[Deal, Move]:
    if position not in game.own_positions:
        raise malformed("action")
    return game.deal.positions()[position], game.deal.log[position][1]


def _reviewed(deal: Deal, position: Position, move: Move, speaker: Speaker) -> tuple[MoveVerdict, Explanation]:
    """The verdict and the reason. Where all the hands are known, a card's luck is judged too."""
    (sound, why, teacher), at = explain_move(position, move, PROMPT, speaker), len(position.log)
    values = values_at(deal, [at], _NODES)[at] if teacher and type(move) is Play and solvable(deal) else None
    if not (teacher and values and type(move) is Play):
        return "unsettled" if sound is None else "sound" if sound else "mistake", why
    cost = max(values.values()) - values[move.card]
    verdict = cast(MoveVerdict, Reviewed(Play(move.card), teacher.appraisal, cost=cost).verdict)
    luck = speaker.say("play.review.no-cost") if verdict == "lucky" else ()
    if cost:
        luck = speaker.say(f"play.review.cost.{deal.rules.unit}", card=values.best[0], n=cost)
    figure, other = (luck, why.figure) if verdict in ("lucky", "unlucky") else (why.figure, luck)
    return verdict, why._replace(figure=figure, more=in_a_row(other, why.more))
