"""The other way round: from deals as the engine has them to the statements of a script, with their claims."""

from collections.abc import Iterator, Mapping, Sequence

from replay.cards import Strain
from replay.engine.deal import Deal, Phase
from replay.engine.match import Match
from replay.engine.play import Trick
from replay.moves import Bid, Play, Taken
from replay.notation.statements import Act, CardList, Claim, Figures, Section, Setting, Statement, WonBy, Word


def transcribe(
    deal: Deal, match: Match | None = None, extras: Mapping[int, Sequence[Statement]] | None = None
) -> Iterator[Statement]:
    """One deal, without the headers. ``match``, which has recorded it, adds the totals and the winner.

    ``extras`` go in before the move at that position of the log.
    """
    yield from _set_up(deal)
    names, size = deal.table.names, len(deal.play.playing) if deal.play else 0
    section, cards = None, 0
    for position, (seat, move) in enumerate(deal.log):
        due = (
            Section("trick", cards // size + 1)
            if type(move) is Play
            else Section("bids")
            if type(move) is Bid
            else None
        )
        if due and due != section:
            yield (section := due)
        yield from (extras or {}).get(position, ())
        if type(move) is Taken:
            yield Figures("taken", tuple(zip(names, move.tricks, strict=True)))
        else:
            yield Act(names[seat], move)
        if type(move) is Play and not (cards := cards + 1) % size:
            yield trick_claim(deal, deal.tricks[cards // size - 1])
    yield from result_claims(deal, match) if deal.phase is Phase.OVER else [Word("stop")]


def _set_up(deal: Deal) -> Iterator[Statement]:
    setup, rules, names = deal.setup, deal.rules, deal.table.names
    if setup.number is not None:
        yield Setting("deal", setup.number)
    if setup.leader is None:
        yield Setting("dealer", names[setup.dealer])
    if setup.hands is None and len(set(rules.schedule)) > 1:
        yield Setting("cards", setup.size)
    ranking = rules.ranking(Strain.NO_TRUMP)
    for seat in deal.table.round_from(deal.table.after(setup.dealer)) if setup.hands else ():
        if setup.hands and setup.hands[seat]:
            yield CardList("hand", tuple(ranking.sort(setup.hands[seat])), names[seat])
    if setup.kitty:
        yield CardList("kitty", tuple(ranking.sort(setup.kitty)))
    if setup.turned:
        yield CardList("turned", setup.turned)
    if setup.leader is not None:
        yield Setting("lead", names[setup.leader])
    if setup.broken:
        yield Setting("broken", True)


def trick_claim(deal: Deal, trick: Trick) -> WonBy:
    return WonBy(deal.table.names[trick.winner], trick.points if "points" in deal.rules.features else None)


def result_claims(deal: Deal, match: Match | None = None) -> Iterator[Figures | Claim]:
    """What is worth saying about a deal that is over."""

    def by_side(name: str, figures: Sequence[int]) -> Figures:
        return Figures(name, tuple(zip(deal.table.side_names, figures, strict=True)))

    outcome = deal.outcome
    if deal.tricks:
        has_points = "points" in deal.rules.features
        yield by_side("points", deal.points_by_side()) if has_points else by_side("tricks", deal.tricks_by_side())
    if outcome is None:
        return
    if any(declared := outcome.tallies.get("declared", ())):
        yield by_side("declared", declared)
    if outcome.needs is not None:
        yield Claim("needs", outcome.needs)
    if outcome.result != "played":
        yield Claim("result", outcome.result)
    if not deal.thrown_in:
        yield by_side("score", outcome.score)
        if match:
            yield by_side("total", match.totals)
    if match and match.winners:
        yield Claim("winner", tuple(deal.table.side_names[side] for side in match.winners))
