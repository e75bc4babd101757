"""Reads the phrases of a study: a kind of card, a condition, a call, and a term of a count."""

from replay.core.cards import RANK_NAMES
from replay.core.holdings import ANY_NUMBER
from replay.core.moves import Bid
from replay.core.problems import fault, nearest
from replay.notation.bid_reader import read_bid, read_strain
from replay.notation.card_reader import read_card, read_suit
from replay.notation.scanner import MisreadError, Scanner
from replay.notation.study import CallKind, CardKind, Condition, CountTerm, Trait
from replay.notation.vocabulary import glossary

_CARD_WORDS = (
    *("trump", "side", "card", "A", "10", "9-Q", "joker", "small", "master", "beatable", "winning", "ruffable"),
    *("highest", "lowest", "that suit", "another suit", "not"),
)
_CONDITIONS = (
    *("caller", "caller's partner", "defender", "dealer", "leading", "first lead", "first", "second", "third", "last"),
    *("trick 1", "has", "lacks", "longest suit", "partner", "an opponent", "opponents", "trump led", "trumps out"),
)
_OF_OTHERS = ("winning", "has", "lacks", "bid", "passed")
_CALLS = ("that suit", "count", "count + 1", "pass", "3")
# Each of these words says that a card is not what another word says.
_OPPOSITES = {"side": "trump", "beatable": "master", "losing": "winning", "another suit": "that suit"}


def wrong_word(scanner: Scanner, words: tuple[str, ...], *tables: str) -> MisreadError:
    """The error for the next word, with the ``words`` that fit there. ``tables`` are searched for a hint."""
    if scanner.at_end():
        return MisreadError(fault("syntax.study-cut-short", words=words), scanner.span(scanner.at, scanner.at))
    known = [*words, *(written for table in tables for written in glossary(table))]
    hint = nearest(scanner.peek(), [word for word in known if word != scanner.peek()])
    wrong = fault("syntax.study-word", word=scanner.written(scanner.at, scanner.at + 1), words=words, hint=hint)
    return MisreadError(wrong, scanner.span(scanner.at, scanner.at + 1))


def read_kind(scanner: Scanner) -> CardKind:
    """The words may come in any order, and the last is the end of the statement."""
    kind = _kind(scanner)
    if kind is None or not scanner.at_end():
        raise wrong_word(scanner, _CARD_WORDS, "study-cards", "ranks")
    return kind


def _kind(scanner: Scanner) -> CardKind | None:
    start, traits, pick = scanner.at, [], ""
    while True:
        if _is_article(scanner):
            scanner.at += 1
        elif scanner.take("study-fillers") or (not pick and (pick := scanner.take("study-picks") or "")):
            continue
        elif trait := _trait(scanner):
            traits.append(trait)
        else:
            return CardKind(tuple(traits), pick) if scanner.at > start else None


def _is_article(scanner: Scanner) -> bool:
    """In ``a trump`` the first word is no ace, and in ``side a`` the last is."""
    if scanner.written(scanner.at, scanner.at + 1) != "a":
        return False
    return scanner.sees(lambda it: it.skip("a") and _kind(it) is not None)


def _trait(scanner: Scanner) -> Trait | None:
    start, is_wanted = scanner.at, not scanner.take("openers", "not")
    if word := scanner.take("study-cards") or (scanner.take("trumps") and "trump"):
        return Trait(_OPPOSITES.get(word, word), (), is_wanted != (word in _OPPOSITES))
    if not scanner.sees(_ranks) and (card := read_card(scanner)) is not None:
        return Trait("card", (card,), is_wanted)
    if ranks := _ranks(scanner):
        return Trait("ranks", ranks, is_wanted)
    if (suit := read_suit(scanner)) is not None:
        return Trait("suit", (suit,), is_wanted)
    scanner.at = start
    return None


def _ranks(scanner: Scanner) -> tuple[int, ...]:
    """``A``, ``A or K``, or ``10-A`` for a stretch of the ranks as they are printed."""
    if not (name := scanner.take("ranks") or scanner.take("study-ranks")):
        return ()
    first, is_stretch = RANK_NAMES.index(name), scanner.skip("-")
    if not (is_stretch or scanner.take("study-particles", "or")):
        return (first,)
    if not (more := _ranks(scanner)):
        raise scanner.unexpected("rank", "ranks")
    low, high = sorted((first, more[0]))
    return (*(range(low, high + 1) if is_stretch else (low, high)), *more[1:])


def _amount(scanner: Scanner) -> tuple[int, int] | None:
    """``3``, ``3+``, ``0-2`` or ``no``."""
    start = scanner.at
    if (least := 0 if scanner.take("answers", "no") else scanner.number(in_words=True)) is None:
        return None
    most = ANY_NUMBER if scanner.skip("+") else scanner.number() if scanner.skip("-") else least
    if most is None:
        scanner.at = start
        return None
    if most < least:
        raise MisreadError(fault("syntax.backward-range", word=scanner.written(start)), scanner.span(start))
    return least, most


def _amount_of_cards(scanner: Scanner) -> tuple[int, int] | None:
    """A number with no card after it is a rank, as in ``has 10``."""
    start = scanner.at
    if (amount := _amount(scanner)) and scanner.sees(_kind) is not None:
        return amount
    scanner.at = start
    return None


def read_condition(scanner: Scanner) -> Condition:
    is_wanted = not scanner.take("openers", "not")
    condition = _condition(scanner)
    return condition if is_wanted else condition._replace(is_wanted=not condition.is_wanted)


def _condition(scanner: Scanner) -> Condition:
    if word := scanner.take("study-conditions"):
        return Condition(word)
    if scanner.take("headings", "trick"):
        least, most = _amount(scanner) or (scanner.require_number(),) * 2
        return Condition("trick", least=least, most=most)
    who = scanner.take("study-players") or ""
    if verb := scanner.take("holding") or scanner.take("study-holding"):
        start, amount = scanner.at, _amount_of_cards(scanner)
        if amount and verb == "lacks":
            raise MisreadError(fault("syntax.lacks-number"), scanner.span(start))
        least, most = amount or (1, ANY_NUMBER)
        return Condition("has", who, read_kind(scanner), *((0, 0) if verb == "lacks" else (least, most)))
    if who:
        return _of_another_player(scanner, who)
    start, amount = scanner.at, _amount_of_cards(scanner)
    if (kind := _kind(scanner)) is None:
        scanner.at = start
        raise wrong_word(scanner, _CONDITIONS, "study-conditions", "study-players", "study-cards")
    if not (word := scanner.take("study-particles", "out", "led")):
        raise wrong_word(scanner, ("out", "led"))
    return Condition(word, "", kind, *(amount or (1, ANY_NUMBER)))


def _of_another_player(scanner: Scanner, who: str) -> Condition:
    if not (verb := scanner.take("study-verbs")):
        raise wrong_word(scanner, _OF_OTHERS, "study-verbs")
    if verb != "bid":
        return Condition(verb, who)
    amount, kind = _amount(scanner), CardKind()
    if scanner.take("study-cards", "that suit"):
        kind = CardKind((Trait("that suit"),))
    return Condition(verb, who, kind, *(amount or (1, ANY_NUMBER)))


def read_call(scanner: Scanner) -> CallKind:
    if scanner.take("study-headings", "count"):
        sign = -1 if scanner.skip("-") else 1 if scanner.skip("+") else 0
        call = CallKind(Bid("bid", sign and sign * scanner.require_number(), read_strain(scanner)), is_counted=True)
    elif (bid := read_bid(scanner)) or scanner.sees(_that_suit):
        call = CallKind(bid or Bid("bid"))
    else:
        raise wrong_word(scanner, _CALLS, "bids")
    _that_suit(scanner)
    return call


def _that_suit(scanner: Scanner) -> str | None:
    scanner.take("particles", "in", "of")
    return scanner.take("study-cards", "that suit")


def read_count_term(scanner: Scanner) -> CountTerm:
    every = max(scanner.require_number(in_words=True), 1) if scanner.take("study-particles", "every") else 1
    return CountTerm(read_kind(scanner), every)
