from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.groups.enrolment import NewStudent, create_students
from lernblatt.classroom.groups.models import Group
from lessons.work.models import Work
from tests.factories import GroupFactory, StudentFactory, TeacherFactory
from tests.lernblatt.accounts.ways_in import logged_in


def test_creating_a_group_leads_back_to_where_it_was_needed(teacher):
    client = logged_in(teacher)
    path = reverse("groups:create", query={"next": "/assign/?course=7"})

    assert f'action="{path}"' in client.get(path).text
    assert client.post(path, {"name": "FI 24"}).url == f"/assign/?course=7&group={teacher.taught_groups.get().pk}"


def test_a_group_is_renamed_archived_and_brought_back(group, teacher):
    client = logged_in(teacher)

    client.post(reverse("groups:settings", args=[group.pk]), {"name": "FI 25"})
    client.post(reverse("groups:archive", args=[group.pk]))
    assert [old.name for old in client.get(reverse("groups:list")).context["archived"]] == ["FI 25"]

    client.post(reverse("groups:archive", args=[group.pk]), {"restore": ""})
    assert client.get(reverse("groups:list")).context["active"] == [group]


def test_only_teachers_become_co_teachers_and_the_last_one_stays(group, teacher, student):
    colleague, client = TeacherFactory(), logged_in(teacher)

    for user in (colleague, student):
        client.post(reverse("groups:add-teacher", args=[group.pk]), {"teacher": user.pk})
    assert set(group.teachers.all()) == {teacher, colleague}

    for user in (colleague, teacher):
        client.post(reverse("groups:remove-teacher", args=[group.pk, user.pk]))
    assert list(group.teachers.all()) == [teacher]


def test_work_survives_moving_removing_and_taking_back(group, teacher, student, make_lesson):
    Work.objects.create(user=student, lesson=make_lesson(), block="zelle")
    group.memberships.update(external_login="lmueller")
    parallel, client = GroupFactory(teachers=[teacher]), logged_in(teacher)

    client.post(reverse("groups:member", args=[group.pk, student.pk]), {"group": parallel.pk})
    assert list(student.memberships.values_list("group", "external_login")) == [(parallel.pk, "lmueller")]
    client.post(reverse("groups:remove", args=[parallel.pk, student.pk]))
    assert not student.memberships.exists()
    client.post(reverse("groups:take-back", args=[group.pk, student.pk]))
    client.post(reverse("groups:member", args=[group.pk, student.pk]), {"group": parallel.pk, "stay": ""})

    assert set(student.attended_groups.all()) == {group, parallel}
    assert student.lesson_work.count() == 1


def test_a_teacher_cannot_move_students_into_or_out_of_another_s_group(group, teacher, student):
    stranger = StudentFactory()
    foreign, client = GroupFactory(students=[stranger]), logged_in(teacher)

    client.post(reverse("groups:member", args=[group.pk, student.pk]), {"group": foreign.pk})
    client.post(reverse("groups:member", args=[foreign.pk, stranger.pk]), {"group": group.pk})
    client.post(reverse("groups:take-back", args=[group.pk, stranger.pk]))

    assert (list(group.students.all()), list(foreign.students.all())) == ([student], [stranger])


def test_an_absurd_number_in_an_address_is_not_found(group, teacher):
    assert logged_in(teacher).get(reverse("groups:member", args=[group.pk, 10**30])).status_code == 404


def test_correcting_a_name_keeps_the_login_name(group, teacher, student):
    logged_in(teacher).post(reverse("groups:rename", args=[student.pk]), {"given_name": "Mia", "family_name": "Ott"})

    assert str(User.objects.get(username=student.username)) == "Mia Ott"


def test_students_are_listed_as_in_a_class_register(teacher):
    group = GroupFactory(teachers=[teacher])
    create_students(group, [NewStudent("A", name) for name in ["Zahn", "van Dijk", "Özdemir", "Abel"]])

    rows = logged_in(teacher).get(reverse("groups:students", args=[group.pk])).context["students"]

    assert [row.student.family_name for row in rows] == ["Abel", "Özdemir", "van Dijk", "Zahn"]


def test_teacher_and_administrator_are_reminded_of_a_group_idle_for_a_year(group, teacher, administrator):
    long_ago = timezone.now() - timedelta(days=366)
    User.objects.update(last_login=long_ago)
    GroupFactory(teachers=[teacher], students=[StudentFactory(last_login=timezone.now())])
    Group.objects.update(created_at=long_ago)
    GroupFactory(teachers=[teacher])

    assert list(logged_in(teacher).get(reverse("groups:list")).context["idle"]) == [group]
    erase = reverse("privacy:erase-group", args=[group.pk])
    assert erase in logged_in(administrator).get(reverse("groups:accounts")).text


def test_the_administrator_finds_any_account_and_sees_those_without_a_group(group, student, administrator):
    stray, client = StudentFactory(), logged_in(administrator)

    assert list(client.get(reverse("groups:accounts")).context["accounts"]) == [stray]
    assert list(client.get(reverse("groups:accounts"), {"name": str(student)}).context["accounts"]) == [student]


@pytest.mark.parametrize("typed", ["özdemir", "JÖRG"])
def test_the_search_ignores_the_case_of_umlauts(administrator, typed):
    wanted = StudentFactory(given_name="Jörg", family_name="Özdemir")

    page = logged_in(administrator).get(reverse("groups:accounts"), {"name": typed})

    assert list(page.context["accounts"]) == [wanted]
