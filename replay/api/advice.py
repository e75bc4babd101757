"""What a card or a contract is worth from one player's seat."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from replay.core.deal import Phase
from replay.core.moves import Move
from replay.core.problems import Fault
from replay.core.ruleset import Ruleset
from replay.i18n import speaker_for
from replay.i18n.faults import DOMAINS, word_fault

if TYPE_CHECKING:
    from replay.analysis.judge import MoveFigures, Position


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

    A contract's figures suppose that everyone else then passes. ``calls`` has each call instead, a pass too, with the
    best first and with its verdict. Its figures suppose that the others go on calling. It is empty when a card is due.
    """

    seat: str
    layouts: int
    exact: bool
    choices: Mapping[str, Choice]
    calls: Mapping[str, Choice] = field(default_factory=dict)

    def __getitem__(self, move: str) -> Choice:
        return self.choices[move]

    def __iter__(self) -> Iterator[str]:
        return iter(self.choices)

    def __len__(self) -> int:
        return len(self.choices)


def advice_on(position: "Position", layouts: int, budget: int | None) -> Advice | None:
    from replay.analysis.judge import Appraisal, Effort
    from replay.analysis.judge.review import Reviewed, appraisal_at, review_call
    from replay.reports.seat_review import named_calls, named_choices

    if layouts < 1:
        raise ValueError("Advice needs at least one layout.")
    deal = position.deal()
    is_call_due = deal.phase in (Phase.BIDDING, Phase.NAMING)
    is_card_due = deal.play is not None and deal.phase is Phase.PLAY
    if not deal.is_seen(deal.turn) or not (is_call_due or (is_card_due and not deal.solving_refusal())):
        return None
    if is_call_due:
        found = review_call(position, None, Effort(layouts), budget)
    else:
        found = Reviewed(None, appraisal_at(position, None, Effort(layouts), budget))
    if isinstance(figures := found.chances or found.appraisal, Fault):
        if figures.code == "unsettled":
            return None
        raise ValueError(in_words(figures, deal.rules))
    size, exact = figures.sample[1:3] if isinstance(figures, Appraisal) else figures[:2]
    choices, calls = (_choices(it) for it in (named_choices(figures), named_calls(found)))
    return Advice(seat=deal.table.names[deal.turn], layouts=size, exact=exact, choices=choices, calls=calls)


def reason_for(position: "Position", move: Move, language: str) -> str:
    """The move must be legal for the player in turn, whose hand must be known."""
    from replay import commentary
    from replay.analysis.judge import FULL, obstacle_to_call
    from replay.commentary.coaching import explain_move

    deal = position.deal()
    if deal.phase in (Phase.BIDDING, Phase.NAMING) and (obstacle := obstacle_to_call(deal)):
        raise ValueError(in_words(obstacle, deal.rules))
    speaker = speaker_for(language, *commentary.DOMAINS).for_game(deal.rules)
    words, figure, *_ = explain_move(position, move, FULL, speaker).explanation
    return " ".join(map(speaker.plain, filter(None, (words, figure))))


def in_words(fault: Fault, rules: Ruleset) -> str:
    speaker = speaker_for("en", *DOMAINS).for_game(rules)
    return speaker.plain(word_fault(speaker, fault)[0])


def _choices(found: Mapping[str, "MoveFigures"]) -> dict[str, Choice]:
    return {
        name: Choice(
            mean=it.mean.value,
            makes=it.makes and it.makes.value,
            margin=it.margin and it.margin.value,
            sound=it.sound,
            intervals=it.intervals(),
        )
        for name, it in found.items()
    }
