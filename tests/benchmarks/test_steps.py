import re
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from benchmarks.client import Refused
from benchmarks.invented.filling import fill
from benchmarks.school import open_school
from benchmarks.steps import STEPS
from benchmarks.steps.step import TEACHER, Ask, post
from benchmarks.timing import rehearse
from tests.whole_site.access import ACCESS
from tests.whole_site.school import all_urls, build_school

TIMED = {(step.method, step.url) for step in STEPS}


def test_every_url_has_a_step():
    assert {url for _, url in TIMED} == set(all_urls())


def targets_of_forms(page, address):
    for form in re.findall(r'(?s)<form[^>]* method="post".*?</form>', page):
        for action in re.findall(r'action="(/[^"#?]*)', form) or [urlsplit(address).path]:
            yield resolve(action).view_name


def test_every_page_and_every_form_on_it_has_a_step(db, client):
    school, served = build_school(), set()

    for name, parameters in all_urls().items():
        client.logout()
        who = next(
            (who for who in ("visitor", "teacher", "administrator", "student") if who in ACCESS[name]), "visitor"
        )
        if school.people[who]:
            client.force_login(school.people[who])
        response = client.get(address := school.address(name, parameters))
        served.add(("POST" if response.status_code == 405 else "GET", name))
        served |= {("POST", target) for target in targets_of_forms(b"".join(response).decode("latin-1"), address)}

    assert ("POST", "groups:settings") in served
    assert sorted(served - TIMED) == []


def test_every_step_does_its_work_and_one_that_does_not_is_noticed(transactional_db):
    with open_school(fill(students=32, seed=2)) as school:
        for step in STEPS:
            rehearse(step, school)

        renaming = post("groups:settings", TEACHER, Ask({"name": ""}), to="groups:settings")
        with pytest.raises(AssertionError, match="200"):
            rehearse(renaming, school)
        with pytest.raises(AssertionError, match="stored nothing"):
            rehearse(replace(renaming, to=""), school)
        with pytest.raises(Refused):
            rehearse(replace(renaming, url="groups:add-teacher"), school)
