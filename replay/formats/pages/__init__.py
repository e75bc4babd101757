"""Finds the deals on a web page, or in other prose."""
