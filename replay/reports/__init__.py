"""Verdicts as plain results, and results as reports."""
