"""What verifying a script finds: its deals as played, what its author says about them, and its problems."""

from collections.abc import Iterator
from operator import sub
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from replay.core.cards import Cards
from replay.core.deal import Deal
from replay.core.holdings import Assumption, Holds
from replay.core.moves import Move
from replay.core.problems import Fault, Problem
from replay.core.ruleset import Ruleset
from replay.core.table import Seat, Side
from replay.notation.script import Script

if TYPE_CHECKING:
    from replay.analysis.deductions import Deduction
    from replay.analysis.judge import Appraisal, Judge, Position
    from replay.analysis.solver import Values
    from replay.core.view import View

Answer: TypeAlias = "Appraisal | Deduction | Cards"
# Markdown, by language.
Notes: TypeAlias = dict[str, str]


class Remark(NamedTuple):
    """Notes that stand by themselves. As in every aside, ``position`` counts the moves made so far.

    ``on`` is ``deal`` (the cards as dealt), ``move`` (the one just made), ``trick`` (the one just won), ``turn``
    (the move to come) or ``result``.
    """

    position: int
    on: str
    notes: Notes


class Mistake(NamedTuple):
    """A counter-example: a move that is refused here, and why."""

    position: int
    seat: Seat
    move: Move
    fault: Fault
    notes: Notes


class Question(NamedTuple):
    """``legal`` and ``best`` ask for the card to come; ``winner`` and ``points`` ask about the trick just ended."""

    position: int
    kind: str
    notes: Notes


class Judgement(NamedTuple):
    """A ``!`` or ``?`` on the card that is played next."""

    position: int
    mark: str


class Soundness(NamedTuple):
    """A true claim that the ``move`` which is made next is ``sound``, or isn't. The ``judge`` gave the ``proof``."""

    position: int
    move: Move
    sound: bool
    judge: "Judge"
    proof: "Appraisal"

    def appraisal(self) -> "Appraisal":
        """With the figures that every page shows for the position. A claim may be proved on more layouts, or fewer."""
        from replay.analysis.layouts import UnsolvedError

        try:
            return self.judge.appraise().with_verdict(self.move, self.sound)
        except UnsolvedError:
            return self.proof


class SeatQuestion(NamedTuple):
    """A question that is answered from one player's ``view``.

    The ``answer`` to ``sound`` or ``call`` is an ``Appraisal``, to ``known`` a ``Deduction``, and to ``trumps`` the
    trumps that are still out.
    """

    position: int
    kind: str
    view: "View"
    answer: Answer
    notes: Notes


class Assumed(NamedTuple):
    """An ``assume``, which holds from here on. ``statement`` is its position in the script."""

    position: int
    seat: Seat
    holds: Holds
    statement: int
    notes: Notes


Aside: TypeAlias = Remark | Mistake | Question | Judgement | Soundness | SeatQuestion | Assumed


def depth_of(deal: Deal) -> str:
    """How fully a deal that has ended was checked."""
    if deal.agreed:
        return "agreed"
    if deal.outcome is None:
        return "ending"
    return "thrown-in" if deal.thrown_in else "score-only" if deal.setup.score_only else "full"


class Record:
    """One deal of a script, or one side line, as far as it verified.

    ``checked`` is ``full``, ``score-only``, ``agreed``, ``thrown-in``, ``ending`` or ``partial``. ``statements`` are
    the positions of its own in the script. ``totals`` and ``winners`` are the match's once it is over. ``values`` has
    the open-hand value of each legal card, at the positions of its judgements and ``ask: best`` questions. Unless
    ``dealer_known``, the set-up's dealer is a stand-in, on which nothing depends. ``inference`` is the script's header.

    ``lines`` are the side lines that leave this one. A side line's deal holds every move from the start, of which the
    first ``fork`` are shared with the line that it leaves. From ``solved_from`` on, the moves are the solver's.
    """

    def __init__(self, deal: Deal, statements: range, totals: tuple[int, ...], *, dealer_known: bool) -> None:
        self.deal = deal
        self.statements = statements
        self.dealer_known = dealer_known
        self.checked = "partial"
        # Whether a score sheet left out some of the bids or figures, and a search has supplied them.
        self.is_filled_in = False
        self.asides: list[Aside] = []
        self.assumptions: tuple[Assumed, ...] = ()
        self.values: dict[int, Values] = {}
        self.totals = totals
        self.winners: tuple[Side, ...] = ()
        self.lines: list[Record] = []
        self.name: str | None = None
        self.fork = 0
        self.solved_from: int | None = None
        self.inference: str | None = None

    @property
    def before(self) -> tuple[int, ...]:
        """The match's totals before this deal."""
        return tuple(map(sub, self.totals, self.deal.score)) if self.deal.score else self.totals

    def branch(self, fork: int, statements: range = range(0), name: str | None = None) -> "Record":
        """A side line that leaves this one after so many moves, and has made none of its own yet."""
        deal = self.deal if fork == len(self.deal.log) else self.deal.positions()[fork]
        line = Record(deal.copy(), statements, self.before, dealer_known=self.dealer_known)
        line.name, line.fork, line.deal.agreed = name, fork, None
        line.inference = self.inference
        line.assumptions = tuple(it for it in self.assumptions if it.position <= fork)
        return line

    def assumed_at(self, position: int) -> list[Assumption]:
        return [(it.seat, it.holds) for it in self.assumptions if it.position <= position]

    def position(self, at: int, inference: str | None = None) -> "Position":
        """The deal after so many moves, for the judge. It listens to the calls unless an ``inference`` is ``none``."""
        from replay.analysis.judge import Position

        deal = self.deal if at == len(self.deal.log) else self.deal.positions()[at]
        return Position.of(deal, self.assumed_at(at), self.before, listens=(inference or self.inference) != "none")

    def walk(self) -> Iterator["Record"]:
        """This record, and the side lines in it at every depth, in the order of the script."""
        yield self
        for line in self.lines:
            yield from line.walk()


class Verdict:
    """``rules`` is None if the headers make no game. ``titles``, ``sources`` and ``notes``, which introduce the script,
    go by language. ``before`` is None unless the script gives totals to start from."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.game: str | None = None
        self.rules: Ruleset | None = None
        self.language = "en"
        self.inference: str | None = None
        self.titles: dict[str, str] = {}
        self.sources: dict[str, str] = {}
        self.notes: Notes = {}
        self.before: tuple[int, ...] | None = None
        self.records: list[Record] = []
        self.problems: list[Problem] = list(script.problems)

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)
