"""Lets beginners play a deal out. That is rougher than solving it, but quick, and works for any number of sides."""

from replay.analysis.habits.natural_play import Memory, natural_card
from replay.core.cards import Card
from replay.core.deal import Deal


def play_out(deal: Deal, card: Card | None = None) -> None:
    """The deal must have all its hands. It may begin with a ``card`` that is not the natural one."""
    play = deal.cardplay
    memory = Memory.of(play, deal.rules.pack)
    while not play.over:
        card = natural_card(play, memory, deal.bidder, play.legal()) if card is None else card
        memory.note(play.turn, card, play.trick[0] if play.trick else card)
        deal.play_unchecked(card)
        card = None


def lead_of(deal: Deal, column: int) -> float:
    """How far a column has finished ahead of the others, on average. To go out is worth more than any score."""
    if deal.gone_out is not None and deal.rules.target:
        return deal.rules.target if deal.gone_out == column else -deal.rules.target
    figures = deal.outcome.score if deal.outcome else deal.counts_by(deal.columns)
    return figures[column] - (sum(figures) - figures[column]) / (len(figures) - 1)
