"""What all the tests share: scratch folders, which tests count as slow, and how they are divided among the cores."""

import atexit
import os
import shutil
import tempfile
from collections import Counter

import pytest


def _scratch_folder():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


# Measuring the site's studies takes minutes, and is left to `.ci/run`. The tests of studies take this away again.
os.environ["REPLAY_STUDIES"] = "cached"
# The tests neither read the user's own cache of solved positions nor add to it.
if "REPLAY_CACHE" not in os.environ:
    os.environ["REPLAY_CACHE"] = _scratch_folder()

# Where no bytecode may be left beside the code, each process that a test starts would compile the package again.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    os.environ["PYTHONPYCACHEPREFIX"] = _scratch_folder()


def _is_slow(item, case):
    """A test in a browser takes a second or two, and one on Pyodide many more. ``case`` counts from 0."""
    fixtures = getattr(item, "fixturenames", ())
    if "browser" in fixtures:
        return case > 0 or "static_apps" in fixtures
    return item.get_closest_marker("sweep") and case % 5 > 0


def _group_of(item):
    """A file's tests stay in one worker. So do all that read our own site, which is then built only once."""
    return "our-site" if hasattr(getattr(item, "module", None), "our_site") else item.nodeid.partition("::")[0]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        test = item.nodeid.partition("[")[0]
        if _is_slow(item, cases[test]):
            item.add_marker(pytest.mark.slow)
        cases[test] += 1
        item.add_marker(pytest.mark.xdist_group(_group_of(item)))
