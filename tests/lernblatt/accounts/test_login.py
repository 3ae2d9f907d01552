import unicodedata
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import Login, User
from lernblatt.accounts.throttle import Paused, try_password
from lessons.reader.models import ReadingPreferences
from tests.factories import StudentFactory
from tests.lernblatt.accounts.ways_in import PASSWORD, logged_in, try_login, who_is
from tests.together import at_once


@pytest.fixture
def lena(db):
    return StudentFactory(username="lena.mueller", given_name="Lena", family_name="Müller", password=PASSWORD)


def test_a_login_name_may_be_typed_in_any_case_and_with_stray_spaces(lena):
    assert try_login(" Lena.Mueller ") == lena
    assert try_login("lena.mueller", PASSWORD.upper()) is None
    assert try_login("niemand") is None


def test_passwords_are_hashed_with_argon2id_at_the_chosen_cost(lena):
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in lena.password


def test_an_umlaut_in_a_password_matches_from_every_keyboard(db):
    user = StudentFactory(password="müde Möwe fliegt")

    assert try_login(user.username, unicodedata.normalize("NFD", "müde Möwe fliegt")) == user


@pytest.mark.parametrize(("asked", "goal"), [("/groups/?a=1", "/groups/?a=1"), ("//elsewhere.invalid/", "/")])
def test_logging_in_leads_on_only_within_the_site(client, lena, asked, goal):
    login = reverse("accounts:login", query={"next": asked})

    assert client.post(login, {"username": lena.username, "password": PASSWORD}).url == goal


def test_wrong_passwords_pause_that_account_and_nobody_else_at_the_address(client, lena):
    classmate = StudentFactory(password=PASSWORD)
    for _ in range(5):
        try_login(lena.username, "geraten")

    refused = client.post(reverse("accounts:login"), {"username": lena.username, "password": PASSWORD})

    assert refused.context["form"].has_error("__all__", "paused")
    assert who_is(client) is None
    assert try_login(classmate.username) == classmate


def test_a_prank_pauses_an_account_for_a_minute_at_most(lena):
    User.objects.update(wrong_passwords=5000)
    try_login(lena.username, "geraten")
    until = User.objects.get().paused_until
    try_login(lena.username, "geraten")

    assert User.objects.get().paused_until == until <= timezone.now() + timedelta(minutes=1)
    User.objects.update(paused_until=timezone.now())
    assert try_login(lena.username) == lena
    assert User.objects.get().wrong_passwords == 0


def test_guesses_sent_at_once_do_not_get_around_the_pause(transactional_db, lena):
    User.objects.update(wrong_passwords=20)

    def is_checked(guess):
        try:
            return not try_password(lena, guess)
        except Paused:
            return False

    assert sum(at_once(is_checked, "abcdef")) == 1


def test_session_user_preferences_navigation_and_footer_cost_one_query(lena, django_assert_num_queries):
    ReadingPreferences.objects.create(user=lena, choices={"paper": "dark"})
    client = logged_in(lena)

    with django_assert_num_queries(1):
        page = client.get(reverse("accounts:welcome"))

    assert "Lena Müller" in page.text
    assert reverse("privacy:page", args=["imprint"]) in page.text


def test_the_navigation_shows_each_user_their_own_name_as_text(db):
    first, second = StudentFactory(given_name="<b>{token}"), StudentFactory(given_name="Zoe")

    assert "&lt;b&gt;{token}" in logged_in(first).get(reverse("accounts:welcome")).text
    assert first.family_name not in logged_in(second).get(reverse("accounts:welcome")).text


def test_a_login_ends_with_the_browser_and_overnight(client, lena):
    response = client.post(reverse("accounts:login"), {"username": lena.username, "password": PASSWORD})

    assert not response.cookies["sessionid"]["expires"]
    assert Login.objects.get(user=lena).expire_date <= timezone.now() + timedelta(hours=12)
    Login.objects.update(expire_date=timezone.now())
    assert client.get(reverse("accounts:account")).status_code == 302


def test_changing_the_password_keeps_this_login_and_ends_the_others(lena):
    here, forgotten = logged_in(lena), logged_in(lena)
    new = "rote Socke tanzt"

    here.post(reverse("accounts:account"), {"current": PASSWORD, "password": new, "repeated": new})

    assert forgotten.get(reverse("accounts:account")).status_code == 302
    assert who_is(here) == try_login(lena.username, new) == lena


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("current", "geraten"),
        ("repeated", "vertippt"),
        *[("password", weak) for weak in ["kurz", "passwort", "hallo123", "20090417", "lena.mueller1"]],
    ],
)
def test_a_bad_change_of_password_is_refused_at_the_field_at_fault(lena, field, typed):
    fields = {"current": PASSWORD, "password": "rote Socke tanzt", "repeated": "rote Socke tanzt", field: typed}

    response = logged_in(lena).post(reverse("accounts:account"), fields)

    assert list(response.context["form"].errors) == [field]
    assert User.objects.get().password == lena.password
