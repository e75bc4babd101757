"""The hint before a move, the coach's word after it, and the review when the deal is over."""

from functools import partial
from typing import cast

from replay.analysis.judge.cards import CardAdvice
from replay.analysis.judge.review import CardReviewed
from replay.analysis.players.strong import suggest
from replay.analysis.solver import solvable, values_at
from replay.apps.play.effort import NODES, advice_on_cards, chances_of_calls, rivals_of
from replay.apps.play.game import Game
from replay.apps.play.turn import is_readers_turn, move_in_words, moves_of
from replay.apps.replies import AdviceReply, HintReply, MoveVerdict, ReviewReply
from replay.apps.request import Request, malformed
from replay.apps.scene import as_data, table_of
from replay.apps.seat_speaker import speaker_at
from replay.commentary.explanation import Explanation
from replay.commentary.figures import explain_card, explain_chances, explain_merits, explain_method
from replay.commentary.reasons import reason_for
from replay.commentary.table_speaker import in_a_row
from replay.core.cards import CARD_NAMES, Card
from replay.core.deal import Deal, Phase
from replay.core.moves import Bid, Exchange, Move, Name, Play
from replay.core.table import Seat
from replay.core.view import view_of
from replay.i18n import Sentence, Speaker
from replay.notation.writer import write_move
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.frames import names_of
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import explanation_data


def hint(request: Request) -> HintReply:
    """The strong player's move, unless the coach would find fault with it. ``cards`` are those to point at."""
    game = Game.read(request)
    deal, speaker = game.deal, speaker_at(game.rules, game.seat, request)
    if (first := next(moves_of(deal, game.seat), None)) is None:
        raise malformed("action")
    move = suggest(deal, "strong") if is_readers_turn(deal, game.seat) else first
    why = Explanation(())
    if type(move) is Play:
        move, why = _hinted_card(deal, move, speaker)
    elif deal.phase in (Phase.BIDDING, Phase.NAMING):
        why = _about_calls(deal, move, speaker)
    cards = [move.card] if type(move) is Play else move.cards if type(move) is Exchange else ()
    headline = speaker.say("play.hint", move=move_in_words(move, speaker))
    advice = _advice(deal, game.seat, Phrasebook(speaker), headline, why)
    return {**advice, "move": write_move(move), "cards": names_of(cards)}


def remark(request: Request) -> AdviceReply | None:
    """On the move that the reader has just made. It is None unless that was clearly unsound."""
    game = Game.read(request)
    before, move = _own_move(game, len(game.deal.log) - 1)
    if type(move) is not Play or before.cardplay.legal().bit_count() == 1:
        return None
    advice, speaker = advice_on_cards(before), speaker_at(game.rules, game.seat, request)
    if advice is None or advice.choices[move.card].sound is not False:
        return None
    words = explain_card(view_of(before, game.seat), advice, move.card, speaker)
    why = Explanation(words, more=explain_method(advice, speaker))
    return _advice(before, game.seat, Phrasebook(speaker), speaker.say("play.coach"), why)


def review(request: Request) -> ReviewReply:
    """On the reader's move from the position ``at``. The deal must be over."""
    game = Game.read(request)
    if game.deal.phase is not Phase.OVER:
        raise malformed("action")
    return review_of(game.deal, request.one_of("at", game.own_positions), request)


def positions_to_review(deal: Deal, seat: Seat) -> list[int]:
    """The positions of the seat's calls, and of its cards that weren't forced."""
    return [
        position
        for position, (before, (mover, move)) in enumerate(zip(deal.positions(), deal.log, strict=False))
        if mover == seat
        if type(move) in (Bid, Name) or (type(move) is Play and before.cardplay.legal().bit_count() > 1)
    ]


def review_of(deal: Deal, position: int, request: Request) -> ReviewReply:
    """The verdict on the move that was made from this position, with every known hand open."""
    before, (seat, move) = deal.positions()[position], deal.log[position]
    book = Phrasebook(speaker := speaker_at(deal.rules, seat, request))
    frame = FrameMaker(deal, book, swaps=False).waiting(before)
    if type(move) is Play:
        frame = frame._replace(raised={"seat": seat, "cards": CARD_NAMES[move.card]})
        headline = speaker.say("play.review.card", trick=len(before.tricks) + 1, card=move.card)
        verdict, why = _reviewed_card(deal, position, move.card, speaker)
    else:
        headline = speaker.say("play.review.call", move=move_in_words(move, speaker))
        verdict, why = "call", _about_calls(before, move, speaker)
    return {**_advice(deal, seat, book, headline, why), "verdict": verdict, "frame": as_data(frame)}


def _advice(deal: Deal, seat: Seat, book: Phrasebook, headline: Sentence, why: Explanation) -> AdviceReply:
    return {
        "headline": book.add(headline),
        "explanation": explanation_data(why, book),
        "table": table_of(deal, book, seat),
    }


def _own_move(game: Game, position: int) -> tuple[Deal, Move]:
    if position not in game.own_positions:
        raise malformed("action")
    return game.deal.positions()[position], game.deal.log[position][1]


def _hinted_card(deal: Deal, move: Play, speaker: Speaker) -> tuple[Move, Explanation]:
    if deal.cardplay.legal().bit_count() == 1:
        return move, Explanation(speaker.say("play.hint.only"))
    view, advice = view_of(deal, deal.turn), advice_on_cards(deal)
    if advice is None:
        return move, Explanation(reason_for(view, None, move.card, speaker))
    if not advice.choices[move.card].sound:
        ways = (way for way in deal.moves() if type(way) is Play and way.card == advice.best)
        move = max(ways, key=lambda way: way.announces)
    return move, Explanation(explain_merits(view, advice, move.card, speaker), more=explain_method(advice, speaker))


def _about_calls(deal: Deal, call: Move, speaker: Speaker) -> Explanation:
    if (chances := chances_of_calls(deal, partial(rivals_of, call))) is None:
        return Explanation(speaker.say("play.no-chances"))
    method = in_a_row(speaker.say("advised.call.method"), explain_method(chances, speaker))
    return Explanation(explain_chances(view_of(deal, deal.turn), chances, speaker), more=method)


def _reviewed_card(deal: Deal, position: int, card: Card, speaker: Speaker) -> tuple[MoveVerdict, Explanation]:
    before = deal.positions()[position]
    if (advice := advice_on_cards(before)) is None:
        why = "too-hard" if solvable(deal) else "sides" if len(deal.sides) > 2 else "going-out"
        return "unjudged", Explanation(speaker.say(f"play.review.{why}"))
    values = values_at(deal, [position], NODES)[position]
    cost = max(values.values()) - values[card] if values else None
    verdict = CardReviewed(len(before.tricks) + 1, card, advice, cost).verdict or "unjudged"
    said = [explain_merits(view_of(before, before.turn), advice, card, speaker)]
    if verdict in ("mistake", "lucky"):
        said += _better_card(before, advice, speaker)
    if values and cost:
        said.append(speaker.say(f"play.review.cost.{deal.rules.unit}", card=values.best[0], n=cost))
    elif verdict == "lucky":
        said.append(speaker.say("play.review.no-cost"))
    return cast(MoveVerdict, verdict), Explanation(in_a_row(*said), more=explain_method(advice, speaker))


def _better_card(deal: Deal, advice: CardAdvice, speaker: Speaker) -> list[Sentence]:
    why = reason_for(view_of(deal, deal.turn), advice, advice.best, speaker)
    return [speaker.say("play.review.better", card=advice.best), why]
