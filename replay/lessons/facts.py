"""What the engine says about a deal, by the name that a lesson's ``fact`` gives it."""

import re
from collections.abc import Sequence

from replay.core.cards import Card, spread
from replay.core.deal import Deal
from replay.core.moves import Bid, Contract
from replay.core.play import PlayedTrick
from replay.core.problems import nearest
from replay.core.table import Seat, Side, Table
from replay.lessons.truths import FactError, Figure, Truth, Winner
from replay.notation.bid_reader import read_bid
from replay.notation.card_reader import COMPACT
from replay.notation.folding import fold
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.vocabulary import glossary
from replay.verify import Record, Verdict
from replay.verify.claims import true_figures

_BY_SIDE = ("tricks", "points", "declared", "score", "total", "before")
# In a row of a score sheet that was filled in, these are only one way to get its score.
_MAY_BE_MADE_UP = ("bid", "tricks", "points", "declared", "needs", "value")
_SAMPLES = (
    *("trick 4 points", "trick 4 winner", *(f"{name} NS" for name in _BY_SIDE)),
    *("margin NS", "bid S", "needs", "value JH", "trick 1 forecast JS"),
    *(
        "trick 3 points NS",
        "trick 3 tricks NS",
        "trick 3 trumps left",
        "trick 1 mean JH",
        "trick 1 chance JH",
        "trick 1 margin JH",
        "chance S hearts",
    ),
)
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")
_NUMBER = re.compile("[0-9]{1,9}")


def look_up(name: str, verdict: Verdict, budget: int | None) -> Truth:
    """Of a match, a fact is about the last deal, unless it begins ``deal 3``. Raises ``FactError``.

    After a name and a colon, as in ``spade: points NS``, it is about that side line.
    """
    words = fold(name).replace(":", " : ").split()
    if not verdict.records:
        raise FactError("bad-fact.no-play")
    records = verdict.records
    if len(words) > 2 and words[0] == "deal" and _NUMBER.fullmatch(words[1]):
        records, words = [_numbered(verdict, int(words[1]))], words[2:]
    record = records[-1]
    if words[1:2] == [":"]:
        record, words = _side_line(records, words[0]), words[2:]
    deal = record.deal
    if record.is_filled_in and words[:1] and words[0] in _MAY_BE_MADE_UP:
        raise FactError("bad-fact.filled-in")
    match words:
        case ["trick", number, "winner"] if _NUMBER.fullmatch(number):
            return Winner(deal, int(number), _trick(deal, int(number)))
        case ["trick", number, "points"] if _NUMBER.fullmatch(number):
            _require(deal, "points")
            return Figure(name, _trick(deal, int(number)).points)
        case ["trick", number, "forecast", word] if _NUMBER.fullmatch(number) and (card := _card(word)) is not None:
            return Figure(name, _forecast(deal, int(number), card, budget))
        case ["trick", number, "mean" | "chance" | "margin" as figure, *player, word] if _NUMBER.fullmatch(number) and (
            len(player) < 2 and (card := _card(word)) is not None
        ):
            from replay.lessons.average_facts import of_card

            seat = _seat(deal, player[0]) if player else None
            return of_card(name, figure, record, _position(deal, int(number), card, seat), card, budget)
        case ["chance", caller, *contract] if bid := _contract(" ".join(contract)):
            from replay.lessons.average_facts import of_call

            return of_call(name, record, _seat(deal, caller), bid, budget)
        case ["trick", number, "trumps", "left"] if _NUMBER.fullmatch(number):
            return Figure(name, _trumps_left(_after_trick(deal, int(number))))
        case ["trick", number, "points" | "tricks" as figure, side] if _NUMBER.fullmatch(number):
            if figure == "points":
                _require(deal, "points")
            after = _after_trick(deal, int(number))
            if figure == "points" and deal.setup.only and deal.took_kitty:
                after = _with_discards(after, deal, _side(deal, side))
            return Figure(
                name, (after.points_by if figure == "points" else after.tricks_by)(deal.columns)[_side(deal, side)]
            )
        case ["value", word] if (card := _card(word)) is not None:
            return Figure(name, _value(deal, card))
        case ["bid", bidder]:
            return Figure(name, _bid(deal, bidder))
        case ["margin", side]:
            scores = [_by_side(record, "score", column) for column in deal.columns]
            return Figure(name, scores.pop(_side(deal, side)) - max(scores))
        case ["needs"]:
            return Figure(name, _needs(deal))
        case [figure, side] if figure in _BY_SIDE:
            return Figure(name, _by_side(record, figure, _side(deal, side)))
    raise FactError("bad-fact.unknown", word=name, hint=nearest(name, _SAMPLES), facts=_SAMPLES)


def _card(word: str) -> Card | None:
    return COMPACT.get(word.translate(_SUIT_LETTERS))


def _numbered(verdict: Verdict, number: int) -> Record:
    """A thrown-in deal shares its number with the next, which is the one that counts."""
    for record in reversed(verdict.records):
        if (record.deal.setup.number or 1) == number:
            return record
    raise FactError("bad-fact.no-such-deal", deal=number)


def _side_line(records: Sequence[Record], name: str) -> Record:
    """If several deals have a line of this name, it is the last one's."""
    lines = {line.name: line for record in records for line in record.walk() if line.name}
    for written, line in reversed(lines.items()):
        if fold(written) == name:
            return line
    raise FactError("bad-fact.no-side-line", word=name, hint=nearest(name, lines))


def _require(deal: Deal, feature: str, word: str | None = None) -> None:
    if feature not in deal.rules.statements:
        raise FactError("not-in-game", game=deal.rules.game, word=word or feature)


def _trick(deal: Deal, number: int) -> PlayedTrick:
    if not 1 <= number <= len(deal.tricks):
        raise FactError("bad-fact.no-trick", trick=number)
    return deal.tricks[number - 1]


def _after_trick(deal: Deal, number: int) -> Deal:
    _trick(deal, number)
    return next(position for position in deal.positions() if len(position.tricks) == number)


def _with_discards(position: Deal, deal: Deal, side: Side) -> Deal:
    """The position with the points of the caller's discards, which another seat learns only from the last trick."""
    assert deal.bidder is not None
    if not deal.out_of_play() and side == deal.columns.side_of[deal.bidder]:
        raise FactError("incomplete.other-seat", player=deal.table.names[deal.bidder])
    position.cardplay.put_aside = deal.cardplay.put_aside
    return position


def _trumps_left(deal: Deal) -> int:
    """How many trumps the players still hold."""
    play, rules = deal.cardplay, deal.rules
    if deal.seen:
        return sum(play.ranking.is_trump(card) for seat in play.playing for card in spread(deal.hands[seat]))
    if rules.undealt(deal.setup.size) or deal.sitting_out:
        raise FactError("incomplete.open-hands")
    played = [card for trick in deal.tricks for card in trick.cards]
    return sum(map(play.ranking.is_trump, spread(rules.pack))) - sum(map(play.ranking.is_trump, played))


def _position(deal: Deal, number: int, card: Card, seat: Seat | None = None) -> int:
    """Where this card may first be played to this trick, by this player if one is named."""
    positions = deal.positions()
    for moment in [*deal.cards_played(), *([len(deal.log)] if deal.play and not deal.play.over else [])]:
        play = positions[moment].cardplay
        is_its_turn = len(play.tricks) + 1 == number and seat in (None, play.turn) and deal.is_seen(play.turn)
        if is_its_turn and play.legal() >> card & 1:
            return moment
    raise FactError("bad-fact.not-playable", card=card, trick=number)


def _contract(text: str) -> Bid | None:
    scanner = Scanner(text)
    try:
        bid = read_bid(scanner)
    except MisreadError:
        return None
    return None if scanner.peek() else bid


def _seat(deal: Deal, word: str) -> Seat:
    if (seat := deal.table.seat_named.get(_as_named(deal.table, word))) is None:
        raise FactError("unknown-seat", word=word, seats=deal.table.names)
    return seat


def _as_named(table: Table, word: str) -> str:
    own = {fold(name): name for name in (*table.columns.names, *table.names)}
    return own.get(word) or glossary("sides").meaning(word) or glossary("seats").meaning(word) or word


def _bid(deal: Deal, word: str) -> int:
    """The number of tricks in a player's last bid that has one."""
    name = _as_named(deal.table, word)
    if (bidder := deal.table.seat_named.get(name)) is None:
        raise FactError("bad-fact.no-bid", word=word)
    for seat, move in reversed(deal.log):
        bid = move.bid if isinstance(move, Contract) else move
        # A board's number is its multiple, and a rainbow's is what it adds.
        if seat == bidder and isinstance(bid, Bid) and bid.number is not None and (bid.word == "bid" or bid.strain):
            return bid.number
    raise FactError("bad-fact.no-bid", word=name)


def _side(deal: Deal, word: str) -> Side:
    table = deal.table
    if (side := deal.columns.named("+".join(_as_named(table, part) for part in word.split("+")))) is None:
        raise FactError("unknown-seat.side", word=word, sides=deal.columns.names, hint=None)
    return side


def _by_side(record: Record, figure: str, side: Side) -> int:
    if figure == "before":
        return record.before[side]
    if figure in ("points", "declared"):
        _require(record.deal, figure)
    if (figures := true_figures(record, figure)) is None:
        raise FactError("bad-fact.no-score")
    return figures[side]


def _needs(deal: Deal) -> int:
    _require(deal, "needs")
    if deal.outcome is None:
        raise FactError("bad-fact.no-score")
    if deal.outcome.needs is None:
        raise FactError("wrong-claim.no-needs")
    return deal.outcome.needs


def _value(deal: Deal, card: Card) -> int:
    _require(deal, "points", "value")
    if not deal.rules.pack >> card & 1:
        raise FactError("not-in-pack", card=card, game=deal.rules.game)
    if deal.strain is None:
        raise FactError("bad-fact.no-trumps")
    return deal.rules.ranking(deal.strain).points[card]


def _forecast(deal: Deal, number: int, card: Card, budget: int | None) -> int:
    """What the side that may play this card to this trick would end the deal with, after it and best play."""
    from replay.analysis.solver import DEFAULT_BUDGET, unsolved, values_at

    if refusal := deal.solving_refusal():
        raise FactError(refusal.key, **refusal.facts)
    if not deal.seen:
        raise FactError("incomplete.open-hands")
    moment = _position(deal, number, card)
    if (values := values_at(deal, [moment], budget or DEFAULT_BUDGET)[moment]) is None:
        reason = unsolved(budget or DEFAULT_BUDGET)
        raise FactError(reason.key, **reason.facts)
    return values[card]
