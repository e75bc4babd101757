"""The versions of each family: their rules, and what tells them apart."""

from collections.abc import Callable, Mapping
from typing import Any

from replay.engine.ruleset import Ruleset
from replay.games import game_ids, resolve, version_of
from replay.narration import Sentence, Speaker, Token
from replay.rulebook.author import Author
from replay.rulebook.back_alley import AlleyAuthor
from replay.rulebook.bela import BelaAuthor
from replay.rulebook.bid_euchre import EuchreAuthor
from replay.rulebook.chapter import Chapter, Part, Scribe, capitalised
from replay.rulebook.ours import lineage

_AUTHORS: Mapping[str, Callable[[Any, Speaker], Author[Any]]] = {
    "bela": BelaAuthor,
    "bid-euchre": EuchreAuthor,
    "back-alley": AlleyAuthor,
}


def _author(rules: Ruleset, speaker: Speaker) -> Author[Any]:
    return _AUTHORS[rules.family](rules, speaker)


def families() -> dict[str, list[str]]:
    """The ids of each family's games, the standard one first."""
    return {family: [game for game in game_ids() if resolve(game).family == family] for family in _AUTHORS}


def name_of(game: str, speaker: Speaker) -> Sentence:
    """A version that no catalogue names goes by the name in its file."""
    scribe = Scribe(speaker, "name")
    return scribe.say(game) if scribe.knows(game) else (Token("text", version_of(game).name),)


def describe(rules: Ruleset, speaker: Speaker) -> list[Chapter]:
    return list(_author(rules, speaker).chapters())


def credit(rules: Ruleset, speaker: Speaker) -> Sentence:
    """Where the rules come from."""
    return Scribe(speaker, rules.family).say("credit")


def summary(game: str, speaker: Speaker) -> Sentence:
    """One line on what sets a game apart."""
    author = _author(resolve(game), speaker)
    if version_of(game).based_on is None:
        return author.say("blurb")
    parts = author.join([author.say("summary", **_figures(game, speaker)), _traits(game, speaker)], author.say("and"))
    return capitalised(author.say("summary.whole", parts=parts))


def compare(family: str, speaker: Speaker) -> Chapter:
    scribe, games = Scribe(speaker, family), families()[family]
    rows: list[list[Part]] = [[f"head.{key}" for key in ("game", *_figures(games[0], speaker), "traits")]]
    for game in games:
        traits = _traits(game, speaker) or ("no-traits" if version_of(game).based_on else "standard")
        rows.append([speaker.show(game, "code"), *_figures(game, speaker).values(), traits])
    return scribe.chapter("versions", ["versions"], table=rows)


def _figures(game: str, speaker: Speaker) -> dict[str, Sentence]:
    """For each table that a version is meant for. The seats that it merely inherits may need house rules."""
    version = version_of(game)
    inherited = version.seats == version_of(lineage(game)[0]).seats
    seats = [version.settings["players"]] if inherited else version.seats
    tables = [_author(resolve(game, players=players), speaker).figures() for players in seats]
    figures = {key: Scribe(speaker).either(dict.fromkeys(table[key] for table in tables)) for key in tables[0]}
    return {"players": speaker.show(seats, "numbers"), **figures}


def _traits(game: str, speaker: Speaker) -> Sentence | None:
    author, standard = (_author(resolve(each), speaker) for each in (game, lineage(game)[0]))
    usual = standard.sentences(standard.traits())
    own = [trait for trait in author.sentences(author.traits()) if trait not in usual]
    return author.join(own, author.say("and")) or None
