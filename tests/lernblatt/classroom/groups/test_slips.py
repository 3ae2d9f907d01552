import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.codes import read_code
from lernblatt.accounts.models import Login, Slip
from lernblatt.accounts.sessions import SessionStore
from lernblatt.accounts.slips import find_slip, redeem_slip
from lernblatt.classroom.groups.enrolment import NewStudent, create_students
from lernblatt.classroom.groups.sheets import issue_sheet
from tests.factories import GroupFactory, TeacherFactory
from tests.lernblatt.accounts.ways_in import PASSWORD, codes_on, logged_in, try_login, use_slip
from tests.together import at_once


@pytest.fixture
def sheet(group, student):
    return issue_sheet(group, [student])


@pytest.fixture
def code(sheet, teacher, student):
    return codes_on(logged_in(teacher).get(sheet))[student]


def test_a_slip_is_used_up_only_by_choosing_a_password(client, student, code):
    page = client.get(reverse("groups:code"), {"code": code}, follow=True)
    client.post(page.redirect_chain[-1][0], {"password": "kurz", "repeated": "kurz"})

    assert student.username in page.text
    assert use_slip(code) == try_login(student.username) == student
    assert use_slip(code) is None


def test_a_code_typed_as_the_password_leads_to_choosing_one(client, student, code):
    page = client.post(reverse("accounts:login"), {"username": student.username, "password": code}, follow=True)

    assert page.context["account"] == student


def test_a_code_is_found_however_it_is_typed(student, code):
    for typed in [code.lower(), code.replace("-", ""), f" {code.replace('-', ' – ')}\u200b."]:
        assert find_slip(typed).user == student


def test_the_database_does_not_hold_the_code_or_the_key_of_its_sheet(sheet, code):
    stored = str([*Slip.objects.values(), SessionStore(Login.objects.get().pk).load()])

    assert read_code(code) not in stored
    assert sheet.partition("=")[2] not in stored


def test_an_expired_slip_lets_nobody_in(code):
    Slip.objects.update(expires_at=timezone.now())

    assert use_slip(code) is None


def test_of_two_who_use_a_slip_at_once_one_gets_the_account(transactional_db, code):
    assert sum(at_once(lambda slip: redeem_slip(slip, PASSWORD), [find_slip(code), find_slip(code)])) == 1


def test_a_slip_works_after_the_laptop_got_another_address(teacher, student, sheet):
    printed = logged_in(teacher).get(sheet, HTTP_HOST="monday.test:8000")

    assert "http://monday.test:8000/code" in printed.text
    assert use_slip(codes_on(printed)[student], HTTP_HOST="tuesday.test:8000") == student


@pytest.mark.parametrize(("listens_on", "printed"), [("0.0.0.0", "192.0.2.7"), ("127.0.0.1", "localhost")])
def test_slips_printed_on_the_laptop_name_an_address_that_the_class_reaches_or_warn(
    teacher, sheet, monkeypatch, listens_on, printed
):
    monkeypatch.setattr("lernblatt.addresses.network_addresses", lambda: ["192.0.2.7"])

    page = logged_in(teacher).get(sheet, HTTP_HOST="localhost:8000", SERVER_NAME=listens_on, SERVER_PORT="8000")

    assert f"http://{printed}:8000/code" in page.text
    assert ("--host 0.0.0.0" in page.text) == (printed == "localhost")


def test_the_address_of_a_sheet_shows_its_codes_to_no_other_teacher(sheet, student, code):
    stranger = TeacherFactory()
    joined = GroupFactory(teachers=[stranger], students=[student])
    own_sheet = reverse("groups:slips", args=[joined.pk]) + sheet[sheet.index("?") :]

    assert Client().get(sheet).status_code == 302
    assert logged_in(stranger).get(sheet).status_code == 404
    assert codes_on(logged_in(stranger).get(own_sheet)) == {}


def test_new_slips_go_only_to_those_who_have_not_come_yet(group, teacher, student, code):
    [absent] = create_students(group, [NewStudent("Tom", "Berg")])
    lost = codes_on(logged_in(teacher).get(issue_sheet(group, [absent])))[absent]
    use_slip(code)

    codes = codes_on(logged_in(teacher).post(reverse("groups:reissue", args=[group.pk]), follow=True))

    assert list(codes) == [absent]
    assert use_slip(lost) is None
    assert use_slip(codes[absent]) == absent


def test_sheet_and_register_take_as_many_queries_for_forty_as_for_one(group, teacher, sheet):
    client = logged_in(teacher)

    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            client.get(path)
            client.get(reverse("groups:students", args=[group.pk]))
        return len(captured)

    for_one = queries(sheet)
    assert queries(issue_sheet(group, create_students(group, [NewStudent("Tom", "Berg")] * 40))) == for_one
