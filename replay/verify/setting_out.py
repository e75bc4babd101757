"""Works out how a deal stands before its first move: its number, its size and its dealer."""

from replay.core.match import Match
from replay.core.moves import PASS, Bid, Play
from replay.core.problems import fault
from replay.core.ruleset import Ruleset, Setup
from replay.core.table import Seat, Table
from replay.notation.bid_words import is_declaration
from replay.notation.statements import Act, Broken, Counter, Dealer, DealNumber, FirstLead, HandSize, TrickNumber
from replay.verify.halt import HaltError, seat_at
from replay.verify.hands import deal_cards
from replay.verify.outline import Passage
from replay.verify.score_only import is_score_only

_GAME_FACTS = ("kitty", "turned", "broken", "contract", "taken")


def set_out(passage: Passage, match: Match) -> tuple[Setup, bool]:
    """The set-up, and whether its dealer is known."""
    rules, facts = match.rules, passage.facts
    number = _number(passage, match)
    for name in _GAME_FACTS:
        if name in facts and name not in rules.statements:
            raise HaltError(fault("not-in-game", game=rules.game, word=name), facts[name])
    _refuse_mixtures(passage, rules)
    leader = None
    if lead := passage.said(FirstLead):
        leader = seat_at(rules.table, lead.seat, facts["lead"], "value")
    score_only = is_score_only(passage, rules)
    dealer = _dealer(passage, match, score_only=score_only)
    size = _ending_size(passage, rules, number) if "lead" in facts else _size(passage, rules, number)
    broken = passage.said(Broken) == Broken(True)
    seated = _stand_in(passage, rules) if dealer is None else dealer
    setup = rules.at_totals(Setup(seated, size, None, 0, (), leader, broken, score_only, number), match.totals)
    return deal_cards(passage, rules, setup), dealer is not None


def _number(passage: Passage, match: Match) -> int | None:
    heading = passage.said(DealNumber)
    earlier = heading.number - 1 if heading and heading.number and match.number is None else 0
    if winners := match.winners or match.ahead_after(earlier):
        names = [match.rules.table.columns.names[side] for side in winners]
        raise HaltError(fault("match-over", sides=names), passage.first)
    if not heading:
        return None
    number = (match.number or 1) if heading.number is None else heading.number
    if match.number not in (None, number):
        raise HaltError(fault("deal-number", due=match.number), passage.facts["deal"], "value")
    if number < 1 or match.rules.size_of(number) is None:
        key = "deal-number.past-schedule" if number else "deal-number.zero"
        raise HaltError(fault(key, n=len(match.rules.schedule)), passage.facts["deal"], "value")
    return number


def _refuse_mixtures(passage: Passage, rules: Ruleset) -> None:
    facts = passage.facts
    if "broken" in facts and "lead" not in facts:
        raise HaltError(fault("misplaced.broken"), facts["broken"])
    if "taken" in facts and (passage.hands or "lead" in facts or "kitty" in facts):
        raise HaltError(fault("misplaced.taken"), facts["taken"])
    if "contract" in facts and any(type(passage.act(index).move) is Bid for index in passage.acts):
        raise HaltError(fault("misplaced.contract"), facts["contract"])
    if "lead" in facts and "contract" in rules.statements and "contract" not in facts:
        raise HaltError(fault("incomplete.contract"), facts["lead"])


def _stand_in(passage: Passage, rules: Ruleset) -> Seat:
    """A dealer for a record that names none. Where the first to call must do so, only one fits the contract."""
    index = passage.facts.get("contract")
    column = None if index is None or rules.bidder_leads else rules.table.columns.named(passage.act(index).seat or "")
    return 0 if column is None else rules.table.after(rules.table.columns.members[column][0], -1)


def _dealer(passage: Passage, match: Match, *, score_only: bool) -> Seat | None:
    """None if it is not said and makes no difference."""
    table = match.rules.table
    if said := passage.said(Dealer):
        index = passage.facts["dealer"]
        dealer = seat_at(table, said.seat, index, "value")
        if match.dealer is not None and match.dealer != dealer:
            wrong = fault("wrong-dealer", player=table.names[dealer], dealer=table.names[match.dealer])
            raise HaltError(wrong, index, "value")
        return dealer
    if match.dealer is not None or "lead" in passage.facts:
        return match.dealer
    if "contract" in passage.facts and (match.rules.bidder_leads or score_only):
        return None
    return _dealer_from_moves(passage, table)


def _dealer_from_moves(passage: Passage, table: Table) -> Seat | None:
    """The player before the first to call or, after a written contract, to lead."""
    opening = Play if "contract" in passage.facts else Bid
    turns, needed_at = 0, None
    for index in passage.own():
        said = passage.statements[index]
        if not isinstance(said, Act | Counter) or type(said.move) is not opening or turns == len(table.seats):
            continue
        name = said.seat or (_sole_holder(passage, said.move.card) if type(said.move) is Play else None)
        if name and not (type(said) is Counter and said.because == "out-of-turn"):
            return table.after(seat_at(table, name, index), -1 - turns)
        turns += type(said) is Act and not is_declaration(said.move)
        # Who passed first makes no difference only if all go on to pass.
        if needed_at is None and (said != Act(None, PASS) or "stop" in passage.facts):
            needed_at = index
    if needed_at is not None or opening is Play:
        raise HaltError(fault("incomplete.dealer"), passage.first if needed_at is None else needed_at)
    return None


def _sole_holder(passage: Passage, card: int) -> str | None:
    holders = [name for name, index in passage.hands.items() if card in passage.cards(index)]
    return holders[0] if len(holders) == 1 else None


def _size_shown(passage: Passage) -> int | None:
    """The length of most hands, or else the number of tricks."""
    if lengths := [len(passage.cards(index)) for index in passage.hands.values()]:
        return max(lengths, key=lambda length: (lengths.count(length), length))
    return sum(type(passage.statements[index]) is TrickNumber for index in passage.own()) or None


def _size(passage: Passage, rules: Ruleset, number: int | None) -> int:
    sizes = [rules.size_of(number) or 0] if number else sorted(set(rules.schedule))
    if said := passage.said(HandSize):
        size = said.size
        if size not in sizes:
            raise HaltError(fault("hand-size.deal", found=size, allowed=sizes), passage.facts["cards"], "value")
        return size
    if len(sizes) == 1:
        return sizes[0]
    if shown := _size_shown(passage):
        if shown not in sizes:
            index = next(iter(passage.hands.values()), passage.last)
            raise HaltError(fault("hand-size.deal", found=shown, allowed=sizes), index)
        return shown
    if "taken" in passage.facts or any(passage.act(index).move != PASS for index in passage.acts):
        raise HaltError(fault("incomplete.size"), passage.facts.get("taken", passage.first))
    return sizes[-1]  # Nobody bids, so any size will do.


def _ending_size(passage: Passage, rules: Ruleset, number: int | None) -> int:
    said = passage.said(HandSize)
    size = said.size if said else _size_shown(passage)
    dealt = rules.size_of(number) if number else max(rules.schedule)
    if not size:
        raise HaltError(fault("incomplete.hands"), passage.facts["lead"])
    if size >= (dealt or 0):
        raise HaltError(fault("hand-size.ending", n=dealt), passage.facts["lead"])
    return size
