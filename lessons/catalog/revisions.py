"""Making a source the one that readers see."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from lessons.catalog.models import Lesson, Revision
from lessons.catalog.sheets import digest_of
from lessons.catalog.sources import about_of


def add_revision(lesson: Lesson, source: str, files: Mapping[str, str], author: Any = None) -> Revision | None:
    """For a source that compiles. Returns None if this is what is published already."""
    digest = digest_of(source, files)
    if digest == lesson.digest:
        return None
    lesson.title, lesson.digest = about_of(source).title, digest
    with transaction.atomic():
        lesson.save(update_fields=["title", "digest"])
        number = lesson.revisions.values_list("number", flat=True).first() or 0
        return lesson.revisions.create(number=number + 1, source=source, files=files, digest=digest, author=author)
