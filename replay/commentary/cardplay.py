"""The words for one card: what the player was obliged to do, and what the card does to the trick."""

from functools import reduce
from typing import NamedTuple

from replay.commentary.outlook import higher_in_suit, tricks_left, unplayed
from replay.commentary.table_speaker import TableSpeaker
from replay.core.cards import ONE_OF_EACH, SUIT_STRAINS, Card, Cards, is_joker, suit_of
from replay.core.deal import Deal
from replay.core.duties import EVERYONE, Facing
from replay.core.play import Cardplay
from replay.i18n.sentence import Sentence

# Card points that a teacher would remark on.
_FAT = 10
# The most cards that are worth naming as threats to a lead.
_FEW = 2


class Reason(NamedTuple):
    """Why a card could or had to be played, with the codes of the rules that bite."""

    words: Sentence
    rules: tuple[str, ...] = ()


def is_adopted(play: Cardplay, card: Card) -> bool:
    """A trump that is printed with another suit: the left bower, or a high deuce."""
    return not is_joker(card) and play.ranking.counts_as(card) != SUIT_STRAINS[suit_of(card)]


def is_commanding(play: Cardplay, card: Card) -> bool:
    """Whether leading it tells the others which trump to play."""
    return play.ranking.is_trump(card) and bool(play.duties.commanding >> card & 1)


def action(play: Cardplay, card: Card) -> str:
    if not play.trick:
        return "leads"
    ranking = play.ranking
    if ranking.same_suit[play.trick[0]] >> card & 1:
        return "plays"
    if not ranking.is_trump(card):
        return "discards"
    if not ranking.is_trump(play.winning):
        return "trumps"
    return "overtrumps" if ranking.beaters[play.winning] >> card & 1 else "plays"


def trump_licence(play: Cardplay, card: Card) -> str | None:
    """What lets the player in turn lead this card, if it is a trump and the game bars such leads."""
    bar = play.duties.lead_bar
    if bar is None or not play.ranking.is_trump(card):
        return None
    if play.openers == EVERYONE:
        return "broken"
    if bar.exempt >> card & 1:
        return "exempt"
    return f"open-{bar.reason}" if play.openers >> play.turn & 1 else "only-trumps"


def reason(speaker: TableSpeaker, deal: Deal, card: Card) -> Reason:
    """As the player knows it. ``deal`` is as it stood before the card."""
    play = deal.cardplay
    if not play.trick:
        is_barred = trump_licence(play, card) is None and any(play.narrowings())
        if is_barred and speaker.is_news("leads.barred"):
            return Reason(speaker.say("leads.barred", player=play.turn), ("trump-lead",))
        return _reason_to_lead(speaker, deal, card)
    key, rules = _duty(deal, card)
    if key in ("no-trumps", "void") and _void_since(play):
        key = f"still-{key}"
    return Reason(_follows(speaker, play, key, barred=dict(play.narrowings()).get("must-beat", 0)), rules)


def evident_reason(speaker: TableSpeaker, deal: Deal, card: Card) -> Reason:
    """As the whole table knows it. It reads no hand, and says nothing of who is winning."""
    play = deal.cardplay
    if not play.trick:
        return _reason_to_lead(speaker, deal, card)
    led_trumps = play.ranking.is_trump(play.trick[0])
    if tricks_left(deal) == 1:
        return Reason(_follows(speaker, play, "last"))
    if play.ranking.same_suit[play.trick[0]] >> card & 1:
        key = "trump" if led_trumps else "suit"
    elif _void_since(play):
        key = "still-no-trumps" if led_trumps else "still-void"
    else:
        key = "shows-void"
    return Reason(_follows(speaker, play, key), ("follow-suit",))


def _follows(speaker: TableSpeaker, play: Cardplay, key: str, barred: Cards = 0) -> Sentence:
    if key in ("suit", "trump"):
        return ()  # plain following needs no words
    led, since = play.trick[0], _void_since(play) if key.startswith("still-") else None
    facts = {"suit": play.ranking.counts_as(led), "led": led, "winning": play.winning, "barred": barred, "trick": since}
    return speaker.vary(f"follows.{key}", player=play.turn, **facts)


def _void_since(play: Cardplay) -> int | None:
    """The first trick that showed the player in turn to have none of the suit that is led now.

    Where a player must trump, throwing a card on another suit shows that they have no trumps.
    """
    ranking = play.ranking
    suit = ranking.same_suit[play.trick[0]] & ONE_OF_EACH
    for number, trick in enumerate(play.tricks, 1):
        led, place = trick.cards[0], play.order_from(trick.leader).index(play.turn)
        if not place or ranking.same_suit[led] >> trick.cards[place] & 1:
            continue
        winning = reduce(lambda best, card: card if ranking.beaters[best] >> card & 1 else best, trick.cards[:place])
        proofs = play.duties.proofs(trick.cards[place], Facing(ranking, led, winning, False))
        if any(not suit & ~lacking for _, lacking in proofs):
            return number
    return None


def _reason_to_lead(speaker: TableSpeaker, deal: Deal, card: Card) -> Reason:
    play = deal.cardplay
    licence = trump_licence(play, card)
    if tricks_left(deal) == 1 or licence in (None, "broken", "exempt"):
        return Reason(())
    if licence == "open-unbroken" and not play.tricks and deal.setup.leader is None:
        # The sentence before has just named the bid that earned the lead.
        licence = "open-at-once"
    return Reason(speaker.say(f"leads.{licence}", player=play.turn), ("trump-lead",))


def _duty(deal: Deal, card: Card) -> tuple[str, tuple[str, ...]]:
    """A message, and the rules that bite."""
    play = deal.cardplay
    ranking, hand, led = play.ranking, play.hands[play.turn], play.trick[0]
    follows = ranking.same_suit[led] >> card & 1
    if hand.bit_count() == 1:
        return "last", ()
    # Following suit is always in question: it is also why a player without the suit has other choices.
    forced = [code for code, _ in play.narrowings() if code != "follow-suit"]
    biting = ("follow-suit", *forced)
    if not follows:
        return _duty_when_void(deal, card), biting
    if forced == ["must-beat"] and play.winner in deal.sides.partners_of(play.turn):
        return "must-beat-partner", biting
    if forced:
        return forced[-1], biting
    kind = "trump" if ranking.is_trump(led) else "suit"
    if sum(ranking.same_suit[led] >> held & 1 for held in ranking.sort(hand)) == 1:
        return f"only-{kind}", biting
    if "must-beat" in deal.rules.duties.codes and not ranking.beaters[play.winning] >> card & 1:
        trumped = not ranking.same_suit[led] >> play.winning & 1
        return ("trumped" if trumped else f"cannot-beat-{kind}"), biting
    return kind, biting


def _duty_when_void(deal: Deal, card: Card) -> str:
    play = deal.cardplay
    ranking, hand = play.ranking, play.hands[play.turn]
    obliged, trumped = "must-trump" in deal.rules.duties.codes, ranking.is_trump(play.winning)
    if ranking.is_trump(play.trick[0]):
        return "no-trumps"
    if not hand & ranking.trumps:
        return "neither" if obliged and ranking.trumps else "void"
    if not obliged:
        return "chooses-trump" if ranking.is_trump(card) else "keeps-trumps"
    if not trumped:
        return "must-trump"
    if ranking.beaters[play.winning] >> card & 1:
        return "must-overtrump"
    return "undertrump" if "must-beat" in deal.rules.duties.codes else "cannot-overtrump"


def adoption(speaker: TableSpeaker, deal: Deal, card: Card, *, sees_hand: bool) -> Sentence:
    """A reminder that a card isn't of the suit printed on it, where that decides what may be played."""
    play = deal.cardplay
    if is_adopted(play, card):
        return speaker.say(f"adopted.{play.ranking.titles[card]}", card=card, suit=SUIT_STRAINS[suit_of(card)])
    if not sees_hand or not play.trick or play.hands[play.turn] & play.ranking.same_suit[play.trick[0]]:
        return ()
    suit = play.ranking.counts_as(play.trick[0])
    for held in play.ranking.sort(play.hands[play.turn]):
        if is_adopted(play, held) and SUIT_STRAINS[suit_of(held)] == suit:
            return speaker.say("adopted.held", player=play.turn, card=held, suit=suit)
    return ()


def effect(speaker: TableSpeaker, deal: Deal, card: Card, *, sees_hand: bool) -> Sentence:
    """What the card does. Who wins is left to the trick's own step."""
    play = deal.cardplay
    if not play.trick:
        return _effect_of_lead(speaker, deal, card, sees_hand=sees_hand)
    ranking, is_last = play.ranking, play.next_seat[play.turn] == play.leader
    with_partner = play.winner in deal.sides.team_of(play.turn)
    if card == play.winning:
        return speaker.say("effect.equal", card=card, player=play.winner)
    if ranking.beaters[play.winning] >> card & 1:
        key = "effect.over-partner" if with_partner else "effect.ahead"
        return () if is_last else speaker.vary(key, card=card, winning=play.winning, player=play.turn)
    if ranking.points[card] >= _FAT:
        return speaker.vary("effect.to-partner" if with_partner else "effect.to-opponents", n=ranking.points[card])
    return speaker.vary("effect.partner-ahead", player=play.winner) if with_partner and is_last else ()


def knows_better(deal: Deal, card: Card) -> bool:
    """Whether the leader holds, or has discarded, a card that the table would be told to fear."""
    play = deal.cardplay
    if play.trick or play.ranking.is_trump(card) or not deal.is_seen(play.turn):
        return False
    feared, real = (higher_in_suit(play, card, unplayed(deal, seat)) for seat in (None, play.turn))
    return feared != real and feared.bit_count() <= _FEW


def _effect_of_lead(speaker: TableSpeaker, deal: Deal, card: Card, *, sees_hand: bool) -> Sentence:
    play = deal.cardplay
    is_private = sees_hand and knows_better(deal, card)
    ranking, out = play.ranking, unplayed(deal, play.turn if is_private else None)
    higher, is_trump = higher_in_suit(play, card, out), ranking.is_trump(card)
    if len(play.tricks) + 1 == play.size:
        return speaker.say("leads.last" if play.size > 1 else "leads.only")
    if is_commanding(play, card):
        opponents, partner = (play.duties.in_force(Facing(ranking, card, card, ours)) for ours in (False, True))
        lowest, spared = "lowest-trump" in opponents, deal.sides.has_partners and "highest-trump" not in partner
        return speaker.say("leads.calls-lowest" if lowest else f"leads.calls-highest{'-opponents' if spared else ''}")
    if is_trump:
        key = "trump" if higher else "top-trump" if card == ranking.suits[0][0] else "master-trump"
    elif higher:
        key = "suit" if higher.bit_count() > _FEW else "outranked"
    elif is_private:
        key = "own-master"
    else:
        key = "master" if out & ranking.trumps else "sure"
    facts = {"suit": ranking.counts_as(card), "higher": ranking.sort(higher), "n": higher.bit_count()}
    return speaker.vary(f"leads.{key}", card=card, player=play.turn, **facts)
