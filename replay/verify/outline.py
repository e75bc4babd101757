"""Divides a script into its deals, and picks out the statements whose order doesn't matter."""

from collections.abc import Iterator, Sequence

from replay.moves import Contract
from replay.notation.statements import (
    Act,
    Ask,
    CardList,
    Claim,
    Comment,
    Counter,
    Figures,
    Header,
    Note,
    Players,
    Rule,
    Section,
    Setting,
    Statement,
    WonBy,
)
from replay.problems import fault
from replay.verify.halt import HaltError

_IN_ORDER = frozenset({Section, WonBy, Counter, Ask, Claim, Note, Comment})
_HEADERS = (Header, Rule, Players, Figures)


class Passage:
    """The statements of one deal, the first deal's with the headers. Each list and table holds their positions.

    ``facts`` goes by name: ``deal``, ``dealer``, ``lead``, ``cards``, ``broken``, ``kitty``, ``turned``,
    ``contract``, ``taken``, ``stop``, and ``result`` for any claim about it. ``hands`` goes by the seat written.
    """

    def __init__(self, statements: Sequence[Statement], start: int) -> None:
        self.statements = statements
        self.start = start
        self.end = len(statements)
        self.headers: list[int] = []
        self.facts: dict[str, int] = {}
        self.hands: dict[str, int] = {}
        self.acts: list[int] = []

    @property
    def first(self) -> int:
        """Where to point when the deal as a whole lacks something."""
        return min([*self.facts.values(), *self.hands.values(), *self.acts[:1], self.last])

    @property
    def last(self) -> int:
        """Where to point when the deal is cut short."""
        said = (i for i in reversed(range(self.start, self.end)) if type(self.statements[i]) not in (Note, Comment))
        return next(said, self.start)

    def setting(self, name: str) -> Setting:
        setting = self.statements[self.facts[name]]
        assert isinstance(setting, Setting)
        return setting

    def act(self, index: int) -> Act:
        return self.statements[index]  # type: ignore[return-value]  # a check here would cost on every card

    def cards(self, index: int) -> tuple[int, ...]:
        return self.statements[index].cards  # type: ignore[union-attr]


def _note(table: dict[str, int], name: str, index: int, key: str = "repeated") -> None:
    if table.setdefault(name, index) != index:
        raise HaltError(fault(key, word=name, player=name), index)


def passages(statements: Sequence[Statement]) -> Iterator[Passage]:
    passage = Passage(statements, 0)
    for index, statement in enumerate(statements):
        if type(statement) is Act:
            if type(statement.move) is Contract:
                _note(passage.facts, "contract", index)
            else:
                passage.acts.append(index)
        elif type(statement) in _IN_ORDER:
            continue
        elif type(statement) is CardList:
            if statement.seat:
                _note(passage.hands, statement.seat, index, "repeated.hand")
            elif statement.name != "legal":
                _note(passage.facts, statement.name, index)
        elif type(statement) is Figures and statement.name != "before":
            if statement.name == "taken":
                _note(passage.facts, "taken", index)
            else:
                passage.facts.setdefault("result", index)
        elif isinstance(statement, _HEADERS):
            if passage.start or (passage.acts and statement[0] not in ("title", "source", "language")):
                raise HaltError(fault("repeated.game" if statement[0] == "game" else "misplaced.header"), index)
            passage.headers.append(index)
        elif type(statement) is Setting:
            if statement.name == "deal" and ("deal" in passage.facts or passage.acts):
                if "deal" not in passage.facts:
                    raise HaltError(fault("misplaced.deal"), index)
                passage.end = index
                yield passage
                passage = Passage(statements, index)
            _note(passage.facts, statement.name, index)
        elif statement[0] == "stop":
            passage.facts.setdefault("stop", index)
    yield passage
