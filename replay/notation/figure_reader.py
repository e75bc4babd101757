"""Reads sides, and a figure for each: ``NS 65, EW 97``."""

from itertools import takewhile

from replay.core import limits
from replay.core.problems import fault
from replay.notation.scanner import ENDS, MisreadError, Scanner
from replay.notation.statements import BySide, WinnerClaim

_COMPASS_SIDES = {frozenset("NS"): "NS", frozenset("EW"): "EW"}
_THEY = ("they", "them")
_NEAR = 20  # words, which is more than one side's figure can take
_MAY_BE_NEGATIVE = ("before", "item", "agreed", "score", "total")


def read_side(scanner: Scanner, *, with_words: bool = True) -> str:
    """``with_words``, "and" joins partners as ``+`` does."""
    if not (scanner.names and scanner.at_seat()) and (side := scanner.take("sides")):
        return "NS" if scanner.peek(-1) == "we" and _speaks_of_them(scanner) else side
    members = [scanner.require_seat()]
    while with_words or not scanner.peek().isalpha():
        start = scanner.at
        if not ((scanner.skip("-") or scanner.take("particles", "and")) and (member := scanner.seat())):
            scanner.at = start
            break
        members.append(member)
    compass_side = None if scanner.names else _COMPASS_SIDES.get(frozenset(members))
    return compass_side or "+".join(members)


def _speaks_of_them(scanner: Scanner) -> bool:
    """``WE`` is West and East, unless the statement also has ``They``."""
    after, before = map(scanner.peek, range(_NEAR)), map(scanner.peek, range(-1, -_NEAR, -1))
    return any(word in _THEY for words in (after, before) for word in takewhile(lambda word: word not in ENDS, words))


def _read_amount(scanner: Scanner) -> int:
    """A side follows any comma between figures, so ``1,001`` and ``1.001`` can only be a thousand and one."""
    start = scanner.at
    amount = scanner.require_number()
    while amount and scanner.peek() in (",", ".", "٬") and scanner.glued(-1) and scanner.glued():
        if not (len(group := scanner.peek(1)) == 3 and group.isascii() and group.isdigit()):
            break
        amount, scanner.at = amount * 1000 + int(group), scanner.at + 2
        if amount >= 10**limits.DIGITS:
            raise MisreadError(fault("limit.number", most=limits.DIGITS), scanner.span(start))
    return amount


def _read_figure(scanner: Scanner, *, may_be_negative: bool) -> int:
    """A dash is a minus where it touches the number alone. Elsewhere it might only set things apart."""
    start = scanner.at
    has_dash = scanner.peek() == "-"
    is_minus = has_dash and scanner.glued() and not (scanner.glued(-1) and scanner.peek(-1).isalnum())
    scanner.skip("-", "+")
    amount = _read_amount(scanner)
    # Right-to-left text shows a dash typed after a number on its left.
    if not has_dash and scanner.peek() == "-" and scanner.glued(-1):
        has_dash = not (scanner.glued() and scanner.peek(1).isalnum())
        scanner.at += has_dash
    if has_dash and not is_minus and amount and may_be_negative:
        raise scanner.ambiguous(start, str(-amount), str(amount))
    return -amount if is_minus else amount


def read_figures(scanner: Scanner, name: str) -> BySide:
    figures: list[tuple[str, int]] = []
    while not figures or not scanner.at_end():
        start = scanner.at
        side = read_side(scanner)
        scanner.mark(("seat", len(figures)), start)
        scanner.skip(":", "=")
        start = scanner.at
        figure = _read_figure(scanner, may_be_negative=name in _MAY_BE_NEGATIVE)
        scanner.mark(len(figures), start)
        figures.append((side, figure))
        scanner.take("particles", "points")
        scanner.skip(",")
        if (scanner.skip("-", ":") or scanner.take("particles", "and")) and scanner.at_end():
            raise scanner.unexpected("seat")
    return tuple(figures)


def read_winner(scanner: Scanner) -> WinnerClaim:
    """``P1 and P3`` are listed apart, which is right whether they are partners or share the win."""
    if scanner.take("nobody"):
        return WinnerClaim(())
    sides = [read_side(scanner, with_words=False)]
    while scanner.skip(",") or scanner.take("particles", "and"):
        sides.append(read_side(scanner, with_words=False))
    return WinnerClaim(tuple(sides))
