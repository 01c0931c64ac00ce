"""Times the installed module against the command. Usage: speed.py QUEENS"""

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import pyqueens as q

ROUNDS = 9


def seconds(work: Callable[[], int], wanted: int) -> float:
    started = time.perf_counter()
    found = work()
    taken = time.perf_counter() - started
    if found != wanted:
        sys.exit(f"the answer is {found}, and not {wanted}")
    return taken


def main(queens: str) -> None:
    def command() -> int:
        return int(subprocess.check_output([queens, "count", "18", "--quiet"]))

    pairs = [
        (seconds(lambda: q.count(18), 666090624), seconds(command, 666090624))
        for _ in range(ROUNDS)
    ]
    module, process = map(median, zip(*pairs))
    ratio = median(one / other for one, other in pairs)
    print(f"count(18): {module:.3f} s; the command: {process:.3f} s; ratio in turn: {ratio:.3f}")

    rates = [
        73712 / seconds(lambda: sum(1 for _ in q.solutions(13)), 73712) / 1e6 for _ in range(ROUNDS)
    ]
    print(f"solutions(13): {median(rates):.1f} million a second, and at worst {min(rates):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
