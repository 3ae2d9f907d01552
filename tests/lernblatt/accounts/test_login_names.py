import unicodedata

import pytest

from lernblatt.accounts.login_names import create_accounts, free_login_names
from lernblatt.accounts.models import User
from tests.factories import StudentFactory
from tests.together import at_once


@pytest.mark.parametrize(
    ("given", "family", "login_name"),
    [
        ("Jörg", "Weiß", "joerg.weiss"),
        (unicodedata.normalize("NFD", "Jörg"), "O’Neill", "joerg.oneill"),
        ("Ayşe Nur", "Yılmaz", "ayse.yilmaz"),
        ("Anna-Lena", "van Dijk", "anna-lena.vandijk"),
        ("Łukasz", "Müller-Lüdenscheidt", "lukasz.mueller"),
        ("Ірина", "Коваль", "konto"),
        ("", "Suharto", "suharto"),
    ],
)
def test_a_login_name_can_be_typed_on_any_keyboard(db, given, family, login_name):
    assert free_login_names([(given, family)]) == [login_name]


def test_namesakes_are_numbered(db):
    StudentFactory(username="tom.berg")
    StudentFactory(username="tom.berg3")

    assert free_login_names([("Tom", "Berg")] * 2) == ["tom.berg2", "tom.berg4"]


def test_namesakes_who_join_at_once_all_get_an_account(transactional_db):
    at_once(lambda _: create_accounts([User(given_name="Tom", family_name="Berg")]), range(4))

    assert User.objects.filter(username__startswith="tom.berg").count() == 4
