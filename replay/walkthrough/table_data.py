"""What the script needs beside the frames in order to draw a table: names, labels and phrases."""

from typing import TypedDict

from replay.core.cards import CARD_NAMES, ONE_OF_EACH, SUIT_LETTERS, SUIT_STRAINS, SUITS, spread
from replay.core.ruleset import Ruleset
from replay.core.table import Seat
from replay.i18n.sentence import plain
from replay.walkthrough.markup import card_in_words
from replay.walkthrough.phrasebook import Phrasebook, PhraseList

# Labels that the script fills in, with the facts that each takes.
_LABELS = {
    "trick-of": ("trick", "tricks"),
    "needs": ("needs",),
    "play-as": ("player",),
    "your-turn": ("player",),
    "same-card": ("player",),
    "other-card": ("player", "card"),
    "hidden-cards": ("count",),
    "tricks-taken": ("count",),
    "held-back": ("count",),
    **dict.fromkeys(("warn-analysis", "warn-transcript", "warn-line", "reveal", "keep-hidden"), ()),
    **dict.fromkeys(("bids", "end", "dealer", "dealer-mark", "sits-out", "in-turn", "winning", "trump"), ()),
    **dict.fromkeys(("question", "right", "wrong", "refused", "hint", "skip", "go-on", "tap", "pick"), ()),
    **dict.fromkeys(("leave-line", "leave-inner-line", "trick-column", "link", "copied"), ()),
    **dict.fromkeys(("check", "show-me", "tell-more"), ()),
}


class TableData(TypedDict):
    seats: list[str]
    sides: list[str]
    side_of: tuple[int, ...]
    nearest: Seat
    clockwise: bool
    packs: tuple[str, ...]
    pack: str
    direction: str
    suits: dict[str, str]
    digits: str
    cards: dict[str, str]
    phrases: PhraseList
    labels: dict[str, str]


def table_data(rules: Ruleset, book: Phrasebook, nearest: Seat) -> TableData:
    """``nearest`` is the seat at the bottom of the table. The book must already have every phrase."""
    speaker, table = book.speaker, rules.table
    return {
        "seats": [plain(speaker.show(name, "seat")) for name in table.names],
        "sides": [plain(speaker.show(name, "seat")) for name in table.columns.names],
        "side_of": table.columns.side_of,
        "nearest": nearest,
        "clockwise": table.clockwise,
        "packs": rules.packs,
        # A deal opens in the pack whose suits the words name.
        "pack": wanted if (wanted := speaker.text("page.pack")) in rules.packs else rules.packs[-1],
        "direction": speaker.direction,
        "suits": {SUIT_LETTERS[suit]: plain(speaker.show(SUIT_STRAINS[suit], "strain")) for suit in SUITS},
        "digits": speaker.digits("0123456789"),
        "cards": {CARD_NAMES[card]: card_in_words(card, speaker) for card in spread(rules.pack & ONE_OF_EACH)},
        "phrases": book.as_data(),
        "labels": {
            name: speaker.text(f"page.{name}", **{fact: (f"{{{fact}}}",) for fact in facts})
            for name, facts in _LABELS.items()
        },
    }
