"""A script as read: its statements, and the way back from one to its place in the file."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from replay.core.problems import Place, Problem
from replay.core.version_file import OwnVersions
from replay.notation.statements import Comment, Part, Statement

_ONLY_COMMENTS = frozenset({Comment})


class Script(NamedTuple):
    """Nothing here is checked against a game. If any of the ``problems`` is an error, statements are missing.

    ``place`` takes a statement's position and one of its parts, and falls back on the whole statement.
    ``starts`` has, for each line that was parsed, the number of statements above it. ``own`` are the versions that
    the script may name besides ours. Unless it ``has_headings``, a trick needs no ``trick 1:`` before it.
    ``unordered`` are the positions of cards from the rows of a table, which only the rules can put in order.
    ``filled_in`` are the positions of the headings of those deals to which a search has added missing figures.
    """

    line: int
    statements: Sequence[Statement]
    problems: Sequence[Problem]
    place: Callable[[int, Part], Place]
    starts: Sequence[int] = ()
    own: OwnVersions = ()
    has_headings: bool = True
    unordered: Collection[int] = ()
    filled_in: Collection[int] = ()
    id: str | int | None = None  # the `x-id` of a log's record

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def is_blank(self) -> bool:
        return not self.problems and _ONLY_COMMENTS.issuperset(map(type, self.statements))


def only_problems(*problems: Problem) -> Script:
    """Carries problems that belong to no script."""
    first = problems[0].place
    return Script(first.line, (), problems, lambda index, part: first)


class Unread(NamedTuple):
    """A script that has been cut from a long file, and that any process may go on to read.

    ``size`` is about how many bytes it takes up. ``read`` must pickle, and takes the table's own words as ``bids``.
    """

    size: int
    read: Callable[..., Script]
