"""What a seat can work out about the other hands, and what an author tells it, in words."""

from collections.abc import Iterator

from replay.analysis.deductions import Deduction, reasons_about
from replay.commentary.explanation import Explanation
from replay.commentary.question_replies import AnswerReply
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import ONE_OF_EACH, Card, Cards, gather, spread
from replay.core.deal import Deal
from replay.core.holdings import ANY_NUMBER, Holding, Holds
from replay.core.ranking import Ranking
from replay.core.table import Seat
from replay.core.view import View, among
from replay.i18n import Sentence, Speaker

_CHOICES = 4


def explain_assumption(seat: Seat, holds: Holds, deal: Deal, reader: Speaker) -> Sentence:
    cards, suit, least, most = holds
    if cards:
        kind = "has" if most else "lacks"
    elif least == most or not most:
        kind = "exactly" if most else "none"
    else:
        kind = "at-least" if most >= ANY_NUMBER else "between" if least else "at-most"
    facts = {"cards": cards, "suit": suit, "least": least, "most": most}
    return TableSpeaker(reader, deal.rules).say(f"assumed.{kind}", player=seat, **facts)


def explain_ending(view: View, reader: Speaker) -> Sentence:
    """A reader who joins a deal late couldn't count the cards, and so is told which are left."""
    deal = view.deal
    if deal.setup.leader is None or deal.play is None:
        return ()
    return reader.say("known.ending", cards=deal.play.ranking.sort(view.unseen))


def trumps_replies(view: View, out: Cards, reader: Speaker) -> list[AnswerReply]:
    """The number of trumps that are still out, among some likely miscounts, in rising order."""
    speaker, ranking = TableSpeaker(reader, view.deal.rules), view.deal.cardplay.ranking
    total, own = (among(cards, ranking.trumps).bit_count() for cards in (view.deal.rules.pack, view.hand))
    right = out.bit_count()
    aside = tuple(filter(ranking.is_trump, view.deal.out_of_play()))
    reckoning = in_a_row(
        speaker.say("counted.count", total=total, gone=total - own - right, own=own, player=view.seat),
        speaker.say("counted.aside", cards=aside) if aside else (),
        speaker.say("counted.left", n=right, cards=ranking.sort(out)) if out else speaker.say("counted.none"),
        speaker.say("counted.undealt") if out and sum(view.sizes) < view.unseen.bit_count() else (),
    )
    replies = {right: reckoning}
    replies.setdefault(right + own, speaker.say("counted.own", player=view.seat))
    if aside:
        replies.setdefault(right + len(aside), speaker.say("counted.aside", cards=aside))
    for slip in (-1, 1, -2, 2, 3, -3):
        if 0 <= right + slip <= total and len(replies) < _CHOICES:
            replies.setdefault(right + slip, speaker.say("counted.fewer" if slip > 0 else "counted.more"))
    return [
        AnswerReply(reader.show(number), number == right, Explanation(replies[number])) for number in sorted(replies)
    ]


def known_replies(view: View, deduction: Deduction, reader: Speaker) -> list[AnswerReply]:
    """What a player can still hold, among answers that rule out too little or too much."""
    speaker, ranking = TableSpeaker(reader, view.deal.rules), view.deal.cardplay.ranking
    unseen = view.unseen & ONE_OF_EACH
    right, steps = unseen & ~deduction.possible, list(_reasoning(speaker, view, deduction))
    said = [sentence for _, sentence in steps] or [speaker.say("known.nothing", player=deduction.seat)]
    replies = {right: in_a_row(*said, _must_hold(speaker, view, deduction, deduction.certain))}
    too_little = [(right & ~cards, sentence) for cards, sentence in reversed(steps)]
    too_much = [
        (right | cards, _must_hold(speaker, view, deduction, cards) or _may_hold(speaker, deduction, suit[0], ranking))
        for suit in ranking.suits
        if (cards := gather(suit) & deduction.possible) not in (0, deduction.possible)
    ]
    for ruled_out, reply in [*too_little[:2], *too_much, *too_little[2:]]:
        if len(replies) < _CHOICES:
            replies.setdefault(ruled_out, reply)
    in_order = sorted(replies, key=lambda cards: (cards.bit_count(), cards))
    return [
        AnswerReply(_all_but(speaker, cards, unseen, ranking), cards == right, Explanation(replies[cards]))
        for cards in in_order
    ]


def _may_hold(speaker: TableSpeaker, deduction: Deduction, card: Card, ranking: Ranking) -> Sentence:
    return speaker.say("known.possible", player=deduction.seat, suit=ranking.counts_as(card))


def _must_hold(speaker: TableSpeaker, view: View, deduction: Deduction, among_these: Cards) -> Sentence:
    """What the other players have shown of the cards that this one must hold, and then the conclusion."""
    ranking, cards = view.deal.cardplay.ranking, deduction.certain & among_these
    if not cards:
        return ()
    shown = (holding for seat in view.deal.cardplay.playing for holding in reasons_about(view, seat))
    said = [_ruled_out_by(speaker, it, ranking) for it in shown if it.most <= 0 and it.cards & cards]
    said += [sentence for _, sentence in _who_showed(speaker, view, cards)]
    return in_a_row(*said, speaker.say("known.certain", player=deduction.seat, cards=ranking.sort(cards)))


def _all_but(speaker: TableSpeaker, cards: Cards, unseen: Cards, ranking: Ranking) -> Sentence:
    show, parts = speaker.base.show, list[Sentence]()
    for suit in ranking.suits:
        own = [card for card in suit if cards >> card & 1]
        if len(own) > 1 and gather(own) == gather(suit) & unseen:
            parts.append(show(ranking.counts_as(own[0]), "strain", "gen"))
        else:
            parts += [show(card, "card", "gen") for card in own]
    return speaker.say("known.all-but", parts=parts) if parts else speaker.say("known.all")


def left_to_counting(view: View, deduction: Deduction) -> Cards:
    """The cards that a player can't hold only because there is no room for them, once all the hands are counted."""
    cards = view.unseen & ONE_OF_EACH & ~deduction.possible
    for holding in (*(it for it in deduction.reasons if it.most <= 0), *_shown(view)):
        cards &= ~holding.cards
    return cards


def _shown(view: View) -> list[Holding]:
    """The cards that the other players have shown, and not yet played."""
    return [it for it in view.holdings if it.seat != view.seat and it.least > 0 and it.cards.bit_count() == 1]


def _who_showed(speaker: TableSpeaker, view: View, cards: Cards) -> Iterator[tuple[Cards, Sentence]]:
    for seat in view.deal.table.seats:
        if own := cards & sum({it.cards for it in _shown(view) if it.seat == seat}):
            yield own, speaker.say("known.shown", player=seat, cards=view.deal.cardplay.ranking.sort(own))


def _reasoning(speaker: TableSpeaker, view: View, deduction: Deduction) -> Iterator[tuple[Cards, Sentence]]:
    """Each step of the reasoning, with the cards that it rules out."""
    ranking, left = view.deal.cardplay.ranking, view.unseen & ONE_OF_EACH & ~deduction.possible
    for holding in deduction.reasons:
        if holding.most <= 0:
            left &= ~holding.cards
            yield holding.cards, _ruled_out_by(speaker, holding, ranking)
    yield from _who_showed(speaker, view, left)
    if left := left_to_counting(view, deduction):
        yield left, speaker.say("known.elsewhere", player=deduction.seat, cards=ranking.sort(left))


def _ruled_out_by(speaker: TableSpeaker, holding: Holding, ranking: Ranking) -> Sentence:
    if holding.why in ("follow-suit", "must-trump"):
        key = holding.why
    elif holding.trick:
        key = "must-beat" if holding.why in ("must-beat", "must-overtrump") else "duty"
    else:
        key = "assumed" if holding.why == "assumed" else "elsewhere"
    facts = {"trick": holding.trick, "card": holding.card, "suit": ranking.counts_as(spread(holding.cards)[0])}
    return speaker.say(f"known.{key}", player=holding.seat, cards=ranking.sort(holding.cards), **facts)
