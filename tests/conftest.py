"""What all the tests share: scratch folders, and the way that they are divided among the cores."""

import atexit
import os
import shutil
import tempfile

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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keeps a file's tests in one worker, and all that read our own site in the same one, which builds it once."""
    for item in items:
        reads_our_site = hasattr(getattr(item, "module", None), "our_site")
        item.add_marker(pytest.mark.xdist_group("our-site" if reads_our_site else item.nodeid.partition("::")[0]))
