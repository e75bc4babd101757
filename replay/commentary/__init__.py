"""The engine's own explanation of a verified deal, step by step."""

from replay.commentary.items import explain_item
from replay.commentary.legality import explain_hand, explain_mistake
from replay.commentary.narrate import narrate, narrate_deal, narrate_side_line, rule_note
from replay.commentary.question_replies import explain_winner, hint, points_choices
from replay.commentary.step import RuleNote, Step

DOMAINS = (
    "problems",
    "refusals",
    "commentary_play",
    "commentary",
    "commentary_replies",
    "commentary_advice",
    "reasons",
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
    "narrate_deal",
    "narrate_side_line",
    "points_choices",
    "rule_note",
]
