"""Replies to a reader's taps and answers."""

import pytest

from replay import commentary as words
from replay.analysis.players import showable, showing
from replay.commentary.legality import TAPPED
from replay.core.cards import CARD_BY_NAME, sign_of
from replay.core.family import new_deal
from replay.core.versions import resolve
from replay.i18n import LANGUAGES, speaker_for
from replay.verify.verdict import Mistake
from tests.support.commentary import ENGLISH, text
from tests.support.guide import guide_deal
from tests.support.scripts import verified


def tap(deal, card):
    (reply,) = [reply for reply in words.explain_hand(deal, ENGLISH) if CARD_BY_NAME[card] in reply.cards]
    shown = ENGLISH.show(CARD_BY_NAME[card], "card")[0]
    return not reply.code, text(tuple(shown if piece == TAPPED else piece for piece in reply.words))


def test_a_tapped_card_gets_its_rule_and_the_alternatives():
    deal = guide_deal(15)
    assert tap(deal, "QS") == (
        False,
        "West can't play the Q♠: it is lower than the K♠, and a player who can beat the winning card must do so "
        "(iber). It has to be the A♠ or 10♠.",
    )
    assert "must follow suit" in tap(deal, "AD")[1]
    assert tap(deal, "AS") == (True, "The A♠ is allowed: it follows suit and beats the K♠.")


def test_cards_share_a_reply_only_if_it_is_true_of_each():
    script = "game: bid-euchre\ncontract: N 7 hearts\nlead: N\nN: AD 9C 9C 9S 9S\nE: AD KD 9D JD QH\n"
    script += "S: 9H QC QC QS QS\nW: KD KC KC KS KS\ntrick 1: AD\nstop"
    replies = words.explain_hand(verified(script).records[0].deal, ENGLISH)
    # The jack looks as if it followed suit.
    assert {" ".join(map(sign_of, reply.cards)) for reply in replies} == {"9♦ K♦ A♦", "J♦", "Q♥"}


def test_the_left_bower_does_not_follow_its_printed_suit():
    script = (
        "game: bid-euchre\ncontract: N 7 hearts\nlead: N\nN: AD 9C\nE: JD 9D\nS: 9H QC\nW: KD KC\ntrick 1: AD\nstop"
    )
    allowed, reply = tap(verified(script).records[0].deal, "JD")
    assert not allowed
    assert "a trump, not a diamond" in reply
    assert reply.endswith("Only the 9♦ will do.")


@pytest.mark.parametrize("game", ["bela", "bid-euchre-barrie", "back-alley", "back-alley-solo"])
def test_every_kind_of_mistake_is_explained_in_every_language(game):
    rules = resolve(game)
    for code in showable(rules):
        whole, position, seat, move, fault = showing(rules, code, 1)
        deal = new_deal(rules, whole.setup)
        for made in whole.log[:position]:
            deal.make(*made)
        mistake = Mistake(position, seat, move, fault, {})
        for speaker in (speaker_for(language, *words.DOMAINS) for language in LANGUAGES):
            reply = text(words.explain_mistake(mistake, deal, speaker), speaker=speaker)
            assert reply.startswith(speaker.plain(speaker.show(deal.table.names[seat], "seat")))
            assert reply.endswith(".")


def test_a_wrong_winner_is_told_why_not_without_naming_the_right_one():
    deal = guide_deal(4)
    replies = {name: words.explain_winner(deal, seat, ENGLISH) for name, seat in deal.table.seat_named.items()}
    assert [name for name, (right, _) in replies.items() if right] == ["S"]
    assert text(replies["E"][1]) == "The 7♦ is neither of the suit led nor a trump, so it can't win."
    assert text(replies["N"][1]) == "The 10♥ is a trump, but there is a higher trump in the trick."


@pytest.mark.parametrize(
    ("cards", "right", "wrong", "reply"),
    [
        (4, 30, 12, "The J♥ is a trump, so it is worth 20, not 2."),
        (8, 17, 3, "The 9♥ is a trump, so it is worth 14, not 0."),
        (20, 23, 41, "The J♦ isn't a trump, so it is worth 2."),
        (32, 22, 12, "That is the cards alone. The last trick is worth 10 more."),
    ],
)
def test_wrong_totals_are_real_miscounts(cards, right, wrong, reply):
    choices = words.points_choices(guide_deal(cards), ENGLISH)
    assert [points for points, is_right, _ in choices if is_right] == [right]
    assert {points: text(answer) for points, _, answer in choices}[wrong] == reply


def test_a_hint_names_no_answer():
    for kind in ("legal", "best"):
        hint = text(words.hint(kind, guide_deal(15), ENGLISH))
        assert "K♠" in hint
        assert not any(card in hint for card in ("10♠", "A♠"))


@pytest.mark.parametrize(
    ("game", "house_rules", "code", "clause"),
    [
        ("bela", (), "must-overtrump", "you must still play one"),
        ("back-alley-solo", (), "must-overtrump", "you may play anything"),
        ("back-alley", (("partner-blooper", "any"),), "highest-trump", "partner may play any trump"),
        ("back-alley-spade-deuce", (), "highest-trump", "When the 2♠ is led"),
        ("back-alley-spade-deuce", (), "trump-lead", "starting with the 2♠"),
    ],
)
def test_a_rule_is_given_as_it_stands_at_the_table(game, house_rules, code, clause):
    assert clause in text(words.rule_note(code, resolve(game, house_rules), ENGLISH).text)


def test_the_guides_score_is_labelled():
    deal = guide_deal(bela=True)
    labels = [(text(words.explain_item(item, deal, ENGLISH)), item.points) for item in deal.outcome.items]
    assert labels[2:] == [
        ("Last trick", 10),
        ("West: bela", 20),
        ("Short of 92, so all is lost", -65),
        ("The points of the call that fell", 65),
    ]
