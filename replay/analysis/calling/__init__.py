"""The one model of how people call. Its name is ``club``.

It weighs the layouts, finishes an auction after a call, and gives the computer its usual calls. Figures in lessons rest
on it, so it is frozen: a better model gets a new name. Its sums use only arithmetic that every machine rounds alike.
"""

from replay.analysis.calling.club import Club, Turn, usual_call
from replay.analysis.calling.valuation import Valuation, valuation_for

__all__ = ["Club", "Turn", "Valuation", "usual_call", "valuation_for"]
