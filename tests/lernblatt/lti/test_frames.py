import os
import re
import subprocess
import sys

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.lernblatt.accounts.ways_in import logged_in


def ancestors(response):
    return re.search(r"frame-ancestors ([^;]*)", response["Content-Security-Policy"])[1]


def test_only_registered_platforms_may_frame_the_site(unregistered, client):
    assert ancestors(client.get("/", headers={"Sec-Fetch-Dest": "iframe"})) == "'self'"

    unregistered.registered()

    assert ancestors(client.get("/", headers={"Sec-Fetch-Dest": "iframe"})) == f"'self' {unregistered.url}"


def test_over_plain_http_a_browser_that_launched_can_go_on_in_its_frame(platform, client):
    login = {"iss": platform.url, "login_hint": "x"}

    onward = client.get(client.post(reverse("lti:login"), login)["Location"])

    assert onward["Location"].startswith(f"{platform.url}/auth?")
    assert platform.url in ancestors(client.get("/", headers={"Accept": "text/html"}))


def test_an_ordinary_page_asks_nothing_about_platforms(platform, student):
    client = logged_in(student)

    with CaptureQueriesContext(connection) as queries:
        response = client.get("/", headers={"Sec-Fetch-Dest": "document"})

    assert "lti_" not in str(queries.captured_queries)
    assert response.cookies["csrftoken"]["samesite"] == "Lax"


def test_the_privacy_notice_names_learning_platforms_only_where_there_is_one(unregistered, client):
    notice = reverse("privacy:page", args=["privacy"])
    assert "Lernplattform" not in client.get(notice).text

    unregistered.registered()

    assert "Lernplattform" in client.get(notice).text


def test_a_site_without_platforms_does_not_load_their_libraries():
    script = "import django, sys; django.setup(); import lernblatt.urls; print({'pylti1p3', 'jwt'} & set(sys.modules))"
    settings = {**os.environ, "DJANGO_SETTINGS_MODULE": "lernblatt.settings"}

    assert subprocess.check_output([sys.executable, "-c", script], env=settings, text=True).strip() == "set()"
