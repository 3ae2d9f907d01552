from datetime import timedelta

import pytest
from django.utils import timezone

from lernblatt.classroom.assignments.actions import close, grant_allowance, save_terms
from lernblatt.classroom.assignments.deadlines import collect_all_due
from lessons.catalog.models import Lesson
from lessons.format.blocks.exercise import Exercise
from lessons.grading.verdicts import Outcome, Verdict
from lessons.work.actions import hand_in, save_draft
from lessons.work.drafts import Edit
from lessons.work.models import Attempt, Work
from lessons.work.pending import finish_abandoned
from lessons.work.policy import sitting_of
from tests.factories import GroupFactory, StudentFactory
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


def test_a_draft_with_half_a_character_does_not_hold_up_the_collection(give, client, student):
    assignment = give(graded=True)
    client.force_login(student)
    body = f'--x\r\nContent-Disposition: form-data; name="a.{NAME}"\r\n\r\nEle+2AA-fant\r\n--x--\r\n'
    client.generic("POST", "/lessons/probe/blocks/tiere/draft/", body, "multipart/form-data; boundary=x; charset=utf-7")
    let_the_deadline_pass(assignment)

    collect_all_due()

    assert Attempt.objects.get().answer == "Ele\ufffdfant"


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


@pytest.mark.parametrize("counts", ["best", "first", "last"])
def test_more_time_gives_back_the_attempt_that_the_deadline_took(give, lesson, student, counts):
    assignment = give(graded=True, attempts=1, counts=counts)
    type_in(student, lesson, "tiere", {LEGS: "7", NAME: "Elefant"})
    let_the_deadline_pass(assignment)
    collect_all_due()

    grant_allowance([assignment], student, days=3)

    assert answer(student, lesson, "tiere", {LEGS: "4"}).points == 2
    assert answer(student, lesson, "tiere", {LEGS: "5"}).parts[LEGS]["answer"] == "4"


@pytest.mark.parametrize("step", [type_in, answer])
def test_an_unclear_program_goes_to_the_teacher_at_the_deadline(give, lesson, student, step, monkeypatch):
    monkeypatch.setattr(Exercise, "grade", lambda self, given: Outcome(Verdict.UNCLEAR))
    assignment = give(graded=True)
    step(student, lesson, "doppelt", RIGHT_CODE)
    let_the_deadline_pass(assignment)

    for _ in range(2):
        save_terms(assignment, [])
        collect_all_due()
        finish_abandoned()

    assert Attempt.objects.filter(verdict="review").count() == 1
    assert Work.objects.get().awaits_review


@pytest.mark.parametrize("pressed", [True, False])
def test_a_request_that_came_in_time_counts_although_it_had_to_wait(give, lesson, student, monkeypatch, pressed):
    assignment = give(graded=True, deadline=timezone.now() + timedelta(minutes=1))
    sitting = sitting_of(student, lesson)
    monkeypatch.setattr(timezone, "now", lambda: assignment.deadline + timedelta(seconds=2))
    collect_all_due()

    if pressed:
        hand_in(sitting, sitting.task("tiere"), Edit({LEGS: "4"}, 0), "request")
    else:
        save_draft(sitting, sitting.task("tiere"), Edit({LEGS: "4"}, 0))

    assert Work.objects.get().points == 1


@pytest.mark.parametrize("text", ["7", "4,0"])
def test_a_late_answer_never_takes_away_what_was_earned_in_time(give, lesson, student, text):
    assignment = give(graded=True, counts="last", late_percent=50)
    answer(student, lesson, "tiere", {LEGS: "4"})
    let_the_deadline_pass(assignment)

    assert answer(student, lesson, "tiere", {LEGS: text}).points == 1


def test_a_broken_lesson_does_not_keep_other_drafts_from_being_handed_in(give, make_lesson, lesson, student):
    broken, assignment = give(graded=True), give(graded=True)
    type_in(student, lesson, "tiere", {LEGS: "4"})
    let_the_deadline_pass(assignment)
    let_the_deadline_pass(broken)
    broken.lesson = make_lesson(slug="kaputt")
    broken.save()
    Lesson.objects.filter(slug="kaputt").update(digest="gone")

    collect_all_due()

    assert Work.objects.get().points == 1


def test_collecting_now_loses_no_save_that_was_on_its_way(give, lesson, student):
    assignment = give(graded=True)
    type_in(student, lesson, "tiere", {LEGS: "4"})
    sitting = sitting_of(student, lesson)

    close(assignment)
    save_draft(sitting, sitting.task("tiere"), Edit({NAME: "Elefant"}, 1))
    collect_all_due()

    assert Work.objects.get().points == 2


def test_a_whole_class_is_collected_in_a_few_queries(give, lesson, teacher, django_assert_max_num_queries):
    students = StudentFactory.create_batch(33)
    assignment = give(GroupFactory(teachers=[teacher], students=students), graded=True)
    for number, student in enumerate(students):
        type_in(student, lesson, "tiere", {LEGS: str(number)})
    let_the_deadline_pass(assignment)

    with django_assert_max_num_queries(20):
        collect_all_due()

    expected = {student.pk: (str(number), int(number == 4)) for number, student in enumerate(students)}
    assert {row[0]: row[1:] for row in Attempt.objects.values_list("work__user", "answer", "work__points")} == expected
