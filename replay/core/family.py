"""What a family of games gives to the shared code, and how a family is found.

A family is a folder in ``replay/games`` whose ``__init__.py`` has a ``FAMILY``. Nothing else lists the
families, and nothing imports one except by its name.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from replay.core.deal import Deal
from replay.core.folders import package_of
from replay.core.ruleset import Game, Ruleset, Setup
from replay.core.settings import Settings


class Family(NamedTuple):
    """The parts that make up a family. ``order`` is its place wherever the families are listed.

    Checking a script needs only the first three. The others are given as ``module:name``, and loaded when asked for.
    """

    settings: type[Settings]
    rules: Callable[[Game, Any], Ruleset]
    deal: Callable[[Any, Setup], Deal]
    club: str
    player: str
    commentator: str
    rulebook: str
    completions: str
    order: int
    # Like games that we don't play: the name of each, the id of our nearest, and then any other names for it.
    neighbours: tuple[tuple[str, ...], ...] = ()


@cache
def family_named(name: str) -> Family:
    family: Family = import_module(package_of(name)).FAMILY
    return family


@cache
def load_part(family: str, reference: str) -> Any:
    """The class or function that one of a family's ``module:name`` fields names."""
    module, _, name = reference.partition(":")
    return getattr(import_module(f"{package_of(family)}.{module}"), name)


def new_deal(rules: Ruleset, setup: Setup) -> Deal:
    """A deal of this game, before its first move."""
    return family_named(rules.family).deal(rules, setup)
