from pathlib import Path

from django.db import connection
from django.urls import reverse

from lernblatt.accounts.logins import reset_password
from lernblatt.accounts.models import LogEntry, User
from lernblatt.classroom.groups.custody import accounts_in_care_of
from lernblatt.classroom.groups.models import Group
from lessons.work.models import Work
from tests.factories import GroupFactory, StudentFactory, TeacherFactory
from tests.lernblatt.accounts.ways_in import logged_in

SURE = {"understood": "on"}


def all_that_is_stored():
    """On SQLite the bytes of its files, freed pages included; on PostgreSQL every row."""
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"])
        return b"".join(path.read_bytes() for path in [file, file.with_name(f"{file.name}-wal")])
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        return str([cursor.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables]).encode()


def test_nothing_of_an_erased_student_stays_in_the_database(transactional_db, teacher, make_lesson):
    student = StudentFactory(family_name="Quastenflosser", username="quastenflosser")
    group = GroupFactory(teachers=[teacher], students=[student, StudentFactory()])
    work = Work.objects.create(user=student, lesson=make_lesson(), block="zelle", draft={"code": "Tagebuch" * 2000})
    work.attempts.create(part="code", number=1, answer="Geheimnis", verdict="wrong")
    reset_password(student, by=teacher, group_id=group.pk)
    traces = [b"uastenflosser", b"Tagebuch", b"Geheimnis"]
    assert all(trace in all_that_is_stored() for trace in traces)

    logged_in(teacher).post(reverse("privacy:erase-account", args=[student.pk]), SURE)

    assert not any(trace in all_that_is_stored() for trace in traces)
    assert list(LogEntry.objects.values_list("actor", "subject")) == [(teacher.pk, None)] * 2


def test_nothing_is_erased_without_the_tick_or_by_another_group_s_teacher(teacher, student):
    group = GroupFactory(teachers=[teacher], students=[student])

    for path in [reverse("privacy:erase-account", args=[student.pk]), reverse("privacy:erase-group", args=[group.pk])]:
        assert logged_in(teacher).post(path).context["form"].errors
        assert logged_in(TeacherFactory()).post(path, SURE).status_code == 404

    assert list(group.students.all()) == [student]


def test_a_group_takes_only_the_accounts_with_it_that_nobody_else_needs(teacher):
    only_here, removed, shared, guest = StudentFactory.create_batch(4)
    GroupFactory(students=[guest]).memberships.all().delete()
    group = GroupFactory(teachers=[teacher], students=[only_here, removed, shared, guest])
    removed.memberships.all().delete()
    GroupFactory(students=[shared])

    logged_in(teacher).post(reverse("privacy:erase-group", args=[group.pk]), SURE)

    assert not Group.objects.filter(pk=group.pk).exists()
    assert set(User.objects.all()) == {teacher, shared, guest}


def test_a_teacher_keeps_the_care_of_students_in_her_next_group_and_no_colleague_gains_it(teacher):
    stays, leaves, colleague = StudentFactory(), StudentFactory(), TeacherFactory()
    finished = GroupFactory(teachers=[teacher], students=[stays, leaves])
    GroupFactory(teachers=[teacher], students=[stays])
    GroupFactory(teachers=[colleague], students=[stays, leaves])

    logged_in(teacher).post(reverse("privacy:erase-group", args=[finished.pk]), SURE)

    assert list(accounts_in_care_of(teacher)) == [stays]
    assert not accounts_in_care_of(colleague).exists()


def test_erasing_a_teacher_leaves_no_group_without_one(administrator, teacher, student):
    alone = GroupFactory(teachers=[teacher], students=[student])
    GroupFactory(teachers=[teacher, TeacherFactory()])

    logged_in(administrator).post(reverse("privacy:erase-account", args=[teacher.pk]), SURE)

    assert not User.objects.filter(pk=teacher.pk).exists()
    assert list(administrator.taught_groups.all()) == [alone]


def test_a_student_who_stays_loses_the_erased_group_s_work_and_keeps_the_rest(teacher, student, make_lesson):
    lesson = make_lesson()
    finished, running = GroupFactory.create_batch(2, teachers=[teacher], students=[student])
    scopes = [group.assignments.create(lesson=lesson).scope for group in (finished, running)]
    for scope in [*scopes, ""]:
        Work.objects.create(user=student, lesson=lesson, scope=scope, block="zelle")

    logged_in(teacher).post(reverse("privacy:erase-group", args=[finished.pk]), SURE)

    assert {work.scope for work in student.lesson_work.all()} == {scopes[1], ""}


def test_somebody_who_teaches_only_through_a_learning_platform_can_erase_their_group(client, student):
    instructor = StudentFactory()
    group = GroupFactory(teachers=[instructor], students=[student])
    address = reverse("privacy:erase-group", args=[group.pk])
    client.force_login(student)
    assert client.post(address, SURE).status_code == 404

    client.force_login(instructor)
    response = client.post(address, SURE, follow=True)

    assert (response.status_code, list(User.objects.all())) == (200, [instructor])
