"""Makes a score sheet into scripts.

A sheet may leave unsaid whose bid comes first, and whether a column holds scores or totals. Only the rules can settle
those, so the sheet is followed in each way, and the one that explains the most figures is taken.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from heapq import heappop, heappush
from itertools import islice, product
from typing import BinaryIO

from replay.core import limits
from replay.core.match import Match
from replay.core.problems import Place, Problem, fault
from replay.core.settings import RuleError
from replay.core.version_file import OwnVersions
from replay.formats.sheet.columns import ANY_POINTS, BARE
from replay.formats.sheet.grid import TOP, GridError
from replay.formats.sheet.row_statements import RowStatement, has_remarks, is_bare, script_of
from replay.formats.sheet.rows import Placed, Row
from replay.formats.sheet.scorekeeper import Scorekeeper
from replay.formats.sheet.sheet_reader import MOST_BYTES, grids_in, read_sheets
from replay.formats.sheet.sheet_top import Sheet, left_over
from replay.i18n import speaker_for
from replay.notation.script import Script, only_problems
from replay.notation.statements import Before, Comment, Dealer, DealNumber, Language, Players, SideNames, Statement
from replay.verify.halt import HaltError
from replay.verify.headers import read_headers
from replay.verify.outline import passages
from replay.verify.parsing import own_bid_words
from replay.verify.verdict import Verdict

# What each kind of column may hold, the likeliest first. One of "points" has card points only in a game with them.
_MAY_HOLD = {
    "score": ("score",),
    "total": ("total",),
    ANY_POINTS: ("points", "score", "total"),
    BARE: ("score", "total"),
    f"{BARE}+": ("total", "score"),
}


def read_sheet(stream: BinaryIO, given: Sequence[Statement] = (), own: OwnVersions = ()) -> Iterator[Script]:
    """A script for each match, or several if a row can't be. ``given`` are headers that the sheet's own override."""
    try:
        grids = grids_in(stream.read(MOST_BYTES), given)
    except GridError as error:
        return iter([only_problems(error.problem)])
    sheets = read_sheets(grids, given)
    with suppress(RuleError):  # Verifying the headers will say what is wrong with the game.
        if own and (game := sheets[0].game) and (words := own_bid_words(game, own)):
            sheets = read_sheets(grids, given, words)
    return (script for sheet in sheets for script in _scripts_of(sheet, own))


def _scripts_of(sheet: Sheet, own: OwnVersions) -> list[Script]:
    said = [RowStatement(*header) for header in sheet.headers if type(header.value) is not Dealer]
    problems, scripts = list(sheet.problems), []
    if all(problem.severity != "error" for problem in problems):
        for names in sheet.strangers:
            said = _with_names(said, names, sheet.place, own)
        if sheet.game is None:
            problems.append(Problem(fault("missing-header.sheet"), sheet.place))
        elif match := _match_of(said, own):
            if sheet.rows and (scripts := list(_stretches(keeper := _best_keeper(sheet, match), said))):
                problems += _unchecked(keeper)
            else:
                problems.append(Problem(fault("incomplete.rows"), sheet.place))
    first, *others = scripts or [script_of(said)]
    scripts = [first._replace(line=sheet.place.line), *others]
    shares = [list(script.problems) for script in scripts]
    for problem in problems:  # so that they are reported in the order of the rows
        shares[max(bisect(scripts, problem.place.line, key=lambda script: script.line) - 1, 0)].append(problem)
    return [
        it._replace(problems=sorted(own, key=lambda it: it.place[:2])) for it, own in zip(scripts, shares, strict=True)
    ]


def _stretches(keeper: Scorekeeper, headers: list[RowStatement]) -> Iterator[Script]:
    language = next((it.statement.language for it in headers if type(it.statement) is Language), "en")
    for stretch in keeper.stretches:
        top = list(headers)
        if stretch.filled_in:  # for whoever converts the sheet, and then reads it as a script
            remark = speaker_for(language, "problems").text("sheet.filled-in")
            top.append(RowStatement(Comment(f" {remark}"), TOP))
        if stretch.error or any(type(each.statement) is DealNumber for each in stretch.said):
            script = script_of([*top, *stretch.said], [stretch.error] if stretch.error else [], stretch.line)
            yield script._replace(filled_in=frozenset(len(top) + at for at in stretch.filled_in))
        headers = [header for header in headers if type(header.statement) is not Before]


def _unchecked(keeper: Scorekeeper) -> list[Problem]:
    """Warnings of all that the rows have besides what was checked. A zero says nothing."""
    rows, warnings, used = keeper.rows, list(keeper.warnings), keeper.used
    used |= {figure.place for row in rows for figures in row.figures.values() for figure in figures if not figure.value}
    if "contract" not in keeper.rules.statements:
        unused = [cell.place for row in rows for cell in (row.bidder, row.bid) if cell]
        warnings += [Problem(fault("unchecked.bidder"), place) for place in unused[:1]]
        used.update(unused)
    left = left_over([cell for cell in row.cells if cell.place not in used] for row in rows)
    return [*warnings, *islice(left, limits.ERRORS)]


def _match_of(headers: list[RowStatement], own: OwnVersions) -> Match | None:
    """None if the headers make no game. Verifying them will say why."""
    verdict = Verdict(script_of(headers)._replace(own=own))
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


def _best_keeper(sheet: Sheet, match: Match) -> Scorekeeper:
    """Always goes on with the reading that has explained the most so far, so a wrong one is soon left behind."""
    waiting = [(0, order, keeper.follow(), keeper) for order, keeper in enumerate(_keepers(sheet, match))]
    while True:
        slips, order, rest, keeper = heappop(waiting)
        if (more := next(filter(None, rest), None)) is None:
            return keeper
        heappush(waiting, (slips + more, order, rest, keeper))


def _keepers(sheet: Sheet, match: Match) -> Iterator[Scorekeeper]:
    """One for each way to read the sheet, the likeliest first."""
    rules, rows = match.rules, sheet.rows
    unsummed = [row for row in rows if not row.is_sum] or rows
    first = next((row for row in unsummed if row.deal or has_remarks(row) or not is_bare(row)), unsummed[0])
    named = (Placed(said.seat, place) for said, place in sheet.headers if type(said) is Dealer)
    first.dealer = first.dealer or next(named, None)
    is_open = first.bids and first.dealer is None and "contract" not in rules.statements
    for kinds in _kinds(rows, counts_points=rules.unit == "points"):
        read = rows
        if kinds.get(ANY_POINTS) == "points":
            read = [replace(row, figures=row.figures | {"points": row.figures[ANY_POINTS]}) for row in rows]
            del kinds[ANY_POINTS]
        for dealer in reversed(rules.table.seats if is_open else rules.table.seats[-1:]):
            yield Scorekeeper(read, copy(match), kinds, dealer)


def _kinds(rows: list[Row], *, counts_points: bool) -> list[dict[str, str]]:
    """What the columns that aren't empty may hold. A side has a second column of one kind only if it must."""
    written = {
        kind for row in rows for kind, figures in row.figures.items() if any(it.value is not None for it in figures)
    }
    columns = [column for column in _MAY_HOLD if column in written]
    ways = [dict(zip(columns, kinds, strict=True)) for kinds in product(*(_MAY_HOLD[column] for column in columns))]
    ways = [way for way in ways if "points" not in way.values() or (counts_points and "points" not in written)]

    def variety(way: dict[str, str]) -> int:
        return len({(kind, figure.owner) for column, kind in way.items() for figure in rows[0].figures.get(column, ())})

    return [way for way in ways if variety(way) == max(map(variety, ways))]
