"""A teacher's points, which sit beside the attempts and survive regrading."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction

from lessons.work.locking import lock_all
from lessons.work.models import Mark, Work
from lessons.work.regrading import rescore
from lessons.work.sitting import Sitting


@dataclass(frozen=True)
class Target:
    """One attempt, or by default the whole part, whether the student answered it or not."""

    sitting: Sitting
    block: str
    part: str
    number: int = Mark.WHOLE_PART


@transaction.atomic
def set_marks(targets: Sequence[Target], points: Decimal, comment: str, teacher: Any) -> None:
    _lock(targets)
    for target in targets:
        work, _ = Work.objects.select_for_update().get_or_create(**target.sitting.key, block=target.block)
        work.marks.filter(part=target.part, number=target.number).delete()
        work.marks.create(part=target.part, number=target.number, points=points, comment=comment, teacher=teacher)
    _rescore(targets)


@transaction.atomic
def remove_marks(targets: Sequence[Target]) -> None:
    _lock(targets)
    for target in targets:
        work = target.sitting.work.filter(block=target.block)
        Mark.objects.filter(work__in=work, part=target.part, number=target.number).delete()
    _rescore(targets)


def _lock(targets: Sequence[Target]) -> None:
    lock_all([target.sitting for target in targets], {target.block for target in targets})


def _rescore(targets: Sequence[Target]) -> None:
    rescore([target.sitting for target in targets], {target.block for target in targets})
