"""Records without cards: Bela's score pad, named sides, and what a score sheet may leave out."""

from random import Random

import pytest

import replay
from replay.commentary import DOMAINS, narrate
from replay.core.versions import resolve
from replay.i18n import LANGUAGES, speaker_for
from replay.notation.layout import write_script
from replay.notation.statements import GameId
from replay.verify.transcript import transcribe
from tests.support.commentary import said, steps_of, text
from tests.support.random_play import random_deal
from tests.support.scripts import score_of, verdict_of, verified


def pad(game, *lines):
    return "\n".join([f"game: {game}", *lines])


def fault_in(script):
    """The one problem's key, and the text that it points at."""
    ((fault, place),) = verdict_of(script).problems
    return fault.key, place.source[place.column - 1 :][: place.width]


@pytest.mark.parametrize(
    ("game", "record", "score"),
    [
        ("bela", "contract: NS; points: NS 82, EW 80", (82, 80)),
        ("bela", "contract: NS; points: NS 81", (0, 162)),
        ("bela", "contract: S hearts; declared: EW 20; points: EW 71", (0, 182)),
        ("bela", "contract: EW; points: NS 62; declared: NS 20, EW 150", (82, 250)),
        ("bela", "contract: NS; points: NS 162; declared: NS 70", (322, 0)),
        ("bela", "contract: NS; points: NS 162; taken: NS 7", (162, 0)),
        ("bela", "contract: NS; taken: EW 1; points: EW 0; declared: EW 20", (162, 20)),
        ("bela", "contract: NS; points: NS 0", (0, 252)),
        ("bela", "contract: NS; declared: EW 1001; winner: EW", (0, 1001)),
        ("bela", "bids: S pass; E clubs; points: EW 100", (62, 100)),
        ("bela-three", "contract: P2; points: P1 40, P2 82", (40, 82, 40)),
        ("bela-three", "contract: P2; points: P1 41, P2 81", (41, 0, 40)),
        ("bela-three", "contract: P3; points: P1 162", (252, 0, 0)),
        ("bela-three", "contract: P3; taken: P1 10; points: P1 141, P3 21", (231, 0, 0)),
        ("bela-three", "contract: P1; points: P1 120, P2 20; declared: P2 20, P3 50", (120, 40, 72)),
        ("bela-two", "contract: P1; points: P1 51, P2 50", (51, 50)),
        ("bela-two", "contract: P1; points: P1 50, P2 50", (0, 100)),
        ("bid-euchre", "contract: EW 7; taken: NS 4", (4, 8)),
        ("bid-euchre", "contract: E 7; taken: E 6", (6, -7)),
        ("bid-euchre-racehorse", "contract: N 4; taken: EW 1", (5, 1)),
        ("bid-euchre-barrie", "contract: NS moon; taken: S 8", (24, 0)),
        ("back-alley", "cards: 5; bids: N 2; E 1; S 1; W 1; taken: NS 3", (15, 10)),
    ],
)
def test_scores(game, record, score):
    assert tuple(score_of(pad(game, record)).values()) == score
    for language in LANGUAGES:
        speaker = speaker_for(language, *DOMAINS)
        (steps,) = narrate(verdict_of(pad(game, record)), speaker)
        assert "None" not in " ".join(text(step.headline, *step.explanation, speaker=speaker) for step in steps)


@pytest.mark.parametrize(
    ("game", "record", "key", "at"),
    [
        ("bela", "contract: NS; points: NS 90, EW 82", "wrong-claim.points-sum", "NS 90, EW 82"),
        ("bela", "contract: NS; points: NS 170", "wrong-claim.points-sum", "NS 170"),
        ("bela", "contract: NS; points: EW 1", "wrong-claim.no-such-points", "EW 1"),
        ("bela", "contract: NS; points: NS 100; taken: NS 1", "wrong-claim.points-in-tricks", "100"),
        ("bela", "contract: NS; points: NS 100; declared: NS 30", "wrong-claim.no-such-declarations", "30"),
        ("bela", "contract: NS; points: NS 100; declared: NS 5000", "wrong-claim.no-such-declarations", "5000"),
        ("bela", "contract: NS; points: NS 100; declared: NS 50, EW 50", "wrong-claim.both-declared", "NS 50, EW 50"),
        ("bela", "contract: NS; points: NS 162; declared: EW 20", "wrong-claim.declared-trickless", "20"),
        (
            "bela",
            "rule bela: no; contract: NS; points: NS 100; declared: NS 50, EW 20",
            "wrong-claim.both-declared-no-bela",
            "NS 50, EW 20",
        ),
        ("bela", "contract: NS; points: NS 100; tricks: NS 5", "incomplete.taken", "tricks: NS 5"),
        ("bela", "contract: NS; points: NS 100, S 100", "repeated.figure", "S"),
        ("bela", "contract: NS; taken: NS 5", "incomplete.points", "NS 5"),
        ("bela", "contract: S; dealer: W; stop", "incomplete.suit", "S"),
        ("bela", "contract: NS hearts; dealer: W; stop", "unknown-seat.team", "NS"),
        ("bela-three", "contract: P1; points: P1 100", "incomplete.points", "P1 100"),
        ("bela-three", "dealer: P1; contract: P1; points: P1 162", "out-of-turn.first-calls", "P1"),
        ("bela-two", "contract: P1; points: P1 100", "incomplete.points", "P1 100"),
        ("bela-two", "contract: P1; points: P1 100, P2 62", "wrong-claim.points-range", "P1 100, P2 62"),
        ("bid-euchre", "contract: N 7; stop", "bid-not-allowed.needs-strain", "7"),
        ("bid-euchre", "contract: N 7; taken: NS 13", "hand-size.taken", "NS 13"),
        ("bid-euchre-cutthroat", "contract: P1 4; taken: P1 4", "hand-size.taken", "P1 4"),
        ("bela", "sides: Reds, Blues, Greens", "player-count.sides", "Reds, Blues, Greens"),
        ("bela", "sides: Reds, reds", "bad-name.side-twice", "reds"),
        ("bela", "sides: North, Blues", "bad-name.player", "North"),
        ("bela-two", "players: Ana, Ivo; sides: Ivo, Reds", "bad-name.player", "Ivo"),
    ],
)
def test_refusals(game, record, key, at):
    assert fault_in(pad(game, record)) == (key, at)


@pytest.mark.parametrize("game", ["bela", "bela-three", "bela-two"])
def test_the_pad_of_any_played_deal_gives_its_score(game):
    rng = Random(game)
    for _ in range(60):
        deal = random_deal(resolve(game), rng)
        names, outcome = deal.columns.names, deal.outcome
        given = {"taken": deal.tricks_by(deal.columns), **outcome.tallies}
        lines = [f"{name}: {', '.join(map('{} {}'.format, names, figures))}" for name, figures in given.items()]
        script = pad(game, f"contract: {names[deal.columns.side_of[deal.bidder]]}", *lines)
        noted = verified(script).records[0].deal
        assert (noted.outcome.score, noted.outcome.needs) == (outcome.score, outcome.needs)
        assert verified(write_script([GameId(game), *transcribe(noted)])).records[0].deal.outcome == noted.outcome


def test_a_pad_needs_no_dealer_and_reports_no_tricks():
    script = pad("bela-three", *(f"deal {n}:; contract: P2; points: P1 30, P2 100" for n in (1, 2)), "total: P2 200")
    (result,) = replay.check(script).results
    assert [(deal.checked, deal.tricks) for deal in result.deals] == [("score-only", None)] * 2


@pytest.mark.parametrize(
    "headers",
    [
        "sides: Reds, Blues",
        "before: Blues 0\nsides: Reds and Blues",
        "sides: Reds, Blues\nplayers: Ana, Ivo, Eva, Tin",
        "players: Ana, Ivo, Eva, Tin\nekipe: Reds i Blues",
    ],
)
def test_named_sides_stand_wherever_a_side_may(headers):
    script = pad("bid-euchre", "rule target: 8", headers, "contract: blues 7", "taken: Reds 4", "winner: Blues")
    assert score_of(script) == {"Reds": 4, "Blues": 8}


def test_named_sides_still_answer_to_the_compass():
    assert score_of(pad("bela", "sides: We, They", "contract: E", "points: NS 62")) == {"We": 62, "They": 100}


def test_the_commentary_invents_no_bidder():
    for game, record in {"bela": "contract: EW; points: NS 62", "bid-euchre": "contract: EW 7; taken: NS 4"}.items():
        (step,) = steps_of(pad(game, "sides: Reds, Blues", record), "contract")
        assert said(step).startswith("Blues")
        assert step.seat is None
