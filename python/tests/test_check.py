import itertools
import random

import numpy as np
import pyqueens as q
import pytest

GOOD, OTHER = [1, 3, 0, 2], [2, 0, 3, 1]


def matrix(board):
    return [[int(at == column) for at in range(len(board))] for column in board]


SHAPES = {
    "columns": list,
    "placement": q.Placement,
    "array": np.array,
    "numpy integers": lambda board: tuple(np.array(board, dtype=np.uint8)),
    "generator": iter,
    "pairs": lambda board: set(enumerate(board)),
    "matrix": matrix,
    "floats": lambda board: np.array(matrix(board), dtype=float),
    "flags": lambda board: np.array(matrix(board), dtype=bool),
    "strings": lambda board: ["".join(".Q"[at] for at in row) for row in matrix(board)],
    "characters": lambda board: [[".Q"[at] for at in row] for row in matrix(board)],
}
shapes = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


def is_solution(board):
    n = len(board)
    lines = [{column + way * row for row, column in enumerate(board)} for way in (-1, 0, 1)]
    return set(board) == set(range(n)) and all(len(line) == n for line in lines)


def test_every_small_list_passes_only_if_it_is_a_solution_from_0():
    for n in range(1, 5):
        for board in itertools.product(range(-2, n + 1), repeat=n):
            assert bool(q.check(board)) == is_solution(board), board


@shapes
def test_each_shape_of_one_board(shape):
    chance = random.Random(1)
    for n in [1, 3, 4, 5, 6]:
        boards = [chance.sample(range(n), n) for _ in range(20)] + list(q.solutions(n))
        for board in map(list, boards):
            assert bool(q.check(shape(board))) == is_solution(board), board
            assert bool(q.check(shape(board), size=n)) == is_solution(board), board
            assert not q.check(shape(board), size=n + 1)


@shapes
@pytest.mark.parametrize("n", [1, 4, 5, 8])
def test_each_shape_of_a_list(shape, n):
    boards = [list(board) for board in q.solutions(n)]
    for answer, is_valid in [(boards, True), (boards[1:], False), (boards + boards[:1], False)]:
        assert bool(q.check(map(shape, answer), size=n, all=True)) == is_valid
        assert bool(q.check([shape(board) for board in answer], size=n, all=True)) == is_valid


@pytest.mark.parametrize(
    ("answer", "task", "cause"),
    [
        ([2, 4, 1, 3], {}, "count from 1"),
        ([[2, 4, 1, 3], [3, 1, 4, 2]], {"all": True}, "2 of 2"),
        ([[1]], {"all": True, "size": 1}, "count from 1"),
        ([[]], {"all": True}, "empty list"),
        ([[], []], {}, "2 of 2"),
        ([1, -1, 0, 2], {}, "empty rows: 1"),
        ([1, 3, 0, -2], {}, "column -2"),
        ([1, 3, 0, 2 + 2**64], {}, "off the 4 × 4"),
        ([4, *GOOD], {"size": 4}, "5 × 5"),
        ([GOOD, matrix(GOOD)], {"all": True}, "repeats"),
        ([".Q..", "...Q", "Q...", "..Q"], {}, "3 squares"),
        ([".Q.Q", "...Q", "Q...", "..Q."], {}, "attack"),
        ([(0, 1), (1, 3), (2, 0), (3, 2), (3, 2)], {"size": 4}, "twice"),
        ([OTHER, GOOD], {"first": 2}, "in order"),
        ([GOOD, OTHER], {"unique": True}, "reflection"),
        ([GOOD, OTHER], {"total": True}, "no total"),
        (([GOOD], 1), {"first": 1, "total": True}, "true total"),
        (91, {"size": 8}, "true total"),
        (92, {"size": 8, "all": True}, "missing"),
        (None, {"size": 4}, "has a solution"),
        ([], {"size": 4}, "has a solution"),
        (GOOD, {"place": [(0, 2)]}, "given queen"),
        (GOOD, {"board": "..Q.\n....\n....\n...."}, "given queen"),
    ],
)
def test_wrong_answers(answer, task, cause):
    report = q.check(answer, **task)
    assert not report and cause in report.fault


@pytest.mark.parametrize(
    ("answer", "task"),
    [
        ("2 4 1 3\n3 1 4 2", {"all": True}),
        (b"[1, 3, 0, 2]", {}),
        (np.array(list(q.solutions(6))), {"all": True}),
        ({tuple(GOOD), tuple(OTHER)}, {"all": True}),
        (([GOOD], 2), {"first": 1, "total": True}),
        (np.int64(92), {"size": 8, "total": True}),
        ([], {"size": 3, "all": True}),
        (None, {"size": 2}),
        ([1, None, -1, 2], {"partial": True}),
        ([0, 2, 4], {"partial": True, "size": 8}),
    ],
)
def test_right_answers(answer, task):
    assert q.check(answer, **task)


@pytest.mark.parametrize(
    "answer",
    [
        "hello",
        None,
        [],
        92,
        True,
        object(),
        [1.0, 3.0, 0.0, 2.0],
        [False],
        ["1", "3", "0", "2"],
        dict.fromkeys(GOOD),
        {0},
        [GOOD, OTHER, None],
        [GOOD, OTHER, 2],
        [GOOD, "junk"],
        [".Q..", "...Q", "Q..X", "..Q."],
        [[[[[[GOOD]]]]]],
    ],
    ids=repr,
)
def test_what_is_no_answer_is_refused(answer):
    with pytest.raises((TypeError, ValueError)):
        q.check(answer)


def test_a_long_list_is_marked_as_it_comes():
    assert q.check(q.solutions(12), all=True).distinct == 14200
    assert not q.check(itertools.islice(q.solutions(12), 14199), all=True)


def test_a_report_speaks_either_language_and_counts_from_0(monkeypatch):
    assert "queens (0,0) and (1,1) attack" in str(q.check([0, 1, 2, 3]))
    assert "皇后 (0,0) 与 (1,1)" in str(q.check([0, 1, 2, 3], lang="zh"))
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    assert "正确" in str(q.check(GOOD))
    with pytest.raises(ValueError, match="不能超过"):
        q.count(33)


def test_only_a_failing_report_draws_a_board():
    assert "<line" in q.check([0, 1, 2, 3])._repr_html_()
    assert "<svg" not in q.check(GOOD)._repr_html_()


def test_an_assertion_explains_itself(pytester):
    pytester.makepyfile("""
        import pyqueens as q
        def test_mine():
            assert q.check(list(q.solutions(6))[:3], all=True)
    """)
    pytester.runpytest().stdout.fnmatch_lines(["E*missing solutions*Likely cause*"])
