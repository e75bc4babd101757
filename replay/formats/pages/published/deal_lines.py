"""Gathers the lines of one published deal into a script."""

from typing import Any

from replay.core import limits
from replay.core.moves import Bid, Contract, Play
from replay.core.problems import Place, Problem, fault
from replay.formats.pages.published.line import Line, PageStatement
from replay.formats.pages.published.reckoning import Reckoning, read_reckoning
from replay.formats.pages.published.sentences import asserts, may_be_a_claim, retells_the_deal, sentences_of
from replay.notation.bid_reader import read_strain
from replay.notation.excerpt import Excerpt
from replay.notation.grammar import read_line
from replay.notation.move_reader import NO_SECTION, TRICK
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.script import Script
from replay.notation.statements import (
    Act,
    Dealer,
    Figures,
    GameId,
    Hand,
    NeedsClaim,
    Part,
    Statement,
    TrickNumber,
    WonBy,
)

_TRICKS = 8


class PublishedDeal:
    """``labels`` holds what follows ``trump``, ``caller``, ``needs`` and ``dealer``."""

    def __init__(self, first: Line) -> None:
        self.first = self.last = first
        self.labels: dict[str, tuple[Any, Place]] = {}
        self.hands: list[PageStatement] = []
        self.play: list[PageStatement] = []
        self.claims: list[PageStatement] = []
        self.callers: list[tuple[str, Place]] = []
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.used: list[Excerpt] = []
        self.tricks = 0
        self.score: dict[str, int] = {}
        self.in_play = False

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            kept = self.problems if problem.severity == "error" else self.warnings
            if len(kept) < limits.ERRORS:
                kept.append(problem)

    def read(self, kind: str, line: Line) -> None:
        """A line of ``labels``, a ``hand``, a ``trick`` or the ``reckoning``."""
        self.last = line
        self.used.append(line.excerpt)
        if len(line.bare) > limits.LINE_CHARACTERS:
            self.add(Problem(fault("limit.line", most=limits.LINE_CHARACTERS), line.whole))
        else:
            _READERS[kind](self, line)

    def read_sentence(self, sentence: Line) -> None:
        """Prose in the deal's part of the page. What it says of the result is checked, if all of it can be read."""
        if not asserts(sentence.folded):
            if retells_the_deal(sentence.folded):
                self.pass_over(sentence, "unchecked.retold")
            return
        if len(sentence.bare) <= limits.LINE_CHARACTERS and may_be_a_claim(sentence.folded):
            reckoning = read_reckoning(sentence)
            is_early = not self.is_played_out and any(type(said.statement) is Figures for said in reckoning.claims)
            if reckoning.claims and not (is_early or reckoning.problems or asserts(reckoning.rest)):
                self._take(reckoning)
                return
        self.pass_over(sentence)

    def pass_over(self, sentence: Line, key: str = "unchecked.sentence") -> None:
        self.used.append(sentence.excerpt)
        self.add(Problem(fault(key), sentence.whole))

    def read_labels(self, line: Line) -> None:
        """``Adut: srce. Zvao: Jug. Granica prolaza: 82 bodova.``"""
        scanner = Scanner(line.bare)
        try:
            while scanner.peek():
                if not scanner.skip(".", ",", ";", "*", "|", "-"):
                    if self.labels and scanner.peek(-1) == "." and ":" not in (rest := _rest(line, scanner)).text:
                        for sentence in sentences_of(Line(rest)):
                            self.read_sentence(sentence)
                        return
                    self._read_label(line, scanner)
        except MisreadError as error:
            self.add(line.problem(error.fault, error.span))

    def _read_label(self, line: Line, scanner: Scanner) -> None:
        start = scanner.at
        label = scanner.require("page-labels", "label")
        if label in self.labels:
            raise MisreadError(fault("repeated.label", word=scanner.written(start)), scanner.span(start))
        scanner.expect(":", "colon")
        start = scanner.at
        value: object
        if label == "trump":
            if (value := read_strain(scanner)) is None:
                raise scanner.unexpected("suit", "suits")
        else:
            value = scanner.require_number() if label == "needs" else scanner.require_seat()
        self.labels[label] = value, line.place(scanner.span(start))
        scanner.take("particles", "points")

    def read_hand(self, line: Line) -> None:
        self.hands += self._read(line, NO_SECTION, "hand")

    def read_trick(self, line: Line) -> None:
        self.in_play = True
        for said in self._read(line, TRICK, "trick"):
            self.tricks += type(said.statement) is TrickNumber
            match self.play[-1:], said:
                case [PageStatement(WonBy(seat, None), places)], PageStatement(
                    WonBy(None, points)
                ):  # Osvaja Jug; 30 bodova.
                    self.play[-1] = PageStatement(WonBy(seat, points), {**places, "points": said.places["points"]})
                case _:
                    self.play.append(said)

    def _read(self, line: Line, section: str, kind: str) -> list[PageStatement]:
        """A hand or a trick is spelt as a script may spell it, but no other statement may share its line."""
        reading = read_line(line.bare, section)
        self.add(*(line.problem(*error) for error in reading.errors))
        said = list(map(line.said, reading.statements, reading.parts))
        for index in line.row.unordered(reading.statements) if line.row else ():
            said[index] = said[index]._replace(is_unordered=True)
        strays = [each.places["whole"] for each in said if _kind_of(each.statement) != kind]
        self.add(*(Problem(fault(f"syntax.page-{kind}"), place) for place in strays[:1]))
        return said

    def read_reckoning(self, line: Line) -> None:
        self.in_play = True
        self._take(reckoning := read_reckoning(line))
        if not reckoning.problems and asserts(reckoning.rest):
            self.pass_over(line)

    def _take(self, reckoning: Reckoning) -> None:
        self.callers += reckoning.callers
        self.add(*reckoning.problems, *([] if reckoning.problems else reckoning.doubts))
        for said in reckoning.claims:
            if type(figures := said.statement) is Figures:
                if (side := figures.figures[0][0]) == figures.figures[1][0]:
                    self.add(Problem(fault("repeated.figure", side=side), said.places["seat", 1]))
                if figures.name == "score":
                    self.score = dict(figures.figures)
                elif dict(figures.figures) == self.score and not reckoning.is_raw:
                    continue  # it only says the score again
            self.claims.append(said)

    @property
    def is_reckoned(self) -> bool:
        return bool(self.score)

    @property
    def is_played_out(self) -> bool:
        return self.tricks >= _TRICKS

    @property
    def is_meant(self) -> bool:
        """Whether there is enough of it to show that it is meant as a whole deal."""
        has_contract = not self.labels.keys().isdisjoint(("trump", "caller"))
        return sum(map(bool, (has_contract, self.hands, self.play, self.is_reckoned))) > 2 or (
            has_contract and self.is_played_out
        )

    @property
    def is_prose(self) -> bool:
        """A guide may state the threshold as a rule, far from any deal."""
        return self.labels.keys() == {"needs"} and not (self.hands or self.in_play or self.problems)

    def script(self) -> Script:
        problems = self.problems or self._gaps() or self._wrong_callers()
        said = [PageStatement(GameId("bela"), {"whole": self.first.whole})]
        if not problems:
            said += self._statements()

        def place(index: int, part: Part) -> Place:
            places = said[index].places
            return places.get(part, places["whole"])

        statements, unordered = [it.statement for it in said], {at for at, it in enumerate(said) if it.is_unordered}
        problems = sorted([*problems, *self.warnings], key=lambda problem: problem.place[:2])
        return Script(self.first.whole.line, statements, problems, place, unordered=unordered)

    def _gaps(self) -> list[Problem]:
        for label in ("trump", "caller"):
            if label not in self.labels:
                return [Problem(fault(f"incomplete.page-{label}"), self.first.whole)]
        return [] if self.is_reckoned else [Problem(fault("incomplete.page-score"), self.last.whole)]

    def _wrong_callers(self) -> list[Problem]:
        caller, called = self.labels["caller"]
        facts = {"player": caller, "line": called.line}
        return [
            Problem(fault("wrong-claim.callers", side=side, **facts), place)
            for side, place in self.callers
            if caller not in side
        ]

    def _statements(self) -> list[PageStatement]:
        (strain, named), (caller, called) = self.labels["trump"], self.labels["caller"]
        contract = Act(caller, Contract(Bid("bid", strain=strain)))
        return [
            *self._labelled(Dealer, "dealer"),
            *self.hands,
            PageStatement(contract, {"whole": named, "seat": called}),
            *self.play,
            *self._labelled(NeedsClaim, "needs"),
            *self.claims,
        ]

    def _labelled(self, kind: type[Dealer | NeedsClaim], label: str) -> list[PageStatement]:
        if label not in self.labels:
            return []
        value, place = self.labels[label]
        return [PageStatement(kind(value), {"whole": place})]


_READERS = {
    "labels": PublishedDeal.read_labels,
    "hand": PublishedDeal.read_hand,
    "trick": PublishedDeal.read_trick,
    "reckoning": PublishedDeal.read_reckoning,
}


def _rest(line: Line, scanner: Scanner) -> Excerpt:
    return line.excerpt.cut(scanner.span(scanner.at, scanner.at + 1)[0])


def _kind_of(statement: Statement) -> str | None:
    match statement:
        case Hand():
            return "hand"
        case TrickNumber() | Act(move=Play(), mark="") | WonBy():
            return "trick"
    return None
