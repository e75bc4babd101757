"""Finds the positions at which a study applies, and the moves that its words mean there."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replay.analysis.studies.plain_player import as_played, cheapest_first, exchange_due, free_move, plain_card
from replay.analysis.studies.recipe import Shuffles
from replay.analysis.studies.sight import Onlooker, Sight
from replay.core.cards import SUIT_STRAINS, Card, Cards, Strain, gather, remove, spread
from replay.core.deal import Deal, Phase
from replay.core.moves import PASS, Bid, Exchange, Move, Play
from replay.notation.study import CallKind, CardKind, Condition, CountTerm, Study

_PHASES = {"play": Phase.PLAY, "discard": Phase.EXCHANGE, "call": Phase.BIDDING, "count": Phase.BIDDING}


class Case(NamedTuple):
    """A position of deal ``number``, with the advised move and then any other. ``strain`` is what a caller means.

    ``totals`` are as in a ``Study``.
    """

    number: int
    onlooker: Onlooker
    moves: tuple[Move, ...]
    strain: Strain | None = None
    totals: tuple[int, ...] = ()


def totals_at(totals: tuple[int, ...], deal: Deal) -> tuple[int, ...]:
    """A study's totals in the order of the columns, when it is about the player in turn."""
    own = deal.columns.side_of[deal.turn]
    return totals[-own:] + totals[:-own]


def cases_in(study: Study, shuffles: Shuffles, number: int) -> list[Case]:
    return [
        Case(number, onlooker.copy(), moves, strain, study.totals)
        for onlooker in _choices(study, shuffles, number)
        for moves, strain in _meant(study, onlooker)
    ]


def _choices(study: Study, shuffles: Shuffles, number: int) -> Iterator[Onlooker]:
    """The positions at which the kind of move that a study is about is due."""
    for onlooker in shuffles.positions(number, with_play=study.verb in ("play", "discard")):
        deal = onlooker.deal
        if deal.phase is _PHASES[study.verb] and (study.verb != "discard" or exchange_due(deal)[0] == "discards"):
            yield onlooker


def _meant(study: Study, onlooker: Onlooker) -> Iterator[tuple[tuple[Move, ...], Strain | None]]:
    deal = onlooker.deal
    if deal.phase is not Phase.BIDDING:
        if (cards := _cards(study, sight := onlooker.sight())) and not (deal.play and free_move(deal)):
            yield tuple(as_played(deal, it) if deal.play else _discarding(sight, it, cards) for it in cards), None
        return
    calls = [it for it in (study.advised, study.other) if isinstance(it, CallKind)]
    named = [deal.strain] if deal.strain else [call.bid.strain for call in calls if call.bid.strain][:1]
    for strain in named or SUIT_STRAINS:
        if not all(map((sight := onlooker.sight(strain)).holds, study.conditions)):
            continue
        if not calls:
            counted = gather({card for term in study.counted for card in spread(sight.cards(term.kind, sight.hand))})
            yield from (((Play(card),), strain) for card in spread(counted))
        elif len(bids := {bid: None for call in calls if (bid := _bid(call, study.counted, sight))}) == len(calls):
            yield tuple(bids), strain


def _cards(study: Study, sight: Sight) -> list[Card]:
    """The advised card and any other, or nothing if the study doesn't apply."""
    assert isinstance(study.advised, CardKind)
    if not all(sight.holds(it) for it in study.conditions if not it.is_about_that_suit):
        return []
    play, pairs = sight.onlooker.deal.play, {}
    legal = play.legal() if play else sight.hand
    for card in set(spread(sight.cards(study.advised, legal))):
        about = sight.about(card)
        if not all(about.holds(it) for it in study.conditions if it.is_about_that_suit):
            continue
        if not isinstance(study.other, CardKind):
            pairs[card] = [card]
        elif others := about.cards(study.other, gather(set(spread(legal)) - {card})):
            pairs[card] = [card, _picked(sight, study.other, others)]
    # The highest trump is that very card, so a lower one doesn't stand in for it.
    if study.advised.pick and pairs and not any(it.is_about_that_suit for it in study.conditions):
        return pairs.get(_picked(sight, study.advised, sight.cards(study.advised, legal)), [])
    return pairs[_picked(sight, study.advised, gather(pairs))] if pairs else []


def _picked(sight: Sight, kind: CardKind, cards: Cards) -> Card:
    if not kind.pick:
        return plain_card(sight, cards)
    return (max if kind.pick == "highest" else min)(spread(cards), key=sight.height)


def _discarding(sight: Sight, card: Card, compared: Sequence[Card]) -> Exchange:
    """The cheapest cards make up the number, and are the same whichever of the compared cards goes."""
    verb, count = exchange_due(sight.onlooker.deal)
    return Exchange(verb, (card, *cheapest_first(sight, remove(sight.hand, compared))[: count - 1]))


def count_of(terms: Sequence[CountTerm], sight: Sight) -> int:
    """A card counts under the first term that it fits."""
    rest, count = sight.hand, 0
    for kind, every in terms:
        cards = sight.cards(kind, rest)
        rest, count = rest & ~cards, count + cards.bit_count() // every
    return count


def _bid(call: CallKind, terms: Sequence[CountTerm], sight: Sight) -> Bid | None:
    """The call as this game has it said, if it is allowed here."""
    deal, bid = sight.onlooker.deal, call.bid
    ways = [bid]
    if call.is_counted:
        number = min(count_of(terms, sight) + (bid.number or 0), deal.setup.size)
        # A game may have no number for all the tricks.
        numbers = [number, number - 1] if number == deal.setup.size else [number]
        ways = [bid._replace(number=it) if it > 0 else PASS for it in numbers]
    strains = (None,) if deal.strain else (bid.strain or sight.ranking.strain, None)
    said = (way if way == PASS else way._replace(strain=strain) for way in ways for strain in strains)
    return next((way for way in said if _is_allowed(deal, way)), None)


def _is_allowed(deal: Deal, bid: Bid) -> bool:
    return not deal.refusal(deal.turn, bid)


def worst_obstacle(study: Study, shuffles: Shuffles, deals: int) -> Condition | str:
    """The condition that rules out the most positions at which the others all hold, or else the most of all.

    Where it is a move that is never to be had, the answer is its heading.
    """
    alone, at_all = Counter[Condition | str](), Counter[Condition | str]()
    bare = study._replace(conditions=(), other=None)
    for onlooker in (it for number in range(deals) for it in _choices(study, shuffles, number)):
        if not any(_meant(bare, onlooker)):
            at_all[study.verb] += 1
            continue
        failed = [it for it in study.conditions if not any(_meant(bare._replace(conditions=(it,)), onlooker))]
        at_all.update(failed)
        alone.update(failed if len(failed) == 1 else ())
        if not any(_meant(study, onlooker)) and not failed:
            is_met = any(_meant(study._replace(other=None), onlooker))
            alone["instead of" if is_met else study.conditions[-1]] += 1
    return max(alone or at_all, key=(alone or at_all).__getitem__, default=study.verb)
