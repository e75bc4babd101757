"""Takes out of the frames before a question whatever would answer it."""

from collections.abc import Sequence

from replay.walkthrough.frames import includes
from replay.walkthrough.slide import Slide

_FROM_ONE_SEAT = ("sound", "call", "known", "trumps")


def withhold_answers(slides: Sequence[Slide]) -> list[Slide]:
    """No card has a value while a question about it is to come, and none a star if the trick's winner will be asked."""
    cards_asked: set[int | None] = set()
    tricks_asked: set[str | None] = set()
    kept = []
    for slide in reversed(slides):
        frame = slide.frame
        if frame.cards_played in cards_asked:
            frame = frame._replace(values=None, withheld=True)
        if frame.chapter in tricks_asked:
            frame = frame._replace(winning=None)
        kept.append(slide._replace(frame=frame))
        if slide.asks == "winner":
            tricks_asked.add(frame.chapter)
        elif slide.asks and frame.taps:
            cards_asked.add(frame.cards_played)
    return kept[::-1]


def withhold_hands(slides: Sequence[Slide]) -> list[Slide]:
    """A deal that asks from one seat before it has shown a whole trick opens with that seat's hand alone.

    It doesn't if the author has by then spoken of a card that the seat can't see.
    """
    first = next((at for at, it in enumerate(slides) if it.asks or it.kind in ("trick", "mistake")), None)
    if first is None or slides[first].asks not in _FROM_ONE_SEAT:
        return list(slides)
    opening, asked = slides[:first], slides[first].frame.seen_by
    assert asked is not None
    (seat,) = asked
    audiences = [it.seen_by for slide in opening for it in slide.notes]
    audiences += [it.seen_by for slide in opening for it in slide.lines]
    if not all(includes(audience, seat) for audience in audiences):
        return list(slides)
    return [*(it._replace(frame=it.frame._replace(shown_as=seat)) for it in opening), *slides[first:]]
