"""From a script's headers to its rules."""

from replay.core.problems import fault
from replay.core.ruleset import Ruleset, with_side_names
from replay.core.settings import RuleError
from replay.core.table import Table
from replay.core.versions import resolve
from replay.notation.folding import fold
from replay.notation.statements import (
    Before,
    Credit,
    GameId,
    Inference,
    Language,
    Players,
    Rule,
    SideNames,
    Title,
    keyword_of,
)
from replay.verify.halt import HaltError, side_at
from replay.verify.outline import Passage
from replay.verify.verdict import Verdict


def read_headers(verdict: Verdict, passage: Passage) -> Ruleset:
    """Fills in the verdict's own fields as well."""
    places: dict[str, int] = {}
    house_rules, players, sides, before = [], None, None, None
    texts: dict[str, dict[str | None, str]] = {}
    for index in passage.headers:
        header = passage.statements[index]
        name = keyword_of(header)
        match header:
            case Title(text, language) | Credit(text, language):
                texts.setdefault(name, {})[language] = text
                name += f" [{language}]" if language else ""
            case GameId(game):
                verdict.game = game
            case Language(language):
                verdict.language = language
            case Inference(model):
                verdict.inference = model
            case Rule(rule, value):
                name = f"rule {rule}"
                house_rules.append((rule, value))
            case Players():
                players = header
            case SideNames():
                sides = header
            case Before():
                before = header
        if places.setdefault(name, index) != index:
            raise HaltError(fault("repeated.game" if name == "game" else "repeated.header", word=name), index)
    for name, written in texts.items():
        by_language = verdict.titles if name == "title" else verdict.sources
        by_language.update((language or verdict.language, text) for language, text in written.items() if text)
    if verdict.game is None:
        raise HaltError(fault("missing-header"), min([*passage.headers, passage.first]))
    try:
        verdict.rules = rules = resolve(verdict.game, tuple(house_rules), *(players or ()), own=verdict.script.own)
    except RuleError as error:
        blamed = (places.get(name, places.get(f"rule {name}")) for name in (*error.blame, "game"))
        index = next(index for index in blamed if index is not None)
        raise HaltError(error.fault, index, "name" if error.fault.code == "unknown-rule" else "value") from error
    if sides:
        verdict.rules = rules = _with_sides(rules, sides, places["sides"])
    if before:
        verdict.before = totals_in(rules.table, before, places["before"])
    return rules


def _with_sides(rules: Ruleset, sides: SideNames, index: int) -> Ruleset:
    table = rules.table
    if len(sides.names) != len(table.columns):
        raise HaltError(fault("player-count.sides", found=len(sides.names), n=len(table.columns)), index, "value")
    for position, name in enumerate(sides.names):
        if fold(name) in map(fold, table.names):
            raise HaltError(fault("bad-name.player", word=name), index, position)
    return with_side_names(rules, sides.names)


def totals_in(table: Table, before: Before, index: int) -> tuple[int, ...]:
    """Each column's total. ``index`` is the statement's, for an error."""
    totals: dict[int, int] = {}
    for position, (name, total) in enumerate(before.figures):
        side = side_at(table, name, index, ("seat", position))
        if side in totals:
            raise HaltError(fault("repeated.figure", side=table.columns.names[side]), index, ("seat", position))
        totals[side] = total
    return tuple(totals.get(side, 0) for side in table.columns)
