"""A diagnostic as people read it: the code and the sentence, the place, the line, a caret, and help."""

from replay.reports.results import Diagnostic


def format_diagnostic(file: str, problem: Diagnostic) -> str:
    margin = " " * len(str(problem.line))
    lines = [
        f"{problem.severity}[{problem.code}]: {problem.message}",
        f"{margin}--> {file}:{problem.line}:{problem.column}",
        f"{margin} |",
        f"{problem.line} | {problem.source}",
        f"{margin} | {' ' * (problem.column - 1)}{'^' * (problem.end_column - problem.column)}",
        *(f"{margin} = {line}" for line in problem.help),
    ]
    return "\n".join(lines)
