import pytest
from django.conf import settings
from django.db import transaction
from django.test import Client

from tests.whole_site.access import ACCESS, GROUP_TEACHERS
from tests.whole_site.school import KEY, STUDENT_S_WORDS, all_urls, build_school

PEOPLE = ["visitor", "student", "classmate", "teacher", "co-teacher", "other teacher", "administrator"]


def test_every_url_is_known():
    assert set(all_urls()) == set(ACCESS)


def is_refused(response):
    return response.status_code in (401, 403, 404, 405) or response.get("Location", "").startswith("/login/?next=")


def visit(cookie, method, address):
    """Whatever the request changes is taken back, so that the next one meets the same school."""
    client = Client()
    client.cookies[settings.SESSION_COOKIE_NAME] = cookie
    with transaction.atomic():
        response = client.generic(method, address)
        text = b"".join(response).decode(errors="replace")
        transaction.set_rollback(True)
    return response, text


@pytest.mark.parametrize("who", PEOPLE)
def test_each_person_reaches_exactly_what_is_theirs(db, client, who):
    school = build_school()
    if school.people[who]:
        client.force_login(school.people[who])
    cookie = client.session.session_key
    reached, pages = set(), {}

    for name, parameters in all_urls().items():
        for method in ("GET", "POST"):
            response, pages[name, method] = visit(cookie, method, school.address(name, parameters))
            if not is_refused(response):
                reached.add(name)

    assert reached == {name for name, people in ACCESS.items() if who in people}
    assert any(STUDENT_S_WORDS in text for text in pages.values()) == (who in {"student", *GROUP_TEACHERS})
    assert any(KEY in text for text in pages.values()) == (who in GROUP_TEACHERS)
