"""Seats, rankings, tricks, deals and matches. Nothing here names a game."""
