"""Reads n, and prints every solution. It has a usual mistake, for `queens test` to find."""


def search(n: int, queens: list[int]) -> None:
    row = len(queens)
    if row == n:
        print(*queens)
        return
    for column in range(1, n + 1):
        if all(column != other and column - other != row - up for up, other in enumerate(queens)):
            search(n, [*queens, column])


search(int(input("n: ")), [])
