"""Each call here would take hours, so one that cannot be stopped hangs."""

import _thread
import collections
import itertools
import os
import signal
import sys
import threading
import time

import pyqueens as q
import pytest

LONG_CALLS = {
    "count": lambda **limit: q.count(26, **limit),
    "solve": lambda **limit: q.solve(64, first=True, **limit),
    "first solution": lambda **limit: next(q.solutions(64, **limit)),
    "every solution": lambda **limit: collections.deque(q.solutions(20, **limit), maxlen=0),
    "estimate": lambda **limit: q.estimate(100, seconds=10_000, **limit),
    "check": lambda **limit: q.check(5, size=28, place=[(0, 0)], total=True, **limit),
    "endless answer": lambda **limit: q.check(itertools.repeat([1, 3, 0, 2]), **limit),
    "endless misfits": lambda **limit: q.check(itertools.repeat([2, 4, 1, 3]), **limit),
}
long_calls = pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)


@long_calls
def test_a_timeout_raises(call):
    with pytest.raises(TimeoutError):
        call(timeout=0.1)


@long_calls
def test_another_thread_runs_and_ctrl_c_stops_it(call):
    # A run in the background inherits SIGINT as ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, _thread.interrupt_main).start()
        call()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("n", [20, 64])
def test_a_dropped_iterator_ends_its_threads(n):
    def threads():
        return set(os.listdir("/proc/self/task"))

    before = threads()
    listing = q.solutions(n, threads=3)
    assert threads() - before
    del listing
    for _ in range(1000):
        if not threads() - before:
            return
        time.sleep(0.01)
    pytest.fail("threads are left")
