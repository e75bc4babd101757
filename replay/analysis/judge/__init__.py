"""Judges a card or a call by what its player could see.

Each layout of the unseen cards is solved with open hands, and the results are averaged.
"""
