from datetime import timedelta

import pytest
from django.utils import timezone

from lernblatt.classroom.assignments.actions import grant_allowance, save_terms
from lernblatt.classroom.assignments.deadlines import collect_all_due
from lessons.work.models import Attempt, Work
from lessons.work.pending import finish_abandoned
from tests.small_lesson import RIGHT_CODE
from tests.working import answer, type_in

LEGS, NAME = "elefant/beine", "elefant/name"


def let_the_deadline_pass(assignment):
    earlier = timezone.now() - timedelta(minutes=5)
    Work.objects.update(saved_at=earlier)
    Attempt.objects.update(created_at=earlier)
    assignment.deadline = timezone.now() - timedelta(minutes=1)
    save_terms(assignment, ["deadline"])


def test_a_draft_is_handed_in_at_the_deadline_once(give, lesson, student):
    assignment = give(graded=True)
    type_in(student, lesson, "tiere", {LEGS: "4", NAME: "Elefannt"})
    type_in(student, lesson, "doppelt", RIGHT_CODE)
    let_the_deadline_pass(assignment)

    collect_all_due()
    save_terms(assignment, [])
    collect_all_due()
    finish_abandoned()

    verdicts = sorted(Attempt.objects.values_list("part", "verdict"))
    assert verdicts == [("code", "right"), (LEGS, "right"), (NAME, "review")]
    assert dict(Work.objects.values_list("block", "points")) == {"tiere": 1, "doppelt": 2}


def test_a_draft_never_lowers_a_mark(give, lesson, student):
    assignment = give(graded=True, counts="last")
    answer(student, lesson, "tiere", {LEGS: "4"})
    type_in(student, lesson, "tiere", {LEGS: "7"})
    let_the_deadline_pass(assignment)

    collect_all_due()

    assert (Attempt.objects.count(), Work.objects.get().points) == (2, 1)


def test_a_draft_needs_an_attempt_that_is_left(give, lesson, student):
    assignment = give(graded=True, attempts=1)
    answer(student, lesson, "tiere", {LEGS: "7"})
    type_in(student, lesson, "tiere", {LEGS: "4"})
    let_the_deadline_pass(assignment)

    collect_all_due()

    assert (Attempt.objects.count(), Work.objects.get().points) == (1, 0)


@pytest.mark.parametrize(("in_time", "afterwards", "points"), [("4", "7", 1), ("7", "4", 0)])
def test_only_what_was_typed_in_time_counts(give, lesson, student, in_time, afterwards, points):
    assignment = give(graded=True)
    type_in(student, lesson, "tiere", {LEGS: in_time})
    let_the_deadline_pass(assignment)

    type_in(student, lesson, "tiere", {LEGS: afterwards})
    collect_all_due()

    assert (Attempt.objects.get().answer, Work.objects.get().points) == (in_time, points)


def test_a_student_with_more_time_is_collected_at_their_own_deadline(give, lesson, student):
    assignment = give(graded=True)
    type_in(student, lesson, "tiere", {LEGS: "4"})
    let_the_deadline_pass(assignment)
    grant_allowance([assignment], student, minutes=30)

    collect_all_due()

    assignment.refresh_from_db()
    assert not Attempt.objects.exists()
    assert assignment.next_collection == assignment.deadline + timedelta(minutes=30)
