"""Hints for an author's questions, and a reply to every answer."""

from typing import NamedTuple

from replay.commentary.explanation import Explanation
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.commentary.tricks import why_it_wins, worth
from replay.core.cards import Strain
from replay.core.deal import Deal
from replay.core.table import Seat
from replay.i18n.sentence import Sentence
from replay.i18n.speaker import Speaker

_CHOICES = 4
# Slips of arithmetic, for a trick that invites no better mistake. They fall on both sides of the truth.
_SLIPS = (-10, 4, -3, 10, 2, 11)


class AnswerReply(NamedTuple):
    """One answer that a reader may choose. ``right`` is None if it is neither right nor wrong."""

    label: Sentence
    right: bool | None
    reply: Explanation


def explain_winner(deal: Deal, seat: Seat, reader: Speaker) -> tuple[bool, Sentence]:
    """Whether this seat won the last trick. A wrong answer is told why not, but not who did."""
    speaker, play, trick = TableSpeaker(reader, deal.rules), deal.cardplay, deal.tricks[-1]
    if seat == trick.winner:
        return True, why_it_wins(speaker, deal)
    if seat in deal.sitting_out:
        return False, speaker.say("loses.sits-out", player=seat)
    ranking, card = play.ranking, trick.cards[play.order_from(trick.leader).index(seat)]
    if card == trick.winning:
        key = "second"
    elif ranking.is_trump(card):
        key = "lower-trump"
    elif not ranking.same_suit[trick.cards[0]] >> card & 1:
        key = "off-suit" if ranking.trumps else "off-suit-no-trump"
    elif ranking.is_trump(trick.winning):
        key = "trumped"
    else:
        key = "higher" if ranking.strain is Strain.NO_TRUMP_LOW else "lower"
    return False, speaker.say(f"loses.{key}", card=card, suit=ranking.counts_as(card))


def points_choices(deal: Deal, reader: Speaker) -> list[tuple[int, bool, Sentence]]:
    """The last trick's points among some likely miscounts, in rising order."""
    speaker, ranking, trick = TableSpeaker(reader, deal.rules), deal.cardplay.ranking, deal.tricks[-1]
    right, plain = trick.points, deal.rules.ranking(Strain.NO_TRUMP).points
    bonus = right - sum(ranking.points[card] for card in trick.cards)
    miscounts = [(right - bonus, speaker.say("miscount.last-trick", n=bonus))]
    for card in trick.cards:
        value, usual = ranking.points[card], plain[card]
        miscounts.append((right - value + usual, speaker.say("miscount.trump", card=card, n=value, usual=usual)))
    for card in trick.cards:
        as_trump = max(deal.rules.ranking(strain).points[card] for strain in deal.rules.strains)
        value = ranking.points[card]
        miscounts.append((right - value + as_trump, speaker.say("miscount.not-trump", card=card, n=value)))
    richest = max((card for card in trick.cards if card != trick.winning), key=ranking.points.__getitem__)
    miscounts.append((right - ranking.points[richest], speaker.say("miscount.left-out", card=richest)))
    miscounts += [(right + slip, speaker.say("miscount.high" if slip > 0 else "miscount.low")) for slip in _SLIPS]
    replies = {right: worth(speaker, deal)}
    for total, reply in miscounts:
        if total >= 0 and len(replies) < _CHOICES:
            replies.setdefault(total, reply)
    return [(total, total == right, replies[total]) for total in sorted(replies)]


def hint(kind: str, deal: Deal, reader: Speaker) -> Sentence:
    """``kind`` is that of a ``Question``, and ``deal`` stands at its position."""
    speaker, play = TableSpeaker(reader, deal.rules), deal.cardplay
    ranking = play.ranking
    if kind == "points":
        is_last = len(play.tricks) == play.size
        return in_a_row(speaker.say("nudge.points"), speaker.say("nudge.last-trick") if is_last else ())
    if kind == "winner":
        suit = ranking.counts_as(play.tricks[-1].cards[0])
        if ranking.trumps:
            return speaker.say("nudge.winner", trumps=ranking.suits[0], suit=suit)
        return speaker.say(f"nudge.winner-{ranking.strain}", suit=suit)
    if not play.trick:
        is_limited = kind == "legal" and play.duties.lead_bar and ranking.trumps
        return speaker.say("nudge.trump-lead" if is_limited else f"nudge.{kind}-lead", player=deal.turn)
    led = play.trick[0]
    facts = {"player": deal.turn, "suit": ranking.counts_as(led), "winning": play.winning, "led": led}
    if kind == "best":
        return speaker.say(
            "nudge.best-partner" if play.winner in deal.sides.team_of(deal.turn) else "nudge.best", **facts
        )
    if ranking.is_trump(led) and play.duties.commanding >> led & 1:
        return speaker.say("nudge.commanding", **facts)
    then = next((code for code in ("must-beat", "must-trump") if code in deal.rules.duties.codes), None)
    first = speaker.say("nudge.legal-trumps" if ranking.is_trump(led) else "nudge.legal", **facts)
    return in_a_row(first, speaker.say(f"nudge.{then}", **facts) if then else ())
