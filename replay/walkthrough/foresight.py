"""Whether the player of a turning point could have known better, within the work that a page can afford."""

from math import log2
from typing import NamedTuple

from replay.analysis.judge import Appraisal, judge_at
from replay.analysis.judge.efforts import LOOKS
from replay.analysis.layouts import UnsolvedError
from replay.analysis.players.strong import recommended
from replay.analysis.solver import PAGE_BUDGET
from replay.core.cards import Card
from replay.core.moves import Play
from replay.i18n import Sentence, Speaker
from replay.verify import Record, Soundness

# With a page's usual budget, a position is judged if the hands hold no more cards than this between them.
_MOST_CARDS = 32
# A layout may take this share of the budget. Most take far less.
_SHARE = 10


class Foresight(NamedTuple):
    """``verdict`` is ``unlucky``, ``mistake``, ``close`` or ``unsolved``."""

    verdict: str
    sentence: Sentence


def foresight(record: Record, position: int, card: Card, budget: int, speaker: Speaker) -> Foresight:
    player = record.deal.table.names[record.deal.log[position][0]]
    if (advice := _advice(record, position, card, budget)) is None:
        return Foresight("unsolved", speaker.say("advised.knew.unsolved", player=player))
    best = recommended(advice)
    assert type(best) is Play
    verdict = {True: "unlucky", False: "mistake", None: "close"}[advice.choices[Play(card)].sound]
    return Foresight(verdict, speaker.say(f"advised.knew.{verdict}", player=player, card=card, best=best.card))


def _advice(record: Record, position: int, card: Card, budget: int) -> Appraisal | None:
    for aside in record.asides:
        if isinstance(aside, Soundness) and aside.position == position:
            return aside.proof
    deal = record.deal.positions()[position]
    # Two more cards about double the work.
    if sum(deal.hands[seat].bit_count() for seat in deal.cardplay.playing) > _MOST_CARDS + 2 * log2(
        budget / PAGE_BUDGET
    ):
        return None
    try:
        return judge_at(record.position(position), budget // _SHARE).prove(Play(card), LOOKS[:3])
    except UnsolvedError:
        return None
