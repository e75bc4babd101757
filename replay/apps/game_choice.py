"""The ruleset that a request chooses."""

from replay.apps.request import Request
from replay.core.ruleset import Ruleset
from replay.core.versions import resolve


def rules_of(request: Request) -> Ruleset:
    """By the fields ``game``, ``players`` and ``rules``, of which the last two may be left out."""
    return resolve(request.game, tuple(request.rules.items()), request.players, own=request.own)
