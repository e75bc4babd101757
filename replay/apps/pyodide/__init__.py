"""Puts the engine into a static site, where it runs in the reader's browser on Pyodide."""

from replay.apps.pyodide.archives import archives_for
from replay.apps.pyodide.package import INSTALL, pyodide_in
from replay.apps.pyodide.publishing import engine_files, has_apps

__all__ = ["INSTALL", "archives_for", "engine_files", "has_apps", "pyodide_in"]
