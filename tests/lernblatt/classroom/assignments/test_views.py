import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from django.urls import reverse
from django.utils import timezone

from lernblatt.classroom.assignments.models import Assignment, Showing
from lessons.catalog.models import Course
from lessons.reader.models import ReadingPreferences
from tests.factories import GroupFactory, TeacherFactory
from tests.working import answer, type_in

DEFAULTS = {"verdicts": "at_once", "counts": "best"}
LEGS = "elefant/beine"


@pytest.fixture
def post(client, teacher):
    client.force_login(teacher)
    return lambda name, *args, **data: client.post(reverse(f"assignments:{name}", args=args), data, follow=True)


def test_a_course_goes_to_several_groups_as_practice_without_a_deadline(post, group, lesson, make_lesson, teacher):
    make_lesson(slug="zwei")

    post("new", courses=["proben"], groups=[group.pk, GroupFactory(teachers=[teacher]).pk], **DEFAULTS)

    made = Assignment.objects.values_list("graded", "opens_at", "deadline", "solutions")
    assert list(made) == [(False, None, None, Showing.AT_ONCE)] * 4


def test_graded_work_withholds_its_solutions_by_default(post, group, lesson):
    terms = {"graded": "True", "deadline": "2099-07-01T18:00", "points": "12,5", **DEFAULTS}

    post("new", lessons=[lesson.slug], groups=[group.pk], **terms)

    made = Assignment.objects.values_list("solutions", "deadline", "points").get()
    assert made == (Showing.AFTER_DEADLINE, datetime(2099, 7, 1, 16, tzinfo=UTC), Decimal("12.5"))


def test_nobody_assigns_to_another_teacher_s_group(post, group, lesson):
    post("new", lessons=[lesson.slug], groups=[GroupFactory(teachers=[TeacherFactory()]).pk], **DEFAULTS)

    assert not Assignment.objects.exists()


def test_verdicts_after_a_deadline_need_one(post, give):
    assignment = give()

    page = post("show", assignment.pk, verdicts="after_deadline", counts="best")

    assert "Setzen Sie eine Abgabefrist" in page.text
    assert Assignment.objects.get().verdicts == Showing.AT_ONCE


def test_changing_which_attempt_counts_changes_the_marks(post, give, lesson, student):
    assignment = give(graded=True)
    answer(student, lesson, "tiere", {LEGS: "3"})
    answer(student, lesson, "tiere", {LEGS: "4"})

    post("show", assignment.pk, graded="True", verdicts="at_once", counts="first")

    assert assignment.work.get().points == 0


def test_next_year_s_copy_has_the_accepted_answers_and_the_same_weekday(post, give, group, teacher):
    assignment = give(deadline=datetime(2027, 3, 26, 17, tzinfo=UTC))
    Assignment.objects.update(accepted={"tiere/elefant/name": ["Dickhäuter"]})
    next_year = GroupFactory(teachers=[teacher])

    post("copy", group.pk, assignments=[assignment.pk], to=next_year.pk, weeks=53)

    copy = next_year.assignments.get()
    assert copy.accepted == {"tiere/elefant/name": ["Dickhäuter"]}
    assert copy.deadline == datetime(2028, 3, 31, 16, tzinfo=UTC)


def test_an_exception_is_granted_and_removed(post, give, student):
    assignment = give()

    assert "Rechtschreibung" in post("allowances", assignment.pk, student=student.pk, lenient_spelling="on").text
    assert assignment.allowances.get().lenient_spelling
    assert "kreuzen Sie eine Ausnahme an" in post("allowances", assignment.pk, student=student.pk).text
    assert assignment.allowances.exists()
    post("allowances", assignment.pk, student=student.pk, remove="")

    assert not assignment.allowances.exists()


def test_a_teacher_s_trial_starts_clean_each_time(post, give, lesson, teacher):
    assignment = give(graded=True)
    answer(teacher, lesson, "tiere", {LEGS: "4"}, assignment.scope)

    assert "Nichts, was Sie hier tun, zählt" in post("try", assignment.pk).text
    assert not assignment.work.exists()


def test_a_student_sees_how_the_mark_arose_only_once_verdicts_show(client, post, give, lesson, student):
    assignment = give(graded=True, verdicts=Showing.WHEN_RELEASED)
    answer(student, lesson, "tiere", {LEGS: "3"})
    answer(student, lesson, "tiere", {LEGS: "4"})
    address = reverse("assignments:result", args=[assignment.pk])
    own = type(client)()
    own.force_login(student)
    assert "Es zählt Versuch" not in own.get(address).text

    post("release", assignment.pk, show="verdicts")

    page = own.get(address).text
    assert "Es zählt Versuch 2 von 2." in page
    assert "16,6" in page


def test_the_list_of_what_is_due_takes_the_same_queries_for_any_number(
    client, give, student, django_assert_num_queries
):
    client.force_login(student)
    for _ in range(5):
        give()
    client.get(reverse("assignments:due"))

    with django_assert_num_queries(4):
        page = client.get(reverse("assignments:due"))

    assert page.text.count("Lektion probe") == 5


def test_assigning_the_whole_course_later_leaves_a_begun_lesson_as_it_is(post, group, lesson, make_lesson):
    second = make_lesson(slug="zwei")
    post("new", lessons=[lesson.slug], groups=[group.pk], **DEFAULTS)

    page = post("new", courses=["proben"], groups=[group.pk], **DEFAULTS)

    assert [assignment.lesson for assignment in group.assignments.all()] == [lesson, second]
    assert "zweiten Durchgang" in page.text


def test_a_retake_has_other_dates_and_a_double_click_makes_it_once(post, give, group, lesson, student):
    give(graded=True).allowances.create(student=student, lenient_spelling=True)
    retake = {"lessons": [lesson.slug], "groups": [group.pk], "graded": "True", "deadline": "2099-07-01T18:00"}

    page = post("new", **retake, **DEFAULTS)
    post("new", **retake, **DEFAULTS)

    assert group.assignments.count() == 2
    assert "Ausnahmen aus früheren Aufträgen" in page.text


def test_practice_that_becomes_graded_work_withholds_its_solutions(client, post, give):
    assignment = give()
    shown = client.get(reverse("assignments:show", args=[assignment.pk])).context["form"]["solutions"].value()

    post("show", assignment.pk, graded="True", solutions=shown, **DEFAULTS)

    assert Assignment.objects.get().solutions == Showing.WHEN_RELEASED


def test_collecting_hands_in_what_is_typed_and_that_deadline_stays(post, give, lesson, student):
    assignment = give(graded=True)
    type_in(student, lesson, "tiere", {LEGS: "4"})

    post("close", assignment.pk)
    deadline = Assignment.objects.get().deadline
    post("close", assignment.pk)
    post("show", assignment.pk, graded="True", deadline=f"{timezone.localtime(deadline):%Y-%m-%dT%H:%M}", **DEFAULTS)

    assert assignment.work.get().points == 1
    assert Assignment.objects.get().deadline == deadline


def test_a_student_sees_the_grade_once_the_deadline_has_passed(client, give, lesson, student):
    assignment = give(graded=True, deadline=timezone.now() + timedelta(days=1))
    answer(student, lesson, "tiere", {LEGS: "4"})
    client.force_login(student)
    address = reverse("assignments:result", args=[assignment.pk])
    assert "Note</dt>" not in client.get(address).text

    Assignment.objects.update(deadline=timezone.now())

    assert "<dt>Note</dt><dd>6</dd>" in client.get(address).text


def test_copying_with_no_other_group_asks_for_one_and_comes_back(client, post, give, group):
    give()
    [(create, _status)] = client.get(reverse("assignments:copy", args=[group.pk]), follow=True).redirect_chain

    page = client.post(create, {"name": "Nächstes Jahr"}, follow=True)

    assert "selected>Nächstes Jahr" in page.text
    assert "Lektion probe (Übung, " in page.text


def test_a_co_teacher_gets_from_the_assignment_to_the_handbook_of_a_private_course(client, give, group, lesson):
    assignment, colleague = give(), TeacherFactory()
    Course.objects.update(audience=Course.Audience.AUTHORS)
    group.teachers.add(colleague)
    client.force_login(colleague)

    page = client.get(reverse("assignments:show", args=[assignment.pk]))

    assert "Elefant" in client.get(re.search(r'href="([^"]+)">Handbuch', page.text)[1]).text


def test_an_archived_groups_assignment_is_not_announced(client, give, group, student):
    give(opens_at=timezone.now() + timedelta(days=1))
    client.force_login(student)
    assert "Lektion probe" in client.get(reverse("assignments:due")).text

    group.archived = True
    group.save()

    assert "Lektion probe" not in client.get(reverse("assignments:due")).text


@pytest.mark.parametrize(("language", "written"), [("de", "01.02.2099 14:21"), ("en", "1 Feb 2099, 14:21")])
def test_a_deadline_cannot_be_read_with_day_and_month_swapped(client, give, student, language, written):
    ReadingPreferences.objects.create(user=student, choices={"language": language})
    give(deadline=datetime(2099, 2, 1, 13, 21, tzinfo=UTC))
    client.force_login(student)

    assert written in client.get(reverse("assignments:due")).text
