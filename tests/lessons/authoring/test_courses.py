import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from lessons.catalog.models import Course, File, Lesson
from lessons.work.models import Attempt
from tests.factories import TeacherFactory
from tests.lessons.authoring.steps import TABLE, publish, url
from tests.working import answer


def status_for(user, address):
    (client := Client()).force_login(user)
    return client.get(address).status_code


def upload(client, course, name, content):
    client.post(url("files", course), {"file": SimpleUploadedFile(name, content)})


def stored():
    return {bytes(file.content) for file in File.objects.all()}


def test_a_copy_of_the_bundled_course_is_private_and_leaves_the_original(client, teacher, course):
    before = list(course.lessons.values_list("slug", "digest"))
    client.force_login(teacher)

    client.post(url("copy", course))

    copy = Course.objects.get(authors=teacher)
    assert copy.audience == "authors"
    assert [lesson.title for lesson in copy.lessons.all()] == [lesson.title for lesson in course.lessons.all()]
    assert list(course.lessons.values_list("slug", "digest")) == before
    assert client.get(url("editor", copy.lessons.first())).context["problems"] == []
    assert client.get(url("editor", course.lessons.first())).status_code == 404


@pytest.mark.parametrize(
    ("audience", "statuses"), [("authors", [404, 404]), ("teachers", [200, 404]), ("public", [200, 200])]
)
def test_a_course_opens_only_to_its_audience(client, lesson, student, audience, statuses):
    publish(client, lesson, TABLE)

    client.post(url("settings", lesson.course), {"title": "Erdkunde", "audience": audience})

    assert [status_for(user, "/lessons/europa/") for user in (TeacherFactory(), student)] == statuses


def test_only_a_teacher_can_become_a_co_author_and_the_last_author_stays(client, lesson, teacher, student):
    colleague = TeacherFactory(username="özlem")
    for user in (colleague, student):
        client.post(url("add-author", lesson.course), {"login": user.username.upper()})
    assert [status_for(user, url("editor", lesson)) for user in (colleague, student)] == [200, 404]

    for user in (colleague, teacher):
        client.post(url("remove-author", lesson.course), {"author": user.pk})
    assert list(lesson.course.authors.all()) == [teacher]


def test_lessons_can_be_added_and_ordered(client, lesson):
    client.post(url("course", lesson.course), {"title": "Europa"})
    client.post(url("arrange", lesson), {"action": "down"})

    assert list(Lesson.objects.values_list("slug", flat=True)) == ["europa-2", "europa"]


def test_removing_a_lesson_hides_it_and_nothing_deletes_students_work(client, lesson, student):
    publish(client, lesson, TABLE)
    answer(student, lesson, "staedte", {"es/stadt": "Madrid"})
    assert "/lessons/europa/" in client.get("/").text

    for action in ("retire", "delete"):
        client.post(url("arrange", lesson), {"action": action})
    page = client.post(url("delete", lesson.course), follow=True)

    assert "lässt sich nicht löschen" in page.text
    assert "/lessons/europa/" not in client.get("/").text
    assert Attempt.objects.count() == 1


def test_a_course_that_only_its_author_tried_can_be_deleted(client, lesson, teacher):
    answer(teacher, lesson, "tabelle", {"italien/hauptstadt": "Rom"}, "preview")

    client.post(url("delete", lesson.course))

    assert not Course.objects.exists()


def test_a_file_is_deleted_with_the_last_revision_or_course_that_has_it(client, lesson):
    course, others = lesson.course, stored()
    upload(client, course, "daten.csv", b"replaced")
    upload(client, course, "daten.csv", b"published")
    publish(client, lesson, TABLE)
    client.post(url("remove-file", course), {"name": "daten.csv"})
    upload(client, course, "neu.csv", b"unpublished")
    assert stored() - others == {b"published", b"unpublished"}

    client.post(url("copy", course))
    client.post(url("delete", course))
    assert stored() - others == {b"published"}

    client.post(url("delete", Course.objects.get(title__contains="Erdkunde")))
    assert stored() == others
