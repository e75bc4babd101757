"""A label for each term of a score."""

from replay.engine.deal import Deal
from replay.engine.score import Item
from replay.moves import Bid
from replay.narration.commentary.voice import Voice
from replay.narration.sentence import Sentence
from replay.narration.speaker import Speaker


def explain_item(item: Item, deal: Deal, speaker: Speaker) -> Sentence:
    """Without its points, and without a full stop."""
    voice, key, facts = Voice(speaker, deal.rules), item.key, dict(item.facts)
    if "multiple" in facts:
        word, _, result = key.partition("-")
        key, facts["board"] = f"board-{result}", Bid(word, facts["multiple"])
    elif "each" in facts:
        key += "-each"
    if "player" in facts:
        return voice.say("sum.whose", player=facts["player"], label=voice.phrase(f"sum.{key}", **facts))
    return voice.say(f"sum.{key}", **facts)
