"""What the engine answers. A ``Phrase`` is a number in the ``phrases`` of the reply's ``table``."""

from typing import Any, Literal, NewType, NotRequired, TypeAlias, TypedDict

from replay.core.table import Seat
from replay.walkthrough.phrasebook import Phrase
from replay.walkthrough.question_data import ExplanationData
from replay.walkthrough.table_data import TableData

# The fields of a ``Frame`` that are not None.
FrameData = NewType("FrameData", dict[str, Any])
# Some fields of a ``Request``, for the page to send back.
RequestData: TypeAlias = dict[str, object]


class DealTable(TableData):
    size: int
    dealer: Seat


class RuleData(TypedDict):
    title: Phrase
    text: Phrase


class TrickData(TypedDict):
    """It has a card, or None, for every seat."""

    cards: list[str | None]
    leader: Seat
    winner: Seat


class PickData(TypedDict):
    """The page sends the ``request`` back with ``count`` of these cards added, or without a count any number."""

    prompt: Phrase
    rows: list[list[str]]
    count: int | None
    request: RequestData
    may_skip: NotRequired[bool]


class ButtonData(TypedDict):
    """It makes a ``move``, or leads to further ``choices``, or to cards to ``pick``."""

    label: Phrase
    sign: NotRequired[Phrase]
    move: NotRequired[str]
    mover: NotRequired[Seat]
    choices: NotRequired[list["ButtonData"]]
    pick: NotRequired[PickData]


class ExchangeData(TypedDict):
    verb: str
    cards: int
    label: Phrase


class OfferData(TypedDict):
    """``ways`` follow a tap on a card that may be played with a word or without. What ``may_wait`` is out of turn."""

    prompt: Phrase
    choices: list[ButtonData]
    ways: dict[str, list[ButtonData]]
    exchange: ExchangeData | None
    may_wait: bool


class StepData(TypedDict):
    kind: str
    is_own: bool
    headline: Phrase
    words: Phrase
    rules: list[RuleData]
    frame: NotRequired[FrameData]


class StandingData(TypedDict):
    """A match is played to a ``target``, or for so many ``deals``. The ``sheet`` has the scores of each."""

    number: int
    target: int | None
    deals: int | None
    totals: tuple[int, ...]
    sheet: list[tuple[int, ...]]


class ResultData(StepData):
    """``items`` make up each column's ``score``. ``match`` says who has won it, once somebody has."""

    score: tuple[int, ...] | None
    items: list[list[tuple[Phrase, int]]]
    match: Phrase | None
    to_review: list[int]


class ScreenReply(TypedDict):
    script: str
    this_deal: str
    seat: Seat
    position: int
    game: str
    title: str
    standing: StandingData | None
    steps: list[StepData]
    frame: FrameData
    offer: OfferData | None
    rules: dict[str, RuleData]
    last_trick: TrickData | None
    can_take_back: bool
    result: ResultData | None
    table: DealTable


class StandInReply(TypedDict):
    """Until there is a ``score``, the page asks again with this script. That of an ending is empty."""

    script: str
    score: tuple[int, ...] | None


class AdviceReply(TypedDict):
    headline: Phrase
    explanation: ExplanationData
    table: DealTable


class HintReply(AdviceReply):
    move: str
    cards: str


# A move of any kind may have any of these.
MoveVerdict: TypeAlias = Literal["mistake", "lucky", "unlucky", "sound", "unsettled"]


class ReviewReply(AdviceReply):
    verdict: MoveVerdict
    frame: FrameData


class DrillReply(TypedDict):
    """The ``frame`` has the question, unless the reader is to make a move of the ``offer``."""

    headline: Phrase
    facts: list[Phrase]
    tricks: list[TrickData]
    frame: FrameData
    offer: OfferData | None
    rules: dict[str, RuleData]
    script: str
    seat: Seat
    table: DealTable


class HouseRuleData(TypedDict):
    """It has ``choices`` with their labels, or a ``span`` of numbers, or else takes a text."""

    name: str
    label: str
    usual: str
    choices: dict[str, str] | None
    span: tuple[int, int] | None
    optional: bool


class EntryStep(TypedDict):
    """What the editor asks of a reader who enters a deal by tapping."""

    prompt: NotRequired[Phrase]
    pick: NotRequired[PickData]
    choices: NotRequired[list[ButtonData]]


class EntryReply(EntryStep):
    """It has a ``text`` once all the hands are in."""

    text: NotRequired[str]
    frame: NotRequired[FrameData]
    table: DealTable
