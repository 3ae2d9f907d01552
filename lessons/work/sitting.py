"""One user at one lesson, on known terms: all that the actions on work need to know."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from lessons.catalog.models import Lesson
from lessons.format.blocks.base import Block, Task
from lessons.format.sheet import Sheet
from lessons.work.models import Work
from lessons.work.terms import Terms

# A prime, and more than any class has students, so that classmates differ while the variants fit in memory.
VARIANTS = 1009


@dataclass(frozen=True)
class Sitting:
    # None for a visitor, who has no work.
    user_id: Any
    lesson: Lesson
    sheet: Sheet
    terms: Terms

    @property
    def seed(self) -> int:
        return student_seed(self.user_id, self.lesson.pk) if self.user_id else 0

    @property
    def key(self) -> dict[str, Any]:
        return {"user_id": self.user_id, "lesson_id": self.lesson.pk, "scope": self.terms.scope}

    @property
    def work(self) -> QuerySet[Work]:
        return Work.objects.filter(**self.key) if self.user_id else Work.objects.none()

    def block(self, block_id: str) -> Block | None:
        return self.sheet.block(block_id, self.seed)

    def task(self, block_id: str) -> Task | None:
        return self.sheet.task(block_id, self.seed)


def student_seed(user_id: Any, lesson_id: int) -> int:
    """Stable for one student in one lesson, in every scope and for whoever looks at the work."""
    # A host site's user ids may be UUIDs or text.
    number = user_id if isinstance(user_id, int) else int.from_bytes(str(user_id).encode())
    return (number + 97 * lesson_id) % VARIANTS
