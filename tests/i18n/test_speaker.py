import pytest

from replay.core.cards import CARD_BY_NAME, Strain, gather
from replay.core.moves import Bid
from replay.core.versions import resolve
from replay.i18n import Token, speaker_for


def shown(language, value, style, form=""):
    speaker = speaker_for(language)
    return speaker.plain(speaker.show(value, style, form))


@pytest.mark.parametrize(
    ("points", "words"),
    [(1, "1 bod"), (2, "2 boda"), (5, "5 bodova"), (11, "11 bodova"), (21, "21 bod"), (82, "82 boda")],
)
def test_croatian_has_three_plurals(points, words):
    assert shown("hr", points, "count", "points") == words


def test_a_term_is_inflected_and_a_name_is_not():
    assert shown("hr", "S", "seat", "gen") == "Juga"
    assert shown("hr", "Ana", "seat", "gen") == "Ana"
    assert shown("en", "S", "seat", "gen") == "South"


def test_persian_has_its_own_digits_and_isolates_cards():
    assert shown("fa", 162, "") == "۱۶۲"
    assert shown("fa", CARD_BY_NAME["10H"], "card") == "\u206610♥\u2069"


def test_a_name_stays_a_token_whatever_is_in_it():
    assert speaker_for("en").show("{x}`<b>|gen=", "seat") == (Token("text", "{x}`<b>|gen="),)


def test_cards_are_listed_as_in_prose():
    cards = gather(CARD_BY_NAME[name] for name in ("AS", "10S", "QS"))
    assert shown("en", cards, "cards") == "10♠, Q♠ and A♠"
    assert shown("en", cards, "any-card") == "10♠, Q♠ or A♠"


@pytest.mark.parametrize(
    ("bid", "words"),
    [
        (Bid("bid", 4, Strain.SPADES), "4 spades"),
        (Bid("bid", 1, Strain.SPADES), "1 spade"),
        (Bid("bid", None, Strain.HEARTS), "hearts"),
        (Bid("alone", 7, Strain.HEARTS), "7 alone in hearts"),
        (Bid("alone", None, Strain.CLUBS, 1), "alone in clubs, exchanging 1 card"),
        (Bid("board", 2), "double board"),
        (Bid("rainbow", 1), "rainbow plus 1"),
    ],
)
def test_bids_in_words(bid, words):
    assert shown("en", bid, "bid") == words


def test_croatian_names_the_suits_by_the_pack_of_the_game():
    names = [speaker_for("hr").for_game(resolve(game)).text("strain.diamonds") for game in ("bela", "back-alley")]
    assert names == ["tikva", "karo"]


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, fa, hr"):
        speaker_for("de")
