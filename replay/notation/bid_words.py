"""The forms that a bid takes. Each family's ``words/en.toml`` says which of its words have which form.

``lone``: may have a number, a strain and an exchange, as ``7 alone hearts`` or ``big pepper hearts``.
``multiplied``: ``double board``. ``raised``: ``rainbow+1``. ``asking``: for cards, as ``call 2 hearts``.
``declared``: ``declares rainbow``.
"""

from replay.core import limits
from replay.core.moves import Bid, Move
from replay.notation.vocabulary import glossary, is_known, spellings_of, words_of

_DECLARES = "declares "


def words_that_are(form: str) -> tuple[str, ...]:
    return spellings_of("bid-forms", form)


def table_word(written: str) -> str | None:
    """The word of the ``Bid`` that a table's own word is read as. None if a script would take it for something else.

    A new word has the form ``lone``.
    """
    if known := glossary("bids").meaning(written):
        return known if known in (*words_that_are("lone"), *words_that_are("asking")) else None
    words = words_of(written)
    is_plain = words and all(map(str.isalpha, words)) and len(written) <= limits.NAME_CHARACTERS
    # Two letters may be a card, such as `as`.
    is_free = is_plain and len(words[0]) > 2 and not any(is_known(it, or_in_sheets=False) for it in (written, words[0]))
    return " ".join(written.lower().split()) if is_free else None


def is_new(word: str) -> bool:
    """Whether a bid's word is a table's own, which no language has a message for."""
    return word != "bid" and not spellings_of("bids", word.removeprefix(_DECLARES))


def declaration_of(word: str) -> Bid:
    return Bid(_DECLARES + word)


def is_declaration(move: Move) -> bool:
    """Whether it is said during the bidding without using up the player's turn."""
    return type(move) is Bid and move.word.startswith(_DECLARES)


def write_bid(bid: Bid) -> str:
    words: list[object]
    if bid.word in words_that_are("multiplied"):
        words = [bid.number and spellings_of("multiples", str(bid.number))[0], bid.word]
    elif bid.word in words_that_are("raised"):
        words = [bid.word if bid.number is None else f"{bid.word}+{bid.number}"]
    elif bid.word in words_that_are("asking"):
        words = [bid.word, bid.exchange, bid.strain]
    else:
        exchange = None if bid.exchange is None else f"exchange {bid.exchange}"
        words = [bid.number, None if bid.word == "bid" else bid.word, bid.strain, exchange]
    return " ".join(str(word) for word in words if word is not None)
