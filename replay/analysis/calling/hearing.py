"""How well a hand fits its player's calls, and the play that followed them. No hand is ever ruled out."""

from collections.abc import Iterator, Sequence
from math import exp, inf, sqrt
from typing import NamedTuple, Protocol

from replay.analysis.calling.choices import times_passed_over
from replay.analysis.calling.club import Turn, club_for
from replay.analysis.calling.valuation import TICKS, depth_of, valuation_for
from replay.core.cards import LAYER, Strain
from replay.core.deal import Deal
from replay.core.moves import PASS, Bid, Contract, Move, Name, Play
from replay.core.table import Seat
from replay.core.view import View

# The logistic curve in steps of an eighth. Rounding hides any difference between two machines' ``exp``.
_REACH = 80
_CURVE = [round(1 / (1 + exp(-step / 8)), 4) for step in range(-_REACH, _REACH + 1)]
_STEPS_IN_A_DEVIATION = 8 * 1.7
# How often a call has nothing to do with the hand.
_ODD_CALLS = 0.0005
# A hand's worths in all the strains are added up at once, each in so many bits of one number.
_BITS = 20
# A trump is discarded half as often as a low card this many times over, and a plain suit's best card this many.
_HALVINGS_FOR_A_TRUMP, _HALVINGS_FOR_A_WINNER = 6, 3


class Sign(NamedTuple):
    """What a call says: the best of some ``strains`` promises from ``least`` to ``most``. It may say which that is."""

    strains: Sequence[Strain]
    named: Strain | None
    least: float
    most: float


class Evidence(Protocol):
    """Weighs the unseen cards in one place. It is indexed by the sum of those cards' ``marks``."""

    marks: Sequence[int]

    def __getitem__(self, total: int, /) -> float: ...


class _Calls(dict[int, float]):
    """The chance that a player makes these calls, by the cards that they still hold."""

    def __init__(self, view: View, seat: Seat, signs: Sequence[Sign]) -> None:
        deal, size = view.deal, view.deal.setup.size
        valuation, club = valuation_for(deal.rules, size), club_for(deal.rules)
        strains = list(dict.fromkeys(strain for sign in signs for strain in sign.strains))
        self._shifts = [_BITS * place for place in range(len(strains))]
        self.marks: Sequence[int] = [
            sum(valuation.worths[strain][card] << shift for strain, shift in zip(strains, self._shifts, strict=True))
            for card in range(LAYER)
        ]
        self._played = sum(self.marks[move.card] for mover, move in deal.log if mover == seat and type(move) is Play)
        # The call was made on only some of the cards that the player has had. Not knowing which adds to the doubt.
        had = size + (deal.rules.kitty_size(size) if deal.took_kitty and seat == deal.bidder else 0)
        unknown = valuation.seen * (1 - valuation.seen / had) * max(map(valuation.variance.__getitem__, strains))
        steps = _STEPS_IN_A_DEVIATION / sqrt(club.doubt * TICKS * club.doubt * TICKS + unknown)
        self._per_tick, per_unit = steps * valuation.seen / had, steps / valuation.tick
        self._besides = [valuation.besides[strain] * per_unit for strain in strains]
        self._holds_back = club.holds_back
        self._signs = [
            (
                [strains.index(strain) for strain in it.strains if strain != it.named],
                None if it.named is None else strains.index(it.named),
                it.least * per_unit,
                it.most * per_unit,
            )
            for it in signs
        ]

    def __missing__(self, total: int) -> float:
        whole, mask, chance = total + self._played, (1 << _BITS) - 1, 1.0
        promises = [
            (whole >> by & mask) * self._per_tick + it for by, it in zip(self._shifts, self._besides, strict=True)
        ]
        for others, named, least, most in self._signs:
            rival = max([promises[place] for place in others]) if others else -inf
            promise = rival if named is None else promises[named]
            too_good = _curve(promise - most)
            fits = _curve(promise - least) - too_good + self._holds_back * too_good
            chance *= _ODD_CALLS + (fits if named is None else fits * _curve(promise - rival))
        self[total] = chance
        return chance


class _CallsAndPlay(dict[int, float]):
    """The chance of a player's calls, halved for each time that they would have passed over a card that they hold."""

    def __init__(self, calls: Evidence, passed_over: Sequence[int]) -> None:
        self._calls = calls
        self.marks: Sequence[int] = [mark << _BITS | it for mark, it in zip(calls.marks, passed_over, strict=True)]

    def __missing__(self, total: int) -> float:
        marks, halvings = divmod(total, 1 << _BITS)
        self[total] = chance = self._calls[marks] / (1 << halvings)
        return chance


class _Discards:
    """The chance that the bidder discarded these cards, against the chance for low ones."""

    def __init__(self, deal: Deal) -> None:
        ranking = deal.cardplay.ranking
        self.marks: Sequence[int] = [
            _HALVINGS_FOR_A_TRUMP if ranking.is_trump(card) else _HALVINGS_FOR_A_WINNER * (not depth_of(card, ranking))
            for card in range(LAYER)
        ]

    def __getitem__(self, total: int) -> float:
        return 1 / (1 << total)


def evidence_in(view: View) -> dict[int, Evidence]:
    """By place. The places are the seats, and after them the cards that no player holds."""
    deal, signs = view.deal, dict[Seat, list[Sign]]()
    if deal.setup.leader is not None or club_for(deal.rules).is_blind(deal):
        return {}
    for seat, sign in _signs(deal):
        if seat != view.seat and view.sizes[seat]:
            signs.setdefault(seat, []).append(sign)
    evidence: dict[int, Evidence] = {seat: _Calls(view, seat, own) for seat, own in signs.items()}
    if evidence and deal.play and club_for(deal.rules).watches_play:
        times = times_passed_over(view, evidence)
        evidence = {seat: _CallsAndPlay(calls, times[seat]) for seat, calls in evidence.items()}
    if deal.play and deal.took_kitty and deal.bidder != view.seat and not deal.sitting_out:
        evidence[len(view.sizes)] = _Discards(deal)
    return evidence


def _signs(deal: Deal) -> Iterator[tuple[Seat, Sign]]:
    before = type(deal)(deal.rules, deal.setup)
    for seat, move in deal.log:
        if type(move) is Contract and not move.by_side:
            # Nobody recorded the auction, so the hand may have been good for more.
            (alone := before.copy()).turn = seat
            if sign := _sign(alone, move.bid):
                yield seat, sign._replace(strains=[sign.named] if sign.named else sign.strains, most=inf)
        elif type(move) in (Bid, Name) and (sign := _sign(before, move)):
            yield seat, sign
        if type(move) is Play or before.make(seat, move):
            return


def _sign(deal: Deal, call: Move) -> Sign | None:
    turn = Turn(deal)
    strains, lowest = list(turn.strains), turn.next_above(-inf)
    if type(call) is Name:
        return Sign(strains, call.strain, -inf, inf)
    assert type(call) is Bid
    if call == PASS or call.number == 0:
        return Sign(strains, None, -inf, lowest)
    if (wanted := turn.wanted_for(call)) is None:
        return None
    named = call.strain
    strains += [named] if named and named not in strains else []
    is_forced = not turn.may_pass and wanted <= lowest
    return Sign(strains, named, -inf if is_forced else wanted, turn.next_above(wanted))


def _curve(steps: float) -> float:
    return 1.0 if steps >= _REACH else 0.0 if steps <= -_REACH else _CURVE[int(steps + _REACH + 0.5)]
