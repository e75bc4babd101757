"""What a player can tell about a card from their own seat, as a reason to go beside its figures."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from replay.analysis.deductions import is_certain, is_possible
from replay.analysis.layouts import Layouts
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import Card, Cards, spread
from replay.core.holdings import ANY_NUMBER, Holding
from replay.core.play import Cardplay
from replay.core.table import Seat, Side
from replay.core.view import View, among
from replay.i18n import Sentence, Speaker

if TYPE_CHECKING:
    from replay.analysis.judge.cards import CardAdvice

# Enough to tell a trick's chance to about a tenth, which is all that is said of it.
_LAYOUTS = 200
_NEARLY = 0.95


def reason_for(view: View, advice: "CardAdvice | None", card: Card, reader: Speaker) -> Sentence:
    """What this card does to the trick. It rests on the view alone, and names no card that the seat hasn't seen."""
    speaker, chance = TableSpeaker(reader, view.deal.rules), _chance_of_trick(view, card)
    said = [
        _trumping(speaker, view, card) or _fate(speaker, view, card, chance),
        *_effects(speaker, view, card, chance),
    ]
    if len(said) == 1 and chance >= _NEARLY and advice and advice.choices[card].sound is False:
        said.append(speaker.say("why.later"))
    return in_a_row(*said[:2])


def _opponents(view: View) -> list[Seat]:
    deal = view.deal
    return [seat for seat in deal.cardplay.playing if seat not in deal.sides.team_of(view.seat)]


def _opponents_to_come(view: View) -> list[Seat]:
    play = view.deal.cardplay
    return [seat for seat in play.order_from(play.leader)[len(play.trick) + 1 :] if seat in _opponents(view)]


def _some(seat: Seat, cards: Cards) -> Holding:
    return Holding(seat, cards, 1, ANY_NUMBER, "")


def _would_be_winning(play: Cardplay, card: Card) -> bool:
    return not play.trick or bool(play.ranking.beaters[play.winning] >> card & 1)


def _trumping(speaker: TableSpeaker, view: View, card: Card) -> Sentence:
    """The warning that an opponent who has failed to follow this suit is still to play."""
    play = view.deal.cardplay
    ranking, led = play.ranking, play.trick[0] if play.trick else card
    if ranking.is_trump(card) or not _would_be_winning(play, card):
        return ()
    showed_out = {it.seat for it in view.holdings if it.why == "follow-suit" and it.cards >> led & 1}
    for seat in _opponents_to_come(view):
        if seat in showed_out and is_possible(view, _some(seat, ranking.trumps)):
            must = "must-trump" in play.duties.codes and is_certain(view, _some(seat, ranking.trumps))
            return speaker.say("why.will-trump" if must else "why.may-trump", player=seat, suit=ranking.counts_as(led))
    return ()


def _fate(speaker: TableSpeaker, view: View, card: Card, chance: float) -> Sentence:
    """A sample may have missed a rare layout, so it takes more than that to call a trick certain."""
    play = view.deal.cardplay
    is_counted = Layouts(view).count <= _LAYOUTS or len(play.trick) + 1 == len(play.playing)
    if chance >= _NEARLY:
        beaters = play.ranking.beaters[card if _would_be_winning(play, card) else play.winning]
        is_ahead = _would_be_winning(play, card) or play.winner not in _opponents(view)
        is_safe = is_ahead and not any(is_possible(view, _some(seat, beaters)) for seat in _opponents_to_come(view))
        return speaker.say("why.wins" if is_safe or (is_counted and chance == 1) else "why.nearly-wins")
    if chance <= 1 - _NEARLY:
        return speaker.say("why.loses" if is_counted and not chance else "why.nearly-loses")
    return speaker.say("why.may-win", chance=min(max(round(chance, 1), 0.1), 0.9))


def _effects(speaker: TableSpeaker, view: View, card: Card, chance: float) -> Iterator[Sentence]:
    """What else the card does, the most telling first."""
    play = view.deal.cardplay
    ranking, is_winning = play.ranking, _would_be_winning(play, card)
    points = ranking.points[card] if play.rules.unit == "points" else 0
    partner_is_winning = bool(play.trick) and play.winner not in _opponents(view)
    if partner_is_winning and is_winning and play.legal() & ~ranking.beaters[play.winning]:
        yield speaker.say("why.overtakes", player=play.winner)
    if points and chance < _NEARLY:
        yield speaker.say("why.gives" if chance <= 1 - _NEARLY else "why.risks", n=points)
    if points and chance >= _NEARLY and not is_winning:
        yield speaker.say("why.adds", n=points)
    if not play.trick and ranking.is_trump(card):
        may_hold = any(is_possible(view, _some(seat, ranking.trumps)) for seat in _opponents(view))
        yield speaker.say(
            "why.draws" if may_hold else "why.no-trumps", n=among(view.unseen, ranking.trumps).bit_count()
        )
    higher = among(view.unseen, ranking.same_suit[card] & ranking.beaters[card]).bit_count()
    if is_winning and higher and chance < _NEARLY:
        yield speaker.say("why.higher", n=higher)
    if not points and play.rules.unit == "points" and chance < _NEARLY:
        yield speaker.say("why.free")


def _chance_of_trick(view: View, card: Card) -> float:
    """The share of layouts in which the seat's side takes this trick, if both sides try for it."""
    layouts, side = Layouts(view), view.deal.sides.side_of[view.seat]
    tried = layouts.every() if layouts.count <= _LAYOUTS else Counter(layouts.draw(b"trick", range(_LAYOUTS)))
    won = sum(times for layout, times in tried.items() if _takes_trick(view.imagine(layout).cardplay, card, side))
    return won / tried.total()


def _takes_trick(before: Cardplay, card: Card, side: Side) -> bool:
    play = before.copy()
    play.play(card)
    side_of = play.sides.side_of
    if not play.trick:
        return side_of[play.tricks[-1].winner] == side
    # The best winning card and any one losing card are all that can matter to this trick.
    legal, beaters = play.legal(), play.ranking.beaters[play.winning]
    cards = [*play.ranking.sort(legal & beaters)[:1], *spread(legal & ~beaters)[:1]]
    outcomes = (_takes_trick(play, card, side) for card in cards)
    return any(outcomes) if side_of[play.turn] == side else all(outcomes)
