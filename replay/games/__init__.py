"""The games. A family is a folder of code; a version is a TOML file in its ``versions`` folder."""

from replay.games.options import RuleError
from replay.games.versions import family_of, game_ids, house_rules_of, resolve, version_of

__all__ = ["RuleError", "family_of", "game_ids", "house_rules_of", "resolve", "version_of"]
