"""Hints for an author's questions, and a reply to every answer."""

from replay.cards import Strain
from replay.engine.deal import Deal
from replay.engine.table import Seat
from replay.narration.commentary.notes import has_duty
from replay.narration.commentary.outlook import play_of
from replay.narration.commentary.tricks import why_it_wins, worth
from replay.narration.commentary.voice import Voice, in_a_row
from replay.narration.sentence import Sentence
from replay.narration.speaker import Speaker

_CHOICES = 4
# Slips of arithmetic, for a trick that invites no better mistake. They fall on both sides of the truth.
_SLIPS = (-10, 4, -3, 10, 2, 11)


def explain_winner(deal: Deal, seat: Seat, speaker: Speaker) -> tuple[bool, Sentence]:
    """Whether this seat won the last trick. A wrong answer is told why not, but not who did."""
    voice, play, trick = Voice(speaker, deal.rules), play_of(deal), deal.tricks[-1]
    if seat == trick.winner:
        return True, why_it_wins(voice, deal)
    if seat in deal.sitting_out:
        return False, voice.say("loses.sits-out", player=seat)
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
    return False, voice.say(f"loses.{key}", card=card, suit=ranking.counts_as(card))


def points_choices(deal: Deal, speaker: Speaker) -> list[tuple[int, bool, Sentence]]:
    """The last trick's points among some likely miscounts, in rising order."""
    voice, ranking, trick = Voice(speaker, deal.rules), play_of(deal).ranking, deal.tricks[-1]
    right, plain = trick.points, deal.rules.ranking(Strain.NO_TRUMP).points
    bonus = right - sum(ranking.points[card] for card in trick.cards)
    miscounts = [(right - bonus, voice.say("miscount.last-trick", n=bonus))]
    for card in trick.cards:
        value, usual = ranking.points[card], plain[card]
        miscounts.append((right - value + usual, voice.say("miscount.trump", card=card, n=value, usual=usual)))
    for card in trick.cards:
        as_trump = max(deal.rules.ranking(strain).points[card] for strain in deal.rules.strains)
        value = ranking.points[card]
        miscounts.append((right - value + as_trump, voice.say("miscount.not-trump", card=card, n=value)))
    richest = max((card for card in trick.cards if card != trick.winning), key=ranking.points.__getitem__)
    miscounts.append((right - ranking.points[richest], voice.say("miscount.left-out", card=richest)))
    miscounts += [(right + slip, voice.say("miscount.high" if slip > 0 else "miscount.low")) for slip in _SLIPS]
    replies = {right: worth(voice, deal)}
    for total, reply in miscounts:
        if total >= 0 and len(replies) < _CHOICES:
            replies.setdefault(total, reply)
    return [(total, total == right, replies[total]) for total in sorted(replies)]


def hint(kind: str, deal: Deal, speaker: Speaker) -> Sentence:
    """``kind`` is that of a ``Question``, and ``deal`` stands at its position."""
    voice, play = Voice(speaker, deal.rules), play_of(deal)
    ranking = play.ranking
    if kind == "points":
        is_last = len(play.tricks) == play.size
        return in_a_row(voice.say("nudge.points"), voice.say("nudge.last-trick") if is_last else ())
    if kind == "winner":
        suit = ranking.counts_as(play.tricks[-1].cards[0])
        if ranking.trumps:
            return voice.say("nudge.winner", trumps=ranking.suits[0], suit=suit)
        return voice.say(f"nudge.winner-{ranking.strain}", suit=suit)
    if not play.trick:
        is_limited = kind == "legal" and play.rules.trump_lead and ranking.trumps
        return voice.say("nudge.trump-lead" if is_limited else f"nudge.{kind}-lead", player=deal.turn)
    led = play.trick[0]
    facts = {"player": deal.turn, "suit": ranking.counts_as(led), "winning": play.winning, "led": led}
    if kind == "best":
        return voice.say("nudge.best-partner" if play.winner in voice.team(deal.turn) else "nudge.best", **facts)
    if ranking.is_trump(led) and play.rules.commanding >> led & 1:
        return voice.say("nudge.commanding", **facts)
    then = next((code for code in ("must-beat", "must-trump") if has_duty(deal.rules, code)), None)
    first = voice.say("nudge.legal-trumps" if ranking.is_trump(led) else "nudge.legal", **facts)
    return in_a_row(first, voice.say(f"nudge.{then}", **facts) if then else ())
