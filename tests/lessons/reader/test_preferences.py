import re

import pytest
from django.db import connection
from django.template import engines
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape
from hypothesis import given
from hypothesis import strategies as st

from lessons.reader.backends import ReaderBackend
from lessons.reader.models import ReadingPreferences
from lessons.reader.preferences import DEFAULTS, Preferences, decode, read_choices
from lessons.reader.presets import PRESETS
from lessons.reader.schemes import SCHEMES
from lessons.reader.stylesheet import stylesheet, stylesheet_url
from tests.factories import StudentFactory

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.lessons.reader.urls")]


def choose(client, **choices):
    return client.post("/preferences/", DEFAULTS._replace(**choices)._asdict())


def style_of(client):
    """The CSS that the server links into this reader's page."""
    url = re.search(r'id="reader-style" rel="stylesheet" href="(.*?)"', client.get("/kit/").text)[1]
    return client.get(url.replace("&amp;", "&")).text


def paper_of(client):
    paper = re.search(r"--paper:(#\w+)", style_of(client))[1]
    return next(name for name, scheme in SCHEMES.items() if scheme.paper == paper)


def log_in(client, user):
    user.set_password("ein langes Passwort")
    user.save()
    client.post("/login/", {"username": user.username, "password": "ein langes Passwort"})
    assert "_auth_user_id" in client.session


def test_preferences_follow_the_account_to_another_device(client, student):
    client.force_login(student)
    choose(client, paper="cream", size="150", plain_editor=True)
    tablet = Client()
    tablet.force_login(student)

    assert paper_of(tablet) == "cream"
    assert "font-size:150%" in style_of(tablet)
    assert '<html lang="de" data-plain-editor>' in tablet.get("/kit/").text


def test_an_account_adopts_a_visitors_choice_and_the_next_student_finds_nothing_of_it(client, student):
    choose(client, paper="green")
    assert paper_of(client) == "green"

    log_in(client, student)
    assert paper_of(client) == "green"

    choose(client, paper="rose")
    client.post("/logout/")
    assert paper_of(client) == "white"
    log_in(client, StudentFactory())
    assert paper_of(client) == "white"


def test_an_account_keeps_its_own_preferences_over_a_cookie(client, student):
    ReadingPreferences.objects.create(user=student, choices={"paper": "dark"})
    choose(client, paper="green")

    log_in(client, student)

    assert paper_of(client) == "dark"


def test_a_first_time_reader_is_invited_until_they_decline(client, student):
    assert "reader-invitation" in client.get("/kit/").text

    assert client.post("/preferences/keep/", headers={"Referer": "http://testserver/kit/"}).url.endswith("/kit/")
    assert "reader-invitation" not in client.get("/kit/").text

    log_in(client, student)
    assert "reader-invitation" in client.get("/kit/").text


def test_the_way_back_never_leaves_the_site(client):
    assert client.post("/preferences/keep/", {"next": "https://elsewhere.example/"}).url == "/"


def test_preferences_add_no_query_to_a_page_and_their_stylesheet_needs_none(client, student):
    ReadingPreferences.objects.create(user=student, choices={"paper": "dark"})
    client.force_login(student)

    with CaptureQueriesContext(connection) as for_page:
        assert "paper=dark" in client.get("/kit/").text
    assert not [query for query in for_page if 'FROM "lessons_readingpreferences"' in query["sql"]]

    with CaptureQueriesContext(connection) as for_stylesheet:
        response = client.get(stylesheet_url(Preferences(paper="dark")))
    assert not for_stylesheet
    assert "immutable" in response["Cache-Control"]
    assert "Cookie" not in response.get("Vary", "")


def test_a_pair_too_faint_to_read_is_refused_and_stays_in_the_form(client):
    choose(client, paper="cream")

    page = choose(client, paper="own", own_paper="#ffffff", own_ink="#777777").text

    assert "Ihr Kontrast ist 4,4 zu 1, nötig ist 4,5 zu 1" in page
    assert 'value="#777777"' in page
    assert paper_of(client) == "cream"


def test_a_faint_pair_in_an_edited_cookie_is_ignored():
    assert decode("paper=own&own_paper=%23ffffff&own_ink=%23eeeeee").paper == "auto"


@given(st.sampled_from(Preferences._fields), st.text())
def test_nothing_but_a_choice_on_offer_reaches_the_stylesheet(name, text):
    assert "<" not in stylesheet(read_choices({"paper": "own", name: text + "<"}))


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_changes_the_look_but_keeps_aids_and_language(client, student, name):
    row = ReadingPreferences.objects.create(user=student, choices={"plain_editor": True, "language": "en"})
    client.force_login(student)

    client.post(f"/preferences/preset/{name}/")

    row.refresh_from_db()
    assert read_choices(row.choices) == PRESETS[name].look._replace(plain_editor=True, language="en")


def test_english_changes_words_and_numbers_for_that_reader_alone_and_survives_a_reset(client):
    client.post("/preferences/language/en/")
    choose(client, paper="dark")
    client.post("/preferences/reset/")

    english, german = client.get("/preferences/").text, Client().get("/preferences/").text

    assert paper_of(client) == "white"
    assert all(part in english for part in ('<html lang="en"', "Skip to the content", "87.5 %"))
    assert all(part in german for part in ('<html lang="de"', "Zum Inhalt springen", "87,5 %"))


def test_a_host_site_needs_three_tags_and_no_middleware(client, settings):
    base = """{% load reader %}<html {% reader_attributes %}><head>{% reader_head %}{% block head %}{% endblock %}
        </head><body>Our school{% reader_control %}{% block content %}{% endblock %}</body></html>"""
    loaders = [
        ("django.template.loaders.locmem.Loader", {"lessons/base.html": base}),
        *engines["django"].engine.loaders,
    ]
    site = settings.TEMPLATES[0]
    settings.TEMPLATES = [{**site, "APP_DIRS": False, "OPTIONS": {"loaders": loaders}}]
    settings.MIDDLEWARE = [
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ]

    choose(client, paper="cream")

    page = client.get("/preferences/").text
    assert "Our school" in page
    assert escape(stylesheet_url(Preferences(paper="cream"))) in page
    assert "English" not in page


def test_a_host_sites_backend_brings_the_preferences_with_the_user(student, django_assert_num_queries):
    ReadingPreferences.objects.create(user=student, choices={"paper": "dark"})

    with django_assert_num_queries(1):
        assert ReaderBackend().get_user(student.pk).reading_preferences.choices == {"paper": "dark"}

    assert ReaderBackend().get_user(student.pk + 1) is None
