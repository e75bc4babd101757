"""The one shape of advice: a hint, the coach's remark, a move in a review, or the reply to an answer."""

from typing import NamedTuple

from replay.i18n.sentence import Sentence


class Explanation(NamedTuple):
    """``words`` are at most two sentences, and one short ``figure`` may follow them. ``more`` is folded away.

    ``imagined`` is a script of one imagined layout, with the two moves as its main line and a side line.
    """

    words: Sentence
    figure: Sentence = ()
    more: Sentence = ()
    imagined: str = ""
