"""Drafts many pages at once, on several cores. Nearly all of a build's time goes on their walkthroughs."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from replay.core.workers import shared_out
from replay.lessons.plugin import Manner
from replay.site.draft import Draft
from replay.site.sources import Source

# With fewer pages than this for each, starting a process costs more than it saves.
_PAGES_PER_JOB = 8


class Order(NamedTuple):
    source: Source
    manner: Manner


def drafted(pages: Sequence[list[Order]], budget: int | None, jobs: int) -> Iterator[list[Draft]]:
    """Each page's drafts. Its languages stay in one process, where its deals are solved once for all of them."""
    jobs = min(jobs, len(pages) // _PAGES_PER_JOB)
    if jobs <= 1:
        yield from ([Draft(*order, budget) for order in orders] for orders in pages)
        return
    for orders, drafts in zip(pages, shared_out(partial(_if_sound, budget), pages, jobs), strict=True):
        yield drafts or [Draft(*order, budget) for order in orders]


def _if_sound(budget: int | None, orders: list[Order]) -> list[Draft] | None:
    """Problems can't leave the process that found them, so a page that has any is read again by the builder."""
    drafts = [Draft(*order, budget) for order in orders]
    return None if any(draft.troubles for draft in drafts) else drafts
