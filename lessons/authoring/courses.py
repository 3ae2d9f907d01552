"""Starting, copying and arranging courses."""

from typing import Any

from django.db import transaction
from django.db.models import Max, OuterRef, Subquery
from django.utils.translation import gettext as _

from lessons.authoring.examples import first_source
from lessons.catalog.models import Course, Lesson, Manuscript, Revision
from lessons.catalog.revisions import add_revision
from lessons.catalog.slugs import free_slug, numbered, slug_from


@transaction.atomic
def start_course(author: Any, title: str, **details: Any) -> Course:
    course = Course.objects.create(slug=free_slug(Course, slug_from(title, "course")), title=title, **details)
    course.authors.add(author)
    return course


@transaction.atomic
def copy_course(original: Course, author: Any) -> Course:
    """Copies what is published. It has passed the checks, so it is published in the copy too, which is private."""
    # The copy shares the original's files, so they must not be deleted while it is being made.
    Course.objects.select_for_update().get(pk=original.pk)
    revisions = list(published_revisions(original).values())
    files = {name: digest for revision in revisions for name, digest in revision.files.items()}
    title = _("%(title)s (copy)") % {"title": original.title[:180]}
    course = start_course(author, title, summary=original.summary, lang=original.lang, files=files)
    for position, revision in enumerate(revisions):
        name = revision.lesson.name
        lesson = course.lessons.create(name=name, slug=free_slug(Lesson, name), position=position)
        Manuscript.objects.create(lesson=lesson, source=revision.source)
        add_revision(lesson, revision.source, revision.files, author)
    return course


def published_revisions(course: Course) -> dict[int, Revision]:
    """By lesson, in the course's order."""
    newest = Revision.objects.filter(lesson=OuterRef("lesson")).values("number")[:1]
    found = Revision.objects.filter(lesson__course=course, lesson__retired=False, number=Subquery(newest))
    return {row.lesson_id: row for row in found.select_related("lesson").order_by("lesson__position", "lesson__pk")}


@transaction.atomic
def add_lesson(course: Course, title: str) -> Lesson:
    slug = free_slug(Lesson, slug_from(title, "lesson"))
    # `course.md` is taken, and an imported lesson's name need not be its address.
    taken = {"course", *course.lessons.values_list("name", flat=True)}
    name = next(name for name in numbered(slug) if name not in taken)
    last = course.lessons.aggregate(last=Max("position"))["last"] or 0
    lesson = course.lessons.create(name=name, slug=slug, position=last + 1, title=title)
    Manuscript.objects.create(lesson=lesson, source=first_source(title, course.lang))
    return lesson


@transaction.atomic
def move_lesson(lesson: Lesson, by: int) -> None:
    order = list(lesson.course.lessons.filter(retired=False))
    if lesson in order:
        place = max(0, order.index(lesson) + by)
        order.remove(lesson)
        order.insert(place, lesson)
        for position, each in enumerate(order):
            each.position = position
        Lesson.objects.bulk_update(order, ["position"])
