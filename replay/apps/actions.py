"""The one way in. It hands each request to the function that its action names."""

import json
from collections.abc import Callable
from importlib import import_module

from replay.apps.request import MOST_BYTES, RefusedError, Request, malformed
from replay.core.problems import Fault, fault
from replay.core.ruleset import Ruleset
from replay.core.settings import RuleError
from replay.i18n.faults import word_fault
from replay.i18n.sentence import capitalised

# Each action's module and function. A module is imported only when it is first needed.
ACTIONS = {
    "house-rules": "house_rule_form:house_rules",
    "start": "play.move_actions:start",
    "take-up": "play.move_actions:take_up",
    "take-back": "play.move_actions:take_back",
    "move": "play.move_actions:move",
    "computer-move": "play.move_actions:computer_move",
    "next-deal": "play.move_actions:next_deal",
    "stand-in": "play.move_actions:stand_in",
    "hint": "play.coach:hint",
    "remark": "play.coach:remark",
    "review": "play.coach:review",
    "drill": "drills.next_question:drill",
    "past-mistake": "drills.next_question:past_mistake",
    "attempt": "drills.next_question:attempt",
    "read-file": "editor.preview:read_file",
    "check": "editor.preview:check",
    "imagined": "editor.preview:imagined",
    "page": "editor.preview:page",
    "example": "editor.preview:example",
    "review-text": "editor.text_review:review",
    "seats": "editor.hand_entry:seats",
    "deal-out": "editor.hand_entry:deal_out",
    "correct": "editor.move_entry:correct",
    "tap": "editor.move_entry:tap",
}


def respond(text: str) -> str:
    """Answer a request, which is a JSON object with an ``action`` and a ``language``.

    A request that can't be met is answered with ``{"error": {"code": …, "message": …}}``.
    """
    request = Request()
    try:
        request = _read(text)
        reply = action_named(request.one_of("action", ACTIONS))(request)
    except RefusedError as error:
        reply = _refusal(error.fault, request, error.rules)
    except RuleError as error:
        reply = _refusal(error.fault, request)
    return json.dumps(reply, separators=(",", ":"))


def action_named(name: str) -> Callable[[Request], object]:
    module, _, function = ACTIONS[name].partition(":")
    action: Callable[[Request], object] = getattr(import_module(f"{__package__}.{module}"), function)
    return action


def _read(text: str) -> Request:
    if len(text) > MOST_BYTES:
        raise RefusedError(fault("engine.too-long"))
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if type(fields) is not dict:
        raise malformed("JSON")
    return Request.read(fields)


def _refusal(refused: Fault, request: Request, rules: Ruleset | None = None) -> object:
    speaker = request.speaker("play", "drills", "editor").for_game(rules)
    message, _ = word_fault(speaker, refused)
    return {"error": {"code": refused.key, "message": f"{speaker.plain(capitalised(message))}."}}
