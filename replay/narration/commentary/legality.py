"""Answers to "why not this card?", and counter-examples shown as the mistakes they are."""

from collections.abc import Iterator
from typing import NamedTuple

from replay.cards import SUIT_STRAINS, Card, gather, is_joker, spread, suit_of
from replay.engine.deal import Deal
from replay.engine.table import Seat
from replay.moves import PASS, Bid, Move, Play
from replay.narration.commentary.cardplay import is_adopted, trump_licence
from replay.narration.commentary.notes import has_duty
from replay.narration.commentary.outlook import play_of
from replay.narration.commentary.voice import Voice, in_a_row
from replay.narration.sentence import Sentence, Token
from replay.narration.speaker import Speaker
from replay.problems import CODES, Fault
from replay.verify.verdict import Mistake

# Stands for whichever card the reader has tapped.
TAPPED = Token("tapped", "")


class Reply(NamedTuple):
    """The ``words`` hold for each of the ``cards``. ``code`` is the rule that bars them, if one does."""

    cards: list[Card]
    code: str | None
    words: Sentence


def explain_hand(deal: Deal, speaker: Speaker) -> Iterator[Reply]:
    """Whether the player in turn may play each card, and why. Cards that share a reason share a reply."""
    voice, play = Voice(speaker, deal.rules), play_of(deal)
    ranking, bar = play.ranking, play.rules.trump_lead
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
            words = _forbidden_card(voice, deal, refusal, shown) if refusal else _allowed(voice, deal, card, shown)
            yield Reply(group, code, words)


def explain_mistake(mistake: Mistake, deal: Deal, speaker: Speaker) -> Sentence:
    """``deal`` is as it stood at the mistake's position."""
    return _refused(Voice(speaker, deal.rules), deal, mistake.seat, mistake.move, mistake.fault)


def _allowed(voice: Voice, deal: Deal, card: Card, shown: Card | Sentence) -> Sentence:
    play = play_of(deal)
    led = play.trick[0] if play.trick else card
    facts = {"player": deal.turn, "card": shown, "suit": play.ranking.counts_as(led), "winning": play.winning}
    return voice.say("allowed.card", why=voice.phrase(f"allowed.{_permission(deal, card)}", **facts), **facts)


def _permission(deal: Deal, card: Card) -> str:
    play = play_of(deal)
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
        if has_duty(deal.rules, "must-beat"):
            return "beats" if beats else "cannot-beat" if ranking.same_suit[led] >> play.winning & 1 else "trumped"
        return "follows-trump" if ranking.is_trump(led) else "follows"
    if ranking.is_trump(led):
        return "no-trumps"
    if not has_duty(deal.rules, "must-trump"):
        return "void"
    if not hand & ranking.trumps:
        return "neither"
    if beats:
        return "overtrumps" if ranking.is_trump(play.winning) else "trumps"
    return "undertrumps" if has_duty(deal.rules, "must-beat") else "cannot-overtrump"


def _refused(voice: Voice, deal: Deal, seat: Seat, move: Move, refusal: Fault) -> Sentence:
    if refusal.code in CODES["play"]:
        return _forbidden_card(voice, deal, refusal, refusal.facts["card"])
    why = voice.speaker.say(refusal.key, **refusal.facts)
    match move:
        case Play(card, bela):
            return voice.say("forbidden.bela" if bela else "forbidden.card", player=seat, card=card, why=why)
        case Bid():
            return voice.say("forbidden.pass" if move == PASS else "forbidden.bid", player=seat, bid=move, why=why)
    return voice.say("forbidden.move", player=seat, why=why)


def _forbidden_card(voice: Voice, deal: Deal, refusal: Fault, shown: Card | Sentence) -> Sentence:
    play, key, facts = play_of(deal), refusal.key, {**refusal.facts, "card": shown}
    card, ranking = refusal.facts["card"], play.ranking
    if key == "follow-suit" and ranking.is_trump(facts["led"]):
        key = "follow-trumps"
    elif key == "follow-suit" and is_adopted(play, card) and SUIT_STRAINS[suit_of(card)] == facts["suit"]:
        key = "follow-adopted"
    refused = voice.say("forbidden.card", why=voice.phrase(f"forbidden.{key}", **facts), **facts)
    if not play.trick:
        return in_a_row(refused, voice.say("forbidden.lead-instead"))
    legal = tuple(ranking.sort(facts["legal"]))
    return in_a_row(refused, voice.say("forbidden.instead", player=deal.turn, cards=legal, n=len(legal)))
