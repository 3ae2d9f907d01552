from django.apps import apps

from lessons.sandbox import build


def test_a_site_can_ask_for_a_sandbox_without_any_package(settings, monkeypatch, request):
    with_packages = build.artifact()
    monkeypatch.setattr(build, "_packages", build._packages)
    request.addfinalizer(build.artifact.cache_clear)
    settings.LESSONS_SANDBOX_PACKAGES = []

    apps.get_app_config("lessons").ready()

    assert build.artifact() != with_packages
