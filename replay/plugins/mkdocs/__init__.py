"""The MkDocs plugin ``trick-replay``. Only MkDocs loads this package, and so it is no dependency of ours.

A page's deals and facts are found and checked by the same reader as any lesson's. MkDocs renders the rest.
"""

from replay.plugins.mkdocs.hooks import ReplayPlugin

__all__ = ["ReplayPlugin"]
