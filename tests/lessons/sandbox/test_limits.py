import pytest

from lessons.sandbox import Lane, Status
from lessons.sandbox.jobs import MAX_CODE_BYTES, MAX_OUTPUT
from lessons.wording import in_english


@pytest.mark.parametrize(
    ("code", "seconds", "status", "named"),
    [
        ("while True:\n    try: 10 ** 10 ** 9\n    except: pass", 0.1, Status.TIME, "0.1 s"),
        ("import select; select.select([], [], [], 999)", 5, Status.TIME, "5 s"),
        ("x = []\nwhile True: x.append(bytes(10 ** 7))", 5, Status.MEMORY, "128 MB"),
        ("def f(): f()\nf()", 5, Status.RECURSION, "nested"),
        (
            "import sys; sys.setrecursionlimit(10 ** 6)\ndef f(): list(map(lambda _: f(), [1]))\nf()",
            5,
            Status.RECURSION,
            "nested",
        ),
        ("while True:\n    try: print('x' * 999)\n    except: pass", 5, Status.OUTPUT, "64 kB"),
        ("import os; os.abort()", 5, Status.ERROR, "break off"),
    ],
)
def test_a_limit_is_named_keeps_the_output_and_spares_the_next_run(cell, code, seconds, status, named):
    result = cell("print('so far', end='')\n" + code, seconds=seconds)

    assert result.status is status
    assert named in in_english(result.error.explanation)
    assert result.stdout.startswith("so far")
    assert len(result.stdout) <= MAX_OUTPUT
    assert cell("print(1)").stdout == "1\n"


def test_memory_is_there_up_to_the_limit_and_no_further(cell):
    assert cell("x = bytes(120 * 2 ** 20)", lane=Lane.MEDIUM).ok
    assert cell("x = bytes(136 * 2 ** 20)", lane=Lane.MEDIUM).status is Status.MEMORY


def test_long_code_is_refused(cell):
    assert cell("#" * MAX_CODE_BYTES).ok
    assert cell("#" + "ä" * (MAX_CODE_BYTES // 2)).status is Status.TOO_LARGE
