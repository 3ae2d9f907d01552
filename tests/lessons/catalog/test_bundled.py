from lessons.authoring.archives import write_path
from lessons.authoring.courses import start_course
from lessons.catalog.bundled import load_bundled_courses, load_folder
from lessons.catalog.models import Course, Lesson, Revision
from lessons.work.models import Work
from tests.lessons.authoring.steps import HEAD, TABLE
from tests.working import answer


def test_students_do_not_see_the_authors_tutorial_and_a_restart_publishes_nothing(client, course, student, teacher):
    revisions = Revision.objects.count()
    load_bundled_courses()
    assert Revision.objects.count() == revisions

    client.force_login(student)
    assert "writing-a-lesson" not in client.get("/").text
    client.force_login(teacher)
    assert "/lessons/writing-a-lesson/" in client.get("/authoring/").text


def test_a_new_revision_from_a_folder_counts_points_again(
    student, tmp_path, jobs_at_once, django_capture_on_commit_callbacks
):
    (tmp_path / "course.md").write_text("---\ntitle: K\nlessons: [europa]\n---\n")
    (tmp_path / "europa.md").write_text(HEAD + TABLE, "utf-8")
    load_folder(tmp_path)
    assert answer(student, Lesson.objects.get(), "staedte", {"it/stadt": "Mailand", "es/stadt": "Madrid"}).points == 2

    (tmp_path / "europa.md").write_text(HEAD + TABLE.replace("[[Madrid]]", "Madrid"), "utf-8")
    with django_capture_on_commit_callbacks(execute=True):
        load_folder(tmp_path)

    assert Work.objects.get().points == 1


def load(folder, title):
    write_path(folder, {"course.md": f"---\ntitle: {title}\n---\n".encode()})
    load_folder(folder)


def test_a_folder_replaces_neither_an_authors_course_nor_that_of_a_folder_with_a_number(teacher, tmp_path):
    start_course(teacher, "Python")
    for name, title in [("python-2", "Zweites Jahr"), ("python", "Erstes Jahr")] * 2:
        load(tmp_path / name, title)

    assert dict(Course.objects.values_list("slug", "title")) == {
        "python": "Python",
        "python-2": "Zweites Jahr",
        "python--loaded": "Erstes Jahr",
    }


def test_a_course_that_gave_way_to_an_authors_is_found_again_under_a_new_title(teacher, tmp_path):
    start_course(teacher, "Python")

    load(tmp_path / "python", "Alter Titel")
    load(tmp_path / "python", "Neuer Titel")

    assert [course.title for course in Course.objects.filter(bundled=True)] == ["Neuer Titel"]


def test_a_course_that_was_stored_with_a_number_is_found_again(teacher, tmp_path):
    start_course(teacher, "Python")
    stored = Course.objects.create(slug="python-2", title="Erstes Jahr", bundled=True)

    load(tmp_path / "python", "Erstes Jahr")

    assert list(Course.objects.filter(bundled=True)) == [stored]
