"""Judging a hand as a person does, by imagining how deals with it would go. This suits any pack and any table."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from replay.analysis.habits.natural_play import Memory, dearness, natural_card, unseen_from
from replay.core.cards import SUIT_STRAINS, Card, Cards, Strain, gather, remove, spread
from replay.core.dealing import shuffled
from replay.core.duties import EVERYONE, Openers
from replay.core.play import Cardplay, PlayedTrick
from replay.core.ranking import Ranking
from replay.core.ruleset import Ruleset
from replay.core.table import Seat

REHEARSALS = 10


class Plan(NamedTuple):
    """A way that the deal might be played. ``hand`` is as much as the player has seen of it."""

    rules: Ruleset
    size: int
    seat: Seat
    hand: Cards
    strain: Strain
    leader: Seat
    calls_trumps: bool = True
    openers: Openers = EVERYONE
    kitty: int = 0
    alone: bool = False
    exchange: int = 0


@lru_cache(maxsize=64)
def rehearse(plan: Plan) -> tuple[list[PlayedTrick], ...]:
    """The tricks of some imagined deals. The same plan always imagines the same ones."""
    rng = Random(plan.hand + plan.seat)
    unseen = spread(remove(plan.rules.pack, spread(plan.hand)))
    return tuple(_play_out(plan, shuffled(rng, unseen)) for _ in range(REHEARSALS))


def side_tricks(plan: Plan) -> list[int]:
    """The tricks of the player's side in each imagined deal, the fewest first."""
    side_of = plan.rules.table.columns.side_of
    return sorted(sum(side_of[trick.winner] == side_of[plan.seat] for trick in tricks) for tricks in rehearse(plan))


def worst_first(hand: Cards, ranking: Ranking, pack: Cards) -> list[Card]:
    unseen = unseen_from(hand, pack)
    return sorted(spread(hand), key=lambda card: dearness(card, ranking, hand, unseen))


def likeliest(rules: Ruleset, hand: Cards, strains: Sequence[Strain]) -> Strain:
    """At a glance: the strain with the most and highest trumps, or without trumps the most top cards."""

    def promise(strain: Strain) -> int:
        ranking = rules.ranking(strain)
        counted = [card for card in spread(hand) if ranking.is_trump(card) or strain not in SUIT_STRAINS]
        depths = [(ranking.beaters[card] & ranking.same_suit[card]).bit_count() for card in counted]
        return sum(3 + max(0, 3 - depth) for depth in depths)

    return max(strains, key=promise)


def _play_out(plan: Plan, stock: list[Card]) -> list[PlayedTrick]:
    rules, me = plan.rules, plan.seat
    ranking = rules.ranking(plan.strain)

    def draw(count: int, onto: Cards = 0) -> Cards:
        return gather([stock.pop() for _ in range(count)], onto)

    def best(hand: Cards, count: int) -> list[Card]:
        return worst_first(hand, ranking, rules.pack)[::-1][:count]

    hands = [0 if seat == me else draw(plan.size) for seat in rules.table.seats]
    hands[me] = draw(plan.size + plan.kitty - plan.hand.bit_count(), plan.hand)
    sitting_out = rules.table.columns.partners_of(me) if plan.alone else []
    gifts = best(hands[sitting_out[0]], plan.exchange) if plan.exchange else []
    hands[me] = gather(best(hands[me], plan.size - plan.exchange) + gifts)
    leader = rules.table.after(plan.leader) if plan.leader in sitting_out else plan.leader
    play = Cardplay(rules, rules.table.columns, ranking, hands, plan.size, leader, plan.openers, sitting_out)
    memory = Memory(play, rules.pack)
    while not play.over:
        card = natural_card(play, memory, me if plan.calls_trumps else None, play.legal())
        memory.note(play.turn, card, play.trick[0] if play.trick else card)
        play.play(card)
    return play.tricks
