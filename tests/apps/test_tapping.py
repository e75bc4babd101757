"""A deal that the computer played is entered again, using only what the engine offers."""

import pytest

from replay.analysis.players import generate
from replay.core.cards import CARD_BY_NAME, CARD_NAMES, spread
from replay.core.moves import Declare, Exchange, Play
from replay.core.versions import families, resolve
from replay.notation.writer import write_move
from tests.support.playing import ask
from tests.support.scripts import GUIDE, verified

ONE_HAND = "game: bela\ndealer: W\nseen by: S\nS: 9H JH AH JS 7C 8C + QC KD\nbids: S hearts\n"


def sent(pick, cards):
    names = [CARD_NAMES[card] for card in cards]
    assert set(names) <= {name for row in pick["rows"] for name in row}
    assert pick["count"] in (None, len(names)) or pick["may_skip"]
    return ask(**pick["request"], cards=names)


def dealt(deal, seat, all_hands):
    rules, setup = deal.rules, deal.setup
    piles = []
    for holder in rules.table.round_from(seat) if all_hands else [seat]:
        is_all_that_is_left = all_hands and holder == rules.table.after(seat, -1) and not rules.undealt(setup.size)
        piles += [] if is_all_that_is_left else [spread(setup.hands[holder])]
        if rules.seen_at_call and (holder == seat or rules.parts_hands):
            piles.append(spread(setup.picked_up[holder]) if setup.picked_up else [])
    reply = ask("deal-out", game=rules.game, size=setup.size, dealer=setup.dealer, seat=seat, all_hands=all_hands)
    for cards in [*piles, *([card] for card in setup.turned)]:
        reply = reply if "text" in reply else sent(reply["pick"], cards)
    return reply


def made(reply, deal, mover, move):
    choices = [each for choice in reply.get("choices", ()) for each in choice.get("choices", [choice])]
    for choice in choices:
        if choice.get("move") == write_move(move) and choice.get("mover", reply["frame"]["turn"]) == mover:
            reply = ask("tap", text=reply["text"], move=choice["move"], mover=choice.get("mover"))
            return reply if "text" in reply else sent(reply["pick"], spread(deal.setup.kitty))
    if type(move) is Declare:
        return sent(next(choice["pick"] for choice in choices if "pick" in choice), move.cards)
    return sent(reply["pick"], [move.card] if type(move) is Play else move.cards)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [game for games in families().values() for game in games])
def test_a_deal_is_entered_to_its_score(game):
    rules = resolve(game)
    deal = generate(rules, 3, size=min(rules.schedule, key=lambda size: abs(size - 3)))
    seat = deal.bidder or 0
    for all_hands in (False, True) if game in families() else (False,):
        reply = dealt(deal, seat, all_hands)
        for mover, move in deal.log:
            if all_hands or type(move) is not Exchange or move.verb == "swaps" or seat in (mover, deal.bidder):
                reply = made(reply, deal, mover, move)
        assert "pick" not in reply
        assert verified(reply["text"]).records[0].deal.outcome.score == deal.outcome.score


def test_a_card_that_no_layout_allows_is_refused_with_the_reason():
    text = f"{ONE_HAND}trick 1: S JH; E 9C; N 8H; W QH\ntrick 2: S 9H\n"
    refusal = ask("tap", text=text, move="plays", cards=["KH"])["error"]
    assert refusal["code"] == "not-in-hand.proved"


def test_going_on_with_a_text_keeps_its_notes_and_repeats_no_heading():
    text = GUIDE.split("trick 4")[0].replace("trick 2", "> Draw trumps.\ntrick 2") + "trick 4:"
    after = ask("tap", text=text, move="plays", cards=["KS"])["text"]
    assert "> Draw trumps." in after
    assert after.endswith("W KH\ntrick 4: S KS\nstop\n")


def test_a_wrong_card_of_a_hand_is_corrected_and_the_moves_are_kept():
    text = f"{ONE_HAND}trick 1: S JH; E 9C\nstop\n"
    asked = sent(ask("correct", text=text)["pick"], [CARD_BY_NAME["7C"]])
    assert sent(asked["pick"], [CARD_BY_NAME["7D"]])["text"].split() == text.replace("7C", "7D").split()
    assert sent(asked["pick"], [CARD_BY_NAME["9C"]])["error"]["code"].startswith("not-in-hand")


def test_a_card_that_has_been_played_is_not_corrected_behind_its_trick():
    asked = sent(ask("correct", text=f"{ONE_HAND}trick 1: S JH\nstop\n")["pick"], [CARD_BY_NAME["JH"]])
    assert sent(asked["pick"], [CARD_BY_NAME["7D"]])["error"]["code"] == "editor.played"


@pytest.mark.parametrize("cards", [["AS"] * 8, ["AS"], ["2S"] * 8, [1], "AS"])
def test_a_hand_that_cannot_be_is_refused(cards):
    assert ask("deal-out", game="bela", size=8, dealer=0, seat=0, cards=cards)["error"]["code"] == "engine.malformed"
