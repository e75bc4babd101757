"""Spares the English messages from being written out twice."""

import re

from replay.narration.english import Messages

_EITHER = re.compile(r"\[([^/\]]*)/([^\]]*)\]")


def _both(template: str) -> str:
    team, solo = _EITHER.sub(r"\1", template), _EITHER.sub(r"\2", template)
    return team if team == solo else f"{team}|solo={solo}"


def agreeing(messages: Messages) -> Messages:
    """``[have/has]`` gives a message two forms: the plain one for a team, and ``solo`` for a side of one player."""
    return {
        key: _both(text) if isinstance(text, str) else (_both(text[0]), _both(text[1]))
        for key, text in messages.items()
    }
