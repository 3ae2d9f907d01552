from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from lernblatt.accounts.models import LogEntry
from lernblatt.classroom.marking.models import Acceptance, fingerprint
from lessons.work.models import Regrade
from tests.factories import GroupFactory, StudentFactory, TeacherFactory
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.classroom.marking.classes import NAME, OWN_NUMBERS, assigned, points_of, says
from tests.together import at_once

ITEM = f"tiere/{NAME}"


def accept(attempt):
    return reverse("marking:accept", args=[attempt.pk])


def withdraw(assignment, text):
    return reverse("marking:withdraw", args=[assignment.pk, ITEM], query={"answer": fingerprint(text)})


def parallel(assignment, teacher):
    """Another group's assignment of the same lesson, with a student who has said "Dickhäuter"."""
    student = StudentFactory()
    other = assigned(assignment.lesson, GroupFactory(teachers=[teacher], students=[student]))
    return other, student, says(student, other, NAME, "Dickhäuter")


def test_the_preview_names_whose_points_would_change_and_changes_nothing(desk, assignment, pupils):
    ada, ben, cem, dana = pupils
    attempt = says(ada, assignment, NAME, "Dickhäuter")
    says(ben, assignment, NAME, "dickhaeuter")
    says(cem, assignment, NAME, "Maus")
    says(dana, assignment, NAME, "Dickhäuter")
    dana.memberships.all().delete()

    page = desk.get(accept(attempt))

    assert [(effect.student, effect.before, effect.after) for effect in page.context["effects"]] == [
        (ada, 0, 1),
        (ben, 0, 1),
    ]
    assert "Ben Bauer" in page.text
    assignment.refresh_from_db()
    assert (assignment.accepted, points_of(ada, assignment)) == ({}, 0)
    assert [model.objects.count() for model in (Acceptance, Regrade, LogEntry)] == [0, 0, 0]


def test_an_accepted_answer_counts_in_all_own_groups_and_in_no_other(desk, teacher, assignment, pupils):
    own, mine, _ = parallel(assignment, teacher)
    foreign, theirs, _ = parallel(assignment, TeacherFactory())

    page = desk.post(accept(says(pupils[0], assignment, NAME, "Dickhäuter")), follow=True)

    assert [points_of(pupils[0], assignment), points_of(mine, own), points_of(theirs, foreign)] == [1, 1, 0]
    assert says(pupils[1], assignment, NAME, "Dickhäuter").verdict == "right"
    assert withdraw(assignment, "Dickhäuter") in page.text
    logged = LogEntry.objects.filter(action="Accepted an answer", actor=teacher)
    assert {entry.group_id for entry in logged} == {assignment.group_id, own.group_id}


def test_accepting_and_undoing_keep_a_mark_that_a_teacher_set(desk, assignment, pupils):
    attempt = says(pupils[0], assignment, NAME, "Dickhäuter")
    override = reverse("marking:override", args=[assignment.pk, pupils[0].pk, ITEM])
    desk.post(override, {"points": "0,5", "comment": "Fast"})

    assert desk.get(accept(attempt)).context["changed"] == 0
    for url in (accept(attempt), withdraw(assignment, "Dickhäuter")):
        desk.post(url)
        assert points_of(pupils[0], assignment) == Decimal("0.5")
    assert attempt.regrades.count() == 2


def test_undoing_restores_the_marks_also_where_the_answer_was_inherited(desk, teacher, assignment, pupils):
    desk.post(accept(says(pupils[0], assignment, NAME, "Dickhäuter")))
    later, newcomer, inherited = parallel(assignment, teacher)
    assert inherited.verdict == "right"
    assert desk.get(withdraw(assignment, "Dickhäuter")).context["changed"] == 2

    desk.post(withdraw(assignment, "Dickhäuter"))
    desk.post(withdraw(assignment, "Dickhäuter"))

    assert [points_of(pupils[0], assignment), points_of(newcomer, later)] == [0, 0]
    assert says(pupils[1], assignment, NAME, "Dickhäuter").verdict == "wrong"
    assert Acceptance.objects.get().withdrawn_by == teacher
    assert LogEntry.objects.filter(action="Withdrew an accepted answer", group_id=assignment.group_id).count() == 1


def test_undoing_leaves_what_a_colleague_accepted_separately(desk, teacher, assignment, pupils):
    colleague = TeacherFactory()
    shared, student, attempt = parallel(assignment, colleague)
    shared.group.teachers.add(teacher)
    logged_in(colleague).post(accept(attempt))
    desk.post(accept(says(pupils[0], assignment, NAME, "Dickhäuter")))

    desk.post(withdraw(assignment, "Dickhäuter"))

    assert [points_of(pupils[0], assignment), points_of(student, shared)] == [0, 1]


@pytest.mark.django_db(transaction=True)
def test_a_double_click_accepts_once(teacher, assignment, pupils):
    attempt = says(pupils[0], assignment, NAME, "Dickhäuter")

    responses = at_once(lambda client: client.post(accept(attempt)), [logged_in(teacher), logged_in(teacher)])

    assignment.refresh_from_db()
    assert [response.status_code for response in responses] == [302, 302]
    assert assignment.accepted == {ITEM: ["Dickhäuter"]}
    assert [model.objects.count() for model in (Acceptance, Regrade, LogEntry)] == [1, 1, 1]


def test_with_own_numbers_one_students_answer_never_joins_the_key(desk, make_lesson, group, pupils):
    assignment = assigned(make_lesson(OWN_NUMBERS), group)
    attempt = says(pupils[0], assignment, "a/umfang", "12", block="quadrat")

    response = desk.post(accept(attempt))

    assignment.refresh_from_db()
    assert assignment.accepted == {}
    assert response.url == reverse("marking:override", args=[assignment.pk, pupils[0].pk, "quadrat/a/umfang"])
    assert accept(attempt) not in desk.get(reverse("marking:live", args=[group.pk])).text


def test_only_a_members_answer_can_be_accepted_and_only_by_the_groups_teachers(desk, assignment, pupils):
    attempt = says(pupils[0], assignment, NAME, "Dickhäuter")
    for outsider in (pupils[0], TeacherFactory()):
        assert logged_in(outsider).post(accept(attempt)).status_code == 404
    pupils[0].memberships.all().delete()

    assert desk.post(accept(attempt)).status_code == 404
    assert points_of(pupils[0], assignment) == 0


def test_a_preview_takes_no_lock_that_would_keep_students_from_saving(desk, assignment, pupils):
    attempt = says(pupils[0], assignment, NAME, "Dickhäuter")

    with CaptureQueriesContext(connection) as queries:
        assert desk.get(accept(attempt)).context["changed"] == 1

    assert all(query["sql"].startswith("SELECT") and "FOR UPDATE" not in query["sql"] for query in queries)
