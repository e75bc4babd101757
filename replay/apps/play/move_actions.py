"""The actions that change a game. Each is given the script, and gives the new one with all that its page shows.

Each makes at most one move, so that its work is bounded and the page can show a move as soon as it is made.
"""

from random import Random

from replay.analysis.judge import Position
from replay.analysis.players.strong import LEVELS, suggest
from replay.apps.game_choice import rules_of
from replay.apps.play.game import PlayedGame, shuffled_deal
from replay.apps.play.screen import Screen
from replay.apps.play.turn import computer_aside, read_move
from replay.apps.replies import ScreenReply, StandInReply
from replay.apps.request import SEEDS, RefusedError, Request, malformed
from replay.core import limits
from replay.core.deal import Phase
from replay.core.moves import Move
from replay.core.table import Seat

_BEFORE_THE_DEAL = -1


def start(request: Request) -> ScreenReply:
    """A ``match``, or else one deal, whose hands may have a ``size``. The reader sits South, or else first."""
    rules, rng = rules_of(request), Random(request.one_of("seed", SEEDS))
    if request.match:
        deal = shuffled_deal(rules, rng, number=1)
    else:
        deal = shuffled_deal(rules, rng, size=request.one_of("size", range(1, limits.HAND + 1), max(rules.schedule)))
    return Screen(PlayedGame(rules, [deal], rules.table.usual_seat), request).since(_BEFORE_THE_DEAL)


def take_up(request: Request) -> ScreenReply:
    """The game as it stands, or as it stood at a ``position`` of its last deal."""
    return Screen(PlayedGame.read(request), request).so_far()


def take_back(request: Request) -> ScreenReply:
    """Undoes the reader's last move in this deal, and all that followed it."""
    game = PlayedGame.read(request)
    game.rewind(max(game.own_positions, default=len(game.deal.log)))
    return Screen(game, request).so_far()


def move(request: Request) -> ScreenReply:
    game = PlayedGame.read(request)
    return _made(game, game.seat, read_move(request.move, game.deal, game.seat), request)


def computer_move(request: Request) -> ScreenReply:
    game, level = PlayedGame.read(request), request.one_of("level", LEVELS)
    deal = game.deal
    if aside := computer_aside(deal, game.seat):
        return _made(game, *aside, request)
    if deal.phase is Phase.OVER or deal.turn == game.seat:
        raise malformed("action")
    return _made(game, deal.turn, suggest(Position.of(deal, totals=game.record().before), level), request)


def next_deal(request: Request) -> ScreenReply:
    game = PlayedGame.read(request)
    game.deal_again(Random(request.one_of("seed", SEEDS)))
    return Screen(game, request).since(_BEFORE_THE_DEAL)


def stand_in(request: Request) -> StandInReply:
    """Play on with the strong player in the reader's seat, and the others at their ``level``, up to one hard choice."""
    game, level = PlayedGame.read(request), request.one_of("level", LEVELS)
    deal, has_thought = game.deal, False
    while deal.phase is not Phase.OVER and not has_thought:
        if aside := next(iter(deal.moves_out_of_turn()), None):
            deal.make(*aside)
        else:
            skill = "strong" if deal.turn == game.seat else level
            has_thought = skill == "strong"
            _make(game, deal.turn, suggest(Position.of(deal, totals=game.record().before), skill))
    return {"script": game.script(), "score": deal.score or (() if deal.phase is Phase.OVER else None)}


def _made(game: PlayedGame, seat: Seat, move: Move, request: Request) -> ScreenReply:
    position = len(game.deal.log)
    _make(game, seat, move)
    return Screen(game, request).since(position)


def _make(game: PlayedGame, seat: Seat, move: Move) -> None:
    if refusal := game.deal.make(seat, move):
        raise RefusedError(refusal, game.rules)
