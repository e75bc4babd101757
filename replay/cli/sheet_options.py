"""``--game`` and ``--rule``, which give a score sheet the headers that it lacks."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from replay.i18n import speaker_for
from replay.i18n.faults import DOMAINS
from replay.notation.statements import Statement


def sheet_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options to a command that has a ``language``. The command gets their headers as ``given``."""

    @click.option("--game", metavar="GAME", help="The game of a score sheet that doesn't name its own.")
    @click.option("--rule", "pairs", multiple=True, metavar="NAME=VALUE", help="A house rule for score sheets.")
    @wraps(command)
    def with_headers(game: str | None, pairs: tuple[str, ...], **others: Any) -> None:
        given: tuple[Statement, ...] = ()
        if game is not None or pairs:
            from replay.cli.game_options import given_headers  # few checks need it

            given = given_headers(speaker_for(others["language"] or "en", *DOMAINS, "commands"), game, pairs)
        command(given=given, **others)

    return with_headers
