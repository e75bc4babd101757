"""``legal:``, which lists the cards that a player may play, and ``legal moves:``, which lists all else."""

from replay.core.cards import gather
from replay.core.deal import Deal
from replay.core.moves import Declare, Exchange, Move, Play
from replay.core.problems import fault
from replay.notation.statements import Legal, LegalMoves
from replay.verify.claims import Falsehood


def check_legal(deal: Deal, claim: Legal) -> Falsehood:
    """A false list is told with all that it takes to set the position up in another engine."""
    play = deal.cardplay
    listed, legal = gather({*claim.cards, *(move.card for move in claim.announced)}), play.legal()
    player, binding = deal.table.names[deal.turn], dict(play.narrowings())
    facts = {"player": player, "trick": len(play.tricks) + 1, "trump": deal.strain, "exactly": legal}
    facts |= {"following": tuple(play.trick), "leading": not play.trick}
    for rule, barred in binding.items():
        if listed & barred:
            return fault("wrong-claim.legal-barred", rule=rule, cards=listed & barred, **facts), "value"
    if listed & ~legal:
        return fault("wrong-claim.legal-not-held", cards=listed & ~legal, **facts), "value"
    if legal & ~listed:
        key = "wrong-claim.legal-left-out" if binding else "wrong-claim.legal-free"
        return fault(key, rule=tuple(binding), cards=legal & ~listed, **facts), "value"
    refused = [move for move in claim.announced if deal.refusal(deal.turn, move)]
    return (fault("wrong-claim.move-refused", player=player, move=refused[0]), "value") if refused else None


def legal_moves(deal: Deal) -> LegalMoves:
    return LegalMoves(tuple(move for move in deal.moves() if type(move) is not Play))


def check_legal_moves(deal: Deal, claim: LegalMoves) -> Falsehood:
    player, true = deal.table.names[deal.turn], legal_moves(deal).moves
    for position, move in enumerate(claim.moves):
        if type(move) is Play:
            return fault("wrong-claim.move-refused", player=player, move=move), position
        if refusal := deal.refusal(deal.turn, move):
            return fault("wrong-claim.move-barred", player=player, move=move, rule=refusal.code), position
    listed = set(map(_spelt_one_way, claim.moves))
    if missing := [move for move in true if _spelt_one_way(move) not in listed]:
        return fault("wrong-claim.move-left-out", player=player, move=missing[0]), "value"
    return None


def _spelt_one_way(move: Move) -> tuple[type, Move]:
    """With its kind, since moves of two kinds may be equal as tuples."""
    return type(move), move._replace(cards=tuple(sorted(move.cards))) if isinstance(move, Declare | Exchange) else move
