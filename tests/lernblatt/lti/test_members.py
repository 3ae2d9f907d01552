import pytest
from django.test import Client
from django.urls import reverse

from lernblatt.classroom.groups.enrolment import add_student
from lernblatt.lti.models import Context
from tests.lernblatt.lti.mock_platform import LEARNER, MEMBERS, ROLES, MockPlatform
from tests.lernblatt.lti.steps import account, add_activity, after_the_wait, run_jobs, waiting_jobs


def with_list(url):
    return {f"{MEMBERS}claim/namesroleservice": {"context_memberships_url": f"{url}/members"}}


def subjects(people):
    return set(people.values_list("identity__subject", flat=True))


@pytest.fixture
def activity(platform, lesson):
    platform.people = [
        {"user_id": "tina", "roles": ["Instructor"], "status": "Active"},
        {"user_id": "tom", "roles": [f"{ROLES}membership/Instructor#TeachingAssistant"], "name": "Tom"},
        {"user_id": "ada", "roles": ["Learner"], "given_name": " Ada\n", "family_name": "Öz", "email": "a@b.example"},
        {"user_id": "ben", "roles": [LEARNER], "status": "Inactive"},
        {"user_id": 5, "roles": [LEARNER], "given_name": None},
    ]
    return add_activity(platform, lesson, graded=False, **with_list(platform.url))


def test_all_pages_of_the_list_fill_the_group_in_the_background(platform, activity):
    group = activity[0].context.group
    assert not group.memberships.exists()
    platform.launch(Client(), "ada", **with_list(platform.url))

    run_jobs()

    assert (subjects(group.teachers), subjects(group.students)) == ({"tina", "tom"}, {"ada", "5"})
    assert str(account("ada")) == "Ada Öz"
    assert str(account("5")).startswith("Person ")
    assert platform.calls == ["keys", "token", "members", "members", "members"]


def test_who_leaves_the_course_leaves_the_group_but_a_local_student_stays(platform, activity, student):
    link, client = activity
    run_jobs()
    add_student(link.context.group, student)
    del platform.people[1]
    platform.people[1]["status"] = "Inactive"
    platform.tokens.clear()

    client.post(reverse("lti:members", args=[link.assignment_id]))
    run_jobs()

    assert (subjects(link.context.group.teachers), subjects(link.context.group.students)) == ({"tina"}, {"5", None})


@pytest.mark.parametrize(("status", "body"), [(503, ""), (200, "<html>"), (200, "[]"), (200, '{"members": []}')])
def test_a_broken_list_removes_nobody_and_is_fetched_again(platform, activity, status, body):
    link, client = activity
    platform.fail("members", status, body=body)

    run_jobs()

    assert "box warning" in client.get(reverse("lti:link", args=[link.assignment_id])).text
    after_the_wait()
    assert link.context.group.memberships.count() == 2
    assert not Context.objects.get().members_problem


def test_pages_that_run_in_a_circle_are_given_up(platform, activity):
    row = '{"members": [{"user_id": "x"}]}'
    platform.fail("members", 200, times=99, body=row, Link=f'<{platform.url}/members>; rel="next"')

    for _ in range(13):
        after_the_wait()

    assert platform.calls.count("members") == 12
    assert not waiting_jobs().exists()
    assert not activity[0].context.group.memberships.exists()


@pytest.mark.parametrize("by_redirect", [False, True])
def test_only_the_platforms_own_addresses_are_called(platform, lesson, by_redirect):
    with MockPlatform() as other:
        platform.fail("members", 302, Location=f"{other.url}/members")
        add_activity(platform, lesson, **with_list(platform.url if by_redirect else other.url))

        run_jobs()

    assert not other.calls
    assert Context.objects.get().members_problem == "foreign"
