"""A move's figures from one seat, and how they were found, in words."""

from replay.analysis.judge import Appraisal
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.moves import Exchange, Move, Play
from replay.i18n import Sentence


def figure_of(speaker: TableSpeaker, appraisal: Appraisal, move: Move, us: Sentence) -> Sentence:
    """The one that matters most: what a sound move brings, or what another costs."""
    found = appraisal.choices[move]
    return _mean(speaker, appraisal, move, us) if found.sound else _cost(speaker, appraisal, move)


def further_figures(speaker: TableSpeaker, appraisal: Appraisal, move: Move, us: Sentence, shown: Sentence) -> Sentence:
    """The others, but for the one that is ``shown``, and then the method."""
    deal, found = appraisal.view.deal, appraisal.choices[move]
    said = [] if found.sound else [_cost(speaker, appraisal, move)]
    if deal.play:
        is_ours = any(goal.seats[0] in deal.sides.team_of(deal.turn) for goal in deal.goals())
        said.append(_mean(speaker, appraisal, move, us))
        said += [
            speaker.say(f"why.makes.{'ours' if is_ours else 'theirs'}", makes=it.value) for it in [found.makes] if it
        ]
    said += [speaker.say("why.both-scores")] if found.margin and not found.sound else []
    return in_a_row(*(it for it in said if it != shown), explain_method(speaker, appraisal))


def explain_method(speaker: TableSpeaker, appraisal: Appraisal) -> Sentence:
    sample, deal = appraisal.sample, appraisal.view.deal
    said = [speaker.say("why.method.exact" if sample.exact else "why.method.sample", n=sample.layouts)]
    said += [speaker.say("why.method.heard")] if appraisal.has_heard else []
    said += [speaker.say("why.method.auction")] if deal.bidder is None and not deal.play else []
    said += [speaker.say("why.method.match")] if any(it.match for trial in sample.trials for it in trial.row) else []
    return in_a_row(*said, speaker.say("why.method.solved" if sample.is_solved else "why.method.played-out"))


def _rounded(speaker: TableSpeaker, figure: float, *, is_fine: bool) -> Sentence:
    return speaker.base.show(figure, "decimal", "1" if is_fine else "0")


def _mean(speaker: TableSpeaker, appraisal: Appraisal, move: Move, us: Sentence) -> Sentence:
    unit, mean = speaker.rules.unit, appraisal.choices[move].mean.value
    shown = _rounded(speaker, mean, is_fine=unit == "tricks")
    return speaker.say(f"why.mean.{unit}", move=_name(speaker, move), us=us, mean=shown)


def _cost(speaker: TableSpeaker, appraisal: Appraisal, move: Move) -> Sentence:
    found = appraisal.choices[move]
    if any(it.match for trial in appraisal.sample.trials for it in trial.row):
        return ()  # the loss is then in no unit that a player knows
    unit, loss = "margin" if found.margin else speaker.rules.unit, found.loss.value
    shown = _rounded(speaker, max(loss, 0.1), is_fine=loss < 9.5)
    return speaker.say(f"why.cost.{unit}", move=_name(speaker, move), loss=shown)


def _name(speaker: TableSpeaker, move: Move) -> Sentence:
    if type(move) is Play:
        return speaker.base.show(move, "move")
    return speaker.phrase(f"why.move.{'discard' if type(move) is Exchange else 'call'}")
