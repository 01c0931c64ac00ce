import copy
import itertools
import pickle
from collections.abc import Sequence
from xml.etree import ElementTree

import numpy as np
import pyqueens as q
import pytest


def by_brute_force(n):
    return [
        order
        for order in itertools.permutations(range(n))
        if all(len({row + way * order[row] for row in range(n)}) == n for way in (1, -1))
    ]


@pytest.mark.parametrize("n", range(9))
def test_solutions_are_those_of_brute_force(n):
    wanted = by_brute_force(n)
    assert list(q.solutions(n)) == wanted
    assert q.count(n) == len(wanted)
    assert q.solve(n) == (wanted[0] if wanted else None)


def test_squares_are_a_row_and_a_column_from_0():
    wanted = [board for board in by_brute_force(7) if board[0] == 1 and board[2] != 0]
    givens = {"place": [(0, 1)], "block": np.array([[2, 0]])}
    assert list(q.solutions(np.int8(7), **givens)) == wanted
    assert q.count(7, **givens) == len(wanted) > 0
    assert q.solve(7, **givens) == wanted[0]


def test_variants():
    assert len(list(q.solutions(9, unique=True))) == q.count(9, unique=True) == 46
    assert q.solve(100, seed=1) == q.solve(100, seed=1) != q.solve(100, seed=2)
    assert q.check(q.solve(100, random=True))
    assert q.solve(22, first=True) == next(q.solutions(22)) != q.solve(22)
    assert q.puzzle(12, seed=1) == q.puzzle(12, seed=1) != q.puzzle(12, seed=2)
    assert q.estimate(20, samples=50).low == q.estimate(20, samples=50).low


def test_a_placement_is_an_immutable_sequence():
    board, columns = q.solve(8), (0, 4, 7, 5, 2, 6, 1, 3)
    assert isinstance(board, Sequence) and 7 in board and 8 not in board
    assert board == columns == tuple(board) and board == list(columns) and board != columns[:7]
    assert board != (*columns, 0) and board != "board"
    assert {board, q.Placement(columns), columns} == {board}
    assert board[-8] == 0 and board[::-3] == columns[::-3] and board[np.int64(2)] == 7
    assert tuple(reversed(board)) == columns[::-1]
    assert sorted(q.solutions(6), reverse=True) == by_brute_force(6)[::-1]
    assert pickle.loads(pickle.dumps(board)) == copy.deepcopy(board) == board
    assert np.array(board).tolist() == list(columns)
    assert q.Placement(str(board)) == board
    with pytest.raises(IndexError):
        board[8]
    with pytest.raises(TypeError):
        board[0] = 1


def test_boards_draw_themselves_unless_they_are_huge():
    puzzle = q.puzzle(8, seed=1)
    for item, queens in [(q.solve(8), 8), (puzzle, len(puzzle.place))]:
        picture = ElementTree.fromstring(item._repr_svg_())
        assert len(picture.findall(".//{*}use")) == queens
    huge = q.solve(10**9)
    assert huge._repr_svg_() is None and len(repr(huge)) < 100 and len(str(huge)) < 100
    assert len(huge) == 10**9 and next(iter(huge)) == huge[0]


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: q.count(-1), ValueError, "0 or more"),
        (lambda: q.count(10**50), ValueError, "too large"),
        (lambda: q.count(33), ValueError, "limited to 32"),
        (lambda: q.count(8.0), TypeError, "not float"),
        (lambda: q.count(True), TypeError, "not bool"),
        (lambda: q.count("8"), TypeError, "not str"),
        (lambda: q.count(8, place=[(0, 8)]), ValueError, "off the 8 × 8"),
        (lambda: q.count(8, block=[(0, -1)]), ValueError, "'block'"),
        (lambda: q.count(8, place=(0, 0)), TypeError, "tuple"),
        (lambda: q.count(8, place=[(0, 0, 0)]), ValueError, "a row and a column"),
        (lambda: q.count(8, place=[(0, 0)], unique=True), ValueError, "empty board"),
        (lambda: q.count(8, threads=0), ValueError, "threads"),
        (lambda: q.count(8, timeout=float("nan")), ValueError, "seconds"),
        (lambda: q.solutions(65), ValueError, "limited to 64"),
        (lambda: q.solve(8, first=True, seed=1), ValueError, "cannot be used with"),
        (lambda: q.estimate(20, samples=1), ValueError, "2 or more"),
        (lambda: q.puzzle(3), ValueError, "no solution"),
        (lambda: q.Placement([0, 2]), ValueError, "off the 2 × 2"),
        (lambda: q.Placement(["QQ", ".."]), ValueError, "several queens"),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()
