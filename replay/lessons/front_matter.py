"""The YAML at the top of a lesson. Keys that aren't ours are left to whatever other tool reads them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import accumulate
from typing import NamedTuple

import yaml

from replay.core.problems import Fault, Place, Problem, fault
from replay.lessons.bounds import OPEN_BRACKETS
from replay.lessons.lookalikes import has_fact
from replay.lessons.token_places import Lines

CHARACTERS = 20_000
# The keys whose values are shown to the reader, and may have facts.
PROSE = ("title", "description")

_OPENING = re.compile(r"---[ \t]*\n(?=\s*\S)")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_KEY = re.compile(r"\s*[\w-]+ *:")
_SIGNS_OF_A_LESSON = re.compile(r"^title\b|(```|~~~) *deal", re.MULTILINE)
# To YAML these begin a comment. Nobody who writes "Lesson #2" means one, and before a word it is hard to tell.
_NUMBER_SIGN, _GLUED_COMMENT = re.compile(r"[ \t]+# ?\d.*"), re.compile(r"[ \t]+(#[^\s#].*)")
# An escape such as "\ud800" gives half a character, which no file can hold.
_TEXT = "[^\0\ud800-\udfff]+"
_VALUES = {"title": _TEXT, "description": _TEXT, "order": r"-?\d{1,9}", "translation": "model|human|adapted"}


class FrontMatter(NamedTuple):
    """``body`` is the lesson with blank lines in place of its front matter, so that lines keep their numbers.

    ``rows`` are those on which each of the ``values`` is written.
    """

    body: str
    problems: list[Problem]
    marks_lesson: bool = False
    values: Mapping[str, str] = {}
    rows: Mapping[str, range] = {}


def split_front_matter(lines: Lines) -> FrontMatter:
    text = lines.text
    if not (opening := _OPENING.match(text)):
        return FrontMatter(text, [])
    if not (closing := _CLOSING.search(text, opening.end())):
        # Without a key after it, the line is only a rule.
        problems = [Problem(fault("front-matter.unclosed"), lines.at(0, 0, 3))] if _KEY.match(lines[1]) else []
        return FrontMatter(text, problems, bool(_SIGNS_OF_A_LESSON.search(text)))
    source = text[opening.end() : closing.start()]
    height = source.count("\n") + 1
    body, marks_lesson = "\n" * height + text[closing.end() :], has_fact(source) or _SIGNS_OF_A_LESSON.search(source)
    if isinstance(root := _compose(source, lines), Problem):
        return FrontMatter(body, [root], bool(marks_lesson))
    values, rows, problems = _read(root, lines)
    read = {row for name in PROSE for row in rows.get(name, ())}
    unread = [] if problems else [row for row in range(height) if row not in read and has_fact(lines[row])]
    problems += [Problem(fault("unchecked.fact"), lines.whole(row)) for row in unread]
    return FrontMatter(body, problems, bool(marks_lesson), values, rows)


def _compose(source: str, lines: Lines) -> list[tuple[yaml.Node, yaml.Node]] | Problem:
    """Nodes, not values: they know their places, `title: No` stays a word, and an alias is never expanded."""
    if len(source) > CHARACTERS:
        return Problem(fault("limit.front-matter", most=CHARACTERS), lines.whole(0))
    # YAML's scanner slows down with each bracket that is open.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", source))
    if max(depths, default=0) > OPEN_BRACKETS:
        return Problem(fault("limit.front-matter.brackets", most=OPEN_BRACKETS), lines.whole(0))
    try:
        root = yaml.compose(source, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        row = min(mark.line + 1, source.count("\n")) if mark else 1
        reason = getattr(error, "problem", None) or str(error).partition("\n")[0]
        return Problem(fault("front-matter.yaml", reason=reason), lines.at(row, mark.column if mark else 0, 1))
    if root is not None and not isinstance(root, yaml.MappingNode):
        return Problem(fault("front-matter.not-keys"), _place_of(root, lines))
    return [(key, node) for key, node in (root.value if root else ()) if isinstance(key, yaml.ScalarNode)]


def _read(
    entries: list[tuple[yaml.Node, yaml.Node]], lines: Lines
) -> tuple[dict[str, str], dict[str, range], list[Problem]]:
    values: dict[str, str] = {}
    rows, problems = {}, []
    absent = _VALUES.keys() - {key.value for key, _ in entries}
    for key, node in entries:
        name = key.value
        if name in values:
            problems.append(Problem(fault("front-matter.repeated", word=name), _place_of(key, lines)))
        elif name in _VALUES and (wrong := _fault_in(name, node)):
            problems.append(Problem(wrong, _place_of(node if node.value else key, lines)))
        elif name in _VALUES:
            row, column = node.end_mark.line + 1, node.end_mark.column
            after = lines[row][column:] if name in PROSE and getattr(node, "style", None) is None else ""
            values[name] = " ".join((node.value + (after if _NUMBER_SIGN.match(after) else "")).split())
            rows[name] = range(node.start_mark.line + 1, row + bool(column))
            if not _NUMBER_SIGN.match(after) and (lost := _GLUED_COMMENT.match(after)):
                place = lines.at(row, column + lost.start(1), len(lost[1]))
                problems.append(Problem(fault("lost-text.comment", word=name), place))
        elif meant := _misspelling_of(name, node, absent):
            problems.append(Problem(fault("front-matter.key", word=name, hint=meant), _place_of(key, lines)))
    return values, rows, problems


def _misspelling_of(name: str, node: yaml.Node, ours: Iterable[str]) -> str | None:
    """Our key that a slip of one letter has made into this one. ``translator`` and ``border`` are other words."""
    name = name.lower()
    for meant in get_close_matches(name, list(ours), cutoff=0.8):
        differing = (Counter(name) - Counter(meant)) + (Counter(meant) - Counter(name))
        if name[0] == meant[0] and differing.total() <= 2 and not _fault_in(meant, node):
            return meant
    return None


def _fault_in(name: str, node: yaml.Node) -> Fault | None:
    text = " ".join(node.value.split()) if isinstance(node, yaml.ScalarNode) else ""
    if re.fullmatch(_VALUES[name], text):
        return None
    return fault(f"front-matter.{name if name in ('order', 'translation') else 'text'}", word=name)


def _place_of(node: yaml.Node, lines: Lines) -> Place:
    return lines.at(node.start_mark.line + 1, node.start_mark.column, node.end_mark.index - node.start_mark.index)
