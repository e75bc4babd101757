"""Rewrites scripts in the clean form, on their authors' own lines, and writes in the claims that they leave out."""

from replay.formats.clean_form.formatter import Formatted, format_texts

__all__ = ["Formatted", "format_texts"]
