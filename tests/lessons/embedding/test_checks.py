"""Django's system checks name what an embedding site lacks."""

from copy import deepcopy

import pytest
from django.core.checks import run_checks

from lessons.checks import APPS, CONTEXT_PROCESSORS, MIDDLEWARE

urlpatterns = []


def complaints():
    return [complaint.msg for complaint in run_checks(tags=["lessons"])]


def test_a_complete_site_gets_no_complaint():
    assert complaints() == []


def test_all_missing_settings_are_named_at_once(settings):
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["context_processors"] = []
    settings.TEMPLATES, settings.MIDDLEWARE, settings.ROOT_URLCONF = templates, [], __name__
    settings.INSTALLED_APPS = [app for app in settings.INSTALLED_APPS if app not in APPS[2:]]
    settings.LESSONS_POLICY = "school.policy.Missing"

    said = " ".join(complaints())

    expected = [*APPS[2:], *MIDDLEWARE, *CONTEXT_PROCESSORS, "lessons.urls", "LESSONS_POLICY"]
    assert [name for name in expected if name not in said] == []


def test_a_database_that_would_lose_answers_is_named(settings, monkeypatch):
    plain = {"ENGINE": "django.db.backends.sqlite3", "ATOMIC_REQUESTS": True}
    monkeypatch.setitem(settings.DATABASES, "default", plain)

    mode, atomic = complaints()

    assert "transaction_mode" in mode
    assert "ATOMIC_REQUESTS" in atomic


@pytest.mark.parametrize(
    ("base", "missing"),
    [
        ('{% extends "lessons/base.html" %}', []),
        ('{% extends "site.html" %}{% load reader %}{% block head %}{% reader_head %}{% endblock %}', ["scripts"]),
        ('{% extends "site.html" %}{# {% reader_head %} #}', ["reader_head", "scripts"]),
        ("{% reader_head %}", ["cannot be read"]),
    ],
)
def test_what_a_base_template_lacks_is_named(settings, tmp_path, base, missing):
    site = "{% load reader %}{% reader_attributes %}{% block head %}{% endblock %}"
    (tmp_path / "site.html").write_text(site + "{% reader_control %}{% block content %}{% endblock %}")
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/base.html").write_text(base)
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path, *settings.TEMPLATES[0]["DIRS"]]}]

    for piece, complaint in zip(missing, complaints(), strict=True):
        assert piece in complaint
