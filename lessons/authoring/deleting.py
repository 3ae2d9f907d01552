"""Deleting a course or lesson that nothing but its authors' own tries refers to."""

from django.db import transaction
from django.db.models import ProtectedError
from django.utils.translation import gettext as _

from lessons.authoring.refusal import Refusal
from lessons.catalog.files import delete_unused_files
from lessons.catalog.models import Course, Lesson, Proof, Revision
from lessons.work.models import Work
from lessons.work.terms import PREVIEW


@transaction.atomic
def delete_unused(doomed: Course | Lesson) -> None:
    course, lessons = (doomed, doomed.lessons.all()) if isinstance(doomed, Course) else (doomed.course, [doomed])
    digests = Course.objects.select_for_update().get(pk=course.pk).digests
    for model in (Revision, Proof):
        for files in model.objects.filter(lesson__in=lessons).values_list("files", flat=True):
            digests.update(files.values())
    Work.objects.filter(lesson__in=lessons, scope=PREVIEW).delete()
    try:
        doomed.delete()
    except ProtectedError:
        reason = _("“%(title)s” cannot be deleted, because it has been assigned or somebody has worked on it.")
        raise Refusal(reason % {"title": doomed}) from None
    delete_unused_files(digests)
