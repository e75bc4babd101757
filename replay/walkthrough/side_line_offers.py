"""The words with which a page offers a move that was not made, and the slides of a line that the solver found."""

from collections.abc import Iterator
from itertools import zip_longest

from replay.core.deal import Deal
from replay.core.moves import Bid, Contract, Declare, Exchange, Move, Name, Play, Taken
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker
from replay.verify import Question, Record
from replay.walkthrough.frame_maker import FrameMaker
from replay.walkthrough.slide import Slide


def what_if(seat: Seat, move: Move, deal: Deal, speaker: Speaker) -> Sentence:
    """The heading of a counter-example or a side line."""

    def say(key: str, **facts: object) -> Sentence:
        return speaker.say(key, player=deal.table.names[seat], **facts)

    match move:
        case Play(card, announces):
            return say(f"page.mistake.{announces or 'card'}", card=card)
        case Contract(bid):
            return what_if(seat, bid, deal, speaker)
        case Bid(word) if speaker.knows(key := f"page.mistake.{word.replace(' ', '-')}") and word != "bid":
            return say(key)
        case Bid():
            return say("page.mistake.bid", bid=move)
        case Name(strain):
            return say("page.mistake.names", strain=strain)
        case Declare(cards):
            return say("page.mistake.declares", cards=cards)
        case Exchange(verb, cards):
            return say(f"page.mistake.{verb}", cards=cards)
    return say("page.mistake", move=move)


def title_of(line: Record, parent: Record, speaker: Speaker) -> Sentence:
    """Names the first move in which a side line differs from its parent, unless the line asks the reader for it."""
    moves = enumerate(zip_longest(line.deal.log, parent.deal.log))
    position, own = next(((at, own) for at, (own, other) in moves if own != other), (0, None))
    if own and line.solved_from is not None and position >= line.solved_from:
        return speaker.say("page.line.best-play")
    is_asked = any(isinstance(aside, Question) and aside.position <= position for aside in line.asides)
    if not own or is_asked or type(own[1]) is Taken:
        return speaker.say("page.line.other")
    return what_if(own[0], own[1], line.deal, speaker)


def brief_slides(line: Record, frame_maker: FrameMaker) -> Iterator[Slide]:
    """A slide for each card, with no commentary. A deal has many better lines, and a reader opens few of them."""
    return (brief_slide(deal, frame_maker) for deal in line.deal.positions()[line.fork + 1 :])


def brief_slide(deal: Deal, frame_maker: FrameMaker) -> Slide:
    """The slide of the card that was just played."""
    (seat, move), names, say = deal.log[-1], deal.table.names, frame_maker.book.say
    assert type(move) is Play
    if deal.cardplay.trick:
        words = say("open.plays", player=names[seat], card=move.card)
    else:
        words = say("open.ends-trick", player=names[seat], card=move.card, winner=names[deal.tricks[-1].winner])
    return Slide("card", frame_maker.after_card(deal, counted=True)._replace(say=words, cards_played=None))
