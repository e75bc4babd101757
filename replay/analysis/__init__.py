"""Works out what is best: the solver, the layouts that a seat must reckon with, the judge and the computer players."""
