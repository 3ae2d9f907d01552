"""The floor: bare Django with a session, one query or one commit, and a template of the size asked for."""

import os
import sys
from functools import cache
from pathlib import Path

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse
from django.template import Context, Template
from django.urls import path

SQLITE = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}
settings.configure(
    SECRET_KEY="only for the benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(os.environ["BARE_DATA"], "bare.sqlite3"),
            "OPTIONS": SQLITE,
            "CONN_MAX_AGE": None,
        }
    },
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates"}],
)
django.setup()

from django.contrib.auth.decorators import login_required  # noqa: E402
from django.contrib.auth.models import Group as Note  # noqa: E402
from django.contrib.auth.models import User  # noqa: E402
from django.db import transaction  # noqa: E402

LINE = "<p>Ein Satz, der die Seite auf ihre Länge bringt.</p>\n"
GRID = Template("{% for row in rows %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>{% endfor %}")


@cache
def template_of(size: int) -> Template:
    return Template("{{ user }} {{ note }}" + LINE * (size // len(LINE)))


@login_required
def page(request: HttpRequest, size: int) -> HttpResponse:
    if request.method == "POST":
        with transaction.atomic():
            note = Note.objects.get(pk=1)
            note.name = request.POST["request"]
            note.save()
    else:
        note = Note.objects.get(pk=1)
    return HttpResponse(template_of(size).render(Context({"user": request.user, "note": note})))


@login_required
def grid(request: HttpRequest) -> HttpResponse:
    name = Note.objects.get(pk=1).name
    return HttpResponse(GRID.render(Context({"rows": [[name] * 20] * 300})))


urlpatterns = [path("<int:size>/", page), path("grid/", grid)]
application = get_wsgi_application()

if __name__ == "__main__":
    from django.core.management import call_command
    from django.test import Client

    call_command("migrate", verbosity=0)
    Note.objects.create(name="1")
    client = Client()
    client.force_login(User.objects.create(username="reader"))
    sys.stdout.write(client.cookies["sessionid"].value)
