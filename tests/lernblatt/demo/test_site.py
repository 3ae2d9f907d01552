import pytest
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.gradebook.book import read_book
from lernblatt.classroom.groups.models import Group
from lernblatt.demo.programs import add_programs
from lernblatt.demo.site import fill_demo_site
from lessons import sandbox
from lessons.work.models import Attempt, Mark, Work
from tests.working import answer


@pytest.fixture
def logins(course, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sandbox, "run", lambda *_, **__: pytest.fail("the first start must not wait for the sandbox"))
        return fill_demo_site()


def test_the_invented_class_has_something_for_every_page(logins, client):
    group, next_year = Group.objects.order_by("pk")
    test, practice = group.assignments.all()

    assert (group.students.count(), next_year.students.count()) == (24, 0)
    assert all("erfunden" in each.name for each in (group, next_year))
    figures = read_book(group, [test]).graded[0].figures
    assert {figure.status for figure in figures} == set(Status) - {Status.NOT_DUE}
    assert test.allowances.filter(days__gt=0).exists()
    assert [figure.points for figure in figures].count(0) == 1
    assert len({work.user_id for work in test.work if any(part.get("late") for part in work.parts.values())}) == 1
    assert Mark.objects.filter(work__in=test.work).exists()
    assert {work.status for work in practice.work} == set(Work.Status)
    assert practice.work.filter(misses__gte=3).exists()
    assert practice.work.filter(awaits_review=True).exists()
    assert Attempt.objects.filter(answer="Anfragebremse", verdict="wrong").count() > 2

    _label, login, password = logins[0]
    client.post(reverse("accounts:login"), {"username": login, "password": password})
    assert "Yıldırım, Zeynep" in client.get(reverse("gradebook:show", args=[group.pk])).text
    visitor = User.objects.get(username=logins[1][1])
    assert visitor.check_password(logins[1][2])
    assert not visitor.lesson_work.exists()
    assert answer(visitor, practice.lesson, "abruf", {"jitter/begriff": "Jitter"}).points == 1


def test_programs_follow_once_and_a_later_start_keeps_the_visitors_changes(logins):
    arguments = DBTaskResult.objects.get(task_path=add_programs.module_path).args_kwargs["args"]
    User.objects.get(family_name="Haddad").delete()
    add_programs.call(*arguments)
    assert set(Attempt.objects.filter(part="code").values_list("verdict", flat=True)) == {"right", "wrong"}
    assert Attempt.objects.filter(work__block="eigene-zahlen").exists()
    attempts = Attempt.objects.count()
    Group.objects.order_by("pk").last().delete()
    student = User.objects.get(username=logins[1][1])
    student.set_password("mein eigenes Passwort")
    student.save()

    add_programs.call(*arguments)
    teacher_login, student_login = fill_demo_site()

    assert (Attempt.objects.count(), Group.objects.get().assignments.count()) == (attempts, 3)
    assert teacher_login == logins[0]
    assert "geändert" in student_login[2]
    assert User.objects.get(pk=student.pk).check_password("mein eigenes Passwort")
