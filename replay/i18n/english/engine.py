"""What every page that asks the engine may have to say."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "engine.malformed": "the engine can't read {word:code} in the page's request",
    "engine.too-long": "that is too long for the engine",
    "engine.needs-script": "This page needs JavaScript.",
    "engine.label.no-engine": (
        "This site was built without the engine that this page needs. Its author can add it with "
        "`replay build --pyodide`. On your own computer, `replay play` needs nothing more."
    ),
    "engine.label.no-answer": "The engine doesn't answer. Is `replay` still running? Nothing has been lost.",
    "engine.label.broken": "The engine couldn't do that. Nothing has been lost.",
    "engine.label.no-download": (
        "The engine couldn't be downloaded. Check your connection, and try again. Nothing has been lost."
    ),
    "engine.label.stopped": "The engine has stopped. Try again, and it will start afresh. Nothing has been lost.",
    "engine.label.stuck": (
        "The engine didn't answer in time. Try again, and it will start afresh. Nothing has been lost."
    ),
    "engine.label.old-browser": (
        "This browser is too old to run the engine, which needs Safari 16.4, Chrome 112 or later. Update it, or try "
        "another."
    ),
    "engine.label.forbidden": (
        "The engine needs WebAssembly, which this browser or this site forbids. The site's author can allow it with "
        "`'wasm-unsafe-eval'` in its security policy."
    ),
    "engine.label.from-disk": (
        "A browser won't start the engine for a page that was opened from a folder. Put the site on a web server, or "
        "run `replay serve`."
    ),
    "engine.no-pyodide": (
        "{folder} doesn't hold Pyodide 314 or later. Run `{command}`, and name the folder node_modules/pyodide."
    ),
    "engine.not-compiled": (
        "Node is missing, or couldn't run Pyodide, so the engine wasn't compiled. It will work, but start more slowly."
    ),
    "engine.label.working": "Working…",
    "engine.label.loading": "Getting the engine ready…",
    "engine.label.retry": "Try again",
    "engine.label.table": "The table",
    "engine.label.close": "Close",
    "engine.label.cancel": "Cancel",
    "engine.label.go-on": "Go on without it",
    "engine.label.picked": "({count} of {due})",
    "engine.label.no-choices": "The rules left you no choice in this deal.",
    "engine.label.tap-again": "Tap it again to play it.",
    "engine.label.imagined": "An imagined deal",
    "engine.label.imagined-about": (
        "This is one way that the cards you couldn't see may lie. Earlier tricks are left out."
    ),
    "engine.label.reviewing": "Looking at choice {done} of {all}…",
    "engine.label.retry-move": "Try again from here",
    "engine.label.tally-mistakes": "Mistakes: {count}.",
    "engine.label.tally-sound": "Sound moves: {count}.",
    "engine.label.tally-open": "Not settled: {count}.",
    "engine.label.verdict.sound": "Sound",
    "engine.label.verdict.unlucky": "Unlucky",
    "engine.label.verdict.mistake": "Mistake",
    "engine.label.verdict.lucky": "Lucky mistake",
    "engine.label.verdict.unsettled": "A close decision",
    "engine.label.mistakes": "Your mistakes",
    "engine.label.mistakes-due": "Ready for another try: {count}",
    "engine.hand": "Your hand",
}
