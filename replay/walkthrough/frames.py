"""A frame is all that the script needs to draw one moment of a deal. It sends only what changed since the last."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, NotRequired, TypeAlias, TypedDict

from replay.core.cards import CARD_BY_NAME, CARD_NAMES, Card
from replay.core.table import Seat
from replay.walkthrough.phrasebook import Phrase
from replay.walkthrough.question_data import QuestionData

UNKNOWN_CARD = "back"

# The seats that may be shown something, or None for all. A reader who has all hands open sees it in any case.
Audience: TypeAlias = list[Seat] | None


class Pile(TypedDict):
    """The kitty, the turned card or the discards."""

    cards: str
    label: Phrase
    seen_by: list[Seat]


class Raised(TypedDict):
    """Cards held up from a hand. Everyone sees them if they are ``public``."""

    seat: Seat | None
    cards: str
    public: NotRequired[bool]


class Frame(NamedTuple):
    """Cards are names with spaces between. Tuples have an entry for each seat, or from ``counts`` on for each side."""

    # The end of its link: 5, or "5-1-3" for the third step of the first side line that leaves step 5.
    step: int | str | None = None
    # Its words, if the transcript doesn't have them.
    say: Phrase | None = None
    # "bids", a trick's number, or "end".
    chapter: str | None = None
    status: Phrase | None = None
    cards_played: int | None = None

    hands: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    bids: tuple[Phrase | None, ...] = ()
    taken: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()
    # Points that a side has without taking them. ``needs`` and ``total`` leave them out, as ``counts`` does.
    declared: tuple[int, ...] = ()
    needs: tuple[int | None, ...] = ()
    total: int | None = None
    trumps: str | None = None
    sitting_out: list[Seat] | None = None
    turn: Seat | None = None
    winning: Seat | None = None
    # Whose card on the table is a counter-example.
    refused: Seat | None = None
    centre: Pile | None = None
    raised: Raised | None = None

    # For the cards of the player in turn: the reply to a tap, the rule that bars one, and its open-hand value.
    taps: Mapping[str, Phrase] | None = None
    barred: Mapping[str, str] | None = None
    values: Mapping[str, int] | None = None
    # The cards that have the highest value and yet are not the best, because of a sweep.
    lesser: list[str] | None = None
    ask: QuestionData | None = None
    # Passed over unless the reader plays as this seat.
    only_for: Seat | None = None
    # Passed over in the view of any other seat.
    seen_by: Audience = None
    # Drawn from this seat even for a reader who has chosen none, since the seat is about to be asked.
    shown_as: Seat | None = None
    # What the other seats are told in place of the step's private paragraph.
    public: list[Phrase] | None = None
    # Whether the analysis would answer a question that is to come.
    withheld: bool | None = None

    def seen_from(self, seat: Seat) -> "Frame":
        """With every card face down that this seat can't see, and nothing left that tells what they are."""
        raised = self.raised if self.raised and (self.raised.get("public") or self.raised["seat"] == seat) else None
        held = {raised["seat"]: raised["cards"]} if raised else {}
        hands = [hand if at == seat else _face_down(hand, held.get(at, "")) for at, hand in enumerate(self.hands)]
        centre = self.centre
        if centre and seat not in centre["seen_by"]:
            centre = {**centre, "cards": _face_down(centre["cards"])}
        frame = self._replace(hands=tuple(hands), raised=raised, centre=centre, values=None, public=None)
        return frame if self.turn == seat else frame._replace(taps=None, barred=None)


def includes(audience: Audience, seat: Seat) -> bool:
    return audience is None or seat in audience


def _face_down(names: str, held: str = "") -> str:
    """The cards ``held`` up stay face up. They come first, as their place among the rest would tell what those are."""
    shown = held.split()
    return " ".join(shown + [UNKNOWN_CARD] * (len(names.split()) - len(shown)))


def names_of(cards: Iterable[Card]) -> str:
    return " ".join([CARD_NAMES[card] for card in cards])


def cards_in(names: str) -> list[Card]:
    """Those that are face up."""
    return [CARD_BY_NAME[name] for name in names.split() if name != UNKNOWN_CARD]


def changes(frames: Iterable[Frame]) -> Iterator[dict[str, Any]]:
    """Each frame as its differences from the one before. A tuple that was there before changes entry by entry."""
    before = Frame()
    for frame in frames:
        fields = zip(Frame._fields, before, frame, strict=True)
        yield {name: _change(old, new) for name, old, new in fields if old != new}
        before = frame


def _change(old: Any, new: Any) -> Any:
    if type(new) is not tuple or not old:
        return new
    return {index: entry for index, entry in enumerate(new) if entry != old[index]}
