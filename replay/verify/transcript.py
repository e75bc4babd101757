"""The other way round: from deals as the engine has them to the statements of a script, with their claims."""

from collections.abc import Iterator, Mapping, Sequence

from replay.core.cards import Strain, remove
from replay.core.deal import Deal, Phase
from replay.core.match import Match
from replay.core.moves import Bid, Contract, Play, Taken, is_unseen_exchange
from replay.core.play import PlayedTrick
from replay.core.ruleset import Ruleset
from replay.notation.statements import (
    Act,
    Before,
    Bids,
    Broken,
    Claim,
    Dealer,
    DealNumber,
    Figures,
    FirstLead,
    GameId,
    Hand,
    HandSize,
    Kitty,
    NeedsClaim,
    Players,
    ResultClaim,
    Rule,
    Section,
    SeenBy,
    SideNames,
    Statement,
    Stop,
    TrickNumber,
    TricksTaken,
    Turned,
    WinnerClaim,
    WonBy,
)


def headers_of(rules: Ruleset, before: Sequence[int] | None = None) -> Iterator[Statement]:
    """The headers that give these rules, and the totals ``before`` the first deal."""
    table = rules.table
    yield GameId(rules.game)
    if table.named or len(table.seats) != rules.version.players:
        yield Players(len(table.seats), table.names if table.named else ())
    if table.columns.has_own_names:
        yield SideNames(table.columns.names)
    yield from (Rule(name, rules.settings.written(name)) for name, _ in rules.house_rules)
    if before:
        yield Before(tuple(zip(table.columns.names, before, strict=True)))


def transcribe(
    deal: Deal, match: Match | None = None, extras: Mapping[int, Sequence[Statement]] | None = None
) -> Iterator[Statement]:
    """One deal, without the headers. ``match``, which has recorded it, adds the totals and the winner.

    ``extras`` go in before the move at that position of the log.
    """
    yield from _set_up(deal)
    names, size = deal.table.names, len(deal.play.playing) if deal.play else 0
    section: Section | None = None
    cards = 0
    for position, (seat, move) in enumerate(deal.log):
        due = TrickNumber(cards // size + 1) if type(move) is Play else Bids() if type(move) is Bid else None
        if due and due != section:
            yield (section := due)
        yield from (extras or {}).get(position, ())
        if type(move) is Taken:
            yield from [TricksTaken(tuple(zip(names, move.tricks, strict=True)))] if move.tricks else []
        elif type(move) is Contract and move.by_side:
            yield Act(deal.columns.names[deal.columns.side_of[seat]], Contract(move.bid))
        elif not is_unseen_exchange(move):
            yield Act(names[seat], move)
        if type(move) is Play and not (cards := cards + 1) % size:
            yield trick_claim(deal, deal.tricks[cards // size - 1])
    yield from result_claims(deal, match) if deal.phase is Phase.OVER or deal.agreed else [Stop()]


def _set_up(deal: Deal) -> Iterator[Statement]:
    setup, rules, names = deal.setup, deal.rules, deal.table.names
    hands = setup.known_hands()
    if setup.number is not None:
        yield DealNumber(setup.number)
    if setup.leader is None:
        yield Dealer(names[setup.dealer])
    if not hands and len(set(rules.schedule)) > 1:
        yield HandSize(setup.size)
    ranking = rules.ranking(Strain.NO_TRUMP)
    if setup.only:
        yield SeenBy(names[setup.only[0]])
    for seat in deal.table.round_from(deal.table.after(setup.dealer)):
        if hands.get(seat):
            later = ranking.sort(setup.picked_up[seat]) if setup.picked_up else []
            first = ranking.sort(remove(hands[seat], later))
            yield Hand(names[seat], (*first, *later), (len(first),) if later else ())
    if setup.kitty:
        yield Kitty(tuple(ranking.sort(setup.kitty)))
    if setup.turned:
        yield Turned(setup.turned)
    if setup.leader is not None:
        yield FirstLead(names[setup.leader])
    if setup.broken:
        yield Broken(True)


def trick_claim(deal: Deal, trick: PlayedTrick) -> WonBy:
    return WonBy(deal.table.names[trick.winner], trick.points if deal.rules.unit == "points" else None)


def result_claims(deal: Deal, match: Match | None = None) -> Iterator[Claim]:
    """What is worth saying about a deal that is over."""

    def by_side(name: str, figures: Sequence[int]) -> Figures:
        return Figures(name, tuple(zip(deal.columns.names, figures, strict=True)))

    outcome = deal.outcome
    if deal.tricks or (deal.setup.score_only and any(deal.points_by(deal.columns))):
        yield by_side(deal.rules.unit, deal.counts_by(deal.columns))
    if outcome and any(declared := outcome.tallies.get("declared", ())):
        yield by_side("declared", declared)
    if outcome and outcome.needs is not None:
        yield NeedsClaim(outcome.needs)
    if outcome and outcome.result != "played":
        yield ResultClaim(outcome.result)
    if deal.score and (deal.agreed or not deal.thrown_in):
        yield by_side("agreed" if deal.agreed else "score", deal.score)
        if match:
            yield by_side("total", match.totals)
    if match and match.winners:
        yield WinnerClaim(tuple(deal.columns.names[side] for side in match.winners))
