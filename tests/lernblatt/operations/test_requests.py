import gzip
import logging
import shutil

import pytest
from django.db import connection
from django.http import HttpResponse
from django.urls import include, path

from lernblatt.operations.logs import PrivateFormatter
from lessons.work.models import Work


def broken(request, code):
    return HttpResponse(int(request.GET["answer"]))


urlpatterns = [path("broken/<code>/", broken), path("", include("lernblatt.urls"))]


@pytest.fixture
def full_disk(transactional_db, student, make_lesson, client):
    make_lesson()
    client.force_login(student)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA max_page_count = 1")
            yield
            cursor.execute("PRAGMA max_page_count = 1000000000")
        else:
            cursor.execute(
                "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
                "CREATE TRIGGER no_room BEFORE INSERT ON lessons_work EXECUTE FUNCTION no_room()"
            )
            yield
            cursor.execute("DROP FUNCTION no_room CASCADE")


def logged(caplog):
    return [PrivateFormatter().format(record) for record in caplog.records if record.levelno >= logging.ERROR]


def test_a_full_disk_is_never_reported_as_saved(full_disk, client, caplog):
    client.raise_request_exception = False

    response = client.post("/lessons/probe/blocks/gruss/draft/", {"a.code": "x" * 50_000}, HTTP_HX_REQUEST="true")

    assert response.status_code == 503
    assert "nichts speichern" in response.text
    assert not Work.objects.exists()
    assert logged(caplog)[0].endswith("Der Datenträger ist voll, nichts kann gespeichert werden. Schaffen Sie Platz.")


def test_the_health_check_fails_when_the_database_s_own_disk_is_full(db, client, monkeypatch):
    full = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: full)

    # PostgreSQL's files are not on the node's disk.
    assert client.get("/healthz").json()["database"] == {"sqlite": "disk full", "postgresql": "ok"}[connection.vendor]


@pytest.mark.urls(__name__)
def test_the_log_says_where_a_page_broke_but_not_what_was_sent(db, client, caplog):
    client.raise_request_exception = False

    assert client.get("/broken/Zugangscode/?answer=Elefant").status_code == 500

    (entry,) = logged(caplog)
    assert "GET /broken/<code>/" in entry
    assert entry.endswith("ValueError")
    assert "Zugangscode" not in entry
    assert "Elefant" not in entry


def test_an_oversized_upload_is_refused_before_it_is_read(client):
    response = client.post("/login/", CONTENT_LENGTH=str(65 * 2**20))

    assert response.status_code == 413
    assert "64 MB" in response.text


def test_pages_are_compressed_only_for_browsers_that_ask(db, client):
    plain, packed = client.get("/login/"), client.get("/login/", HTTP_ACCEPT_ENCODING="gzip, br")

    assert "</html>" in plain.text
    assert b"</html>" in gzip.decompress(packed.content)
    assert "Accept-Encoding" in plain["Vary"]
    assert "unsafe" not in plain["Content-Security-Policy"]
