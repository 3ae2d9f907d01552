import json

import pytest

from lessons.sandbox import Result, Status


def stderr_of(result):
    return "".join(chunk["text"] for chunk in result.output if chunk["stream"] == "stderr")


def test_output_keeps_its_order_across_streams(cell):
    result = cell("import sys\nprint('Größe')\nprint('oh', file=sys.stderr)\nprint(1, end='')")

    assert result.ok
    assert [(chunk["stream"], chunk["text"]) for chunk in result.output] == [
        ("stdout", "Größe\n"),
        ("stderr", "oh\n"),
        ("stdout", "1"),
    ]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import json, re; print(json.dumps(re.findall(r'\\d', 'a1b2')))", '["1", "2"]'),
        ("import statistics, fractions as f; print(statistics.mean([f.Fraction(1, 2), 1]))", "3/4"),
        ("from decimal import Decimal; print(Decimal('0.1') + Decimal('0.2'))", "0.3"),
        ("import dataclasses\n@dataclasses.dataclass\nclass P:\n    x: int\nprint(P(1))", "P(x=1)"),
        ("import hashlib, uuid; print(hashlib.sha256(b'').hexdigest()[:6], uuid.uuid4().version)", "e3b0c4 4"),
        ("import csv, io; print(*csv.reader(io.StringIO('a,\"b,c\"')))", "['a', 'b,c']"),
        ("import graphlib, tomllib; print(tomllib.loads('a = 1'))", "{'a': 1}"),
        ("import email.utils as u; print(u.parsedate_to_datetime('Fri, 15 Jan 2027 08:00:20 GMT').second)", "20"),
        ("'''\n>>> 1 + 1\n2\n'''\nimport doctest; print(doctest.testmod().attempted)", "1"),
        ("help(len)", "Return the number of items"),
    ],
)
def test_the_standard_library_works(cell, code, expected):
    assert expected in cell(code).stdout


def test_unittest_finds_the_cells_tests(cell):
    result = cell("import unittest\nclass T(unittest.TestCase):\n    def test_it(self): pass\nunittest.main()")

    assert result.ok
    assert "Ran 1 test" in stderr_of(result)


def test_sleeping_moves_every_clock_without_waiting(cell):
    result = cell(
        "import datetime, logging, time, zoneinfo\n"
        "time.sleep(86400)\n"
        "print(int(time.time() // 60), int(time.monotonic() // 60), f'{datetime.datetime.now():%d %H:%M}')\n"
        "tokyo = zoneinfo.ZoneInfo('Asia/Tokyo')\n"
        "print(datetime.datetime.now(tokyo).hour, datetime.datetime(1970, 1, 2).timestamp())\n"
        "logging.basicConfig(format='%(asctime)s')\n"
        "logging.error('')",
        clock=0,
    )

    assert result.stdout == "1440 1440 02 01:00\n9 82800.0\n"
    assert stderr_of(result).startswith("1970-01-02 01:00")


def test_local_time_is_german(cell):
    result = cell("import time; print(time.strftime('%H %Z'), *time.tzname, time.timezone)", clock=0)

    assert result.stdout == "01 CET CET CEST -3600\n"


def test_all_randomness_follows_the_seed(cell):
    code = "import random, uuid; print(random.random(), uuid.uuid4(), random.Random().random())"
    first, again, other = (cell(code, seed=seed).stdout.split() for seed in (1, 1, 2))

    assert first == again
    assert not set(first) & set(other)


def test_input_asks_until_it_has_all_answers(cell):
    code = "try:\n    print(input('Name? '), input('Alter? '))\nexcept:\n    print('swallowed')"

    waiting = cell(code, inputs=["Ada"])

    assert (waiting.status, waiting.prompt, waiting.stdout) == (Status.NEEDS_INPUT, "Alter? ", "Name? Ada\n")
    assert cell(code, inputs=["Ada", "36"]).stdout == "Name? Ada\nAlter? 36\nAda 36\n"


def test_steps_show_line_variables_and_output(cell):
    steps = cell("def double(n):\n    return n * 2\nx = {'b': 1, 'a': 2}\nprint(double(4))", trace=True).steps

    assert [(step["line"], step["printed"]) for step in steps] == [(1, 0), (3, 0), (4, 0), (2, 0), (None, 2)]
    assert steps[3]["stack"] == [
        {"function": "", "variables": [["x", "{'b': 1, 'a': 2}"]]},
        {"function": "double", "variables": [["n", "4"]]},
    ]


def test_a_long_run_gives_its_first_steps_and_all_its_output(cell):
    result = cell("for i in range(2000):\n    pass\nprint(i)", trace=True)

    assert (len(result.steps), result.steps_cut, result.stdout) == (1000, True, "1999\n")


def test_a_cell_draws_charts(cell):
    bars, lines = cell("import chart\nchart.bar({'a': 1, 'b': 2.5}, title='T')\nchart.line({'up': [3, 4]})").charts

    assert (bars["title"], bars["x"], bars["series"]) == ("T", ["a", "b"], [{"name": "", "values": [1, 2.5]}])
    assert (lines["kind"], lines["x"], lines["series"]) == ("line", [1, 2], [{"name": "up", "values": [3, 4]}])


def test_a_snippet_gives_its_plain_variables(cell):
    result = cell("import math\nbase = 0.5\nnames = ['a']\n_own = 1\ndef f(): pass", variables=True)

    assert result.variables == {"base": "0.5", "names": "['a']"}


def test_any_result_can_be_stored_in_a_database(cell):
    result = cell("print('\\0\\ud800')\n1 / 0", calls=["[float('nan'), '\\0', 2 ** 70]", "oops"])

    stored = json.dumps(result.as_json(), allow_nan=False, ensure_ascii=False).encode()

    assert b"u0000" not in stored
    assert Result.from_json(json.loads(stored)) == result
