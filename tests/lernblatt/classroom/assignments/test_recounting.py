from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lernblatt.classroom.assignments.actions import close, save_terms
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Showing
from lernblatt.classroom.assignments.terms import sittings_of
from lessons.work.models import Attempt, Work
from lessons.work.regrading import rescore
from tests.working import answer, type_in

LEGS = "elefant/beine"
HOUR = timedelta(hours=1)


def change(assignment, name, value):
    setattr(assignment, name, value)
    save_terms(assignment, [name])


def test_after_any_change_of_terms_the_work_stands_as_if_all_were_counted_again(give, lesson, student):
    now, dice = timezone.now(), Random(1)
    assignment = give(graded=True, late_percent=50)
    for hours_ago, legs in [(5, "3"), (3, "4"), (1, "5")]:
        answer(student, lesson, "tiere", {LEGS: legs})
        Attempt.objects.filter(answer=legs).update(created_at=now - hours_ago * HOUR)
    choices = {
        "deadline": [None, now + HOUR, *(now - hours * HOUR for hours in (0, 2, 4, 6))],
        "late_percent": [0, 50, 100],
        "attempts": [None, 1, 5],
        "counts": ["best", "first", "last"],
        "graded": [True, False],
        "roles": [{}, {"tiere": "unmarked"}, {"tiere": "optional"}],
        "verdicts": Showing.values,
        "verdicts_released": [True, False],
        "solutions": Showing.values,
    }

    for name in dice.choices([*choices, "deadline", "deadline"], k=150):
        change(assignment, name, dice.choice(choices[name]))

        assert rescore(sittings_of(assignment)) == [], name


def test_a_later_deadline_gives_back_the_attempt_that_the_earlier_one_took(give, lesson, student):
    assignment = give(graded=True, attempts=1)
    type_in(student, lesson, "tiere", {LEGS: "3"})
    close(assignment)
    collect_due([assignment])
    assert Work.objects.get().parts[LEGS]["used"] == 1

    change(assignment, "deadline", timezone.now() + HOUR)

    assert Work.objects.get().parts[LEGS]["used"] == 0


@pytest.mark.parametrize("name", ["points", "solutions", "deadline"])
def test_terms_that_change_no_points_are_saved_without_counting_again(give, lesson, student, name):
    assignment = give(graded=True)
    answer(student, lesson, "tiere", {LEGS: "4"})
    harmless = {"points": 30, "solutions": Showing.WHEN_RELEASED, "deadline": timezone.now() + HOUR}

    with CaptureQueriesContext(connection) as queries:
        change(assignment, name, harmless[name])

    assignment.refresh_from_db()
    assert getattr(assignment, name) == harmless[name]
    assert not [query for query in queries if '"lessons_attempt"."verdict"' in query["sql"]]
