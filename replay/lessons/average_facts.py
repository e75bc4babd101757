"""The facts that are averages over layouts: what a card is worth, and how often a bid is made."""

from collections.abc import Callable
from typing import NamedTuple

from replay.analysis.judge.advisers import call_adviser, card_adviser
from replay.analysis.judge.calls import obstacle_to_call
from replay.analysis.judge.choices import DEFAULT_LAYOUTS, LOOKS, Figures
from replay.analysis.judge.estimates import Estimate
from replay.analysis.layouts import UnsolvedError
from replay.core.cards import Card
from replay.core.deal import Phase
from replay.core.moves import Bid
from replay.core.problems import Fault, fault, nearest
from replay.core.progress import is_hurried
from replay.core.table import Seat
from replay.i18n import Speaker
from replay.i18n.sentence import plain
from replay.lessons.truths import FactError, doubt
from replay.lessons.wording import estimate_in
from replay.notation.writer import write_move
from replay.verify import Record


class Scale(NamedTuple):
    """A written figure passes within ``tolerance`` of the estimate. The other fields say how it is filled in."""

    tolerance: float
    style: str
    places: str = ""


_MEANS = {"points": Scale(3, "decimal", "0"), "tricks": Scale(0.15, "decimal", "1")}
_CHANCE = Scale(0.03, "percent")


class Estimated:
    """``estimate`` gives the figure from a sample of so many layouts. It is asked until the figure is sure enough."""

    def __init__(self, name: str, scale: Scale, estimate: Callable[[int], Estimate]) -> None:
        self._name, self._scale = name, scale
        try:
            for layouts in LOOKS[LOOKS.index(DEFAULT_LAYOUTS) :]:
                self._known = estimate(layouts)
                if self._known.margin_of_error <= scale.tolerance:
                    break
        except UnsolvedError as error:
            raise FactError(error.fault.key, **error.fault.facts) from error

    def words(self, speaker: Speaker) -> str:
        return plain(speaker.show(self._known.value, self._scale.style, self._scale.places))

    def contradiction(self, text: str) -> Fault | None:
        is_share, true = self._scale is _CHANCE, self._known.value
        facts = {"word": self._name, "n": round(100 * true) if is_share else round(true, int(self._scale.places))}
        if (said := estimate_in(text, is_share=is_share)) is None:
            return fault("bad-fact.no-estimate", **facts | {"word": text})
        holds = abs(said.n - true) <= self._scale.tolerance + 1e-9 if said.is_exact else said.relation(true, said.n)
        if holds or is_hurried():
            return doubt(said.unread)
        return fault("wrong-claim.chance" if is_share else "wrong-claim.mean", found=text, **facts)


def of_card(name: str, figure: str, record: Record, position: int, card: Card, budget: int | None) -> Estimated:
    """``figure`` is ``mean`` or ``chance``, and the card is legal at that position."""
    deal = record.deal.positions()[position]
    if refusal := deal.solving_refusal():
        raise FactError(refusal.key, **refusal.facts)

    def choice(layouts: int) -> Figures:
        return card_adviser(deal, record.assumed_at(position), budget).advice(layouts).choices[card]

    if figure == "mean":
        return Estimated(name, _MEANS[deal.rules.unit], lambda layouts: choice(layouts).mean)
    return Estimated(name, _CHANCE, lambda layouts: _makes(choice(layouts)))


def of_call(name: str, record: Record, seat: Seat, bid: Bid, budget: int | None) -> Estimated:
    """At the seat's last turn to call at which it could have had this contract."""
    obstacle, offered, turns = None, list[Bid](), list(enumerate(record.deal.positions()))
    for position, deal in reversed(turns):
        if deal.turn != seat or deal.phase not in (Phase.BIDDING, Phase.NAMING) or (obstacle := obstacle_to_call(deal)):
            continue
        adviser = call_adviser(deal, record.assumed_at(position), budget)
        if bid in adviser.contracts:
            break
        offered += adviser.contracts
    else:
        if obstacle:
            raise FactError(obstacle.key, **obstacle.facts)
        player, hint = record.deal.table.names[seat], nearest(write_move(bid), map(write_move, offered))
        raise FactError("bad-fact.no-contract", player=player, word=write_move(bid), hint=hint)
    return Estimated(name, _CHANCE, lambda layouts: _makes(adviser.chances(layouts, [bid]).choices[bid]))


def _makes(choice: Figures) -> Estimate:
    if choice.makes is None:
        raise FactError("bad-fact.no-chance")
    return choice.makes
