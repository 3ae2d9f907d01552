import errno
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from lernblatt.accounts.models import User
from lernblatt.operations.backups import saving
from lernblatt.operations.secret import read_secret, replace_secret
from lessons.catalog.bundled import load_bundled_courses
from lessons.catalog.models import Course, File
from lessons.work.models import Attempt, Work
from tests.factories import GroupFactory, StudentFactory

pytestmark = pytest.mark.django_db(transaction=True)

STORED_SITES = Path(__file__).with_name("stored_sites")


@pytest.fixture
def archive(tmp_path):
    return tmp_path / "Sicherung März.zip"


@pytest.fixture
def site(student, teacher, make_lesson):
    GroupFactory(teachers=[teacher], students=[student])
    work = Work.objects.create(
        user=student, lesson=make_lesson(), block="tiere", draft={"a": ['ä\n"😀', None, 0.1]}, points=Decimal("0.10")
    )
    moment = datetime(2026, 10, 25, 0, 30, 1, 123456, UTC)
    Attempt.objects.create(work=work, number=1, answer="a\r\nb\u2028\\", verdict="wrong", created_at=moment)
    File.objects.create(digest="d", content=bytes(range(256)))


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def empty_the_site():
    call_command("flush", interactive=False, verbosity=0)


def test_restoring_reproduces_every_row_the_secret_and_the_logins(site, student, archive, client, settings):
    client.force_login(student)
    before = everything()
    call_command("backup", archive)
    empty_the_site()
    replace_secret("that of the new installation")

    call_command("restore", archive)

    assert everything() == before
    assert read_secret() == settings.SECRET_KEY
    assert student.given_name in client.get("/account/").text
    assert StudentFactory().pk > max(user["id"] for user in before["accounts.User"])
    assert archive.stat().st_mode & 0o077 == 0


def test_a_backup_shows_one_moment_and_holds_no_student_up(site, archive, monkeypatch):
    write_rows = saving.write_rows

    def join_now():
        StudentFactory(username="spaeter")
        connection.close()

    def write_after_a_change(table, file):
        if table._meta.label == "accounts.User":
            with ThreadPoolExecutor() as other:
                other.submit(join_now).result()
        write_rows(table, file)

    monkeypatch.setattr(saving, "write_rows", write_after_a_change)
    call_command("backup", archive)

    assert User.objects.filter(username="spaeter").exists()
    assert b"spaeter" not in ZipFile(archive).read("accounts.user.jsonl")


def test_a_damaged_archive_changes_nothing(site, archive):
    call_command("backup", archive)
    whole = archive.read_bytes()
    attempts = ZipFile(archive).getinfo("lessons.attempt.jsonl")
    inside = attempts.header_offset + len(attempts.FileHeader(zip64=True)) + attempts.compress_size // 2
    empty_the_site()
    Course.objects.create(slug="bleibt", title="Bleibt")
    before, secret = everything(), read_secret()

    for damaged in (b"", whole[: len(whole) // 2], whole[:inside] + bytes([whole[inside] ^ 1]) + whole[inside + 1 :]):
        archive.write_bytes(damaged)
        with pytest.raises(CommandError, match="beschädigt"):
            call_command("restore", archive)

    assert (everything(), read_secret()) == (before, secret)


def test_an_installation_with_accounts_is_not_overwritten(site, archive):
    call_command("backup", archive)
    StudentFactory()
    before = everything()

    with pytest.raises(CommandError, match="hat schon Konten"):
        call_command("restore", archive)

    assert everything() == before


def test_a_backup_does_not_replace_some_other_file(archive):
    archive.write_text("Zeugnisse")

    with pytest.raises(CommandError, match="keine Sicherung"):
        call_command("backup", archive)

    assert archive.read_text() == "Zeugnisse"


def test_a_backup_does_not_replace_some_other_zip_file(archive):
    with ZipFile(archive, "w") as other:
        other.writestr("zeugnisse.txt", "Zeugnisse")

    with pytest.raises(CommandError, match="keine Sicherung"):
        call_command("backup", archive)

    with ZipFile(archive) as other:
        assert other.namelist() == ["zeugnisse.txt"]


def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(site, archive, monkeypatch):
    call_command("backup", archive)
    earlier, files = archive.read_bytes(), set(archive.parent.iterdir())

    def fill_the_disk(table, file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(saving, "write_rows", fill_the_disk)
    with pytest.raises(CommandError, match="No space left"):
        call_command("backup", archive)

    assert (archive.read_bytes(), set(archive.parent.iterdir())) == (earlier, files)
    assert archive.stat().st_mode & 0o077 == 0


def test_an_archive_of_an_older_version_is_migrated(site, archive):
    recorder = MigrationRecorder(connection)
    present = set(recorder.applied_migrations())
    call_command("migrate", "auth", "0011", skip_checks=True, verbosity=0)
    call_command("backup", archive)
    empty_the_site()

    call_command("restore", archive)

    assert set(recorder.applied_migrations()) == present
    assert Attempt.objects.get().created_at.microsecond == 123456


def test_an_archive_of_a_newer_version_is_refused(archive):
    with ZipFile(archive, "w") as newer:
        newer.writestr("lernblatt.json", json.dumps({"migrations": [["lessons", "9999_later"]], "secret": "s"}))

    with pytest.raises(CommandError, match="neueren Version"):
        call_command("restore", archive)


@pytest.mark.parametrize("stored", sorted(STORED_SITES.glob("*.zip")), ids=lambda path: path.stem)
def test_a_site_that_an_earlier_release_stored_on_sqlite_still_opens(stored, client):
    facts = json.loads(stored.with_suffix(".json").read_text())

    call_command("restore", stored)
    load_bundled_courses()

    attempts = Attempt.objects.order_by("pk").values_list("work__user__username", "answer", "verdict")
    assert attempts.count() == facts["attempts"]
    assert [list(attempt) for attempt in attempts[:20]] == facts["first"]
    for login, password in facts["logins"].items():
        client.cookies.clear()
        client.post("/login/", {"username": login, "password": password})
        assert User.objects.get(username=login).given_name in client.get("/lessons/cloud-fehler/").text
