"""The player of a study's deals. Its moves are frozen, so that the computer's own players are free to improve."""

from replay.analysis.calling import usual_call
from replay.analysis.studies.sight import Onlooker, Sight
from replay.core.cards import Card, Cards, spread
from replay.core.deal import Deal, Phase
from replay.core.moves import Exchange, Move, Play
from replay.core.table import Seat


def plain_move(onlooker: Onlooker) -> tuple[Seat, Move]:
    """The next move of a deal that isn't over, with its seat."""
    deal = onlooker.deal
    if deal.phase is Phase.EXCHANGE:
        verb, count = exchange_due(deal)
        cards = cheapest_first(onlooker.sight(), deal.hands[deal.turn])
        return deal.turn, Exchange(verb, tuple(cards[-count:] if verb == "gives" else cards[:count]))
    if deal.play is None:
        return deal.turn, usual_call(deal)
    return free_move(deal) or (deal.turn, as_played(deal, plain_card(onlooker.sight(), deal.play.legal())))


def exchange_due(deal: Deal) -> tuple[str, int]:
    """The verb of the exchange that the player in turn must make, and its number of cards."""
    move = next(move for move in deal.moves() if type(move) is Exchange)
    return move.verb, len(move.cards)


def free_move(deal: Deal) -> tuple[Seat, Move] | None:
    """A declaration or a swap that can be made now. Nobody forgets one."""
    if deal.tricks:
        return None
    own = ((deal.turn, move) for move in deal.moves() if type(move) is not Play)
    return next(deal.moves_out_of_turn(), None) or next(own, None)


def as_played(deal: Deal, card: Card) -> Play:
    """A card, with any word that may be said with it."""
    return max(move for move in deal.moves() if type(move) is Play and move.card == card)


def cheapest_first(sight: Sight, cards: Cards) -> list[Card]:
    """In the order in which to part with them: losers, then winners, then trumps."""
    ranking = sight.ranking
    return sorted(
        spread(cards), key=lambda it: (ranking.is_trump(it), sight.is_master(it), ranking.points[it], sight.height(it))
    )


def plain_card(sight: Sight, among: Cards) -> Card:
    """It draws trumps with winners, cashes side winners, wins cheaply, feeds its partner, and throws the least."""
    play, cards = sight.onlooker.deal.play, cheapest_first(sight, among)
    if len(cards) == 1 or play is None:
        return cards[0]
    return _following(sight, cards) if play.trick else _leading(sight, cards)


def _leading(sight: Sight, cards: list[Card]) -> Card:
    deal, ranking = sight.onlooker.deal, sight.ranking
    plain = [card for card in cards if not ranking.is_trump(card)]
    is_attacking = (
        sight.length(ranking.trumps) > 2 if deal.bidder is None else deal.bidder not in sight.seats("opponents")
    )
    can_draw = is_attacking and any(sight.may_hold(seat, ranking.trumps) for seat in sight.seats("opponents"))
    if ranking.is_trump(cards[-1]) and sight.is_master(cards[-1]) and (can_draw or not plain):
        return cards[-1]
    if winners := [card for card in plain if sight.is_master(card) and not sight.is_ruffable(card)]:
        return winners[-1]
    return min(plain or cards, key=lambda card: (ranking.points[card], -sight.length(ranking.same_suit[card])))


def _following(sight: Sight, cards: list[Card]) -> Card:
    play, ranking, opponents = sight.onlooker.deal.cardplay, sight.ranking, sight.seats("opponents")
    led, to_come = play.trick[0], [it for it in play.order_from(play.leader)[len(play.trick) :] if it in opponents]

    def is_safe(card: Card) -> bool:
        """Nobody is feared to trump who may yet be able to follow."""
        suit, beaters = ranking.same_suit[led], ranking.beaters[card]
        return not any(sight.may_hold(it, beaters & suit if sight.may_hold(it, suit) else beaters) for it in to_come)

    takers = [card for card in cards if ranking.beaters[play.winning] >> card & 1]
    if play.winner not in opponents and is_safe(play.winning):
        spare = [card for card in cards if not ranking.is_trump(card) and not sight.is_master(card)]
        return max(spare, key=ranking.points.__getitem__, default=cards[0])
    return next((card for card in takers if is_safe(card)), cards[0])
