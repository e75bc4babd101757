"""The actions that change a game. Each is given the script, and gives the new one with all that its page shows.

Each makes at most one move, so that its work is bounded and the page can show a move as soon as it is made.
"""

from random import Random

from replay.analysis.players.strong import LEVELS, suggest
from replay.apps.game_choice import rules_of
from replay.apps.play.game import Game, shuffled_deal
from replay.apps.play.screen import Screen
from replay.apps.play.turn import computer_aside, read_move
from replay.apps.request import RefusedError, Reply, Request, malformed
from replay.core import limits
from replay.core.deal import Phase
from replay.core.moves import Move
from replay.core.table import Seat

SEEDS = range(1 << 32)
_BEFORE_THE_DEAL = -1


def start(request: Request) -> Reply:
    """A ``match``, or else one deal, which may ask for so many ``cards``. The reader sits South, or else first."""
    rules, rng = rules_of(request), Random(request.number("seed", SEEDS))
    if request.field("match", bool, False):
        deal = shuffled_deal(rules, rng, number=1)
    else:
        deal = shuffled_deal(rules, rng, size=request.number("cards", range(1, limits.HAND + 1), max(rules.schedule)))
    return Screen(Game(rules, [deal], rules.table.seat_named.get("S", 0)), request).since(_BEFORE_THE_DEAL)


def take_up(request: Request) -> Reply:
    """The game as it stands, or as it stood at a ``position`` of its last deal."""
    return Screen(Game.read(request), request).so_far()


def take_back(request: Request) -> Reply:
    """Undoes the reader's last move in this deal, and all that followed it."""
    game = Game.read(request)
    game.rewind(max(game.own_positions, default=len(game.deal.log)))
    return Screen(game, request).so_far()


def move(request: Request) -> Reply:
    game = Game.read(request)
    return _made(game, game.seat, read_move(request.field("move", str), game.deal, game.seat), request)


def computer_move(request: Request) -> Reply:
    game, level = Game.read(request), request.choice("level", LEVELS)
    deal = game.deal
    if aside := computer_aside(deal, game.seat):
        return _made(game, *aside, request)
    if deal.phase is Phase.OVER or deal.turn == game.seat:
        raise malformed("action")
    return _made(game, deal.turn, suggest(deal, level), request)


def next_deal(request: Request) -> Reply:
    game = Game.read(request)
    game.deal_again(Random(request.number("seed", SEEDS)))
    return Screen(game, request).since(_BEFORE_THE_DEAL)


def _made(game: Game, seat: Seat, move: Move, request: Request) -> Reply:
    position = len(game.deal.log)
    if refusal := game.deal.make(seat, move):
        raise RefusedError(refusal)
    return Screen(game, request).since(position)
