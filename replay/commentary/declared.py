"""What a player could have had for nothing: a declaration, a word said with a card, or a swap."""

from typing import NamedTuple

from replay.analysis.habits.player import player_for
from replay.analysis.players.strong import habit_of, with_announcement
from replay.commentary.explanation import Explanation
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.deal import Deal
from replay.core.moves import Bid, Declare, Exchange, Move, Play


def worth_of_hand(deal: Deal, discard: Exchange) -> int:
    """What the player in turn has to declare after a discard. The deal is as that player sees it."""
    seat, after = deal.turn, deal.copy()
    after.make(seat, discard)
    after.hands[:] = [hand if at == seat else 0 for at, hand in enumerate(after.hands)]
    if after.play:
        player_for(deal.rules).declare_all(after)
    return after.declared_by(after.sides)[after.sides.side_of[seat]]


class Overlooked(NamedTuple):
    """The ``asides`` that a player left unmade, of which the declarations were worth so many ``points``.

    ``announced`` is the card with the word that might have been said, which was worth ``word_points``.
    """

    asides: list[Move]
    points: int
    announced: Play | None
    word_points: int


def overlooked(whole: Deal, move: Move) -> Overlooked | None:
    """What the player in turn lets go by making this card or call now, if anything."""
    if whole.keeps_turn(move):
        return None
    seat, deal = whole.turn, whole.as_seen_by(whole.turn)
    claimed, asides = deal.copy(), list[Move]()
    while not deal.tricks and claimed.keeps_turn(aside := habit_of(claimed)):
        claimed.make(seat, aside)
        asides.append(aside)
    # A declaration that is already beaten would only have shown its cards.
    asides = [it for it in asides if type(it) is not Declare or _gain(deal, claimed) > 0]
    word, said = with_announcement(deal, move), deal.copy()
    said.make(seat, word)
    announced = word if word != move and type(word) is Play else None
    return Overlooked(asides, _gain(deal, claimed), announced, _gain(deal, said)) if asides or announced else None


def explain_overlooked(speaker: TableSpeaker, deal: Deal, missed: Overlooked) -> Explanation:
    said = [speaker.say("why.forgot.swap", card=deal.turned[0]) for it in missed.asides if type(it) is Exchange]
    said += [speaker.say("why.forgot.word", bid=it) for it in missed.asides if type(it) is Bid]
    if cards := list(dict.fromkeys(card for it in missed.asides if type(it) is Declare for card in it.cards)):
        said.append(speaker.say("why.forgot.declaration", cards=cards, n=missed.points))
    if play := missed.announced:
        said.append(speaker.say("why.forgot.announcement", word=play.announces, card=play.card, n=missed.word_points))
    return Explanation(in_a_row(*said[-2:]))


def unasked_reason(speaker: TableSpeaker, move: Move) -> Explanation:
    """Why to make a move that costs nothing."""
    return Explanation(speaker.say("why.swap" if type(move) is Exchange else "why.declare"))


def _gain(deal: Deal, after: Deal) -> int:
    side = deal.sides.side_of[deal.turn]
    return after.declared_by(after.sides)[side] - deal.declared_by(deal.sides)[side]
