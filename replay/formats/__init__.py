"""Deals in other people's formats, in and out: web pages, game logs and score sheets. Also our own clean form."""
