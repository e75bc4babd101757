"""Deals of Bela as Croatian guides print them, amid prose: trumps and caller, hands, tricks, and a reckoning."""

from replay.formats.pages.published.deal_finder import is_published, read_published

__all__ = ["is_published", "read_published"]
