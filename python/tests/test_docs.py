import doctest
from pathlib import Path

import pyqueens as q
import pytest

ROOT = Path(__file__).parents[2]


def run(text, names):
    examples = doctest.DocTestParser().get_doctest(text, names, "example", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted > 0 and outcome.failed == 0


@pytest.mark.parametrize(
    "item",
    [q, q.Placement.index, q.Placement.count]
    + [getattr(q, name) for name in q.__all__ if name != "__version__"],
    ids=lambda item: item.__name__,
)
def test_each_docstring_has_an_example_that_holds(item):
    run(item.__doc__, dict(vars(q)))


@pytest.mark.parametrize("page", ["README.md", "README.zh-CN.md", "docs/python.md"])
def test_the_pages_show_what_is_printed(page):
    blocks = (ROOT / page).read_text("utf-8").split("```pycon\n")[1:]
    run("\n".join(block.split("```")[0] for block in blocks), {})
