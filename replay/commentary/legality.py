"""Answers to "why not this card?", and counter-examples shown as the mistakes they are."""

from collections.abc import Iterator
from typing import NamedTuple

from replay.commentary.cardplay import is_adopted, trump_licence
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import SUIT_STRAINS, Card, gather, is_joker, spread, suit_of
from replay.core.deal import Deal
from replay.core.moves import Bid, Move, Play
from replay.core.problems import CODES, Fault
from replay.core.table import Seat
from replay.i18n.sentence import Sentence, Token
from replay.i18n.speaker import Speaker
from replay.verify.verdict import Mistake

# Stands for whichever card the reader has tapped.
TAPPED = Token("tapped", "")


class CardReply(NamedTuple):
    """The ``words`` hold for each of the ``cards``. ``code`` is the rule that bars them, if one does."""

    cards: list[Card]
    code: str | None
    words: Sentence


def explain_hand(deal: Deal, reader: Speaker) -> Iterator[CardReply]:
    """Whether the player in turn may play each card, and why. Cards that share a reason share a reply."""
    speaker, play = TableSpeaker(reader, deal.rules), deal.cardplay
    ranking, bar = play.ranking, play.duties.lead_bar
    follows, beats = (ranking.same_suit[play.trick[0]], ranking.beaters[play.winning]) if play.trick else (0, 0)
    traits = ranking.trumps, follows, beats, bar.exempt if bar else 0
    for code, cards in ((None, play.legal()), *play.narrowings()):
        # A joker goes by its name, and a bower may have to be told apart from its suit.
        apart = [card for card in spread(cards & ranking.trumps) if is_joker(card) or is_adopted(play, card)]
        groups = [cards & ~gather(apart)]
        for trait in () if code else traits:
            groups = [part for group in groups for part in (group & trait, group & ~trait) if part]
        for group in (*map(spread, filter(None, groups)), *([card] for card in apart)):
            card = group[0]
            shown = card if is_joker(card) else (TAPPED,)
            refusal = play.refusal(card) if code else None
            words = _forbidden_card(speaker, deal, refusal, shown) if refusal else _allowed(speaker, deal, card, shown)
            yield CardReply(group, code, words)


def explain_mistake(mistake: Mistake, deal: Deal, reader: Speaker) -> Sentence:
    """``deal`` is as it stood at the mistake's position."""
    return _refused(TableSpeaker(reader, deal.rules), deal, mistake.seat, mistake.move, mistake.fault)


def _allowed(speaker: TableSpeaker, deal: Deal, card: Card, shown: Card | Sentence) -> Sentence:
    play = deal.cardplay
    led = play.trick[0] if play.trick else card
    facts = {"player": deal.turn, "card": shown, "suit": play.ranking.counts_as(led), "winning": play.winning}
    return speaker.say("allowed.card", why=speaker.phrase(f"allowed.{_permission(deal, card)}", **facts), **facts)


def _permission(deal: Deal, card: Card) -> str:
    play = deal.cardplay
    ranking, hand = play.ranking, play.hands[play.turn]
    if hand.bit_count() == 1:
        return "last"
    if not play.trick:
        if licence := trump_licence(play, card):
            return f"lead-{licence}"
        return "lead-plain" if any(play.narrowings()) else "lead"
    led, beats = play.trick[0], ranking.beaters[play.winning] >> card & 1
    if ranking.same_suit[led] >> card & 1:
        if forced := [code for code, _ in play.narrowings() if code in ("highest-trump", "lowest-trump")]:
            return forced[0]
        if "must-beat" in deal.rules.duties.codes:
            return "beats" if beats else "cannot-beat" if ranking.same_suit[led] >> play.winning & 1 else "trumped"
        return "follows-trump" if ranking.is_trump(led) else "follows"
    if ranking.is_trump(led):
        return "no-trumps"
    if "must-trump" not in deal.rules.duties.codes:
        return "void"
    if not hand & ranking.trumps:
        return "neither"
    if beats:
        return "overtrumps" if ranking.is_trump(play.winning) else "trumps"
    return "undertrumps" if "must-beat" in deal.rules.duties.codes else "cannot-overtrump"


def _refused(speaker: TableSpeaker, deal: Deal, seat: Seat, move: Move, refusal: Fault) -> Sentence:
    if refusal.code in CODES["play"]:
        return _forbidden_card(speaker, deal, refusal, refusal.facts["card"])
    why = speaker.base.say(refusal.key, **refusal.facts)
    match move:
        case Play(card, announces):
            return speaker.say(f"forbidden.{announces or 'card'}", player=seat, card=card, why=why)
        case Bid(word):
            # A pass is no bid, and nor is some other call that a family has its own sentence for.
            own = f"forbidden.{word.replace(' ', '-')}"
            return speaker.say(own if speaker.base.knows(own) else "forbidden.bid", player=seat, bid=move, why=why)
    return speaker.say("forbidden.move", player=seat, why=why)


def _forbidden_card(speaker: TableSpeaker, deal: Deal, refusal: Fault, shown: Card | Sentence) -> Sentence:
    play, key, facts = deal.cardplay, refusal.key, {**refusal.facts, "card": shown}
    card, ranking = refusal.facts["card"], play.ranking
    if key == "follow-suit" and ranking.is_trump(facts["led"]):
        key = "follow-trumps"
    elif key == "follow-suit" and is_adopted(play, card) and SUIT_STRAINS[suit_of(card)] == facts["suit"]:
        key = "follow-adopted"
    refused = speaker.say("forbidden.card", why=speaker.phrase(f"forbidden.{key}", **facts), **facts)
    if not play.trick:
        return in_a_row(refused, speaker.say("forbidden.lead-instead"))
    legal = tuple(ranking.sort(facts["legal"]))
    return in_a_row(refused, speaker.say("forbidden.instead", player=deal.turn, cards=legal, n=len(legal)))
