"""What a deal is played for: card points with the last trick if its cards have any, and otherwise tricks."""

from replay.cards import spread
from replay.engine.play import Cardplay
from replay.engine.table import Side


def per_trick(play: Cardplay) -> int:
    return 0 if any(play.ranking.points) else 1


def at_stake(play: Cardplay) -> int:
    """All that is still to be won, the trick on the table included."""
    if play.over:
        return 0
    cards = play.trick + [card for seat in play.playing for card in spread(play.hands[seat])]
    tricks = play.size - len(play.tricks)
    return sum(play.ranking.points[card] for card in cards) + tricks * per_trick(play) + play.rules.last_trick


def taken_by(play: Cardplay, side: Side) -> int:
    won = [trick.points for trick in play.tricks if play.table.side_of[trick.winner] == side]
    return sum(won) + len(won) * per_trick(play)
