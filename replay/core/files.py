"""What a file holds, by its name."""

import os
from pathlib import PurePath

SCRIPTS, LESSON, LOG, SHEET = ".deal", ".md", ".json", ".csv"
STUDY = ".study"
HTML, RST = PAGES = ".html", ".rst"
_GENERAL = (LOG, SHEET)
_OTHER_SPELLINGS = {
    **dict.fromkeys((".markdown", ".mdown", ".mkdn", ".mkd", ".mkdown", ".mdwn", ".mdx", ".qmd", ".rmd"), LESSON),
    **dict.fromkeys((".htm", ".xhtml", ".shtml"), HTML),
    ".rest": RST,
    **dict.fromkeys((".jsonl", ".ndjson"), LOG),
    # Any workbook goes to the reader of sheets, which says how to save one that it can't read.
    **dict.fromkeys((".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"), SHEET),
}


def suffix_of(file: str | PurePath) -> str:
    _, dot, suffix = os.fspath(file).rpartition(".")
    return dot + suffix.lower()


def kind_of(file: str | PurePath) -> str:
    """One of the kinds above, or some other suffix. Notepad adds ``.txt`` to a name, and Windows then hides it."""
    inner = suffix_of(os.fspath(file).lower().removesuffix(".txt"))
    inner = _OTHER_SPELLINGS.get(inner, inner)
    return inner if inner in (SCRIPTS, LESSON, STUDY, *PAGES, *_GENERAL) else suffix_of(file)


def is_sought(file: str | PurePath) -> bool:
    """Whether a search of a folder takes this file. One of a general kind must say so, as ``x.deal.json`` does."""
    kind = kind_of(file)
    return kind in (SCRIPTS, LESSON, STUDY) or (kind in _GENERAL and suffix_of(PurePath(file).stem) == SCRIPTS)
