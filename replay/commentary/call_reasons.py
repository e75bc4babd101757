"""Why a call or a discard is good or bad, from the hand and the seat."""

from statistics import fmean

from replay.analysis.calling.club import Turn, own_promises
from replay.analysis.calling.valuation import depth_of
from replay.analysis.judge import Appraisal
from replay.commentary.declared import worth_of_hand
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import Strain, gather, remove, spread
from replay.core.deal import Deal
from replay.core.moves import PASS, Bid, Exchange, Move, Name
from replay.core.view import View
from replay.i18n import Sentence

# A bid with this chance doesn't ask too much of the hand, even where a pass does better.
_SAFE = 0.95


def call_reason(speaker: TableSpeaker, appraisal: Appraisal, call: Move, better: Move) -> tuple[Sentence, Sentence]:
    """The words and the figure. ``better`` is the call itself if that is sound."""
    deal, bids = appraisal.view.deal, [move for move in appraisal.choices if move != PASS]
    bid = call if call != PASS else better if better != PASS else bids[0]
    seat = speaker.phrase("why.seat.match") if _is_match_at_stake(appraisal, bid) else _seat(speaker, deal, bid)
    facts = {"bid": _as_bid(bid), "best": _as_bid(better), "seat": seat}
    partner = next((caller for caller, move in reversed(deal.log) if move != PASS), None)
    if call == better == PASS:
        is_partners = partner in deal.sides.partners_of(deal.turn) and _strain_in(bid)
        key = "leave-it" if is_partners else "borderline" if appraisal.choices[bid].sound else "too-little"
    elif call == better:
        key = "enough" if PASS in appraisal.choices else "forced"
    elif PASS in (call, better):
        key = "too-good" if call == PASS else "rather-pass"
    elif _strain(deal, call) != _strain(deal, better):
        key = "other-strain"
    else:
        key = "too-high" if appraisal.moves.index(call) > appraisal.moves.index(better) else "too-low"
    if key in ("too-little", "rather-pass") and (makes := appraisal.choices[bid].makes) and makes.value >= _SAFE:
        key = "lie-in-wait"
    hand = _hand(speaker, appraisal.view, _strain(deal, better if key == "other-strain" else bid))
    words = in_a_row(hand, speaker.say(f"why.call.{key}", player=partner, **facts))
    rival = better if better not in (PASS, bid) else PASS
    return words, _chance(speaker, appraisal, bid, rival)


def call_nudge(speaker: TableSpeaker, view: View) -> Sentence:
    """What to think about here, without the answer."""
    deal = view.deal
    key = "why.hint.call" if deal.strain is None else "why.hint.tricks"
    return speaker.say(key, seat=_seat(speaker, deal))


def discard_reason(speaker: TableSpeaker, deal: Deal, discard: Exchange, better: Exchange) -> Sentence:
    """What is wrong with a discard, unless it is the ``better`` one, and what is right with that."""
    assert deal.strain is not None
    ranking, hand = deal.rules.ranking(deal.strain), deal.hands[deal.turn]
    if better.verb == "gives":
        return speaker.say("why.discard.gives", cards=better.cards)
    kept = remove(hand, better.cards)
    emptied = [card for card in better.cards if not ranking.is_trump(card) and not kept & ranking.same_suit[card]]
    points = sum(ranking.points[card] for card in better.cards)
    key = "banks" if points >= 10 else "empties" if emptied and kept & ranking.trumps else "least"
    suit = ranking.counts_as(emptied[0]) if emptied else None
    praise = speaker.say(f"why.discard.{key}", cards=better.cards, n=points, suit=suit)
    if not (wrong := ranking.sort(gather(discard.cards) & ~gather(better.cards))):
        return praise
    if (lost := worth_of_hand(deal, better) - worth_of_hand(deal, discard)) > 0:
        return in_a_row(speaker.say("why.discard.breaks", cards=discard.cards, n=lost), praise)
    card = min(wrong, key=lambda it: (not ranking.is_trump(it), depth_of(it, ranking)))
    key = "trump" if ranking.is_trump(card) else "other" if depth_of(card, ranking) else "winner"
    return in_a_row(speaker.say(f"why.discard.keep-{key}", card=card), praise)


def _as_bid(call: Move) -> Move:
    return Bid("bid", strain=call.strain) if type(call) is Name else call


def _strain_in(call: Move) -> Strain | None:
    return call.strain if isinstance(call, Bid | Name) else None


def _strain(deal: Deal, call: Move) -> Strain:
    """The trumps that a call names, or that the deal has, or else that the hand would choose."""
    return _strain_in(call) or max(Turn(deal).strains, key=own_promises(deal).__getitem__)


def _seat(speaker: TableSpeaker, deal: Deal, bid: Move = PASS) -> Sentence:
    """Where the player sits in the calling. A partner's bid in the same suit counts for more than that."""
    partners, strain = deal.sides.partners_of(deal.turn), _strain_in(bid)
    if strain and any(seat in partners and _strain_in(move) == strain for seat, move in deal.log):
        return speaker.phrase("why.seat.raise")
    place = "last" if deal.turn == deal.setup.dealer else "later" if deal.log else "first"
    return speaker.phrase(f"why.seat.{place}")


def _is_match_at_stake(appraisal: Appraisal, bid: Move) -> bool:
    """Whether the deal often ends the match after this bid. The score then matters more than the seat."""
    place, trials = appraisal.moves.index(bid), appraisal.sample.trials
    return fmean([it.row[place].match is not None for it in trials], [it.weight for it in trials]) >= 1 / 4


def _hand(speaker: TableSpeaker, view: View, strain: Strain) -> Sentence:
    """Its trumps, and the cards that are the best of their suits."""
    if not view.hand:
        return speaker.say("why.hand.blind")
    ranking = view.deal.rules.ranking(strain)
    trumps = [card for card in ranking.sort(view.hand) if ranking.is_trump(card)]
    aces = sum(not ranking.is_trump(card) and not depth_of(card, ranking) for card in spread(view.hand))
    if not ranking.trumps or strain in (Strain.NO_TRUMP, Strain.NO_TRUMP_LOW):
        return speaker.say("why.hand.no-trump" if aces else "why.hand.no-winners", n=aces)
    side = speaker.phrase("why.hand.aces" if aces else "why.hand.no-aces", n=aces)
    return speaker.say("why.hand.trumps" if trumps else "why.hand.no-trumps", suit=strain, cards=trumps, aces=side)


def _chance(speaker: TableSpeaker, appraisal: Appraisal, bid: Move, rival: Move) -> Sentence:
    """A bid's chance, and the chance at which it would do just as well as its rival."""
    if (makes := appraisal.choices[bid].makes) is None:
        return ()
    named = speaker.phrase("why.rival.pass" if rival == PASS else "why.rival.bid", bid=_as_bid(rival))
    facts, place = {"bid": _as_bid(bid), "makes": makes.value, "rival": named}, appraisal.moves.index(bid)
    made, failed = ([it for it in appraisal.sample.trials if it.row[place].made is key] for key in (True, False))
    kind = "own" if _strain_in(bid) or appraisal.view.deal.strain is None else "side"
    if made and failed and rival in appraisal.choices and (kind == "own" or rival != PASS):
        if_made, if_failed = (
            fmean([it.row[place].merit for it in own], [it.weight for it in own]) for own in (made, failed)
        )
        gain = fmean(*zip(*appraisal.gaps(bid, rival), strict=True))
        if if_made > if_failed and 0 < (needs := makes.value - gain / (if_made - if_failed)) < _SAFE:
            return speaker.say(f"why.chance.{kind}-needs", needs=needs, **facts)
    return speaker.say(f"why.chance.{kind}", **facts)
