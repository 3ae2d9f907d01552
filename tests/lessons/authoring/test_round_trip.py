from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from lessons.authoring.archives import read_path, write_path
from lessons.authoring.exporting import export_course
from lessons.authoring.importing import import_course
from lessons.authoring.manuscripts import replace_manuscript
from lessons.catalog.models import Course, Lesson, Manuscript
from tests.factories import TeacherFactory
from tests.lessons.authoring.steps import HEAD, TABLE, url

ABOUT = "---\ntitle: Länder\naudience: teachers\nlessons: [europa]\n---\nNotizen\n"
SOURCE = f"{HEAD}„Größe“ in € – bitte schätzen.\n\n{TABLE}"
FILES = {"course.md": ABOUT.encode(), "europa.md": SOURCE.encode(), "bilder/ä.png": b"\x89PNG\0"}


def send_zip(client, teacher, contents):
    with ZipFile(output := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    client.force_login(teacher)
    return client.post("/authoring/import/", {"archive": SimpleUploadedFile("kurs.zip", output.getvalue())})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_zip_from_any_system_is_read_and_comes_back_byte_for_byte(client, teacher, encoding):
    texts = {"course.md": ABOUT, "europa.md": SOURCE}
    files = FILES | {name: text.replace("\n", "\r\n").encode(encoding) for name, text in texts.items()}
    litter = {"__MACOSX/Kurs/._course.md": b"\0", "Kurs/.DS_Store": b"\0"}

    send_zip(client, teacher, {f"Kurs/{name}": content for name, content in files.items()} | litter)

    course = Course.objects.get(title="Länder", audience="authors")
    assert Manuscript.objects.get().source == SOURCE
    exported = ZipFile(BytesIO(client.get(url("export", course)).content))
    assert {name: exported.read(name) for name in exported.namelist()} == files


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"europa.md": b""}, "„course.md“ fehlt"),
        ({"course.md": ABOUT}, "europa.md"),
        (FILES | {"../daneben.txt": b""}, "hinaus"),
        (FILES | {"gross.csv": bytes(6 * 1024 * 1024)}, "5 MB"),
        (FILES | {f"{number}.txt": b"" for number in range(1000)}, "1000 Dateien"),
    ],
)
def test_an_unusable_zip_is_refused_with_the_cause(client, teacher, files, cause):
    assert cause in send_zip(client, teacher, files).text
    assert not Course.objects.exists()


def test_an_export_has_the_edits_and_keeps_the_rest_of_course_md(teacher):
    course = import_course(FILES, teacher)
    replace_manuscript(course.lessons.get(), f"{HEAD}Neu")
    course.title = "Staaten"

    files = export_course(course)

    assert files["europa.md"].decode() == f"{HEAD}Neu"
    assert all(text in files["course.md"].decode() for text in ("Staaten", "audience: teachers", "Notizen"))


@pytest.mark.parametrize("name", ["kurs", "kurs.zip"])
def test_the_commands_publish_and_give_back_the_same_files(teacher, tmp_path, name):
    write_path(tmp_path / name, FILES)

    call_command("importcourse", tmp_path / name, author=teacher.username, publish=True)
    call_command("exportcourse", "laender", tmp_path / f"out-{name}")

    assert Lesson.objects.get().sheet.task_ids == {"staedte"}
    assert read_path(tmp_path / f"out-{name}") == FILES


def test_an_import_never_replaces_another_owners_course(teacher, tmp_path):
    import_course(FILES, TeacherFactory())
    write_path(tmp_path, FILES | {"europa.md": HEAD.encode()})

    with pytest.raises(CommandError, match="laender"):
        call_command("importcourse", tmp_path, author=teacher.username, into="laender")
    call_command("importcourse", tmp_path, author=teacher.username)

    assert dict(Manuscript.objects.values_list("lesson__slug", "source")) == {"europa": SOURCE, "europa-2": HEAD}
