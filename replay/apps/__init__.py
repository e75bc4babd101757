"""The apps: Play, the drills and the editor. ``respond`` answers what their pages ask, with JSON in and JSON out.

It runs behind the local server, and in a browser's worker on Pyodide. So it keeps nothing between requests, reads none
of the user's files, and starts no thread.
"""

from replay.apps.actions import respond
from replay.apps.request import MOST_BYTES

__all__ = ["MOST_BYTES", "respond"]
