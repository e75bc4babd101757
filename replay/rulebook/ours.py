"""Our own rulings, where the sources are silent or disagree."""

from collections.abc import Callable, Mapping

from replay.engine.ruleset import Ruleset
from replay.games import family_of, resolve, version_of
from replay.narration import Speaker, Token
from replay.rulebook.chapter import Chapter, Part, Scribe

# A version that is based on another has its own source for these.
_NOT_INHERITED = frozenset({"target"})


def _takes(rule: str) -> Callable[[Ruleset], bool]:
    return lambda rules: not family_of(rules.game).lacks(rule, rules.settings)


def _seats_odd(rules: Ruleset) -> bool:
    return any(players % 2 for players in version_of(rules.game).seats)


def _can_deal_out(rules: Ruleset) -> bool:
    return any(rules.pack.bit_count() % players == 0 for players in version_of(rules.game).seats)


def _has_boards(rules: Ruleset) -> bool:
    return bool(rules.settings["board-kind"] != "none")


# When a ruling can come up. One that isn't here always can.
_ARISES: Mapping[str, Callable[[Ruleset], bool]] = {
    "all-pass": lambda rules: rules.settings["must-bid"] == "nobody",
    "odd-tables": _seats_odd,
    "tied-defenders": lambda rules: _seats_odd(rules) and rules.settings["win"] == "on-result",
    "several-partners": lambda rules: bool(rules.settings["lone"]) and rules.table.has_partners,
    "only-trumps": lambda rules: rules.settings["trump-lead"] == "broken",
    "highest-number": lambda rules: (
        rules.settings["number-for-all"] != "number" and (not _has_boards(rules) or rules.settings["board-max-cards"])
    ),
    "bort": lambda rules: _has_boards(rules) and rules.settings["board-word"] == "board",
    "cut-joker": lambda rules: rules.settings["jokers"] and _can_deal_out(rules),
    "extra-call": lambda rules: _takes("boards")(rules) and rules.table.has_partners,
    "boston": _takes("boston"),
    "rainbow": _takes("rainbow"),
    "free-rainbow": lambda rules: _takes("rainbow")(rules) or bool(rules.settings["rainbow-bonus"]),
}


def lineage(game: str) -> list[str]:
    """The versions that a game is based on, from the standard one down to itself."""
    based_on = version_of(game).based_on
    return [*lineage(based_on), game] if based_on else [game]


def ruling_keys(rules: Ruleset) -> list[str]:
    """The game's own first, and then those that it inherits."""
    return [
        key
        for game in reversed(lineage(rules.game))
        for key in version_of(game).rulings
        if game == rules.game or key not in _NOT_INHERITED
        if key not in _ARISES or _ARISES[key](rules)
    ]


def rulings(game: str, speaker: Speaker, rules: Ruleset | None = None) -> Chapter:
    """``rules`` are the game's with some house rules, which may bring other rulings into play."""
    scribe = Scribe(speaker, "ruling", **resolve(game).settings)
    # A version's file may state a ruling in its own words, in place of a key.
    texts: list[Part] = [
        key if scribe.knows(key) else (Token("text", key),) for key in ruling_keys(rules or resolve(game))
    ]
    return scribe.chapter("rulings", ["ours" if texts else "none"], *([("†",), text] for text in texts))
