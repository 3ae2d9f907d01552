import re

import pytest
from django.contrib.messages import INFO
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage
from django.test import Client, RequestFactory

from lessons.catalog.models import Course
from lessons.work.policy import get_policy
from tests.small_lesson import SMALL_LESSON

LESSON = "/lessons/probe/"


@pytest.fixture(autouse=True)
def seen_once(make_lesson):
    make_lesson(public=True)
    Client().get(LESSON)


def tokens(page):
    return set(re.findall(r'name="csrfmiddlewaretoken" value="([^"]*)"', page))


def test_each_visitor_gets_a_token_that_works_for_them_alone():
    first, second = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    [token], [other] = tokens(first.get(LESSON).text), tokens(second.get(LESSON).text)

    assert first.post("/preferences/keep/", {"csrfmiddlewaretoken": other}).status_code == 403
    assert first.post("/preferences/keep/", {"csrfmiddlewaretoken": token}).status_code == 302


@pytest.mark.parametrize("cookie", [None, "default", "paper=dark", "language=en"])
@pytest.mark.parametrize("query", ["", "?scope="])
def test_a_kept_page_is_the_page_that_would_be_rendered(client, monkeypatch, cookie, query):
    def page():
        text = client.get(LESSON + query).text
        return text.replace(*tokens(text), "")

    if cookie:
        client.cookies["reading"] = cookie
    kept = page()

    monkeypatch.setattr(get_policy(), "visitors_share_pages", False)

    assert page() == kept


def test_a_message_reaches_its_visitor_and_no_other(client):
    client.cookies["messages"] = CookieStorage(RequestFactory().get("/"))._encode([Message(INFO, "Nur für Sie")])

    assert "Nur für Sie" in client.get(LESSON).text
    assert "Nur für Sie" not in Client().get(LESSON).text


def test_visitors_see_a_change_at_once(client, make_lesson):
    make_lesson(f"{SMALL_LESSON}\nEin neuer Satz.", public=True)
    assert "Ein neuer Satz." in client.get(LESSON).text

    Course.objects.update(title="Umbenannt")
    assert "Umbenannt" in client.get(LESSON).text

    Course.objects.update(audience=Course.Audience.AUTHORS)
    assert client.get(LESSON).status_code == 302
