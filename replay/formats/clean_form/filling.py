"""Writes in the claims that a verified script leaves out. No note is parted from the statement that it is about."""

from collections.abc import Iterator, Sequence
from itertools import islice

from replay.core.match import Match
from replay.core.moves import Play
from replay.formats.clean_form.lines import Break, SpacedStatement, is_inside_section, is_prose
from replay.notation.statements import (
    Act,
    Claim,
    Comment,
    End,
    Note,
    Section,
    Statement,
    Stop,
    TrickNumber,
    WhatIf,
    WonBy,
    keyword_of,
)
from replay.verify import Record, Verdict
from replay.verify.transcript import result_claims, trick_claim

_RESULT_ORDER = ("tricks", "points", "declared", "needs", "result", "item", "agreed", "score", "total", "winner")


def filled(entries: Sequence[SpacedStatement], verdict: Verdict) -> Iterator[SpacedStatement]:
    """``entries`` run beside the statements of the verdict's script."""
    # Totals mean something only if the script says where they start.
    has_totals = verdict.before is not None or verdict.records[0].deal.setup.number == 1
    for record in verdict.records:
        yield from _with_claims(entries, record, has_totals=has_totals)


def _with_claims(
    entries: Sequence[SpacedStatement], record: Record, *, has_totals: bool = False
) -> Iterator[SpacedStatement]:
    """While a record is filled, each of its side lines is only a ``what if``. Then each is filled in its turn."""
    own, start = list[SpacedStatement](), record.statements.start
    for line in record.lines:
        own += entries[start : line.statements.start + 1]
        start = line.statements.stop
    own += entries[start : record.statements.stop]
    opening = own[0] if type(own[0].statement) is WhatIf and type(own[-1].statement) is End else None
    closing = own.pop() if opening else None
    _claim_tricks(own, record)
    if record.checked != "partial":
        match = Match(record.deal.rules, record.totals)
        match.winners = record.winners
        for claim in result_claims(record.deal, match if has_totals else None):
            _claim_result(own, claim, Break.LINE if opening else Break.PARAGRAPH)
    lines = iter(record.lines)
    for entry in own:
        if type(entry.statement) is WhatIf and entry is not opening:
            yield entry
            yield from islice(_with_claims(entries, next(lines)), 1, None)
        else:
            yield entry
    if closing:
        yield closing._replace(before=closing.before or Break(any(entry.before for entry in own[1:])))


def _rank(statement: Statement) -> int | None:
    """Where a claim about the result stands among the others. ``stop`` comes after them all."""
    if isinstance(statement, Claim):
        return _RESULT_ORDER.index(keyword_of(statement))
    return len(_RESULT_ORDER) if type(statement) is Stop else None


def _past_notes(entries: Sequence[SpacedStatement], index: int) -> int:
    """The position after a statement, a comment on its line, and all its notes."""
    end = index + 1
    for position in range(index + 1, len(entries)):
        statement, before, _ = entries[position]
        if not is_prose(statement):
            break
        if type(statement) is Note or not before:
            end = position + 1
    return end


def _insert(entries: list[SpacedStatement], position: int, entry: SpacedStatement) -> None:
    """A claim on a line of its own has it to itself."""
    if entry.before and position < len(entries) and not entries[position].before:
        entries[position] = entries[position]._replace(before=Break.LINE)
    entries.insert(position, entry)


def _claim_tricks(entries: list[SpacedStatement], record: Record) -> None:
    """A side line may begin in the middle of a trick, and the solver may end it in the middle of another."""
    deal, end = record.deal, len(entries)
    written = deal if record.solved_from is None else deal.positions()[record.solved_from]
    for start in reversed(range(end)):
        statement = entries[start].statement
        if isinstance(statement, Section) or not start:
            if any(type(said) is Act and type(said.move) is Play for said, _, _ in entries[start:end]):
                earlier = statement.number - 1 if type(statement) is TrickNumber else _tricks_before(record)
                if earlier < len(written.tricks):
                    _claim_trick(entries, start, end, trick_claim(deal, deal.tricks[earlier]))
            end = start


def _tricks_before(line: Record) -> int:
    return len(line.deal.positions()[line.fork].tricks)


def _claim_trick(entries: list[SpacedStatement], start: int, end: int, claim: WonBy) -> None:
    inside = [index for index in range(start, end) if is_inside_section(entries[index].statement)]
    made = {index: said for index in inside if type(said := entries[index].statement) is WonBy}
    if made:
        if not (any(said.seat for said in made.values()) and any(said.points is not None for said in made.values())):
            entries[min(made)] = entries[min(made)]._replace(statement=claim)
        return
    last, after = inside[-1], _past_notes(entries, inside[-1])
    has_notes = any(type(entry.statement) is Note for entry in entries[last:after])
    if has_notes or any(entry.before for entry in entries[start + 1 : last + 1]):
        _insert(entries, after, SpacedStatement(claim, Break.LINE))
    else:
        _insert(entries, last + 1, SpacedStatement(claim, Break.NONE))


def _claim_result(entries: list[SpacedStatement], claim: Claim, before_first: Break) -> None:
    rank = _RESULT_ORDER.index(keyword_of(claim))
    made = {index: other for index, entry in enumerate(entries) if (other := _rank(entry.statement)) is not None}
    if rank in made.values():
        return
    if earlier := [index for index, other in made.items() if other < rank]:
        _insert(entries, _past_notes(entries, earlier[-1]), SpacedStatement(claim, Break.LINE))
    elif made:
        # It takes the first claim's place at the head of the paragraph, above any comments on that one.
        first = min(made)
        while type(entries[first - 1].statement) is Comment and entries[first].before is Break.LINE:
            if not entries[first - 1].before:
                break
            first -= 1
        entries[first : first + 1] = (
            SpacedStatement(claim, max(entries[first].before, Break.LINE)),
            entries[first]._replace(before=Break.LINE),
        )
    else:
        last = max(index for index, entry in enumerate(entries) if not is_prose(entry.statement))
        _insert(entries, _past_notes(entries, last), SpacedStatement(claim, before_first))
