import pytest

from lessons.sandbox import Status
from lessons.sandbox.explanations import RULES
from lessons.wording import in_english

MISTAKES = {
    "print(„Hallo“)": "`„` is a typographic",
    "x\u00a0= 1": "non-breaking space",
    "x\u200b = 1": "invisible character",
    "x = 3 – 1": "is a dash",
    "x = 3 €": "character `€`",
    "if True\n    pass": "colon is missing",
    "print('a)": "never ends",
    "print((1)": "`(` is opened",
    "print(1))": "`)` has no opening",
    "if x = 1: pass": "write `==`",
    "print 'a'": "needs brackets",
    "print(1 2)": "comma",
    "return 1": "inside a function",
    "x = = 1  # expected ':'": "cannot read this line",
    "if True:\npass": "must be indented",
    "x = 1\n  y = 2": "too far",
    "if True:\n    x = 1\n  y = 2": "matches no line",
    "if True:\n\tx = 1\n        y = 2": "Tabs and spaces",
    "math.pi": "Write `import math`",
    "größe = 1\nprint(größer)": "Did you mean `größe`?",
    "zahl = 1\nprint(zhal)": "Did you mean `zahl`?",
    "print(Hallo)": "name `Hallo`. Give",
    "n = 0\ndef f(): n += 1\nf()": "reads `n` before",
    "{}['Code']": "no key `'Code'`",
    "[1][1]": "starts at 0",
    "'a' + 1": "Text and a number",
    "1 + 'a'": "Text and a number",
    "print().upper()": "is `None`",
    "'1' < 2": "used like a number",
    "def f(a): pass\nf()": "gives `f` too many",
    "list = []\nlist()": "`list` is called",
    "len[0]": "Square brackets",
    "for i in 3: pass": "`range(…)`",
    "[1]['a']": "whole number",
    "[].apend(1)": "Did you mean `append`?",
    "(1).zzz": "no `zzz`",
    "float('0,5')": "`'0,5'` cannot be read",
    "a, b = [1]": "number of names",
    "1 / 0": "by zero",
    "exit(2)": "ended itself",
    "input()": "no answer",
    "import turtle": "`turtle` belongs to Python",
    "import numpy": "`numpy` is not available",
    "open('a.txt')": "files",
    "import socket; socket.socket()": "network",
    "import threading; threading.Thread().start()": "threads",
    "import asyncio; asyncio.run(asyncio.sleep(0))": "asyncio",
    "import boto3; boto3.client('s3').list_buckets()": "No reply is recorded",
    "import chart; chart.line(range(501))": "too large",
    "import chart; chart.line([1, float('nan')])": "list of numbers",
}


def test_each_common_mistake_is_explained_and_each_explanation_is_reached(cell):
    explanations = {code: cell(code, inputs=[None]).error.explanation for code in MISTAKES}

    assert [code for code, part in MISTAKES.items() if part not in in_english(explanations[code])] == []
    assert {one["text"] for one in explanations.values()} == {sentence["text"] for *_, sentence in RULES}


def test_a_traceback_shows_only_the_students_lines(cell):
    result = cell("import json\ndef read():\n    return json.loads('{')\nprint('before')\nread()")

    assert (result.status, result.stdout, result.error.line) == (Status.ERROR, "before\n", 3)
    assert result.error.traceback.splitlines()[:-1] == [
        "Traceback (most recent call last):",
        '  File "main.py", line 5, in <module>',
        "    read()",
        '  File "main.py", line 3, in read',
        "    return json.loads('{')",
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_pasted_code_has_the_same_lines_whatever_ends_them(cell, newline):
    error = cell("\ufeff" + newline.join(["x = 1", "y = x / 0", "z = 3"])).error

    assert (error.line, error.traceback.splitlines()[2]) == (2, "    y = x / 0")
