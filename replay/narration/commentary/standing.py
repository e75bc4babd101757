"""How the match stands after a deal, and why a side at the target has not yet won."""

from collections.abc import Iterator

from replay.narration.commentary.narrator import Narrator
from replay.narration.sentence import Sentence
from replay.verify.verdict import Record


def standing(voice: Narrator, record: Record) -> Iterator[Sentence]:
    rules, table, totals = voice.rules, voice.table, voice.by_side(record.totals)
    if len(record.winners) > 1:
        yield voice.say("standing.shared", sides=[table.side_names[side] for side in record.winners], totals=totals)
    elif record.winners:
        (winner,) = record.winners
        yield voice.say("standing.won", side=table.members[winner], totals=totals)
        if record.totals[winner] < max(record.totals) and "win" in rules.settings:
            yield voice.say("standing.won-behind")
    elif rules.target is None:
        left = len(rules.schedule) - (record.deal.setup.number or len(rules.schedule))
        yield voice.say("standing.deals-left" if left else "standing.totals", totals=totals, n=left)
    else:
        yield voice.say("standing.to-target", totals=totals, target=rules.target)
        if max(record.totals) >= rules.target:
            yield _why_it_goes_on(voice, record, rules.target)


def _why_it_goes_on(voice: Narrator, record: Record, target: int) -> Sentence:
    deal, win = record.deal, voice.rules.settings.get("win", "first")
    best = max(record.totals)
    leaders = [side for side, total in enumerate(record.totals) if total == best]
    is_set = deal.outcome is not None and deal.outcome.result == "failed"
    tied_defenders = is_set and sum(deal.bidder not in voice.table.members[side] for side in leaders) > 1
    if win == "first" or (win == "on-result" and tied_defenders):
        return voice.say("standing.level")
    return voice.say(f"standing.{win}", side=voice.table.members[leaders[0]], target=target)
