"""Tries each function of an installed wheel. It needs no other package."""

import pyqueens as q

assert q.count(16) == 14772512
assert q.count(8, place=[(0, 0)]) == 4
assert q.solve(8) == [0, 4, 7, 5, 2, 6, 1, 3]
assert next(q.solutions(20)) == q.solve(20)
assert q.check([1, 3, 0, 2]) and not q.check([2, 4, 1, 3])
assert q.check([[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]], all=True)
assert q.test(q.solutions, range(4, 9), all=True)
assert q.test(q.solve, range(4, 9), all=True).smallest_failing == 4
assert 31 < q.estimate(40).log10_solutions < 32
assert q.count(q.puzzle(8, seed=1)) == 1
print(f"pyqueens {q.__version__} works, from {q.__file__}")
