"""``pytest --deals``: each script is a test.

pytest loads this in every run, also in a project that has a ``replay.py`` of its own. So the build installs it beside
the ``replay`` package, not inside it, and it imports nothing of ours until it is asked.
"""

import sys

import pytest


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    if pluginmanager.is_blocked("replay"):  # `-p no:replay`, the plugin's name in the first release
        return
    group = parser.getgroup("deals", "verifying card deals")
    group.addoption("--deals", action="store_true", help="Verify the scripts in .deal files and in lessons (.md).")
    group.addoption("--deals-lang", metavar="LANGUAGE", default="en", help="The language of the diagnostics.")
    group.addoption("--deals-budget", metavar="NODES", type=int, help="How far the solver may search in each deal.")
    include = "Also verify the pages and other files that fit this glob, such as *.html."
    group.addoption("--deals-include", metavar="GLOB", action="append", default=[], help=include)
    parser.addini("deals_include", include, type="args", default=[])
    strict = "Fail a script that has a warning. pytest's own --strict does so too."
    group.addoption("--deals-strict", action="store_true", help=strict)
    parser.addini("deals_strict", strict, type="bool", default=False)
    parser.addini("deals", "Verify the scripts in .deal files and in lessons (.md).", type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    if config.pluginmanager.is_blocked("replay"):
        return
    config.addinivalue_line("markers", "deal: a script that is verified by --deals.")
    if config.getoption("deals") or config.getini("deals"):
        try:
            from replay.plugins.pytest_items import Deals
        except ModuleNotFoundError as error:
            if error.name != "replay.plugins":
                raise
            # In English, because the catalogues are in the package that is hidden.
            raise pytest.UsageError(f"--deals can't load trick-replay: {sys.modules['replay']} hides it") from None

        config.pluginmanager.register(Deals(config), "replay-deals")
