import pytest
from django.db import ProgrammingError, connection
from django.test import Client

from lessons.reader.models import ReadingPreferences

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.lessons.reader.urls")]


@pytest.fixture
def client():
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("method", "url", "status", "words"),
    [
        ("get", "/kit/forbidden/", 403, "No access"),
        ("post", "/kit/", 403, "This form has expired"),
        ("get", "/kit/nothing/", 404, "Page not found"),
        ("get", "/kit/crash/", 500, "Something went wrong on the server"),
    ],
)
def test_an_error_is_explained_in_the_readers_language_and_colours(client, student, method, url, status, words):
    ReadingPreferences.objects.create(user=student, choices={"paper": "dark", "language": "en"})
    client.force_login(student)

    response = getattr(client, method)(url)

    assert response.status_code == status
    assert words in response.text
    assert "paper=dark" in response.text
    assert "a secret" not in response.text


def test_a_failure_is_still_explained_when_the_account_cannot_be_loaded(client, student):
    def refuse(*query):
        raise ProgrammingError

    client.force_login(student)

    with connection.execute_wrapper(refuse):
        response = client.get("/kit/")

    assert response.status_code == 500
    assert "Auf dem Server ist etwas schiefgegangen" in response.text


def test_an_address_that_the_server_does_not_know_is_named_as_the_cause(client, settings):
    settings.ALLOWED_HOSTS = ["schule.example"]

    response = client.get("/kit/")

    assert response.status_code == 400
    assert "Adresse" in response.text
