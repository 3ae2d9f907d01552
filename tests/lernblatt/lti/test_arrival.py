from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import Slip, User
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Group
from lernblatt.lti.models import Identity
from lessons.reader.models import ReadingPreferences
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.lti.mock_platform import INSTRUCTOR, ROLES, MockPlatform
from tests.lernblatt.lti.steps import account, add_activity, signed_choice


def test_a_student_arrives_in_the_lesson_logged_in_and_with_their_preferences(platform, client, choice):
    platform.launch(client, choice=choice, given_name="Ada", family_name="Alt")
    ReadingPreferences.objects.create(user=account("ada"), choices={"language": "en"})
    elsewhere = Client()

    response = platform.launch(elsewhere, choice=choice, name="Ada Marie Neu")

    assignment = Assignment.objects.get(group__name="Kurs c1", graded=True, solutions="when_released")
    assert response["Location"] == f"/lessons/probe/?scope={assignment.scope}"
    page = elsewhere.get(response["Location"]).text
    assert "Ada Marie Neu" in page
    assert "Log out" in page
    assert list(assignment.group.students.all()) == [User.objects.get(role="student", family_name="Neu")]


def test_an_identity_is_issuer_and_subject_and_never_an_address(platform, client, choice, lesson):
    platform.launch(client, "7", choice=choice, email="ada@schule.example")
    platform.launch(client, "8", email="ada@schule.example")
    with MockPlatform() as other:
        other.registered()
        other.launch(client, "7", choice=signed_choice(other, lesson), email="ada@schule.example")

    assert User.objects.count() == 3
    assert all(str(user) and not user.has_usable_password() for user in User.objects.all())


def test_a_role_holds_only_in_its_own_course_and_only_while_the_platform_names_it(platform, lesson, choice):
    link, client = add_activity(platform, lesson)
    own_page = reverse("lti:link", args=[link.assignment_id])
    elsewhere = [f"{ROLES}institution/person#Instructor", f"{ROLES}system/person#Administrator"]

    platform.launch(client, "tina", roles=elsewhere, course="c2", choice=choice)

    tina = account("tina")
    assert [group.name for group in tina.taught_groups.all()] == ["Kurs c1"]
    assert [group.name for group in tina.attended_groups.all()] == ["Kurs c2"]
    assert client.get(own_page).status_code == 200
    assert client.get(reverse("groups:create")).status_code == 403

    platform.launch(client, "tina")

    assert client.get(own_page).status_code == 404
    platform.launch(client, "tina", roles=[INSTRUCTOR])
    assert not link.context.group.memberships.exists()


@pytest.mark.parametrize(
    ("role", "teaches"),
    [
        ("membership/Instructor#Lecturer", True),
        ("membership/Learner#Instructor", False),
        ("person#Instructor", False),
        ("person#Administrator", False),
    ],
)
def test_only_the_courses_own_instructors_of_any_kind_teach(platform, client, choice, role, teaches):
    platform.launch(client, roles=[f"{ROLES}{role}"], choice=choice)

    assert account("ada").taught_groups.exists() == teaches


def test_a_copied_course_gets_its_own_group_and_assignment(platform, client, choice):
    first = platform.launch(client, choice=choice)
    copy = platform.launch(client, choice=choice, course="c2")

    assert first["Location"] != copy["Location"]
    assert [group.assignments.count() for group in Group.objects.all()] == [1, 1]


def test_nobody_can_give_such_an_account_a_password(platform, client, choice, teacher, administrator):
    platform.launch(client, choice=choice)
    ada, group = account("ada"), Group.objects.get()
    group.teachers.add(teacher, administrator)
    User.objects.filter(pk=ada.pk).update(last_login=None)

    for user in (teacher, administrator):
        assert logged_in(user).post(reverse("groups:reset", args=[ada.pk])).status_code == 403
        logged_in(user).post(reverse("groups:reissue", args=[group.pk]))
    with pytest.raises(CommandError, match="Lernplattform"):
        call_command("resetpassword", ada.username)

    assert not Slip.objects.exists()


def test_an_instructor_erases_a_course_with_the_students_whom_no_other_course_has(platform, client, choice):
    for course in ("c1", "c2"):
        platform.launch(client, "tina", roles=[INSTRUCTOR], course=course, choice=choice)
    for subject, course in [("ada", "c1"), ("ben", "c1"), ("gone", "c1"), ("ben", "c2"), ("cem", "c2")]:
        platform.launch(Client(), subject, course=course, choice=choice)
    account("gone").memberships.all().delete()

    for name, staying in [("Kurs c1", {"tina", "ben", "cem"}), ("Kurs c2", {"tina"})]:
        client.post(reverse("privacy:erase-group", args=[Group.objects.get(name=name).pk]), {"understood": "on"})

        assert set(Identity.objects.values_list("subject", flat=True)) == staying


def test_an_instructor_is_offered_to_erase_the_group_and_reminded_once_it_is_idle(platform, client, choice):
    platform.launch(client, "tina", roles=[INSTRUCTOR], choice=choice)
    group = Group.objects.get()
    erase = reverse("privacy:erase-group", args=[group.pk])
    assert erase in client.get(reverse("groups:settings", args=[group.pk])).text
    assert erase not in client.get(reverse("groups:list")).text

    Group.objects.update(created_at=group.created_at - timedelta(days=366))

    assert erase in client.get(reverse("groups:list")).text


def test_opening_a_second_activity_leaves_the_forms_of_the_first_working(platform, choice):
    client = Client(enforce_csrf_checks=True)
    token = client.get(platform.launch(client, choice=choice)["Location"]).cookies["csrftoken"].value

    platform.launch(client, choice=choice, activity="l2")

    assert client.post(reverse("accounts:logout"), {"csrfmiddlewaretoken": token}).status_code == 302


def test_an_assignment_that_has_not_opened_says_when_it_will(platform, client, lesson):
    add_activity(platform, lesson)
    opens_at = timezone.localtime() + timedelta(days=400)
    Assignment.objects.update(opens_at=opens_at)

    assert f"{opens_at:%Y %H:%M}" in platform.launch(client).text


def test_a_returning_student_costs_few_queries(platform, client, choice, django_assert_max_num_queries):
    platform.launch(client, choice=choice)
    proof = platform.proof(platform.begin_login(client), platform.claims(choice=choice))

    with django_assert_max_num_queries(14):
        assert client.post(reverse("lti:launch"), proof).status_code == 302
