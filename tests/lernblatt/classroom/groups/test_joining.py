import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from lernblatt.classroom.groups.models import JoinCode
from tests.factories import StudentFactory
from tests.lernblatt.accounts.ways_in import CHOSEN, logged_in, try_login, who_is


@pytest.fixture
def code(group, teacher):
    return logged_in(teacher).post(reverse("groups:projector", args=[group.pk]), follow=True).context["code"]


def join(code, client=None, **fields):
    client = client or Client()
    client.post(
        reverse("groups:join", query={"code": code}), {"given_name": "Tom", "family_name": "Berg"} | CHOSEN | fields
    )
    return who_is(client)


def test_a_new_student_joins_and_can_log_in_again(group, code):
    tom = join(code.lower())

    assert tom in group.students.all()
    assert tom.origin.group == group
    assert try_login("tom.berg") == tom


def test_an_existing_account_joins_once_and_only_after_confirming(group, code):
    mia = StudentFactory()
    client = logged_in(mia)

    client.get(reverse("groups:code"), {"code": code}, follow=True)
    assert not mia.memberships.exists()
    join(code, client, as_myself="")
    join(code, client, as_myself="")

    assert list(mia.attended_groups.all()) == [group]
    assert not group.origins.filter(student=mia).exists()


def test_the_teacher_who_tries_the_code_does_not_become_her_own_student(group, teacher, code):
    join(code, logged_in(teacher), as_myself="")

    assert teacher not in group.students.all()


def test_a_second_account_under_a_classmate_s_name_needs_a_confirmation(code):
    join(code)

    assert join(code, given_name="tom ") is None
    assert join(code, namesake="on").username == "tom.berg2"


@pytest.mark.parametrize("ending", ["groups:close", "groups:archive", "groups:projector"])
def test_closing_archiving_and_a_new_code_each_end_the_code(group, teacher, code, ending):
    logged_in(teacher).post(reverse(ending, args=[group.pk]))

    assert join(code) is None


def test_a_code_expires(code):
    JoinCode.objects.update(expires_at=timezone.now())

    assert join(code) is None


@pytest.mark.parametrize(
    ("typed", "cause"), [("ACDE0-FHJKM", "nie: 0"), ("ACDE", "hat 4"), ("A" * 12, "falsch getippt")]
)
def test_a_wrong_code_is_told_what_is_wrong_and_stays_in_the_field(client, db, typed, cause):
    page = client.get(reverse("groups:code"), {"code": typed})

    assert cause in page.text
    assert f'value="{typed}"' in page.text
