"""The Jinja environment of the walkthrough's templates."""

import json
import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from replay.core.cards import TRUMP_SUIT
from replay.walkthrough import charts
from replay.walkthrough.bytecode import bytecode_cache, compiled_or
from replay.walkthrough.frames import cards_in
from replay.walkthrough.markup import html_of, paragraph_of
from replay.walkthrough.note_markdown import note_for
from replay.walkthrough.solutions import solution_of

_INDENTATION = re.compile(r"^[ ]+", re.MULTILINE)


class _Unindented(PackageLoader):
    """Templates are indented for their readers; a page needn't carry that."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        source, path, _ = super().get_source(environment, template)
        return _INDENTATION.sub("", source), path, None


def _script_data(data: object) -> Markup:
    """JSON that no text within it can break out of a ``script`` element with."""
    text = json.dumps(data, ensure_ascii=False, check_circular=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


@cache
def templates() -> Environment:
    loader = compiled_or(_Unindented("replay.walkthrough"))
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, bytecode_cache=bytecode_cache()
    )
    environment.filters.update(
        script_data=_script_data, html=html_of, paragraph=paragraph_of, note=note_for, cards=cards_in
    )
    environment.filters["solution"] = solution_of
    environment.globals.update(charts=charts, trump_suits=TRUMP_SUIT)
    return environment
