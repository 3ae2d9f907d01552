"""Making a source the one that readers see."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from django.db import transaction

from lessons.catalog.files import stored_files
from lessons.catalog.models import Course, Lesson, Revision
from lessons.catalog.sheets import digest_of
from lessons.format.sheet import compile_sheet


def add_revision(lesson: Lesson, source: str, files: Mapping[str, str], author: Any = None) -> Revision | None:
    """Returns None if this is what is published already. Raises SourceError if the source does not compile."""
    digest = digest_of(source, files)
    if digest == lesson.digest:
        return None
    lesson.title, lesson.digest = compile_sheet(source, stored_files(files)).about.title, digest
    with transaction.atomic():
        lesson.save(update_fields=["title", "digest"])
        number = lesson.revisions.values_list("number", flat=True).first() or 0
        return lesson.revisions.create(number=number + 1, source=source, files=files, digest=digest, author=author)


def free_slug(model: type[Course] | type[Lesson], wanted: str) -> str:
    """An address that nobody has, so that a copy or an import never replaces another owner's work."""
    taken = set(model.objects.filter(slug__startswith=wanted).values_list("slug", flat=True))
    candidates = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(slug for slug in candidates if slug not in taken)
