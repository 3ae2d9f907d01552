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

    @property
    def key(self) -> tuple[Any, ...]:
        return (*self.sitting.key.values(), self.block)


@transaction.atomic
def set_marks(targets: Sequence[Target], points: Decimal, comment: str, teacher: Any) -> None:
    ids = _lock(targets)
    if new := [Work(**target.sitting.key, block=target.block) for target in targets if target.key not in ids]:
        Work.objects.bulk_create(new, ignore_conflicts=True)
        ids = _lock(targets)
    places = {(ids[target.key], target.part, target.number) for target in targets}
    Mark.objects.bulk_create(
        [
            Mark(work_id=work, part=part, number=number, points=points, comment=comment, teacher=teacher)
            for work, part, number in places
        ],
        update_conflicts=True,
        unique_fields=["work", "part", "number"],
        update_fields=["points", "comment", "teacher", "set_at"],
    )
    _rescore(targets)


@transaction.atomic
def remove_marks(targets: Sequence[Target]) -> None:
    ids = _lock(targets)
    places = {(ids[target.key], target.part, target.number) for target in targets if target.key in ids}
    marks = Mark.objects.filter(work__in=ids.values()).values_list("pk", "work", "part", "number")
    Mark.objects.filter(pk__in=[pk for pk, *place in marks if tuple(place) in places]).delete()
    _rescore(targets)


def _lock(targets: Sequence[Target]) -> dict[tuple[Any, ...], int]:
    return lock_all([target.sitting for target in targets], {target.block for target in targets})


def _rescore(targets: Sequence[Target]) -> None:
    blocks, parts = {target.block for target in targets}, {target.part for target in targets}
    rescore([target.sitting for target in targets], blocks, parts)
