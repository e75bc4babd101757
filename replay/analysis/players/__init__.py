"""Players who bid and play as a sensible person would, from what they can see. A module for each family of games."""

from typing import Any

from replay.analysis.players.back_alley import AlleyPlayer
from replay.analysis.players.bela import BelaPlayer
from replay.analysis.players.bid_euchre import EuchrePlayer
from replay.analysis.players.player import Player
from replay.engine.ruleset import Ruleset

_PLAYERS: dict[str, Player[Any, Any]] = {
    "bela": BelaPlayer(),
    "bid-euchre": EuchrePlayer(),
    "back-alley": AlleyPlayer(),
}


def player_for(rules: Ruleset) -> Player[Any, Any]:
    return _PLAYERS[rules.family]
