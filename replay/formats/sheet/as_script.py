"""Makes a score sheet into a script.

A sheet leaves unsaid some things that a script says: whose bid comes first, which rows are deals, and whether a column
holds scores or totals. The rules settle those, so each row is tried out before its statements are chosen.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import islice
from typing import BinaryIO, NamedTuple

from replay.core.match import Match
from replay.core.problems import Place, Problem, fault
from replay.core.settings import RuleError
from replay.core.table import Seat
from replay.core.version_file import OwnVersions
from replay.formats.sheet import Placed, Row, Sheet, SheetFigure, decoded, read_sheets
from replay.formats.sheet.row_statements import (
    TAKEN,
    RowStatement,
    figures_said,
    is_deal,
    lacks_bidder,
    readings,
    side_of,
)
from replay.notation.script import Script
from replay.notation.statements import Before, Dealer, Figures, Part, Players, ResultClaim, SideNames, Statement
from replay.verify.halt import HaltError
from replay.verify.headers import read_headers
from replay.verify.outline import passages
from replay.verify.parsing import own_bid_words
from replay.verify.referee import Referee
from replay.verify.verdict import Record, Verdict


class _Entry(NamedTuple):
    """A row, with the statements that lead up to its result. It has none if it only sums up the rows above.

    ``record`` is the deal that they make, or for such a sum the deal before. It is None once a row has been refused.
    """

    row: Row
    said: list[RowStatement]
    record: Record | None


def read_sheet(stream: BinaryIO, given: Sequence[Statement] = (), own: OwnVersions = ()) -> Iterator[Script]:
    """A script for each match on the sheet. ``given`` are headers that hold unless the sheet has its own."""
    sheets = read_sheets(text := decoded(stream), given)
    with suppress(RuleError):  # Verifying the headers will say what is wrong with the game.
        if own and (game := sheets[0].game) and (words := own_bid_words(game, own)):
            sheets = read_sheets(text, given, words)
    return (_script_of(sheet, own) for sheet in sheets)


def _script_of(sheet: Sheet, own: OwnVersions) -> Script:
    said = [RowStatement(*header) for header in sheet.headers if type(header.value) is not Dealer]
    problems = list(sheet.problems)
    if all(problem.severity != "error" for problem in problems):
        for names in sheet.strangers:
            said = _with_names(said, names, sheet.place, own)
        if sheet.game is None:
            problems.append(Problem(fault("missing-header.sheet"), sheet.place))
        elif match := _match_of(said, own):
            said += _body(sheet, match, problems)
    return _script(said, sorted(problems, key=lambda problem: problem.place[:2]), sheet.place.line)


def _script(said: Sequence[RowStatement], problems: Sequence[Problem] = (), line: int = 1) -> Script:
    def place(index: int, part: Part) -> Place:
        return said[index].parts.get(part, said[index].place)

    return Script(line, [each.statement for each in said], problems, place)


def _match_of(headers: list[RowStatement], own: OwnVersions) -> Match | None:
    """None if the headers make no game. Verifying them will say why."""
    verdict = Verdict(_script(headers)._replace(own=own))
    try:
        return Match(read_headers(verdict, next(passages(verdict.script.statements))), verdict.before)
    except HaltError:
        return None


def _with_names(
    headers: list[RowStatement], names: tuple[str, ...], place: Place, own: OwnVersions
) -> list[RowStatement]:
    """Names that only the columns give are those of the sides, if they can be, and otherwise of the players."""
    if (match := _match_of(headers, own)) is None:
        return headers
    table = match.rules.table
    if table.named or (table.columns.has_partners and len(names) == len(table.columns)):
        return [*headers, RowStatement(SideNames(names), place)]
    return [
        *(it for it in headers if type(it.statement) is not Players),
        RowStatement(Players(len(names), names), place),
    ]


def _body(sheet: Sheet, match: Match, problems: list[Problem]) -> list[RowStatement]:
    """All that follows the headers. Adds to ``problems`` what is wrong with the sheet as a whole."""
    rows, said = _with_kinds_settled(sheet, match), list[RowStatement]()
    if not any(map(is_deal, rows)):
        problems.append(Problem(fault("incomplete.rows"), sheet.place))
        return []
    if match.rules.unit not in rows[0].figures:
        problems.append(Problem(fault(f"incomplete.{match.rules.unit}-column"), sheet.place))
        return []
    if unbid := next((row for row in rows if is_deal(row) and lacks_bidder(row)), None):
        problems.append(Problem(fault("incomplete.bidder"), unbid.place))
        return []
    if "contract" not in match.rules.statements:
        unused = (cell.place for row in rows if row.bids for cell in (row.bidder, row.bid) if cell)
        problems += [Problem(fault("unchecked.bidder"), place) for place in islice(unused, 1)]
    first = rows[0]
    opening = next((group for group in _claimed(first).values() if any(it.value for it in group)), None)
    if opening and not is_deal(first) and not (first.deal or first.dealer):
        said.append(figures_said(Before, opening, match))
        totals = {match.rules.table.columns.named(side_of(it.owner, match)): it.value or 0 for it in opening}
        match, rows = Match(match.rules, [totals.get(side, 0) for side in match.rules.table.columns]), rows[1:]
    entries = _entries(rows, match)
    kinds = {column: _kind_of(column, entries, match) for column in _claimed(first)}
    for entry in entries:
        said += [*entry.said, *_claims(entry, kinds, match)]
        sums = [it for kind in TAKEN for it in entry.row.figures.get(kind, ()) if it.value and not entry.said]
        problems += [Problem(fault("unchecked.column-sum"), figure.place) for figure in sums[:1]]
    return said


def _with_kinds_settled(sheet: Sheet, match: Match) -> list[Row]:
    """A column of "points" has card points only in a game that counts them, and only if no other column does."""
    for row in sheet.rows:
        if match.rules.unit == "points" and "points" not in row.figures and "any-points" in row.figures:
            row.figures["points"] = row.figures.pop("any-points")
    dealer = next((Placed(said.seat, place) for said, place in sheet.headers if type(said) is Dealer), None)
    if first := next(filter(is_deal, sheet.rows), None):
        first.dealer = first.dealer or dealer
    return sheet.rows


def _entries(rows: list[Row], match: Match) -> list[_Entry]:
    """If the order of the bids matters and no dealer is given, the first dealer is the one that fits the most rows."""
    first = next(filter(is_deal, rows))
    is_open = first.bids and first.dealer is None and "contract" not in match.rules.statements
    best: list[_Entry] = []
    for dealer in reversed(match.rules.table.seats if is_open else match.rules.table.seats[-1:]):
        entries = list(_tried(rows, copy(match), dealer))
        if not best or sum(it.record is not None for it in entries) > sum(it.record is not None for it in best):
            best = entries
        if best[-1].record:
            break
    return best


def _tried(rows: list[Row], match: Match, dealer: Seat) -> Iterator[_Entry]:
    last = max(at for at, row in enumerate(rows) if is_deal(row))
    record, is_refused, number, written = None, False, 0, None
    for at, row in enumerate(rows):
        # An empty row that has its number or dealer was thrown in, unless it is still waiting to be played.
        if not is_deal(row) and (at > last or row.is_sum or not (row.deal or row.dealer)):
            yield from [_Entry(row, [], record)] if number else []
            continue
        was_thrown_in = record is not None and record.deal.thrown_in is not None
        number = _number(row, match, number, written, after_thrown_in=was_thrown_in)
        written = row.deal.value if row.deal else None if written is None else written + 1
        ways = list(readings(row, number, match, dealer if match.dealer is None else match.dealer))
        found = ((way, made) for way in ways if not is_refused and (made := _record_of(way, match)))
        said, record = next(found, (ways[0], None))
        is_refused = record is None
        yield _Entry(row, said, record)


def _number(row: Row, match: Match, before: int, written: int | None, *, after_thrown_in: bool) -> int:
    """In a script a thrown-in deal's number is used again. A sheet may do that, or number its rows straight on."""
    if row.deal and written is not None:
        step = row.deal.value - written
        return before + step - (after_thrown_in and step == 1)
    if before and not row.deal:
        return before + (not after_thrown_in)
    schedule = match.rules.schedule
    by_size = schedule.index(row.cards.value) + 1 if row.cards and row.cards.value in schedule else 1
    return row.deal.value if row.deal else by_size


def _record_of(said: list[RowStatement], match: Match) -> Record | None:
    """Enters the deal in the match, unless the rules refuse it."""
    verdict = Verdict(_script(said))
    try:
        Referee(verdict, match, next(passages(verdict.script.statements)), None, {}).run()
    except HaltError:
        return None
    return verdict.records[0]


def _claimed(row: Row) -> dict[tuple[str, int], list[SheetFigure]]:
    """The figures that are scores or totals. Where a side has two columns of one kind, each set is kept apart."""
    groups: dict[tuple[str, int], list[SheetFigure]] = {}
    for kind, figures in row.figures.items():
        for at, figure in enumerate(figures if kind not in TAKEN else ()):
            groups.setdefault((kind, sum(other.owner == figure.owner for other in figures[:at])), []).append(figure)
    return groups


def _kind_of(column: tuple[str, int], entries: list[_Entry], match: Match) -> str | None:
    """Whichever of ``score`` and ``total`` more of the figures bear out. None if the columns are empty throughout."""
    groups = [(entry, _claimed(entry.row)[column]) for entry in entries]
    if all(figure.value is None for _, group in groups for figure in group):
        return None
    if column[0] in ("score", "total"):
        return column[0]
    as_scores = as_totals = 0
    above: dict[str, int] = {}
    for (_, said, record), group in groups:
        for owner, value, _ in group:
            side = match.rules.table.columns.named(side_of(owner, match))
            if said and record and record.deal.outcome and side is not None and value is not None:
                score = record.deal.outcome.score[side]
                as_scores += value == score
                # A slip that is carried on leaves every later total wrong, but still rising by the right score.
                as_totals += value in (record.totals[side], above.get(owner, match.totals[side]) + score)
                above[owner] = value
    return "total" if as_totals > as_scores else "score"


def _claims(entry: _Entry, kinds: dict[tuple[str, int], str | None], match: Match) -> Iterator[RowStatement]:
    row, is_a_deal, record = entry
    if row.result and is_a_deal:
        yield RowStatement(ResultClaim(row.result.value), row.result.place)
    groups = _claimed(row)
    for column in sorted(filter(kinds.get, groups), key=lambda column: kinds[column] != "score"):
        kind, group = "score" if is_a_deal and kinds[column] == "score" else "total", groups[column]
        if kind == "total":
            if all(it.value is None for it in group) or not (is_a_deal or row.is_sum or any(it.value for it in group)):
                continue
            group = [figure for figure in group if figure.value is not None or _has_scored(figure, record, match)]
        yield figures_said(partial(Figures, kind), group, match)


def _has_scored(figure: SheetFigure, record: Record | None, match: Match) -> bool:
    """A side that scores nothing often has nothing written under its total."""
    side = match.rules.table.columns.named(side_of(figure.owner, match))
    return side is None or not (record and record.deal.outcome and record.deal.outcome.score[side] == 0)
