from django.apps import AppConfig
from django.conf import settings
from django.core import checks


class LessonsConfig(AppConfig):
    name = "lessons"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from lessons.checks import check_site

        checks.register(check_site, "lessons")
        if (packages := getattr(settings, "LESSONS_SANDBOX_PACKAGES", None)) is not None:
            from lessons import sandbox

            sandbox.configure(packages)
