"""No other way into a lesson gives what a graded assignment holds back."""

from datetime import timedelta

import pytest
from django.utils import timezone

from lernblatt.classroom.assignments.actions import assign, release
from lernblatt.classroom.assignments.models import Showing
from lessons.catalog.models import Course
from lessons.catalog.revisions import add_revision
from lessons.work.policy import sitting_of
from lessons.work.revealing import reveal_solution
from tests.small_lesson import SMALL_LESSON
from tests.working import answer

HOUR = timedelta(hours=1)
LEGS = "elefant/beine"


def revealed(student, lesson, scope):
    sitting = sitting_of(student, lesson, scope)
    return reveal_solution(sitting, sitting.task("tiere")).revealed


def test_a_solution_that_costs_points_in_graded_work_is_not_free_elsewhere(give, lesson, student):
    practice, earlier = give(), give(graded=True, deadline=timezone.now() - HOUR)
    answer(student, lesson, "tiere", {LEGS: "3"}, practice.scope)

    test = give(graded=True)

    assert [revealed(student, lesson, scope) for scope in ("", practice.scope, earlier.scope)] == [[], [], []]
    answer(student, lesson, "tiere", {LEGS: "3"}, test.scope)
    assert revealed(student, lesson, test.scope) == [LEGS]


def test_practice_gives_no_free_tries_until_the_graded_work_is_over(give, lesson, student):
    practice, test = give(), give(graded=True, attempts=1)
    terms = sitting_of(student, lesson, practice.scope).terms
    assert (terms.open, terms.shows_verdicts) == (True, False)

    release(test, verdicts=True, solutions=False)

    assert sitting_of(student, lesson, practice.scope).terms.shows_verdicts


def test_late_work_that_is_taken_for_ever_does_not_stop_practice_for_ever(give, lesson, student):
    give(graded=True, deadline=timezone.now() - HOUR, late_percent=50)

    for scope in ("", give().scope):
        terms = sitting_of(student, lesson, scope).terms
        assert (terms.open, terms.shows_verdicts) == (True, True)


@pytest.mark.parametrize(
    ("body", "withheld"),
    [(SMALL_LESSON + "\nEin Satz mehr.\n", True), (":::{cell} Gruß\n:id: gruss\n\n```python\n1\n```\n:::\n", False)],
    ids=["an edited copy", "another lesson of that name"],
)
def test_the_original_withholds_what_its_assigned_copy_does(lesson, group, teacher, student, body, withheld):
    other = Course.objects.create(slug="kopie", title="Kopie").lessons.create(slug="probe-2", name=lesson.name)
    add_revision(other, f"---\ntitle: Kopie\n---\n{body}", {})

    (test,) = assign([other], [group], teacher, graded=True, solutions=Showing.WHEN_RELEASED)

    terms = sitting_of(student, lesson).terms
    assert (terms.scope, terms.shows_solutions) == ("", not withheld)
    assert sitting_of(student, lesson, test.scope) is None


def test_the_page_of_points_withholds_what_a_test_on_a_copy_does(client, give, lesson, group, teacher, student):
    practice = give()
    answer(student, lesson, "tiere", {LEGS: "4"}, practice.scope)
    client.force_login(student)
    assert client.get(f"/assignments/{practice.pk}/result/").context["result"].earned == 1
    copy = Course.objects.create(slug="kopie", title="Kopie").lessons.create(slug="probe-2", name=lesson.name)
    add_revision(copy, f"---\ntitle: Kopie\n---\n{SMALL_LESSON}", {})

    assign([copy], [group], teacher, graded=True, verdicts=Showing.WHEN_RELEASED)

    assert client.get(f"/assignments/{practice.pk}/result/").context["result"] is None
