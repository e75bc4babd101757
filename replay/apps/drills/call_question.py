"""A question on the call that has a wrong answer. Each call is judged by the score if everyone else then passes.

The deals are played out and not solved, since five contracts of twelve cards each would keep the reader waiting.
"""

from collections.abc import Sequence
from statistics import fmean

from replay.analysis.judge.calls import Prospect, contracts_open_to, started
from replay.analysis.judge.estimates import average
from replay.analysis.judge.playouts import lead_of, play_out
from replay.analysis.judge.sample import seed_of
from replay.analysis.layouts import Layout, Layouts
from replay.analysis.players import player_for
from replay.apps.play.effort import rivals_of
from replay.apps.play.turn import move_in_words
from replay.commentary.explanation import Explanation
from replay.commentary.question_replies import AnswerReply
from replay.commentary.table_speaker import in_a_row
from replay.core.deal import Deal
from replay.core.moves import PASS
from replay.core.view import View, view_of
from replay.i18n import Sentence, Speaker
from replay.walkthrough.phrasebook import Phrasebook
from replay.walkthrough.question_data import QuestionData, question_data

_CARDS_PLAYED_OUT = 30_000
_MOST_LAYOUTS = 200


def call_question(deal: Deal, book: Phrasebook) -> QuestionData | None:
    """A pass is among the choices only where the family knows what one is worth."""
    view, speaker = view_of(deal, deal.turn), book.speaker
    if not (prospects := {prospect.bid: prospect for prospect in contracts_open_to(view)}):
        return None
    bids = rivals_of(PASS, list(prospects))
    count = min(_MOST_LAYOUTS, _CARDS_PLAYED_OUT // (len(bids) * deal.setup.size * len(deal.table.seats)))
    layouts = Layouts(view).draw(seed_of(view), range(count))
    ends = {bid: [_played_out(view, prospects[bid], layout) for layout in layouts] for bid in bids}
    leads = {bid: [lead_of(end, deal.columns.side_of[view.seat]) for end in ends[bid]] for bid in bids}
    if (passed := player_for(deal.rules).worth_of_a_pass) is not None and not deal.refusal(deal.turn, PASS):
        leads[PASS] = [passed] * count
    best = max(leads.values(), key=fmean)
    verdicts = {bid: _is_right(own, best, deal.rules.tolerance) for bid, own in leads.items()}
    if False not in verdicts.values():
        return None
    choices, method = [], speaker.say("drills.call.method", n=count)
    for bid, right in verdicts.items():
        said = speaker.say("drills.call.pass") if bid == PASS else _figures(ends[bid], leads[bid], view, speaker)
        remark = () if right else speaker.say("drills.call.close" if right is None else "drills.call.worse")
        reply = Explanation(in_a_row(said, remark), more=method)
        choices.append(AnswerReply(move_in_words(bid, speaker), right, reply))
    return question_data(book, speaker.say("drills.call.hint"), choices=choices)


def _played_out(view: View, prospect: Prospect, layout: Layout) -> Deal:
    play_out(deal := started(view.imagine(layout), prospect.calls))
    return deal


def _is_right(leads: Sequence[float], best: Sequence[float], tolerance: float) -> bool | None:
    """None if the sample leaves it in doubt. Comparing on the same layouts takes out the luck of the draw."""
    gap = average(((top - own, 1) for top, own in zip(best, leads, strict=True)), exact=False, span=tolerance)
    return True if gap.value <= tolerance else False if gap.value - gap.margin_of_error > tolerance else None


def _figures(ends: Sequence[Deal], leads: Sequence[float], view: View, speaker: Speaker) -> Sentence:
    lead, column = fmean(leads), view.deal.columns.side_of[view.seat]
    taken = fmean(end.counts_by(end.columns)[column] for end in ends)
    unit, gap = view.deal.rules.unit, speaker.show(abs(lead), "decimal", "0" if abs(lead) >= 10 else "1")
    mean = speaker.say(f"advised.mean.{unit}", mean=speaker.show(taken, "decimal", "1" if unit == "tricks" else "0"))
    return in_a_row(mean, speaker.say(f"drills.call.{'ahead' if lead >= 0 else 'behind'}", gap=gap))
