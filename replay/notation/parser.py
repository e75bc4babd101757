"""The lines of a script to its statements, quickly.

The grammar is thorough and slow. So a clean statement is read without it, each piece of a line is read once and
remembered, and places are worked out only for the statements that an error points at.
"""

from bisect import bisect_right
from functools import lru_cache, partial
from itertools import chain, islice, pairwise, takewhile
from typing import TypeAlias

from replay.core import limits
from replay.core.problems import Place, Problem, fault
from replay.notation.clean_reader import CleanReader
from replay.notation.grammar import Reading, read_line, runs_to_line_end, section_after
from replay.notation.move_reader import NO_SECTION
from replay.notation.scanner import Span
from replay.notation.script import Script
from replay.notation.source import Text
from replay.notation.statements import (
    Before,
    End,
    Hand,
    Header,
    Part,
    Players,
    Prose,
    Section,
    SideNames,
    Statement,
    WhatIf,
)

_REMEMBERED = 20_000
_SHORT = 100  # characters, past which a piece is unlikely to recur
_NAMING = (Players, SideNames)

# The statements between two semicolons, and the context that they leave in force.
_Piece: TypeAlias = "tuple[tuple[Statement, ...], _Context]"


class _Context(dict[str, "_Piece | None"]):
    """All that the meaning of a piece depends on. Look a piece up in it, and it is read if it is new.

    None stands for a piece that must be read with the rest of its line.
    """

    def __init__(self, section: str, names: tuple[str, ...], outer: tuple[str, ...], bids: tuple[str, ...]) -> None:
        self.section, self.names, self.outer, self.bids = self.in_force = section, names, outer, bids
        self._clean = CleanReader(names)

    def __missing__(self, piece: str) -> "_Piece | None":
        if ">" in piece or "#" in piece:
            return None
        clean = self._clean.read(piece, self.section)
        if type(clean) is Hand:  # no hand recurs
            return (clean,), self
        if clean is None:
            found = self._after_heading(piece) or self._by_grammar(piece)
        else:
            found = None if runs_to_line_end(clean) else ((clean,), self._after(clean))
        if len(self) > _REMEMBERED:
            self.clear()
        if len(piece) < _SHORT:
            self[piece] = found
        return found

    def whole_line(self, line: str) -> "tuple[Reading, _Context]":
        """Reads a line that has free text, names or an error in it, and gives the context that it leaves."""
        if (clean := self._clean.read(line, self.section)) is not None:
            return Reading((clean,), (), (), self.section, self.names), self._after(clean)
        reading = _read_whole_line(line, *self.in_force)
        return reading, _context(reading.section, reading.names, reading.outer, self.bids)

    def _after(self, clean: Statement) -> "_Context":
        return _context(section_after(clean, self.section), self.names, self.outer, self.bids)

    def _after_heading(self, piece: str) -> "_Piece | None":
        """Reads ``trick 1: S JH`` as two pieces, each of which recurs far more often than the pair."""
        head, colon, rest = piece.partition(":")
        opened = self[head + colon] if rest.strip() and len(piece) < _SHORT else None
        if opened and opened[0] and isinstance(opened[0][-1], Section) and (moves := opened[1][rest]):
            return opened[0] + moves[0], moves[1]
        return None

    def _by_grammar(self, piece: str) -> "_Piece | None":
        statements, _, errors, section, _, outer = read_line(piece, *self.in_force)
        if errors or any(runs_to_line_end(statement) or type(statement) in _NAMING for statement in statements):
            return None
        return statements, _context(section, self.names, outer, self.bids)


_context = lru_cache(maxsize=24)(_Context)
_read_whole_line = lru_cache(maxsize=256)(read_line)


def parse(text: Text, names: tuple[str, ...] = (), bids: tuple[str, ...] = ()) -> Script:
    """``bids`` are the table's own words for bids."""
    script = _parse(text, names, bids)
    # No table's header is a statement, so only a script with errors is searched for one.
    return (script.problems and not text.problem and _with_tables(text, script, names, bids)) or script


def _with_tables(text: Text, failed: Script, names: tuple[str, ...], bids: tuple[str, ...]) -> Script | None:
    from replay.notation.excerpt import Original, relocated
    from replay.notation.trick_table import untabled

    names = names or tuple(name for said in failed.statements if isinstance(said, _NAMING) for name in said.names)
    rows = untabled(list(Original("\n".join(text.lines), text.first_line).whole.lines()), names)
    if (lines := [row.line.text for row in rows]) == text.lines:
        return None
    script = relocated(_parse(Text(1, lines), names, bids), [row.line for row in rows])
    spans = zip(rows, pairwise([*script.starts, len(script.statements)]), strict=False)
    unordered = {index for row, (start, end) in spans for index in row.unordered(script.statements[start:end], start)}
    problems = [*script.problems, *islice(chain.from_iterable(row.problems for row in rows), limits.ERRORS)]
    return script._replace(
        line=failed.line, problems=sorted(problems, key=lambda it: it.place[:2]), unordered=unordered
    )


def _parse(text: Text, names: tuple[str, ...], bids: tuple[str, ...]) -> Script:
    statements: list[Statement] = []
    problems: list[Problem] = []
    starts: list[int] = []
    contexts: list[_Context] = []
    context = _context(NO_SECTION, names, (), bids)
    for line in () if text.problem else text.lines:
        starts.append(len(statements))
        contexts.append(context)
        for piece in line.split(";") if line else ():
            if (known := context[piece]) is None:
                reading, context = contexts[-1].whole_line(line)
                statements[starts[-1] :] = reading.statements
                number = text.first_line + len(starts) - 1
                problems += [Problem(error, _place_of(number, line, span)) for error, span in reading.errors]
                break
            statements += known[0]
            context = known[1]
        if problems and len(problems) > limits.ERRORS:
            too_many = fault("limit.errors", most=limits.ERRORS)
            problems[limits.ERRORS :] = [Problem(too_many, problems[limits.ERRORS].place)]
            break
    if context.names and not names and (problems or _has_seats_above_players(statements)):
        return _parse(text, context.names, bids)
    first = next((number for number, line in enumerate(text.lines) if line.strip()), 0)
    place = partial(_find, text, starts, contexts)
    if context.outer and len(problems) <= limits.ERRORS:
        problems = _with_unclosed(problems, place(_unclosed(statements), "whole"))
    problems = [text.problem] if text.problem else _own(problems)
    return Script(text.first_line + first, statements, problems, place, starts)


def _has_seats_above_players(statements: list[Statement]) -> bool:
    above = takewhile(lambda statement: type(statement) not in _NAMING, statements)
    return any(type(statement) is Before or not isinstance(statement, Header | Prose) for statement in above)


def _unclosed(statements: list[Statement]) -> int:
    """The position of the first ``what if`` that has no ``end``."""
    opened: list[int] = []
    for index, statement in enumerate(statements):
        if type(statement) is WhatIf:
            opened.append(index)
        elif type(statement) is End:
            del opened[-1:]
    return opened[0]


def _with_unclosed(problems: list[Problem], opening: Place) -> list[Problem]:
    """Without its ``end`` the script never goes back to its section, so later moves only seem out of place."""
    own = [it for it in problems if it.fault.code != "misplaced" or it.place[:2] < opening[:2]]
    return sorted([*own, Problem(fault("incomplete.side-line"), opening)], key=lambda problem: problem.place[:2])


def _own(problems: list[Problem]) -> list[Problem]:
    """Once the players can't be read, every line with a name in it fails too, and says nothing new."""
    for position, problem in enumerate(problems):
        if problem.fault.code == "bad-name" or problem.fault.key in ("limit.players", "limit.name"):
            return problems[: position + 1]
    return problems


def _place_of(number: int, line: str, span: Span) -> Place:
    return Place(number, span[0] + 1, span[1] - span[0], line)


def _find(text: Text, starts: list[int], contexts: list[_Context], index: int, part: Part) -> Place:
    row = bisect_right(starts, index) - 1
    parts = _read_whole_line(text.lines[row], *contexts[row].in_force).parts[index - starts[row]]
    return _place_of(text.first_line + row, text.lines[row], parts.get(part, parts["whole"]))
