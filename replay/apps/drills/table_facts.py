"""What a seat knows beyond its own hand and the cards played, in words. A drill shows it beside its question."""

from collections.abc import Iterator

from replay.commentary.table_speaker import TableSpeaker
from replay.core.cards import Card, spread
from replay.core.holdings import ANY_NUMBER
from replay.core.table import Seat
from replay.core.view import View
from replay.i18n import Sentence, Speaker


def facts_of(view: View, reader: Speaker) -> Iterator[Sentence]:
    deal, speaker = view.deal, TableSpeaker(reader, view.deal.rules)
    if deal.play is None:
        return
    ranking = deal.play.ranking
    if aside := deal.out_of_play():
        yield speaker.say("drills.fact.aside", cards=tuple(aside))
    shown: dict[Seat, list[Card]] = {}
    for seat, cards, least, most, *_ in dict.fromkeys(deal.shown_holdings()):
        if seat == view.seat or not least:
            continue
        if cards.bit_count() == 1:
            shown.setdefault(seat, []).extend(spread(cards) * least)
        else:
            key = "drills.fact.at-least" if most == ANY_NUMBER else "drills.fact.exactly"
            yield speaker.say(key, player=seat, least=least, suit=ranking.counts_as(spread(cards)[-1]))
    yield from (speaker.say("known.shown", player=seat, cards=tuple(cards)) for seat, cards in shown.items())
