from lessons.format.checks import check_source
from lessons.format.context import Files
from lessons.format.sheet import compile_sheet
from tests.lessons.format.sources import HEAD

SOURCE = HEAD + ":::{cell} Divide\n:id: divide\n\nTry it.\n\n```python\nx = 0\n1 / x\n```\n:::\n"
LINES = ["", *SOURCE.split("\n")]


def test_a_cell_starts_at_its_title_and_its_error_is_on_the_line_that_fails():
    assert LINES[compile_sheet(SOURCE).block("divide").line] == ":::{cell} Divide"
    assert {LINES[problem.line] for problem in check_source(SOURCE, Files())} == {"1 / x"}
