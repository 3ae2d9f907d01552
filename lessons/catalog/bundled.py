"""Keeps the database's copy of the bundled courses up to date."""

from django.db import transaction

from lessons.catalog.files import store_files
from lessons.catalog.models import Course, Lesson
from lessons.catalog.revisions import add_revision, free_slug
from lessons.format.course import CourseFiles, bundled_folders


def load_bundled_courses() -> None:
    for folder in bundled_folders():
        load_course(folder.name, CourseFiles.from_folder(folder))


@transaction.atomic
def load_course(slug: str, folder: CourseFiles) -> Course:
    """Publishes what has changed. A lesson that has left the folder stays, since students' work refers to it."""
    about, files = folder.about, store_files(folder.data)
    course = Course.objects.filter(bundled=True, slug__regex=rf"^{slug}(-[0-9]+)?$").first()
    course = course or Course(slug=free_slug(Course, slug), bundled=True, audience=Course.Audience.PUBLIC)
    course.title, course.summary, course.lang, course.files = about.title, about.summary, about.lang, files
    course.save()
    for position, name in enumerate(about.lessons):
        if f"{name}.md" not in folder.contents:
            continue
        lesson, _ = course.lessons.update_or_create(
            name=name,
            defaults={"position": position},
            create_defaults={"position": position, "slug": free_slug(Lesson, name)},
        )
        add_revision(lesson, folder.text(f"{name}.md"), files)
    return course
