"""Verdicts as plain results, and results as reports."""

from importlib import import_module

from replay.reports.report import Report

FORMATS = ("text", "json", "junit", "github")


def report_class(name: str) -> type[Report]:
    """Each format is a module, imported only when it is wanted."""
    found: type[Report] = getattr(import_module(f"{__name__}.{name}"), f"{name.title()}Report")
    return found
