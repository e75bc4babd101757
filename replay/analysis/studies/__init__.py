"""Measures a rule of thumb over many deals, and finds the deals that show it."""
