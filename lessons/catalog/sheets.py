"""Each revision is compiled once per process. The key is the content's digest, so nothing here can go stale."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache

from lessons.catalog.files import stored_files
from lessons.catalog.ids import with_ids
from lessons.catalog.models import Lesson, Manuscript, Revision
from lessons.format.blocks.base import Block
from lessons.format.sheet import Sheet, compile_sheet


def digest_of(source: str, files: Mapping[str, str]) -> str:
    return hashlib.sha256(json.dumps([source, files], sort_keys=True).encode()).hexdigest()


@lru_cache(maxsize=512)
def published_sheet(digest: str) -> Sheet:
    source, files = Revision.objects.filter(digest=digest).values_list("source", "files")[:1].get()
    return compile_sheet(source, stored_files(files))


def manuscript_sheet(lesson: Lesson) -> Sheet:
    """Raises SourceError while the manuscript has mistakes."""
    source, files = Manuscript.objects.values_list("source", "lesson__course__files").get(lesson=lesson)
    return _compiled(source, tuple(files.items()))


@lru_cache(maxsize=16)
def _compiled(source: str, files: tuple[tuple[str, str], ...]) -> Sheet:
    return compile_sheet(with_ids(source), stored_files(dict(files)))


def earlier_block(lesson: Lesson, block_id: str) -> Block | None:
    """A block that a page may still show, although the lesson has been published without it since."""
    sheets = map(published_sheet, lesson.revisions.values_list("digest", flat=True)[:20])
    return next((Block(id=block_id, line=0) for sheet in sheets if sheet.block(block_id)), None)
