"""Many students' work with its attempts and marks, read in a few queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from lessons.format.blocks.base import Task
from lessons.work.locking import PLACE, by_key, in_batches, work_around
from lessons.work.models import Attempt, Mark, Work
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS, AttemptRow

# Ids of blocks or of parts. None stands for all.
Only = Collection[str] | None


class Record(NamedTuple):
    sitting: Sitting
    task: Task
    work: Work
    attempts: list[AttemptRow]
    marks: list[Mark]


def attempts_of(
    sittings: Sequence[Sitting], blocks: Only, parts: Only
) -> Iterator[tuple[Sitting, Task, list[AttemptRow]]]:
    for batch in in_batches(sittings):
        found, owners = work_around(batch, blocks), by_key(batch)
        attempts = _attempts(found, parts)
        for pk, *key, block in found.values_list("pk", *PLACE):
            if (sitting := owners.get(tuple(key))) and (task := sitting.task(block)):
                yield sitting, task, attempts[pk]


def records_of(sittings: Sequence[Sitting], blocks: Only, parts: Only, *, lock: bool) -> Iterator[Record]:
    """The work comes without its draft, and the task without the student's own numbers, which take the sandbox."""
    for batch in in_batches(sittings):
        found, owners = work_around(batch, blocks), by_key(batch)
        rows = list((found.select_for_update() if lock else found).only(*PLACE, *DERIVED_FIELDS))
        attempts, marks = _attempts(found, parts), defaultdict(list)
        for mark in Mark.objects.filter(work__in=found, **_of_parts(parts)):
            marks[mark.work_id].append(mark)
        for work in rows:
            sitting = owners.get(work.sitting_key)
            if sitting and (task := sitting.sheet.task(work.block)):
                yield Record(sitting, task, work, attempts[work.pk], marks[work.pk])


def _attempts(work: QuerySet[Work], parts: Only) -> dict[int, list[AttemptRow]]:
    by_work = defaultdict(list)
    rows = Attempt.objects.filter(work__in=work, **_of_parts(parts)).values_list(*AttemptRow._fields)
    for attempt in map(AttemptRow._make, rows):
        by_work[attempt.work_id].append(attempt)
    return by_work


def _of_parts(parts: Only) -> dict[str, Any]:
    return {} if parts is None else {"part__in": parts}
