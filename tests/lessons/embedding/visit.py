"""A student's visit to a site that embeds the app. It runs in that site's `manage.py shell`."""

import re
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from django.contrib.auth import get_user_model
from django.contrib.staticfiles import finders
from django.test import Client

from lessons.work.models import Run, Work

LESSON = "/learn/lessons/writing-a-lesson/"


def page(client, address):
    response = client.get(address, follow=True)
    assert response.status_code == 200, (address, response.status_code)
    return response.text


def post(client, address, fields):
    response = client.post(address, {"csrfmiddlewaretoken": client.cookies["csrftoken"].value, **fields}, follow=True)
    assert response.status_code == 200, (address, response.status_code)
    return response.text


def wait_until(done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def write_a_lesson(client):
    post(client, "/learn/authoring/start/", {"title": "Maps", "lang": "en"})
    editor = post(client, "/learn/authoring/courses/maps/", {"title": "Europe"})
    assert "lessons/authoring/page.js" in editor
    assert client.get("/learn/lessons/europe/?scope=preview")["X-Frame-Options"] == "SAMEORIGIN"
    proof = post(client, "/learn/authoring/lessons/europe/proof/", {})
    post(client, re.search(r'action="([^"]+/publish/)"', proof)[1], {})
    assert "Capitals" in page(client, "/learn/lessons/europe/")


def visit():
    assert Path(find_spec("lessons").origin).is_relative_to(Path.cwd().parent / "installed")
    user = get_user_model().objects.create_user("ada")
    client = Client(enforce_csrf_checks=True, SERVER_NAME="localhost")
    assert client.get("/learn/lessons/labor/").url.startswith("/accounts/login/")
    client.force_login(user)
    assert "cloud-fehler" in page(client, "/learn/")
    assert "writing-a-lesson" not in page(client, "/learn/")
    assert client.get(LESSON).status_code == 404

    user.groups.create(name="Teachers")
    lesson = page(client, LESSON)
    assert "Writing a lesson · Our school" in lesson
    assets = re.findall(r'="/static/([^"?]+)', lesson)
    assert assets
    assert all(map(finders.find, assets))
    assert client.get(re.search(r'<img[^>]* src="([^"]+)', lesson)[1])["Content-Type"] == "image/svg+xml"
    assert "Bring scales" in page(client, f"{LESSON}handbook/")

    assert "Our school" in page(client, "/learn/preferences/")
    post(client, "/learn/preferences/preset/large/", {})
    assert "size=150" in page(client, LESSON)
    assert type(user).objects.get().reading_preferences.choices["size"] == "150"

    table = post(client, f"{LESSON}blocks/doughs/check/", {"a.loaf/water": "700", "a.soda/water": "0.4 kg"})
    hint = "for a whole kilogram of flour"
    assert table.count(hint) > lesson.count(hint)
    assert Work.objects.get(user=user, block="doughs").points == 1

    post(client, f"{LESSON}blocks/hydration/check/", {"a.code": "def hydration(f, w): return w / f * 100"})
    wait_until(lambda: Work.objects.get(user=user, block="hydration").points == 1)

    output = post(client, f"{LESSON}blocks/scale/run/", {"a.code": "print(1234 * 5678)"})
    if "7006652" not in output:
        wait_until(lambda: Run.objects.get().result)
        assert "7006652" in page(client, f"{LESSON}blocks/scale/runs/{Run.objects.get().pk}/")

    write_a_lesson(client)
    assert "lernblatt" not in sys.modules
