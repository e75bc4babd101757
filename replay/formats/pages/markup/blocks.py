"""The stretches of text that a page is made of."""

from enum import Enum, auto
from typing import NamedTuple

from replay.core.problems import Problem
from replay.notation.excerpt import Excerpt

# Under these names a block of code may show anything on purpose, unchecked.
TEXT_LANGUAGES = ("text", "txt", "plain", "plaintext", "none")


class Kind(Enum):
    LINE = auto()  # an empty one parts two paragraphs, and in a table's row, tabs part the cells
    HEADING = auto()  # an empty one stands where the page's own text ends, as above a footer
    SCRIPT = auto()  # a block of code whose language is `deal`
    CODE = auto()  # one whose language is another, or is not given
    LOST = auto()  # all that follows a tag or a comment that is never closed
    SKIPPED = auto()  # what is not read on purpose, such as a comment, struck-out text, or code named `text`


class Block(NamedTuple):
    kind: Kind
    excerpt: Excerpt


class UnreadableError(Exception):
    """The page is past a limit."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.fault.key)
        self.problem = problem
