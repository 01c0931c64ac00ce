import itertools
import sys
import traceback

import pyqueens as q
import pytest


def without_abs(n, board=()):
    if len(board) == n:
        yield board
        return
    for column in range(n):
        if all(column != at and column - at != len(board) - row for row, at in enumerate(board)):
            yield from without_abs(n, (*board, column))


def test_right_functions_pass_at_every_size():
    assert q.test(q.solutions, range(9), all=True)
    assert q.test(lambda n: [list(board) for board in q.solutions(n)], range(9), all=True)
    assert q.test(lambda n: (board := q.solve(n)) and list(board), range(1, 9))
    assert q.test(q.count, range(9), total=True)
    assert q.test(
        lambda n: (list(q.solutions(n))[:3], q.count(n)), range(1, 9), first=3, total=True
    )


def test_the_mistake_is_named_and_drawn():
    report = q.test(without_abs, range(6, 3, -1), all=True)
    assert not report and report.smallest_failing == 4 and report.diagnosis == ["one-direction"]
    assert "abs()" in str(report) and "abs()" in repr(report) and "<svg" in report._repr_html_()
    assert q.test(lambda n: [1, 3, 0, 2], [4, 5]).smallest_failing == 5


@pytest.mark.parametrize("is_lazy", [False, True])
def test_an_exception_fails_its_size_and_keeps_its_traceback(is_lazy):
    def boards(n):
        yield from q.solutions(n)
        if n == 5:
            raise TypeError("<b>oops</b>")

    report = q.test(boards if is_lazy else lambda n: list(boards(n)), [4, 5, 6], all=True)
    assert [run.verdict for run in report.runs] == ["valid", "invalid", "valid"]
    assert traceback.extract_tb(report.runs[1].exception.__traceback__)[-1].name == "boards"
    assert "in boards" in str(report) and "<b>" not in report._repr_html_()


def test_an_exit_fails_and_an_interrupt_stops():
    def interrupted(n):
        raise KeyboardInterrupt

    assert not q.test(lambda n: sys.exit(0), [2])
    with pytest.raises(KeyboardInterrupt):
        q.test(interrupted, [4])


@pytest.mark.parametrize("result", [True, {0: 1}, 2.5, "hello", [object()]], ids=repr)
def test_a_result_that_is_no_answer_does_not_pass(result):
    report = q.test(lambda n: result, [4])
    assert not report and report.runs[0].exception is None


def spins(n):
    while True:
        pass


def swallows_once(n):
    try:
        spins(n)
    except BaseException:  # noqa: BLE001
        spins(n)


@pytest.mark.parametrize("endless", [spins, swallows_once, lambda n: itertools.repeat(q.solve(n))])
def test_an_endless_function_times_out(endless):
    report = q.test(endless, [4, 5], timeout=0.2)
    assert [run.verdict for run in report.runs] == ["invalid", "skipped"]
    assert "timed out" in report.runs[0].fault


def test_a_timeout_at_the_last_moment_never_escapes():
    for steps in range(0, 100_000, 1000):
        report = q.test(lambda n, steps=steps: sum(0 for _ in range(steps)), [2], timeout=0.002)
        assert report or "timed out" in report.runs[0].fault


@pytest.mark.parametrize(
    ("arguments", "task"),
    [
        ((None, [4]), {}),
        ((q.solve, 4), {}),
        ((q.solve, []), {}),
        ((q.solve, [-1]), {}),
        ((q.solve, itertools.count()), {}),
        ((q.solve, [4]), {"all": True, "partial": True}),
        ((q.solve, [4]), {"first": 0}),
        ((q.solve, [4]), {"place": [(4, 0)]}),
        ((q.solve, [4]), {"lang": "xx"}),
    ],
)
def test_a_bad_task_is_refused(arguments, task):
    with pytest.raises((TypeError, ValueError)):
        q.test(*arguments, **task)
