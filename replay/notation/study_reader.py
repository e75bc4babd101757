"""Reads the lines of a study. Those that aren't its own are left to the parser, as a script's headers."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from replay.core.moves import PASS
from replay.core.problems import Place, Problem, fault
from replay.notation.scanner import MisreadError, Scanner, Span
from replay.notation.source import Text
from replay.notation.study import CallKind, Study
from replay.notation.study_phrases import read_call, read_condition, read_count_term, read_kind, wrong_word
from replay.notation.vocabulary import glossary

_VERBS = ("play", "discard", "call")
_OF_A_DEAL = ("deal", "dealer", "bids", "contract", "lead", "trick")
_HEADINGS = ("game:", "rule", "cards:", "when:", "play:", "discard:", "call:", "instead of:", "count:", "expect:")


class StudyPhrase(NamedTuple):
    """One thing that a study says under a heading, with its place."""

    meaning: Any
    place: Place

    @property
    def text(self) -> str:
        return self.place.source[self.place.column - 1 :][: self.place.width]


class WrittenStudy(NamedTuple):
    """``phrases`` go by heading. ``headers`` is the text with the study's own lines left blank."""

    phrases: dict[str, list[StudyPhrase]]
    headers: Text
    problems: list[Problem]

    @property
    def verb(self) -> str | None:
        return next((verb for verb in (*_VERBS, "count") if verb in self.phrases), None)

    def study(self) -> Study:
        """Only a text without problems has one."""
        said = {heading: tuple(it.meaning for it in phrases) for heading, phrases in self.phrases.items()}
        verb = self.verb or ""
        advised, other = (said[name][0] if name in said and verb != "count" else None for name in (verb, "instead of"))
        return Study(verb, advised, other, said.get("when", ()), said.get("count", ()))


def is_study(lines: Iterable[str]) -> bool:
    """Whether a line has one of a study's headings, and none shows the text to be about a single deal."""
    heads = [line.partition(":")[0].rstrip(" 0123456789") for line in lines if ":" in line]
    is_a_deal = any(glossary("headings").meaning(head) in _OF_A_DEAL for head in heads)
    return not is_a_deal and any(map(glossary("study-headings").meaning, heads))


def read_study(text: Text, earlier: WrittenStudy | None = None) -> WrittenStudy:
    """A study with no ``count:`` of its own takes that of the ``earlier`` one."""
    written = WrittenStudy({}, text._replace(lines=[""] * len(text.lines)), [])
    scanners = [Scanner(line) for line in ([] if text.problem else text.lines)]
    is_of_a_call = next((it for scanner in scanners if (it := scanner.sees(_heading)) in _VERBS), None) == "call"
    for row, scanner in enumerate(scanners):
        try:
            if heading := _heading(scanner):
                _read_line(written, scanner, text.first_line + row, heading, is_of_a_call)
            elif scanner.at_end() or scanner.take("headings"):
                written.headers.lines[row] = scanner.line
            else:
                raise wrong_word(scanner, _HEADINGS)
        except MisreadError as error:
            written.problems.append(Problem(error.fault, _place(text.first_line + row, scanner, error.span)))
    if earlier and "count" in earlier.phrases and is_of_a_call:
        written.phrases.setdefault("count", earlier.phrases["count"])
    if scanners and not written.problems:
        written.problems.extend(_gaps(written, text))
    return written


def _heading(scanner: Scanner) -> str | None:
    return scanner.take("study-headings")


def _read_line(written: WrittenStudy, scanner: Scanner, number: int, heading: str, is_of_a_call: bool) -> None:
    is_list = heading in ("when", "count")
    if not is_list and not written.phrases.keys().isdisjoint(_VERBS if heading in _VERBS else [heading]):
        raise MisreadError(fault("repeated.study", word=scanner.written(0)), scanner.span(0))
    scanner.expect(":", "colon")
    readers: dict[str, Callable[[Scanner], object]] = {"when": read_condition, "count": read_count_term}
    read = (readers | {"expect": _read_no_gain}).get(heading, read_call if is_of_a_call else read_kind)
    while True:
        start, meaning = scanner.at, read(scanner)
        phrase = StudyPhrase(meaning, _place(number, scanner, scanner.span(start)))
        written.phrases.setdefault(heading, []).append(phrase)
        scanner.skip(".")
        is_parted = scanner.skip(";")
        if scanner.peek() in ("", "#"):
            return
        if not (is_list and is_parted):
            raise wrong_word(scanner, (";",) if is_list else ("#",))


def _read_no_gain(scanner: Scanner) -> None:
    if not scanner.take("study-particles", "no gain"):
        raise wrong_word(scanner, ("no gain",))


def _gaps(written: WrittenStudy, text: Text) -> Iterator[Problem]:
    """Each line that needs another, which the study lacks."""
    phrases, verb = written.phrases, written.verb
    if verb is None or (verb == "count" and "instead of" in phrases):
        row, line = next(((row, line) for row, line in enumerate(text.lines) if line.strip()), (0, ""))
        yield Problem(fault("incomplete.study"), Place(text.first_line + row, 1, len(line), line))
        return
    calls = [it for name in ("call", "instead of") for it in phrases.get(name, ()) if verb == "call"]
    needs = [(it, "count:") for it in calls if it.meaning.is_counted and "count" not in phrases]
    needs += [(it, "call: count") for it in phrases.get("count", ())[:1] if verb in ("play", "discard")]
    if "instead of" not in phrases:
        needs += [(it, "instead of:") for name in ("discard", "expect") for it in phrases.get(name, ())]
        needs += [(it, "instead of:") for it in calls if it.meaning == CallKind(PASS)]
    yield from (Problem(fault("incomplete.study-line", word=line), it.place) for it, line in needs)


def _place(number: int, scanner: Scanner, span: Span) -> Place:
    return Place(number, span[0] + 1, span[1] - span[0], scanner.line)
