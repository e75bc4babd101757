"""Lays statements out as a script: a trick a line, and a blank line between the parts of a deal."""

from collections.abc import Iterable

from replay.moves import Bid, Contract, Name, Play
from replay.notation.statements import (
    Act,
    CardList,
    Claim,
    Figures,
    Header,
    Players,
    Rule,
    Section,
    Setting,
    Statement,
    WonBy,
    Word,
)
from replay.notation.writer import write_statement


def _paragraph_of(statement: Statement) -> str | None:
    """None for a statement that belongs with the one before it."""
    match statement:
        case Header() | Rule() | Players() | Figures("before"):
            return "headers"
        case Setting() | CardList("hand" | "kitty" | "turned"):
            return "set-up"
        case Section("trick"):
            return "play"
        case Section() | Figures("taken") | Act(move=Contract()):
            return "bids"
        case Figures() | Claim():
            return "result"
    return None


def _runs_on(statement: Statement) -> bool:
    """Whether a statement shares its line with others of its kind."""
    match statement:
        case Act(move=Play() | Bid() | Name()) | WonBy() | Word("all pass"):
            return True
    return False


def write_script(statements: Iterable[Statement]) -> str:
    lines: list[str] = []
    paragraph, in_section, joint = None, False, ""
    for statement in statements:
        text, begins = write_statement(statement), _paragraph_of(statement)
        if begins:
            if paragraph and (begins != paragraph or statement[0] == "deal"):
                lines.append("")
            paragraph, in_section = begins, type(statement) is Section
        if joint and _runs_on(statement):
            lines[-1] += joint + text
        else:
            lines.append(f"  {text}" if in_section and not begins and text != "stop" else text)
        joint = " " if type(statement) is Section else "; " if _runs_on(statement) else ""
    return "".join(f"{line}\n" for line in lines)
