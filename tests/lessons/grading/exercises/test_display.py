import json

from django.template.loader import render_to_string
from django.utils import translation

from lessons.grading.exercises.judging import judge
from lessons.grading.exercises.suite import Group, Suite

SUITE = Suite("def tags(n): return [n, 'b', 'c']", (Group("all", "", "tags(1)\ntags(2)"),))


def shown(program):
    details = json.loads(json.dumps(judge(SUITE, program, seed=0).details))
    with translation.override("de"):
        return render_to_string("lessons/exercises/details.html", {"details": details})


def test_the_first_item_that_differs_is_marked_and_a_students_text_stays_text():
    html = shown("def tags(n):\n    print('<i>')\n    return float(n), '<b>', 'x'")

    assert "[1, <mark>&#x27;b&#x27;</mark>, &#x27;c&#x27;]" in html
    assert "(1.0, <mark>&#x27;&lt;b&gt;&#x27;</mark>, &#x27;x&#x27;)" in html
    assert "Der erste Unterschied steht an 2. Stelle" in html
    assert "<i>" not in html
    assert "<b>" not in html


def test_a_program_that_cannot_be_read_shows_its_line_instead_of_a_call():
    html = shown("\ndef tags(n)\n    return []")

    assert "line 2" in html
    assert "tags(1)" not in html
