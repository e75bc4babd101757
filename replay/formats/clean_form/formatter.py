"""Formats the scripts of one file, all of them or none."""

from collections.abc import Iterable
from typing import NamedTuple

from replay.core.version_file import OwnVersions
from replay.formats.clean_form.filling import filled
from replay.formats.clean_form.lines import SpacedStatement, entries_of, lines_of, with_points_joined
from replay.notation.source import Text, split_texts
from replay.verify import Verdict, parse_with, verify


class Formatted(NamedTuple):
    """``text`` is None if the file must be left as it is. ``verdicts`` are those with problems to show; if they have
    no errors, the reason is that the clean form would not read back the same."""

    text: str | None
    verdicts: list[Verdict]


def format_texts(
    texts: Iterable[Text], *, fill: bool = False, budget: int | None = None, own: OwnVersions = ()
) -> Formatted:
    """A script need only parse; but to be filled it must verify, so a false claim is never written over.

    So must one with a table of tricks, whose cards only the rules can put in order.
    """
    parts, troubled, is_faithful = [], [], True
    for text in texts:
        script = parse_with(text, own)
        verdict = verify(script, budget) if (fill and not script.is_blank) or script.unordered else Verdict(script)
        if verdict.problems:
            troubled.append(verdict)
        if not verdict.ok:
            continue
        entries = entries_of(verdict.script, text.lines)
        entries = with_points_joined(filled(entries, verdict) if fill and verdict.records else entries)
        part = "".join(f"{line}\n" for line in lines_of(entries))
        is_faithful = is_faithful and not script.problems and _reads_back(part, entries, own)
        parts.append(f"{part}\n" if part and not text.lines[-1].strip() else part)
    if not (is_faithful and all(verdict.ok for verdict in troubled)):
        return Formatted(None, troubled)
    whole = "---\n".join(parts).strip("\n")
    return Formatted(whole and f"{whole}\n", troubled)


def _reads_back(part: str, entries: list[SpacedStatement], own: OwnVersions) -> bool:
    """The clean form may be the longer one, and so be past a limit."""
    first, *others = (parse_with(text, own) for text in split_texts(part))
    return not (others or first.problems) and list(first.statements) == [entry.statement for entry in entries]
