"""What a card or a contract is worth from one player's seat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from replay.core.deal import Deal, Phase
from replay.core.holdings import Assumption
from replay.core.problems import Fault
from replay.i18n import speaker_for
from replay.i18n.faults import DOMAINS, word_fault


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """The averages of one card or contract, over the ways that the unseen cards may lie.

    ``mean`` is the points or tricks of the player's side. ``makes`` is the share of layouts in which the bid is made.
    ``margin`` is the side's score less the other's. Either is None where the game doesn't give it. ``sound`` is None
    for a contract, and for a card that the sample leaves unsettled. ``intervals`` has, by the same three names, the
    range in which the true figure lies 95 times in 100.
    """

    mean: float
    makes: float | None
    margin: float | None
    sound: bool | None
    intervals: Mapping[str, tuple[float, float] | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice(Mapping[str, Choice]):
    """A mapping from each legal card, the best first, or from each contract, to its ``Choice``.

    ``layouts`` is how many ways of the cards were tried. They are all that there are if it is ``exact``.
    """

    seat: str
    layouts: int
    exact: bool
    choices: Mapping[str, Choice]

    def __getitem__(self, move: str) -> Choice:
        return self.choices[move]

    def __iter__(self) -> Iterator[str]:
        return iter(self.choices)

    def __len__(self) -> int:
        return len(self.choices)


def advice_on(deal: Deal, assumed: Sequence[Assumption], layouts: int, budget: int | None) -> Advice | None:
    from replay.analysis.judge.review import advice_at, chances_at
    from replay.reports.seat_review import named_choices

    if layouts < 1:
        raise ValueError("Advice needs at least one layout.")
    is_call_due = deal.phase in (Phase.BIDDING, Phase.NAMING)
    is_card_due = deal.play is not None and deal.phase is Phase.PLAY
    if not deal.is_seen(deal.turn) or not (is_call_due or (is_card_due and not deal.solving_refusal())):
        return None
    found = (chances_at if is_call_due else advice_at)(deal, assumed, layouts, budget)
    if isinstance(found, Fault):
        if found.code == "unsettled":
            return None
        speaker = speaker_for("en", *DOMAINS).for_game(deal.rules)
        raise ValueError(speaker.plain(word_fault(speaker, found)[0]))
    choices = {
        name: Choice(
            mean=it.mean.value,
            makes=it.makes and it.makes.value,
            margin=it.margin and it.margin.value,
            sound=it.sound,
            intervals=it.intervals(),
        )
        for name, it in named_choices(found).items()
    }
    return Advice(seat=deal.table.names[deal.turn], layouts=found.layouts, exact=found.exact, choices=choices)
