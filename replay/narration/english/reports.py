"""What the checker and the formatter say about files, and about a run as a whole."""

from replay.narration.english import Messages

MESSAGES: Messages = {
    "unreadable": "this can't be read: {reason}",
    "unreadable.denied": "there is no permission to read this",
    "unreadable.loop": "this link leads round in a loop",
    "unreadable.dangling": "this link leads to nothing",
    "unreadable.special": "this is a pipe, a socket or a device, not a file",
    "nothing-to-check.missing": "there is no such file or folder",
    "nothing-to-check.folder": "this folder has no deals",
    "help.nothing-to-check.folder": "deals are looked for in `.deal` files, and in the `deal` fences of `.md` files",
    "nothing-to-check.lesson": "this lesson has no deals",
    "help.nothing-to-check.lesson": "a deal goes in a fence that is marked `deal`",
    "report.files": ("{n} file", "{n} files"),
    "report.checked": ("Checked {n} deal in {files}.", "Checked {n} deals in {files}."),
    "report.checked-how": ("Checked {n} deal in {files}: {how}.", "Checked {n} deals in {files}: {how}."),
    "report.full": "{n} in full",
    "report.score-only": "{n} by score only",
    "report.thrown-in": "{n} thrown in",
    "report.ending": ("{n} as an ending", "{n} as endings"),
    "report.partial": "{n} in part",
    "report.errors": ("{n} error", "{n} errors"),
    "report.warnings": ("{n} warning", "{n} warnings"),
    "report.clean": "No problems.",
    "report.found": "Found {problems:all}.",
    "report.checking": "Checking",
    "report.interrupted": "Interrupted: not everything was checked.",
}
