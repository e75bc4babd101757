"""The reasons for advice. The expected ones are worked out by hand from the cards below."""

import re
from random import Random

import pytest

import replay
from replay.analysis.judge import PROMPT, Effort, Position
from replay.analysis.players import generate
from replay.commentary import DOMAINS
from replay.commentary.coaching import advised_move, explain_move
from replay.core.cards import CARD_BY_NAME, Strain
from replay.core.moves import PASS, Bid, Play
from replay.core.versions import game_ids, resolve
from replay.i18n import LANGUAGES, speaker_for
from tests.support.scripts import verified

LITTLE = Effort(24, 100_000, 300)
ENDING = "game: bela\ncontract: S hearts\nlead: {}\nS: {}\nE: {}\nN: {}\nW: {}\ntrick 1: {}\n"
# North has won the trick, no trump is out, and South can't follow suit.
DISCARD = ENDING.format("E", "AD 7C", "7S KD", "AS 8D", "8S 10D", "E 7S; N AS; W 8S")
DECLARER = "game: bela\ndealer: W\nseen by: S\nS: KH QH 7S 8S 9S 10S + AC 7D\nbids: S hearts\n"


def explain(script, move, language="en"):
    return replay.Deal.from_script(script).explain(move, language=language)


def test_a_winner_is_kept_when_partner_has_the_trick():
    script = "game: bid-euchre-pepper\ncontract: N 3 hearts\nlead: W\nS: AD 9C\nW: 9S KD\nN: AS 9D\nE: 10S 10D\n"
    said = explain(script + "trick 1: W 9S; N AS; E 10S", "AD")
    assert said.startswith(
        "Keep the A♦, which always wins a later trick. North has this trick already, so the 9♣ will do."
    )
    # The K♦ wins in its place unless North has it, which is one time in three.
    assert said.endswith("On average the A♦ costs about 0.7 tricks.")


def test_the_last_trick_is_named_when_that_is_the_lesson():
    said = explain(ENDING.format("S", "JH 7S", "8S 7C", "8C 9C", "9S 7D", ""), "7S")
    assert "the last trick and its 10 extra points usually go to your side" in said


def test_a_forgotten_declaration_is_noticed():
    assert (
        explain(DECLARER, "AC")
        == "You could have declared 7♠ 8♠ 9♠ 10♠ for 50 points, but only before your first card."
    )
    assert "said bela with the K♥, for 20 points" in explain(DECLARER, "KH")


def test_a_discard_that_breaks_a_run_is_noticed():
    script = (
        "game: bela-three\ndealer: P3\nseen by: P1\nP1: JH 9H AH 7S 8S 9S + 10S AC KC QD\nkitty: 7D 8C\nbids: P1 hearts"
    )
    (record,) = verified(f"{script}\nP1 discards 7S 8S\nstop").records
    ruling = explain_move(record.position(1), record.deal.log[1][1], Effort(60, 1, 9000), speaker_for("en", *DOMAINS))
    assert ruling.sound is False
    assert "breaks up a declaration, and loses 50 points" in speaker_for("en").plain(ruling.explanation.words)


def test_a_call_is_explained_from_the_hand_and_the_seat():
    script = "game: back-alley\ndealer: E\nturned: 2H\nseen by: S\nS: BJ"
    assert re.fullmatch(
        r"In hearts this hand has BJ, and no side ace\. That is too good for a pass in first seat: board does better\. "
        r"After a call of board, the side makes its whole bid 100% of the time\.",
        explain(script, "pass"),
    )


@pytest.mark.parametrize(("total", "when"), [(0, "in first seat"), (930, "with the match at stake")])
def test_a_call_that_may_end_the_match_is_explained_by_the_score(total, when):
    script = f"game: bela\nbefore: NS {total}, EW {total}\ndealer: W\nseen by: S\nS: JH 9H AH 7S 8D AC + 7C 7D\n"
    (record,) = verified(f"{script}bids: S hearts\nstop").records
    ruling = explain_move(record.position(0), record.deal.log[0][1], LITTLE, speaker_for("en", *DOMAINS))
    assert speaker_for("en").plain(ruling.explanation.words).endswith(f"That is enough for hearts {when}.")


def test_an_illegal_move_has_no_reason():
    with pytest.raises(ValueError, match="J♥"):
        explain(DISCARD, "JH")


@pytest.mark.parametrize("game", game_ids())
def test_in_every_game_advice_is_short_agrees_with_itself_and_can_be_shown(game):
    rng, rules = Random(game), resolve(game)
    whole = generate(rules, 1, size=min(size for size in rules.schedule if size >= 4))
    positions = [deal for deal in whole.positions()[:-1] if len(list(deal.moves())) > 1]
    cards = [deal for deal in positions if deal.play]
    calls = [deal for deal in positions if not deal.play]
    for deal in rng.choice(calls), rng.choice(cards[:2]), rng.choice(cards[len(cards) // 2 :]):
        position, speaker = Position.of(deal), speaker_for(rng.choice(LANGUAGES), *DOMAINS).for_game(rules)
        advised = advised_move(position, LITTLE)
        assert explain_move(position, advised, LITTLE, speaker).sound is not False
        for move in advised, *rng.sample(list(deal.moves()), 2):
            words, _, _, script = explain_move(position, move, LITTLE, speaker).explanation
            said = speaker.plain(words)
            assert 1 <= len(re.findall(r"\.( |$)", said)) <= 2, said
            assert len(said.split()) <= 45
            if script:
                (record,) = verified(script).records
                (line,) = record.lines
                assert move.card in (record.deal.log[line.fork][1].card, line.deal.log[line.fork][1].card)


def test_a_reason_in_the_first_trick_is_shown_in_a_whole_deal():
    script = "game: bela\ndealer: N\nseen by: S\nS: AH QH 10C QC 10D 9D + 10S 9S\nbids: W hearts\ntrick 1: W JH\nstop"
    position = Position.of(verified(script).records[0].deal)
    shown = explain_move(position, Play(CARD_BY_NAME["AH"]), PROMPT, speaker_for("en", *DOMAINS)).explanation.imagined
    (record,) = verified(shown).records
    assert [hand.bit_count() for hand in record.deal.setup.hands] == [8] * 4
    assert record.lines[0].deal.log[2][1] == Play(CARD_BY_NAME["QH"])


def test_a_raise_is_explained_by_partners_bid():
    hand = "S: JH JH JD AH AH KH AS AS AC 9C 9D 10S"
    script = f"game: bid-euchre\ndealer: S\nseen by: S\n{hand}\nbids: W pass; N 6 hearts; E 7 spades\nstop"
    position, speaker = Position.of(verified(script).records[0].deal), speaker_for("en", *DOMAINS)
    words = explain_move(position, PASS, LITTLE, speaker).explanation.words
    assert "too good for a pass after partner's bid in it" in speaker.plain(words)


def test_four_jacks_are_not_too_little_for_a_call():
    """Their 200 make any call safe, and bring down any call of the opponents'."""
    script = "game: bela\ndealer: N\nseen by: S\nS: JS JH JD JC 7C 8D + 8H 7S\nbids: W pass\nstop"
    position, speaker = Position.of(verified(script).records[0].deal), speaker_for("en", *DOMAINS)
    words = explain_move(position, Bid("bid", strain=Strain.HEARTS), LITTLE, speaker).explanation.words
    assert "A call of hearts is safe, but the hand earns still more after a pass" in speaker.plain(words)
