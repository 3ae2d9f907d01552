import pytest

from lessons.authoring.archives import write_path
from lessons.authoring.watch import hide_unwatched, load_watched
from lessons.catalog.models import Lesson
from tests.lessons.authoring.steps import HEAD, TABLE

pytestmark = pytest.mark.django_db


def save(folder, source=HEAD + TABLE, audience="public"):
    about = f"---\ntitle: Länder\naudience: {audience}\nlessons: [europa]\n---\n"
    write_path(folder, {"course.md": about.encode(), "europa.md": source.encode()})
    return list(load_watched(folder))


def test_a_watched_lesson_follows_its_file_but_stays_while_that_has_a_mistake(tmp_path):
    save(tmp_path)
    save(tmp_path, HEAD.replace("Europa", "Asien"))
    said = save(tmp_path, f"{HEAD}:::{{tabel}}\n:::\n")

    assert Lesson.objects.get().title == "Asien"
    assert said[0].startswith(f"{tmp_path / 'europa.md'}:4: ")


@pytest.mark.parametrize(("audience", "status"), [("public", 200), ("teachers", 404), ("authors", 404)])
def test_watching_shows_students_only_a_course_that_is_meant_for_everybody(
    client, student, teacher, tmp_path, audience, status
):
    save(tmp_path, audience=audience)

    for user, expected in [(student, status), (teacher, 200)]:
        client.force_login(user)
        assert client.get("/lessons/europa/").status_code == expected


def test_a_start_without_the_folder_hides_its_course_and_says_so_once(client, student, course, tmp_path):
    save(tmp_path)
    client.force_login(student)
    assert hide_unwatched(tmp_path) == []
    assert client.get("/lessons/europa/").status_code == 200

    [said] = hide_unwatched(None)

    assert "Länder" in said
    assert client.get("/lessons/europa/").status_code == 404
    assert hide_unwatched(None) == []
