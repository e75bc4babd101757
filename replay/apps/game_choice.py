"""The games that can be played, and the ruleset that a request chooses."""

from replay import rulebook
from replay.apps.request import Reply, Request
from replay.core import limits
from replay.core.ruleset import Ruleset
from replay.core.versions import families, resolve, version_of


def games(request: Request) -> Reply:
    speaker = request.speaker(*rulebook.DOMAINS)
    versions = [version_of(game, request.own) for ids in families(request.own).values() for game in ids]
    return {"games": [{"id": it.id, "name": speaker.plain(rulebook.name_of(it, speaker))} for it in versions]}


def rules_of(request: Request) -> Ruleset:
    """By the fields ``game``, ``players`` and ``rules``, of which the last two may be left out."""
    players = request.number("players", range(1, limits.PLAYERS + 1)) if request.has("players") else None
    return resolve(request.field("game", str), tuple(request.texts("rules").items()), players, own=request.own)
