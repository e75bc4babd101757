"""What ``replay`` exports. It speaks in strings, as scripts do, so that the engine's own types stay private."""

from replay.api.advice import Advice, Choice
from replay.api.checking import CheckError, Report, check, check_file, render, render_file
from replay.api.deal import Deal, IllegalMoveError, Refusal, Trick
from replay.api.lessons import lesson_plugin
from replay.reports.results import DealResult, Diagnostic, Result

__all__ = [
    "Advice",
    "CheckError",
    "Choice",
    "Deal",
    "DealResult",
    "Diagnostic",
    "IllegalMoveError",
    "Refusal",
    "Report",
    "Result",
    "Trick",
    "check",
    "check_file",
    "lesson_plugin",
    "render",
    "render_file",
]
