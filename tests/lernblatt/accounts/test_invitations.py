from django.test import Client
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.invitations import first_teacher_path, invite_teacher
from lernblatt.accounts.models import Invitation, User
from tests.factories import TeacherFactory
from tests.lernblatt.accounts.ways_in import CHOSEN, logged_in, who_is
from tests.together import at_once


def accept(path, username="Petra"):
    client = Client()
    client.post(path, {"given_name": "Petra", "family_name": "Öztürk", "username": username, **CHOSEN})
    return who_is(client)


def test_only_the_latest_start_s_link_creates_the_administrator(db):
    earlier, latest = first_teacher_path(), first_teacher_path()

    assert accept(earlier) is None
    assert accept(latest).is_administrator
    assert accept(latest, "zweite") is None
    assert first_teacher_path() is None


def test_the_first_link_dies_when_a_teacher_arrives_another_way(db):
    path = first_teacher_path()
    TeacherFactory()

    assert accept(path) is None


def test_two_people_who_use_a_link_at_once_get_one_account(transactional_db):
    path = first_teacher_path()

    at_once(lambda name: accept(path, name), ["a", "b", "c"])

    assert User.objects.count() == 1


def test_an_invited_teacher_does_not_administer(administrator):
    link = logged_in(administrator).post(reverse("accounts:invite")).context["link"]

    assert link.partition("token=")[2] not in str(Invitation.objects.values())
    colleague = accept(link)
    assert colleague.role == User.Role.TEACHER
    assert logged_in(colleague).post(reverse("accounts:invite")).status_code == 403


def test_a_taken_login_name_does_not_use_the_invitation_up(administrator):
    path = invite_teacher(by=administrator)

    assert accept(path, administrator.username.upper()) is None
    assert accept(path).username == "petra"


def test_expired_and_withdrawn_invitations_create_nobody(administrator):
    expired = invite_teacher(by=administrator)
    Invitation.objects.update(expires_at=timezone.now())
    assert accept(expired) is None

    withdrawn = invite_teacher(by=administrator)
    logged_in(administrator).post(reverse("accounts:withdraw-invitations"))
    assert accept(withdrawn) is None


def test_the_administrator_shares_the_role_with_teachers_only_and_cannot_drop_it(administrator, teacher, student):
    client = logged_in(administrator)

    client.post(reverse("accounts:role", args=[teacher.pk]), {"administers": ""})
    client.post(reverse("accounts:role", args=[student.pk]), {"administers": ""})
    client.post(reverse("accounts:role", args=[administrator.pk]))

    assert set(User.objects.filter(role=User.Role.ADMINISTRATOR)) == {administrator, teacher}
