"""The N-Queens problem: solve it, list and count its solutions, and test your own solver.

Rows and columns count from 0, and a board is the column of each row's queen.

>>> count(8)
92
>>> solve(4)
Placement([1, 3, 0, 2])
>>> bool(check([1, 3, 0, 2]))
True
"""

from ._native import (
    Estimate,
    Placement,
    Puzzle,
    Report,
    Run,
    Solutions,
    TestReport,
    __version__,
    check,
    count,
    estimate,
    puzzle,
    solutions,
    solve,
    test,
)

__all__ = [
    "Estimate",
    "Placement",
    "Puzzle",
    "Report",
    "Run",
    "Solutions",
    "TestReport",
    "__version__",
    "check",
    "count",
    "estimate",
    "puzzle",
    "solutions",
    "solve",
    "test",
]
