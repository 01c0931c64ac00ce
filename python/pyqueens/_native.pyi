from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Literal, SupportsIndex, TypeAlias, final, overload

from typing_extensions import Self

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
__version__: str

_Squares: TypeAlias = Iterable[Iterable[SupportsIndex]]
_Answer: TypeAlias = Iterable[object] | SupportsIndex | None
_Columns: TypeAlias = Placement | tuple[int, ...] | list[int]

# Only a placement that the caller made can have None, for an empty row.
@final
class Placement(Sequence[int]):
    def __new__(cls, board: Iterable[object]) -> Self: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[int, ...]: ...
    def __iter__(self) -> Iterator[int]: ...
    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int: ...
    def count(self, value: Any) -> int: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: _Columns, /) -> bool: ...
    def __le__(self, other: _Columns, /) -> bool: ...
    def __gt__(self, other: _Columns, /) -> bool: ...
    def __ge__(self, other: _Columns, /) -> bool: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Solutions:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Placement: ...

@final
class Puzzle:
    @property
    def size(self) -> int: ...
    @property
    def place(self) -> list[tuple[int, int]]: ...
    @property
    def solution(self) -> Placement: ...
    def __eq__(self, other: object, /) -> bool: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Estimate:
    @property
    def solutions(self) -> float: ...
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...
    @property
    def log10_solutions(self) -> float: ...
    @property
    def log10_low(self) -> float: ...
    @property
    def log10_high(self) -> float: ...
    @property
    def core_seconds(self) -> float | None: ...
    @property
    def samples(self) -> int: ...
    @property
    def exact(self) -> int | None: ...

@final
class Report:
    @property
    def valid(self) -> bool: ...
    @property
    def boards(self) -> int: ...
    @property
    def distinct(self) -> int: ...
    @property
    def fault(self) -> str | None: ...
    @property
    def diagnosis(self) -> list[str]: ...
    def __bool__(self) -> bool: ...
    def _repr_html_(self) -> str: ...

@final
class Run:
    @property
    def n(self) -> int: ...
    @property
    def verdict(self) -> Literal["valid", "invalid", "unread", "skipped"]: ...
    @property
    def seconds(self) -> float: ...
    @property
    def fault(self) -> str | None: ...
    @property
    def exception(self) -> BaseException | None: ...

@final
class TestReport:
    __test__: ClassVar[bool]
    @property
    def valid(self) -> bool: ...
    @property
    def smallest_failing(self) -> int | None: ...
    @property
    def diagnosis(self) -> list[str]: ...
    @property
    def runs(self) -> list[Run]: ...
    def __bool__(self) -> bool: ...
    def _repr_html_(self) -> str: ...

def count(
    n: SupportsIndex | Puzzle,
    *,
    place: _Squares | None = None,
    block: _Squares | None = None,
    unique: bool = False,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
) -> int: ...
def solve(
    n: SupportsIndex | Puzzle,
    *,
    place: _Squares | None = None,
    block: _Squares | None = None,
    first: bool = False,
    random: bool = False,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Placement | None: ...
def solutions(
    n: SupportsIndex | Puzzle,
    *,
    place: _Squares | None = None,
    block: _Squares | None = None,
    unique: bool = False,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Solutions: ...
def check(
    answer: _Answer,
    *,
    size: SupportsIndex | None = None,
    board: Puzzle | str | None = None,
    place: _Squares | None = None,
    block: _Squares | None = None,
    all: bool = False,
    total: bool = False,
    first: SupportsIndex | None = None,
    unique: bool = False,
    partial: bool = False,
    lang: str | None = None,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Report: ...
def test(
    function: Callable[[int], object],
    sizes: Iterable[SupportsIndex],
    *,
    place: _Squares | None = None,
    block: _Squares | None = None,
    all: bool = False,
    total: bool = False,
    first: SupportsIndex | None = None,
    unique: bool = False,
    partial: bool = False,
    lang: str | None = None,
    timeout: float | None = None,
) -> TestReport: ...
def estimate(
    n: SupportsIndex | Puzzle,
    *,
    place: _Squares | None = None,
    block: _Squares | None = None,
    seconds: float | None = None,
    samples: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Estimate: ...
def puzzle(
    n: SupportsIndex,
    *,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Puzzle: ...
