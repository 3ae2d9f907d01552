"""The floor: bare Django with a session, one query or one commit, and a template that the run supplies."""

import os
import sys
import time
from functools import cache
from pathlib import Path

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse
from django.template import Context, Template
from django.urls import path

DATA = Path(os.environ["BARE_DATA"])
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
        "lernblatt.operations.compression.compress_pages",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA / "bare.sqlite3",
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

GRID = Template("{% for row in rows %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>{% endfor %}")


@cache
def template_named(name: str) -> Template:
    text = (DATA / name).read_text(encoding="utf-8")
    return Template("{{ user }} {{ note }}{% verbatim page %}" + text + "{% endverbatim page %}")


def show(request: HttpRequest, note: Note, kind: str, name: str) -> HttpResponse:
    return HttpResponse(template_named(name).render(Context({"user": request.user, "note": note})), f"{kind}/html")


@login_required
def read(request: HttpRequest, kind: str, name: str) -> HttpResponse:
    return show(request, Note.objects.get(pk=1), kind, name)


@login_required
def write(request: HttpRequest, kind: str, name: str) -> HttpResponse:
    with transaction.atomic():
        note = Note.objects.get(pk=1)
        # SQLite writes nothing for a value that is there already.
        note.name = str(time.time_ns())
        note.save()
    return show(request, note, kind, name)


@login_required
@transaction.atomic
def append(request: HttpRequest, rows: int) -> HttpResponse:
    """Users stand in for attempts: they have fewer columns and indexes."""
    stamp = time.time_ns()
    User.objects.bulk_create(User(username=f"{stamp}.{row}") for row in range(rows))
    return HttpResponse()


@login_required
def grid(request: HttpRequest) -> HttpResponse:
    cell = Note.objects.get(pk=1).name[:3]
    return HttpResponse(GRID.render(Context({"rows": [[cell] * 20] * 300})))


urlpatterns = [
    path("read/<kind>/<name>/", read),
    path("write/<kind>/<name>/", write),
    path("append/<int:rows>/", append),
    path("grid/", grid),
]
application = get_wsgi_application()

if __name__ == "__main__":
    from django.core.management import call_command
    from django.test import Client

    call_command("migrate", verbosity=0)
    Note.objects.create(name="1")
    client = Client()
    client.force_login(User.objects.create(username="reader"))
    sys.stdout.write(client.cookies["sessionid"].value)
