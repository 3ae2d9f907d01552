"""What the site is made of. Nothing here depends on where it runs."""

from pathlib import Path

INSTALLED_APPS = [
    "lernblatt",
    "lernblatt.accounts",
    "lernblatt.classroom",
    "lernblatt.privacy",
    "lernblatt.lti",
    "lessons",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_tasks",
    "django_tasks_db",
]

ROOT_URLCONF = "lernblatt.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# A wheel has templates and static files inside its packages; a checkout has them at its top.
_checkout = Path(__file__).resolve().parents[3]
_in_checkout = (_checkout / "platform" / "lernblatt").is_dir()
STATICFILES_DIRS = [_checkout / "static"] if _in_checkout else []
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_checkout / "templates"] if _in_checkout else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
FORMAT_MODULE_PATH = "lernblatt.formats"

LESSONS_POLICY = "lernblatt.classroom.assignments.policy.ClassroomPolicy"
LESSONS_NAVIGATION = "lernblatt/navigation.html"
LESSONS_FOOTER = "lernblatt/footer.html"

FORM_RENDERER = "lessons.reader.renderer.FormRenderer"
CSRF_FAILURE_VIEW = "lernblatt.errors.form_expired"

EVERY_MINUTE = ["lernblatt.classroom.assignments.deadlines.collect_all_due", "lessons.work.pending.finish_abandoned"]
