import re

import pytest

from lessons.work.models import Attempt


@pytest.fixture(autouse=True)
def _wait_for_each_run(monkeypatch):
    monkeypatch.setattr("lessons.work.waiting.WAIT_SECONDS", 120)


def test_output_keeps_its_order_and_stays_text(post):
    code = "import sys\nprint('<b>')\nprint('zwei', file=sys.stderr)\nprint('drei')"

    page = post("gruss/run", program=code).text

    chunks = re.findall(r'class="(std\w+)">([^<]*)\n', page)
    assert chunks == [("stdout", "&lt;b&gt;"), ("stderr", "zwei"), ("stdout", "drei")]


def test_what_was_printed_before_a_limit_is_kept(post):
    page = post("gruss/run", program="print('vorher')\ndef f():\n    f()\nf()").text

    assert "vorher" in page
    assert "run-error" in page


def test_a_run_that_asked_for_input_goes_on_with_the_same_random_numbers(post):
    code = "import random\nprint(random.random())\ninput()"
    asked = post("gruss/run", program=code).text
    kept = dict(re.findall(r'name="(seed|clock)" value="(\d+)"', asked))

    answered = post("gruss/run", program=code, input="x", **kept).text

    assert re.search(r"0\.\d{6,}", asked)[0] in answered
    assert "asking" not in answered


def test_stepping_says_when_it_stopped_recording(post):
    assert "nur die ersten 1000 Schritte" in post("gruss/run", program="for i in range(900):\n    pass", trace="").text


def test_an_exercise_is_run_and_stepped_with_its_example_and_uses_no_attempt(post):
    code = "def doppelt(zahl):\n    return zahl / 0"

    assert 'data-error-line="2"' in post("doppelt/run", program=code).text
    assert '"function": "doppelt"' in post("doppelt/run", program=code, trace="").text
    assert not Attempt.objects.exists()
