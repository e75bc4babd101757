"""Verifies the scripts in a file or a text."""

from collections.abc import Iterable, Iterator

from replay.notation.parser import parse
from replay.notation.source import Text
from replay.verify import Verdict, verify


def verdicts(texts: Iterable[Text], budget: int | None = None) -> Iterator[Verdict]:
    """One for each script. Stretches with only comments are passed over, but a file of nothing else is an error."""
    blank, found = None, False
    for text in texts:
        script = parse(text)
        if script.is_blank:
            blank = blank or script
        else:
            found = True
            yield verify(script, budget)
    if blank and not found:
        yield verify(blank)
