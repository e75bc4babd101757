"""A card's or a call's figures from one seat, in words."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from replay.analysis.judge.choices import Figures
from replay.commentary.explanation import Explanation
from replay.commentary.question_replies import AnswerReply
from replay.commentary.reasons import reason_for
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import Card, Strain
from replay.core.moves import PASS, Bid
from replay.core.view import View
from replay.i18n import Sentence, Speaker

if TYPE_CHECKING:
    from replay.analysis.judge.calls import Chances
    from replay.analysis.judge.cards import CardAdvice

# With more contracts than this, those in the same trumps share a button.
_BUTTONS = 8
_VERDICTS = {True: "sound", False: "unsound", None: "close"}


def explain_card(view: View, advice: "CardAdvice", card: Card, reader: Speaker) -> Sentence:
    """The reply to a reader who picks this card: its verdict, a reason and its figures. It names no better card."""
    verdict = TableSpeaker(reader, view.deal.rules).say(f"advised.{_VERDICTS[advice.choices[card].sound]}", card=card)
    return in_a_row(verdict, explain_merits(view, advice, card, reader))


def explain_merits(view: View, advice: "CardAdvice", card: Card, reader: Speaker) -> Sentence:
    """The same without the verdict."""
    speaker, reason = TableSpeaker(reader, view.deal.rules), reason_for(view, advice, card, reader)
    return in_a_row(reason, _figures(speaker, advice.choices[card], view), _cost(speaker, advice, card))


def explain_claim(view: View, advice: "CardAdvice", card: Card, reader: Speaker) -> tuple[Sentence, ...]:
    """For a card that the author has called sound or unsound."""
    speaker, choice = TableSpeaker(reader, view.deal.rules), advice.choices[card]
    verdict = speaker.say(f"advised.claim.{_VERDICTS[choice.sound]}", player=view.seat, best=advice.best)
    said = verdict, reason_for(view, advice, card, reader), _figures(speaker, choice, view)
    return tuple(filter(None, (*said, _cost(speaker, advice, card))))


def explain_method(figures: "CardAdvice | Chances", reader: Speaker) -> Sentence:
    return reader.say("advised.method.exact" if figures.exact else "advised.method.sample", n=figures.layouts)


def _rounded(speaker: TableSpeaker, figure: float, *, is_fine: bool) -> Sentence:
    return speaker.base.show(figure, "decimal", "1" if is_fine else "0")


def _figures(speaker: TableSpeaker, choice: Figures, view: View | None = None) -> Sentence:
    """Without a ``view``, the bid is the reader's own."""
    unit, key = speaker.rules.unit, "advised.makes"
    if view and view.deal.sides.side_of[view.seat] not in view.deal.needs():
        key = "advised.makes-theirs"
    mean = speaker.say(f"advised.mean.{unit}", mean=_rounded(speaker, choice.mean.value, is_fine=unit == "tricks"))
    return in_a_row(mean, speaker.say(key, makes=choice.makes.value) if choice.makes else ())


def _cost(speaker: TableSpeaker, advice: "CardAdvice", card: Card) -> Sentence:
    choice = advice.choices[card]
    if choice.sound:
        return ()
    gap = advice.choices[advice.best].merit.value - choice.merit.value
    key = "advised.cost.margin" if choice.margin else f"advised.cost.{speaker.rules.unit}"
    return speaker.say(key, gap=_rounded(speaker, gap, is_fine=gap < 10)) if gap >= 0.05 else ()


def call_replies(view: View, chances: "Chances", reader: Speaker) -> Iterator[AnswerReply]:
    """A pass, and then each contract or each suit. None of them is wrong."""
    speaker, show, choices = TableSpeaker(reader, view.deal.rules), reader.show, chances.choices
    by_strain: dict[Strain | None, dict[Bid, Figures]] = {}
    for bid, choice in choices.items():
        by_strain.setdefault(bid.strain, {})[bid] = choice
    is_grouped = len(choices) > _BUTTONS and None not in by_strain
    # Of the contracts in one suit the lowest comes first, and it is the likeliest.
    overview = _chances(speaker, dict(next(iter(it.items())) for it in by_strain.values()) if is_grouped else choices)
    more = in_a_row(speaker.say("advised.call.method"), explain_method(chances, reader))
    if view.deal.refusal(view.seat, PASS) is None:
        yield AnswerReply(
            show(PASS, "bid"), None, Explanation(in_a_row(speaker.say("advised.call.pass"), overview), more=more)
        )
    if is_grouped:
        yield from (
            AnswerReply(show(strain, "strain"), None, Explanation(_chances(speaker, own), more=more))
            for strain, own in by_strain.items()
        )
        return
    for bid, choice in choices.items():
        words = in_a_row(_figures(speaker, choice), overview if len(choices) > 1 else ())
        yield AnswerReply(show(bid, "bid"), None, Explanation(words, more=more))


def explain_chances(view: View, chances: "Chances", reader: Speaker) -> Sentence:
    return _chances(TableSpeaker(reader, view.deal.rules), chances.choices)


def _chances(speaker: TableSpeaker, choices: Mapping[Bid, Figures]) -> Sentence:
    """Contracts that are never made are passed over, unless there are no others."""
    chances = {bid: choice.makes.value for bid, choice in choices.items() if choice.makes}
    likely = {bid: chance for bid, chance in chances.items() if chance} if len(chances) > _BUTTONS // 2 else chances
    if not likely:
        return speaker.say("advised.call.none")
    figures = [speaker.phrase("advised.call.chance", bid=bid, makes=chance) for bid, chance in likely.items()]
    rest = speaker.say("advised.call.rest") if len(likely) < len(chances) else ()
    return in_a_row(speaker.say("advised.call.chances", chances=figures), rest)
