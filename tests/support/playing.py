"""Plays against the computer through the engine's one function, as a page would."""

import json

from replay.apps import respond


def ask(action, **fields):
    return json.loads(respond(json.dumps({"action": action, **fields})))


def words(reply, phrase):
    """A phrase of a reply as plain text, with its cards by name."""
    pieces = reply["table"]["phrases"][phrase]
    return "".join(piece if isinstance(piece, str) else next(iter(piece.values())) for piece in pieces)


def advice_in(reply):
    return words(reply, reply["explanation"]["words"])


def on(reply, action, **fields):
    """The next request in the same game."""
    return ask(action, script=reply["script"], seat=reply["seat"], **fields)


def moves_offered(reply):
    """Every button, and every card that isn't barred. Of the exchanges, only that of the first cards."""
    offer, frame = reply["offer"], reply["frame"]
    if exchange := offer.get("exchange"):
        return [" ".join([exchange["verb"], *frame["hands"][reply["seat"]].split()[: exchange["cards"]]])]
    choices = [*offer["choices"], *(way for ways in offer["ways"].values() for way in ways)]
    buttons = [each["move"] for choice in choices for each in choice.get("choices", [choice])]
    return buttons + [card for card in frame.get("taps", ()) if card not in frame.get("barred", ())]


def played_out(reply, rng, level="beginner", **fields):
    """Each reply up to the end of the deal, with the reader moving at random."""
    yield reply
    while not reply["result"]:
        if reply["offer"]:
            reply = on(reply, "move", move=rng.choice(moves_offered(reply)), **fields)
        else:
            reply = on(reply, "computer-move", level=level, **fields)
        yield reply
