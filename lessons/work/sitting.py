"""One user at one lesson, on known terms: all that the actions on work need to know."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from lessons.catalog.models import Lesson
from lessons.format.blocks.base import Block, Task
from lessons.format.sheet import Sheet
from lessons.prepared import Prepared, Slot, model_field
from lessons.work.models import Work
from lessons.work.terms import Terms

# A prime, and more than any class has students, so that classmates differ while the variants fit in memory.
VARIANTS = 1009


def sittings_work(*more: str) -> QuerySet[Work]:
    """For a prepared query, with a slot for each name in `Sitting.key` and for each further field."""
    names = ("user_id", "lesson_id", "scope", *more)
    return Work.objects.filter(**{name: Slot(name, model_field(Work, name)) for name in names})


_locked_work = Prepared(lambda: sittings_work("block").select_for_update())


@dataclass(frozen=True)
class Sitting:
    # None for a visitor, who has no work.
    user_id: Any
    lesson: Lesson
    sheet: Sheet
    terms: Terms
    # Work is stamped with this, so a request that came in time stays so, however long it waits for the database.
    began: datetime = field(default_factory=timezone.now, compare=False)

    @property
    def seed(self) -> int:
        return student_seed(self.user_id, self.lesson.pk) if self.user_id else 0

    @property
    def key(self) -> dict[str, Any]:
        return {"user_id": self.user_id, "lesson_id": self.lesson.pk, "scope": self.terms.scope}

    @property
    def work(self) -> QuerySet[Work]:
        return Work.objects.filter(**self.key) if self.user_id else Work.objects.none()

    def lock_work(self, block_id: str) -> Work:
        """The block's row, locked until the transaction ends, or a new one that is not saved yet."""
        rows = _locked_work(**self.key, block=block_id)
        return rows[0] if rows else Work(**self.key, block=block_id)

    def block(self, block_id: str) -> Block | None:
        return self.sheet.block(block_id, self.seed)

    def task(self, block_id: str) -> Task | None:
        return self.sheet.task(block_id, self.seed)


def student_seed(user_id: Any, lesson_id: int) -> int:
    """Stable for one student in one lesson, in every scope and for whoever looks at the work."""
    # A host site's user ids may be UUIDs or text.
    number = user_id if isinstance(user_id, int) else int.from_bytes(str(user_id).encode())
    return (number + 97 * lesson_id) % VARIANTS
