"""Why one card does better than another, as a teacher would say it. It rests on what the player can see alone."""

from replay.analysis.deductions import is_possible
from replay.analysis.differences import Difference, Event
from replay.commentary.table_speaker import TableSpeaker, in_a_row
from replay.core.cards import Card
from replay.core.holdings import ANY_NUMBER, Holding
from replay.core.view import View
from replay.i18n import Sentence

# The least share of the layouts for which each word may be used.
FREQUENCIES = {"always": 1.0, "usually": 0.5, "often": 0.25, "sometimes": -1.0}
_TOPICS = {"last": "last", "trick": "trick", "lead": "lead", "their-ruff": "ruff", "partner-ruffs": "ruff"}
_TOPICS |= dict.fromkeys(("stranded", "partner-home", "partner-wins"), "partner")
_TOPICS |= dict.fromkeys(("catches", "their-win"), "theirs")


def frequency_of(found: Difference) -> str:
    return next(word for word, least in FREQUENCIES.items() if found.least >= least)


def card_reason(
    speaker: TableSpeaker, view: View, better: Card, worse: Card, found: Difference, us: Sentence, *, praises: bool
) -> Sentence:
    """Two sentences at most. They are about the better card if it ``praises``, and otherwise about the worse.

    ``us`` names the player's side.
    """
    facts = {"good": better, "bad": worse}
    setting = _setting(speaker, view, better, worse)
    if (event := found.event) is None:
        said = speaker.say("why.several-gains" if praises else "why.several-losses", **facts)
        return in_a_row(said, setting or (() if praises else speaker.say("why.better", **facts)))
    often = speaker.phrase(f"why.{frequency_of(found)}")
    if event.card == worse and event.kind in ("wins", "ruffs"):
        said = speaker.say(f"why.{'keeps' if praises else 'keep'}.{event.kind}", often=often, **facts)
        return in_a_row(said, setting or (() if praises else speaker.say("why.instead", **facts)))
    kind = "wins-now" if event == Event("wins", better) else event.kind
    clause = speaker.phrase(f"why.event.{kind}", card=event.card, often=often, us=us, n=view.deal.rules.last_trick)
    if not event.is_harm:
        said = speaker.say("why.now" if event.card == better else "why.with", clause=clause, **facts)
        # A gain that comes only now and then is too slight to stand as the whole praise.
        is_slight = praises and setting and frequency_of(found) == "sometimes"
        return in_a_row(setting, said) if is_slight else in_a_row(said, speaker.say("why.less-likely", **facts))
    harm = speaker.say("why.now" if event.card == worse else "why.after", clause=clause, **facts)
    if praises:
        return in_a_row(setting or speaker.say("why.safer", **facts), harm)
    return in_a_row(harm, setting or speaker.say("why.instead" if event.card == better else "why.better", **facts))


def alike(speaker: TableSpeaker, view: View, card: Card, other: Card) -> Sentence:
    """For a card that no other is clearly worse than."""
    return in_a_row(_setting(speaker, view, card, other), speaker.say("why.alike", good=card, bad=other))


def nudge(speaker: TableSpeaker, view: View, event: Event | None) -> Sentence:
    """What to think about here, without the answer."""
    play = view.deal.cardplay
    to_come = len(play.playing) - len(play.trick) - 1
    key = "why.hint.winning" if to_come else "why.hint.last-to-play"
    state = speaker.say(key, player=play.winner, card=play.winning, n=to_come) if play.trick else ()
    if event and event.card is not None and event.kind not in _TOPICS:
        return in_a_row(state, speaker.say("why.hint.card", card=event.card))
    return in_a_row(state, speaker.say(f"why.hint.{_TOPICS.get(event.kind, 'out') if event else 'out'}"))


def _setting(speaker: TableSpeaker, view: View, better: Card, worse: Card) -> Sentence:
    """What is certain about the present trick and makes the better card natural, if anything is."""
    play, team = view.deal.cardplay, view.deal.sides.team_of(view.seat)
    ranking, to_come = play.ranking, play.order_from(play.leader)[len(play.trick) + 1 :]

    def may_beat(card: Card, *, partners: bool) -> bool:
        beaters = ranking.beaters[card]
        return any(
            is_possible(view, Holding(it, beaters, 1, ANY_NUMBER, "")) for it in to_come if (it in team) == partners
        )

    if not play.trick:
        opponents = (Holding(seat, ranking.trumps, 1, ANY_NUMBER, "") for seat in to_come if seat not in team)
        draws = (
            ranking.is_trump(better) and not ranking.is_trump(worse) and any(is_possible(view, it) for it in opponents)
        )
        return speaker.say("why.draws", good=better) if draws else ()
    if ranking.beaters[play.winning] >> better & 1:
        is_cheaper = ranking.beaters[better] >> worse & 1
        key = "" if play.winner in team or may_beat(better, partners=False) else "enough" if is_cheaper else "takes"
    elif play.winner in team:
        key = (
            ""
            if may_beat(play.winning, partners=False)
            else "feeds"
            if ranking.points[better] > ranking.points[worse]
            else "partner-has"
        )
    else:
        key = "" if play.legal() & ranking.beaters[play.winning] or may_beat(play.winning, partners=True) else "lost"
    return speaker.say(f"why.{key}", good=better, player=play.winner) if key else ()
