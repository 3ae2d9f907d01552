"""A course as files. What has not changed since it was imported comes out byte for byte."""

from contextlib import suppress

from lessons.authoring.courses import published_revisions
from lessons.catalog.models import Course, File, Manuscript
from lessons.catalog.sources import as_typed, front_matter
from lessons.format.course import COURSE_FILE, CourseAbout, CourseFiles
from lessons.format.front_matter import split_front_matter
from lessons.format.problems import SourceError


def export_course(course: Course) -> dict[str, bytes]:
    """With the manuscripts. A bundled or watched course has none, and gives what is published."""
    sources = {revision.lesson_id: revision.source for revision in published_revisions(course).values()}
    sources |= Manuscript.objects.filter(lesson__course=course).values_list("lesson", "source")
    lessons = [lesson for lesson in course.lessons.filter(retired=False) if lesson.pk in sources]
    imported, contents = CourseFiles(_contents(course.originals)), _contents(course.files)
    texts = {f"{lesson.name}.md": sources[lesson.pk] for lesson in lessons}
    texts[COURSE_FILE] = _course_text(course, [lesson.name for lesson in lessons], imported)
    for name, text in texts.items():
        path = imported.path_of(name)
        unchanged = path and as_typed(imported.text(name)) == text
        contents[path or name] = imported.contents[path] if path and unchanged else text.encode()
    return contents


def _course_text(course: Course, lessons: list[str], imported: CourseFiles) -> str:
    about = {"title": course.title, "summary": course.summary, "lang": course.lang, "lessons": lessons}
    about["audience"] = course.audience
    notes = ""
    with suppress(SourceError):
        text = as_typed(imported.text(COURSE_FILE))
        # The file's audience is for sites that load it from a folder. Sharing it here does not change that.
        about["audience"] = imported.about.audience
        if imported.about == CourseAbout.model_validate(about):
            return text
        notes = split_front_matter(text)[1].text
    return front_matter(about) + notes


def _contents(files: dict[str, str]) -> dict[str, bytes]:
    stored = File.objects.in_bulk(set(files.values()))
    return {name: bytes(stored[digest].content) for name, digest in files.items()}
