"""The commentary on random deals of every game and house rule."""

import re
from collections import Counter
from itertools import cycle
from random import Random

import pytest

from replay import commentary as words
from replay.analysis.players import generate
from replay.core.cards import ONE_OF_EACH, spread
from replay.core.deal import Phase
from replay.core.moves import Play
from replay.core.versions import resolve
from replay.i18n import LANGUAGES, speaker_for
from replay.notation.layout import write_script
from replay.notation.statements import GameId
from replay.verify.transcript import transcribe
from tests.support.commentary import ENGLISH, noticed, said, steps_of
from tests.support.random_play import ALL_GAMES, random_deal, random_move, tables_of
from tests.support.scripts import verdict_of, verified

SPEAKERS = [speaker_for(language, *words.DOMAINS) for language in LANGUAGES]


def only_follows_suit(step):
    play = step.deal.cardplay
    led, *_, card = play.trick or play.tricks[-1].cards
    return step.kind == "card" and play.ranking.same_suit[led] >> card & 1


def assert_whole(sentence, speaker):
    """A sentence of this language alone, with nothing left unfilled."""
    own = "".join(piece for piece in sentence if isinstance(piece, str))
    assert speaker.plain(sentence).endswith((".", "?", "؟")), own
    assert not re.search(r"[{}|\[\]]|None(?! of)|\.\.", speaker.plain(sentence)), own
    assert not (isinstance(sentence[0], str) and own[0].islower()), own
    assert speaker.language != "fa" or not re.search("[A-Za-z0-9]", own), own


def replies_at(step, speaker):
    deal = step.deal
    if step.kind == "trick":
        answers = [words.explain_winner(deal, seat, speaker) for seat in deal.table.seats]
        assert [seat for seat, (right, _) in enumerate(answers) if right] == [step.seat]
        yield from (reply for _, reply in answers)
        yield words.hint("winner", deal, speaker)
    if step.kind == "trick" and "points" in deal.rules.statements:
        choices = words.points_choices(deal, speaker)
        assert len({points for points, _, _ in choices if points >= 0}) == 4
        assert [points for points, right, _ in choices if right] == [deal.tricks[-1].points]
        yield from (reply for _, _, reply in choices)
        yield words.hint("points", deal, speaker)
    if step.kind == "card" and deal.phase is Phase.PLAY:
        replies = list(words.explain_hand(deal, speaker))
        codes = [(card, reply.code) for reply in replies for card in reply.cards]
        refusals = {card: deal.refusal(deal.turn, Play(card)) for card in spread(deal.hands[deal.turn] & ONE_OF_EACH)}
        assert sorted(codes) == [(card, refusal and refusal.code) for card, refusal in refusals.items()]
        yield from (reply.words for reply in replies)
        yield from (words.hint(kind, deal, speaker) for kind in ("legal", "best"))


@pytest.mark.sweep
@pytest.mark.parametrize("game", ALL_GAMES)
def test_every_table_is_narrated_in_whole_sentences_in_every_language(game):
    rng = Random(game)
    for (headers, rules), replying in zip(tables_of(game, rng), cycle(range(4 * len(SPEAKERS)))):
        deal = random_deal(rules, rng)
        verdict = verified(write_script([*headers, *transcribe(deal)]))
        speaker = SPEAKERS[replying % len(SPEAKERS)]
        (steps,) = words.narrate(verdict, speaker)
        kinds = Counter(step.kind for step in steps)
        assert (steps[0].kind, steps[-1].kind, kinds["trick"]) == ("deal", "end", len(deal.tricks))
        assert sorted({step.position for step in steps}) == list(range(len(deal.log) + 1))
        assert [step.position for step in steps] == sorted(len(step.deal.log) for step in steps)
        notes = [note for step in steps for note in step.rules]
        assert len(notes) == len({note.code for note in notes})
        notes += [words.rule_note(code, rules, speaker) for code in rules.duties.codes]
        sentences = [note.text for note in notes]
        for step in steps:
            assert step.explanation or step.kind in ("deal", "bid", "end") or only_follows_suit(step)
            sentences += step.headline, *step.explanation, *step.noticed
            sentences += replies_at(step, speaker) if replying < len(SPEAKERS) else ()
        for sentence in sentences:
            assert_whole(sentence, speaker)
        assert all(words.explain_item(item, deal, speaker) for item in deal.outcome.items)


@pytest.mark.parametrize("game", ["bela", "bid-euchre-cutthroat", "bid-euchre-barrie"])
def test_what_is_called_certain_holds_however_the_rest_is_played(game):
    rng, rules, seen = Random(5), resolve(game), Counter()
    verdicts = {
        "made": "enough to pass|sure to pass|made the bid|sure of the",
        "failed": "can't pass|no longer|can't get",
    }
    for seed in range(60):
        deal = generate(rules, seed) if seed % 2 else random_deal(rules, rng)
        for step in steps_of(write_script([GameId(game), *transcribe(deal)]), "trick"):
            for result in (result for result, claim in verdicts.items() if re.search(claim, noticed(step))):
                seen[result] += 1
                for _ in range(10):
                    rest = step.deal.copy()
                    while rest.phase is not Phase.OVER:
                        rest.make(rest.turn, random_move(rest, rng))
                    assert rest.outcome.result == result
    assert min(seen["made"], seen["failed"]) >= 3


@pytest.mark.parametrize("game", ["bela", "bid-euchre", "bid-euchre-kokomo", "back-alley", "back-alley-solo"])
def test_a_lead_that_is_called_a_sure_winner_wins(game):
    rules, sure = resolve(game), 0
    for seed in range(10):
        deal = generate(rules, seed, size=max(rules.schedule))
        for step in steps_of(write_script([GameId(game), *transcribe(deal)]), "card"):
            if re.search("sure to win|sure winner|can't lose|nothing can beat|no trumps to fear", said(step)):
                sure += 1
                assert deal.tricks[len(step.deal.tricks)].winner == step.seat
    assert sure


def test_a_script_that_names_no_game_has_no_steps():
    assert words.narrate(verdict_of("game: chess"), ENGLISH) == []
