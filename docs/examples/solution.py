"""A class as LeetCode asks for it."""

from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["." * column + "Q" + "." * (n - 1 - column) for column in queens]
            for queens in permutations(range(n))
            if all(len({c + way * r for r, c in enumerate(queens)}) == n for way in (1, -1))
        ]
