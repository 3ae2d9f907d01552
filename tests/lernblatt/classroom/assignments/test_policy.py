from datetime import datetime, timedelta
from functools import partial
from operator import call
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from lernblatt.classroom.assignments.actions import grant_allowance, release, save_terms
from lernblatt.classroom.assignments.models import Allowance, Showing
from lernblatt.classroom.groups.enrolment import move_student, remove_student
from lernblatt.classroom.marking.accepting.actions import accept_answer, withdraw_answer
from lernblatt.classroom.marking.questions import Question
from lessons.catalog.models import Course
from lessons.work.export import export_work
from lessons.work.policy import sitting_of
from tests.factories import GroupFactory, StudentFactory, TeacherFactory
from tests.small_lesson import SMALL_LESSON
from tests.together import at_once
from tests.working import answer

BERLIN = ZoneInfo("Europe/Berlin")
HOUR = timedelta(hours=1)
LEGS, NAME = "elefant/beine", "elefant/name"


def test_an_assignment_opens_a_private_lesson_to_its_group_alone_and_only_from_its_opening(give, lesson, student):
    lesson.course.audience = Course.Audience.AUTHORS
    lesson.course.save()
    later = give(opens_at=timezone.now() + HOUR)
    assert sitting_of(student, lesson) is None
    assert sitting_of(student, lesson, later.scope) is None

    now = give()

    assert sitting_of(student, lesson).terms.scope == now.scope
    assert sitting_of(StudentFactory(), lesson, now.scope) is None
    assert sitting_of(TeacherFactory(), lesson, now.scope) is None


def test_a_retake_starts_clean(give, lesson, student):
    give(graded=True)
    answer(student, lesson, "tiere", {LEGS: "4"})

    give(graded=True)

    assert not sitting_of(student, lesson).work.exists()


def test_what_one_assignment_withholds_no_other_scope_gives(give, lesson, student, teacher):
    practice = give(GroupFactory(teachers=[teacher], students=[student]))
    test = give(graded=True, verdicts=Showing.WHEN_RELEASED, solutions=Showing.WHEN_RELEASED)

    for scope in ("", practice.scope, test.scope):
        terms = sitting_of(student, lesson, scope).terms
        assert (terms.shows_verdicts, terms.shows_solutions) == (False, False)
    assert not sitting_of(student, lesson, "").terms.open

    test.deadline = timezone.now() - HOUR
    save_terms(test, ["deadline"])
    release(test, verdicts=True, solutions=True)
    assert sitting_of(student, lesson, practice.scope).terms.shows_solutions


def test_a_student_s_download_has_no_hidden_verdict(give, lesson, student):
    give(verdicts=Showing.WHEN_RELEASED)
    answer(student, lesson, "tiere", {LEGS: "4"})

    (work,) = export_work(student)

    assert (work["attempts"][0]["answer"], "verdict" in work["attempts"][0], "points" in work) == ("4", False, False)


def test_three_more_days_keep_the_time_across_a_clock_change():
    deadline = datetime(2027, 10, 29, 18, tzinfo=BERLIN).astimezone(ZoneInfo("UTC"))

    assert Allowance(days=3).extend(deadline) == datetime(2027, 11, 1, 18, tzinfo=BERLIN)


def test_an_allowance_holds_for_one_student_only(give, group, lesson, student):
    classmate = StudentFactory()
    group.students.add(classmate)
    assignment = give(graded=True, attempts=1, deadline=timezone.now() - HOUR)

    grant_allowance([assignment], student, days=1, attempts=1)

    own, usual = (sitting_of(user, lesson) for user in (student, classmate))
    assert (own.terms.open, own.terms.attempts_at(own.task("tiere"), LEGS)) == (True, 2)
    assert (usual.terms.open, usual.terms.attempts_at(usual.task("tiere"), LEGS)) == (False, 1)


def test_waiving_spelling_also_holds_for_earlier_answers(give, lesson, student):
    assignment = give(graded=True)
    answer(student, lesson, "tiere", {NAME: "Elefannt"})

    grant_allowance([assignment], student, lenient_spelling=True)

    assert assignment.work.get().points == 1


def test_an_extension_takes_the_late_penalty_back(give, lesson, student):
    assignment = give(graded=True, deadline=timezone.now() - HOUR, late_percent=50)
    assert answer(student, lesson, "tiere", {LEGS: "4"}).points == pytest.approx(0.5)

    grant_allowance([assignment], student, days=1)

    assert assignment.work.get().points == 1


def test_a_removed_student_can_still_read_their_work(give, group, lesson, student, teacher):
    assignment = give()
    answer(student, lesson, "tiere", {LEGS: "4"})

    remove_student(group.memberships.get(), by=teacher)

    sitting = sitting_of(student, lesson, assignment.scope)
    assert (sitting.terms.open, sitting.work.get().points) == (False, 1)


def test_a_moved_student_goes_on_where_they_were(give, group, lesson, student, teacher):
    give()
    other = give(GroupFactory(teachers=[teacher]))
    answer(student, lesson, "tiere", {LEGS: "4"})

    move_student(group.memberships.get(), other.group, by=teacher)

    assert other.work.get(user=student).points == 1


@pytest.mark.django_db(transaction=True)
def test_a_student_can_be_moved_while_an_answer_is_being_accepted(give, lesson, student, teacher):
    here, there = give(), give(GroupFactory(teachers=[teacher]))
    answer(student, lesson, "tiere", {LEGS: "5"})

    for change_key, points in [(accept_answer, 1), (withdraw_answer, 0)] * 3:
        move = partial(move_student, student.memberships.get(), there.group, by=teacher)
        at_once(call, [move, partial(change_key, Question(here, lesson.sheet.task("tiere"), LEGS), "5", teacher)])
        assert there.work.get().points == points
        here, there = there, here


@pytest.mark.parametrize(("hours_left", "points"), [(None, 1), (50, 1), (-1, 0.5)])
def test_a_move_to_a_group_with_an_earlier_deadline_makes_no_answer_late(
    give, group, lesson, student, teacher, hours_left, points
):
    give(graded=True, late_percent=50, deadline=hours_left and timezone.now() + hours_left * HOUR)
    other = give(GroupFactory(teachers=[teacher]), graded=True, late_percent=50, deadline=timezone.now() - 60 * HOUR)
    answer(student, lesson, "tiere", {LEGS: "4"})

    move_student(group.memberships.get(), other.group, by=teacher)

    assert other.work.get(user=student).points == points


def test_more_time_does_not_regrade_by_a_key_that_changed_since(give, lesson, student, make_lesson):
    assignment = give(graded=True)
    answer(student, lesson, "tiere", {LEGS: "4"})
    assignment.lesson = make_lesson(SMALL_LESSON.replace("[[4]]", "[[5]]"))

    grant_allowance([assignment], student, days=1)

    assert assignment.work.get().points == 1
