"""The facts that are averages over layouts: what a card is worth, and how often a bid is made."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from replay.analysis.judge import FULL, Effort, MoveFigures, contract_judge, judge_at, obstacle_to_call
from replay.analysis.judge.contracts import contracts_open_to
from replay.analysis.judge.efforts import LOOKS
from replay.analysis.judge.estimates import Estimate
from replay.analysis.layouts import UnsolvedError
from replay.core.cards import Card
from replay.core.deal import Phase
from replay.core.moves import Bid, Play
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
    """``estimate`` gives the figure for an effort and an inference, which is the record's own if it is None."""

    def __init__(
        self, name: str, scale: Scale, record: Record, estimate: Callable[[Effort, str | None], Estimate]
    ) -> None:
        self._name, self._scale, self._inference, self._estimate = name, scale, record.inference, estimate
        self._known = self._figure(record.inference)

    def _figure(self, inference: str | None) -> float:
        """A page has one sample for all its figures. With the calls ignored, a fact grows its own until it is sure."""
        try:
            for effort in LOOKS[LOOKS.index(FULL) :] if inference == "none" else [FULL]:
                if (known := self._estimate(effort, inference)).margin_of_error <= self._scale.tolerance:
                    break
        except UnsolvedError as error:
            raise FactError(error.fault.key, **error.fault.facts) from error
        return known.value

    def words(self, speaker: Speaker) -> str:
        return plain(speaker.show(self._known, self._scale.style, self._scale.places))

    def contradiction(self, text: str) -> Fault | None:
        is_share = self._scale is _CHANCE

        def shown(figure: float) -> float:
            return round(100 * figure) if is_share else round(figure, int(self._scale.places))

        if (said := estimate_in(text, is_share=is_share)) is None:
            return fault("bad-fact.no-estimate", word=text, n=shown(self._known))

        def holds(true: float) -> bool:
            return abs(said.n - true) <= self._scale.tolerance + 1e-9 if said.is_exact else said.relation(true, said.n)

        if holds(self._known) or is_hurried():
            return doubt(said.unread)
        facts = {"word": self._name, "n": shown(self._known), "found": text}
        with suppress(FactError):
            if self._inference is None and holds(unheard := self._figure("none")):
                return fault(f"calls-ignored.{'chance' if is_share else 'mean'}", unheard=shown(unheard), **facts)
        return fault("wrong-claim.chance" if is_share else "wrong-claim.mean", **facts)


def of_card(name: str, figure: str, record: Record, position: int, card: Card, budget: int | None) -> Estimated:
    """``figure`` is ``mean``, ``chance`` or ``margin``, and the card is legal at that position."""
    deal = record.deal.positions()[position]
    if refusal := deal.solving_refusal():
        raise FactError(refusal.key, **refusal.facts)

    def estimate(effort: Effort, inference: str | None) -> Estimate:
        found = judge_at(record.position(position, inference), budget).appraise(effort).choices[Play(card)]
        if figure == "margin" and found.margin is None:
            raise FactError("bad-fact.no-margin")
        return _makes(found) if figure == "chance" else getattr(found, figure)

    scale = {"mean": _MEANS[deal.rules.unit], "chance": _CHANCE}.get(
        figure, Scale(deal.rules.tolerance, "decimal", "1")
    )
    return Estimated(name, scale, record, estimate)


def of_call(name: str, record: Record, seat: Seat, bid: Bid, budget: int | None) -> Estimated:
    """At the seat's last turn to call at which it could have had this contract."""
    obstacle, offered, turns = None, list[Bid](), list(enumerate(record.deal.positions()))
    for position, deal in reversed(turns):
        if deal.turn != seat or deal.phase not in (Phase.BIDDING, Phase.NAMING) or (obstacle := obstacle_to_call(deal)):
            continue
        offered += [prospect.bid for prospect in contracts_open_to(record.position(position).view())]
        if bid in offered:
            break
        obstacle = None if offered else deal.solving_refusal() or fault("unsettled.no-contract")
    else:
        if obstacle:
            raise FactError(obstacle.key, **obstacle.facts)
        player, hint = record.deal.table.names[seat], nearest(write_move(bid), map(write_move, offered))
        raise FactError("bad-fact.no-contract", player=player, word=write_move(bid), hint=hint)

    def estimate(effort: Effort, inference: str | None) -> Estimate:
        return _makes(
            contract_judge(record.position(position, inference), bid.strain, budget).appraise(effort).choices[bid]
        )

    return Estimated(name, _CHANCE, record, estimate)


def _makes(choice: MoveFigures) -> Estimate:
    if choice.makes is None:
        raise FactError("bad-fact.no-chance")
    return choice.makes
