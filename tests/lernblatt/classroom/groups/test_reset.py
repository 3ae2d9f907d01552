from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import User
from tests.factories import GroupFactory, StudentFactory, TeacherFactory
from tests.lernblatt.accounts.ways_in import PASSWORD, codes_on, logged_in, try_login, use_slip, who_is


@pytest.fixture
def student(db):
    return StudentFactory(password="altes Passwort hier")


def take_over(client, account):
    """Tries all that only those in charge of an account may do."""
    client.post(reverse("groups:reset", args=[account.pk]))
    client.post(reverse("groups:rename", args=[account.pk]), {"given_name": "Anders"})
    client.post(reverse("privacy:erase-account", args=[account.pk]), {"understood": "on"})


def is_untouched(account):
    return User.objects.filter(pk=account.pk, password=account.password, given_name=account.given_name).exists()


def test_a_reset_ends_logins_lifts_the_pause_and_is_logged(group, teacher, student):
    at_home = logged_in(student)
    User.objects.update(wrong_passwords=30, paused_until=timezone.now() + timedelta(minutes=1))

    sheet = logged_in(teacher).post(reverse("groups:reset", args=[student.pk]), follow=True)

    assert not student.logins.exists()
    assert who_is(at_home) is None
    assert try_login(student.username, "altes Passwort hier") is None
    assert use_slip(codes_on(sheet)[student]) == try_login(student.username, PASSWORD) == student
    [entry] = logged_in(teacher).get(reverse("groups:settings", args=[group.pk])).context["entries"]
    assert (entry.actor, entry.subject) == (teacher, student)


def test_looking_at_the_question_resets_nothing(group, teacher, student):
    logged_in(teacher).get(reverse("groups:reset", args=[student.pk]))

    assert is_untouched(student)


def test_a_co_teacher_and_the_administrator_may_reset(group, student, administrator):
    co_teacher = TeacherFactory()
    group.teachers.add(co_teacher)

    for user in (co_teacher, administrator):
        assert student in codes_on(logged_in(user).post(reverse("groups:reset", args=[student.pk]), follow=True))


def test_a_teacher_gains_no_power_over_an_account_that_joins_her_group(group, student):
    other = TeacherFactory()
    joined = GroupFactory(teachers=[other], students=[student])
    client = logged_in(other)

    take_over(client, student)

    assert is_untouched(student)
    assert codes_on(client.post(reverse("groups:reissue", args=[joined.pk]), follow=True)) == {}


def test_an_instructor_without_a_site_role_sees_the_group_but_resets_and_creates_nothing(group, student):
    instructor = StudentFactory()
    group.teachers.add(instructor)
    client = logged_in(instructor)

    take_over(client, student)

    assert is_untouched(student)
    assert f'href="{reverse("groups:list")}"' in client.get(reverse("accounts:account")).text
    assert student.username in client.get(reverse("groups:students", args=[group.pk])).text
    assert client.post(reverse("groups:create"), {"name": "Meine"}).status_code == 403
    assert client.post(reverse("groups:projector", args=[group.pk])).status_code == 403


def test_an_account_that_teaches_anywhere_is_safe_from_the_group_that_created_it(group, teacher, student):
    GroupFactory(teachers=[student])

    take_over(logged_in(teacher), student)

    assert is_untouched(student)


def test_logging_the_class_out_spares_everyone_else(group, teacher, student):
    in_class, elsewhere, own = logged_in(student), logged_in(StudentFactory()), logged_in(teacher)

    own.post(reverse("groups:log-out", args=[group.pk]))

    assert who_is(in_class) is None
    assert who_is(elsewhere)
    assert who_is(own)
