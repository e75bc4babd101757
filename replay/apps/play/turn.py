"""What the reader may do now, as the page offers it, and the move that the page sends back."""

from collections.abc import Iterator, Sequence

from replay.apps.replies import ButtonData, ExchangeData, OfferData
from replay.apps.request import malformed
from replay.commentary.table_speaker import in_a_row
from replay.core.cards import CARD_BY_NAME, CARD_NAMES
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Bid, Declare, Exchange, Move, Name, Play
from replay.core.table import Seat
from replay.i18n import Sentence, Speaker
from replay.i18n.sentence import capitalised
from replay.notation.writer import write_move
from replay.walkthrough.frame_maker import suit_sign
from replay.walkthrough.phrasebook import Phrasebook

# With more calls than this, those that differ only in their trumps or their number share a button.
_BUTTONS = 8


def computer_aside(deal: Deal, seat: Seat) -> tuple[Seat, Move] | None:
    """A move out of turn by one of the other players. The computer never lets one go by."""
    return next(((mover, move) for mover, move in deal.moves_out_of_turn() if mover != seat), None)


def is_readers_turn(deal: Deal, seat: Seat) -> bool:
    return deal.phase is not Phase.OVER and deal.turn == seat and not computer_aside(deal, seat)


def moves_of(deal: Deal, seat: Seat) -> Iterator[Move]:
    if is_readers_turn(deal, seat):
        return deal.moves()
    return (move for mover, move in deal.moves_out_of_turn() if mover == seat)


def read_move(written: str, deal: Deal, seat: Seat) -> Move:
    """A card or an exchange is read even if it is illegal, so that the rules can say why."""
    if written in CARD_BY_NAME:
        return Play(CARD_BY_NAME[written])
    verb, *names = written.split(" ")
    if deal.phase is not Phase.EXCHANGE:
        found = (move for move in moves_of(deal, seat) if write_move(move) == written)
    elif verb in ("discards", "gives") and CARD_BY_NAME.keys() >= set(names):
        return Exchange(verb, tuple(CARD_BY_NAME[name] for name in names))
    else:
        raise malformed("move")
    if (move := next(found, None)) is None:
        raise malformed("move")
    return move


def move_in_words(move: Move, speaker: Speaker) -> Sentence:
    """As a button has it."""
    match move:
        case Play(card, word) if speaker.knows(key := f"play.move.{word or 'card'}"):
            return speaker.say(key, card=card)
        case Declare(cards):
            return speaker.say("play.move.declares", cards=cards)
        case Exchange(verb, cards):
            return speaker.say(f"play.move.{verb}", cards=cards)
        case Name(strain):
            return capitalised(speaker.show(strain, "strain"))
    return capitalised(speaker.show(move, "move"))


def offer(deal: Deal, seat: Seat, book: Phrasebook) -> OfferData | None:
    """What the reader may do now, if anything."""
    moves = moves_of(deal, seat)
    if (first := next(moves, None)) is None:
        return None
    may_wait = not is_readers_turn(deal, seat)
    exchange: ExchangeData | None = None
    if deal.phase is Phase.EXCHANGE and type(first) is Exchange:
        exchange = {"verb": first.verb, "cards": len(first.cards), "label": book.say(f"play.confirm.{first.verb}")}
    listed = [] if exchange else [first, *moves]
    others = [move for move in listed if type(move) is not Play]
    ways = {
        CARD_NAMES[move.card]: [choice_of(move, book), choice_of(Play(move.card), book)]
        for move in listed
        if type(move) is Play and move.announces
    }
    if may_wait or not deal.play:
        kind = "aside" if may_wait else exchange["verb"] if exchange else deal.phase.value
    else:
        kind = "declare" if others else "follow" if deal.play.trick else "lead"
    asking = book.speaker.say(f"play.turn.{kind}", n=exchange["cards"] if exchange else 0)
    prompt, choices = book.add(in_a_row(gift_to(seat, deal, book.speaker), asking)), choices_of(others, book)
    return {"prompt": prompt, "choices": choices, "ways": ways, "exchange": exchange, "may_wait": may_wait}


def gift_to(seat: Seat, deal: Deal, speaker: Speaker) -> Sentence:
    """Until a lone bidder has played a card: what the partner gave, once the bidder has seen it."""
    log = deal.as_seen_by(seat).log
    if any(mover == seat and type(move) is Play for mover, move in log):
        return ()
    gifts = (move for mover, move in log if mover != seat and type(move) is Exchange and move.verb == "gives")
    cards = tuple(card for gift in gifts for card in gift.cards)
    return speaker.say("play.given", cards=cards) if cards else ()


def choice_of(move: Move, book: Phrasebook) -> ButtonData:
    choice = ButtonData(label=book.add(move_in_words(move, book.speaker)), move=write_move(move))
    if isinstance(move, Bid | Name) and move.strain and (sign := suit_sign(move.strain)):
        choice["sign"] = book.add(sign)
    return choice


def choices_of(moves: Sequence[Move], book: Phrasebook) -> list[ButtonData]:
    groups: dict[Move, list[Move]] = {}
    for move in moves:
        groups.setdefault(_stem(move) if len(moves) > _BUTTONS else move, []).append(move)
    return [
        choice_of(alike[0], book)
        if len(alike) == 1
        else {"label": book.add(move_in_words(stem, book.speaker)), "choices": [_ending(it, book) for it in alike]}
        for stem, alike in groups.items()
    ]


def _ending(move: Move, book: Phrasebook) -> ButtonData:
    """The second button of a bid has only its trumps, so that all of them fit on a phone."""
    choice = choice_of(move, book)
    if type(move) is Bid and move.strain:
        choice["label"] = book.add(move_in_words(Name(move.strain), book.speaker))
    return choice


def _stem(move: Move) -> Move:
    if type(move) is not Bid or move == PASS:
        return move
    if move.strain:
        return move._replace(strain=None)
    return move if move.word == "bid" else Bid(move.word)
