"""The engine's own explanation of a verified deal, step by step."""

from replay.narration.commentary.items import explain_item
from replay.narration.commentary.legality import explain_hand, explain_mistake
from replay.narration.commentary.narrate import narrate
from replay.narration.commentary.notes import rule_note
from replay.narration.commentary.questions import explain_winner, hint, points_choices
from replay.narration.commentary.step import RuleNote, Step

DOMAINS = (
    "problems",
    "refusals",
    "commentary_play",
    "commentary_games",
    "commentary_scores",
    "commentary_notes",
    "commentary_replies",
)

__all__ = [
    "DOMAINS",
    "RuleNote",
    "Step",
    "explain_hand",
    "explain_item",
    "explain_mistake",
    "explain_winner",
    "hint",
    "narrate",
    "points_choices",
    "rule_note",
]
